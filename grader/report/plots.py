"""Draws a plot in the terminal."""

from __future__ import annotations

import math

import plotext
from rich.console import Console
from rich.text import Text as Styled

from grader.results import Plot
from grader.text import Language

# Each curve has its own mark as well as its own colour, for pipes and NO_COLOR.
_STYLES = (("o", "cyan"), ("x", "magenta"), ("-", "green"), ("+", "blue"))
_ROWS = 11
_TICKS = 4


def print_plot(console: Console, plot: Plot, language: Language) -> None:
    is_unicode = console.encoding.startswith("utf")
    values = [value for _, curve in plot.curves for value in curve]
    if max(map(abs, values + plot.x)) > 1e100:
        return
    log_x, log_y = plot.log_x and min(plot.x) > 0, plot.log_y and min(values) > 0
    plotext.clear_figure()
    plotext.theme("clear")
    plotext.limit_size(False, False)
    plotext.plot_size(min(console.width, 72) - 4, _ROWS)
    plotext.frame(is_unicode)
    legend = Styled(f"   {plot.title[language]}   ", "bold")
    names: dict[tuple[str, ...], list[str]] = {}  # curves that coincide are drawn once
    for label, curve in plot.curves:
        names.setdefault(tuple(f"{value:.5g}" for value in curve), []).append(label[language])
    styled = list(zip(names, _STYLES, strict=False))
    for digits, (mark, colour) in reversed(styled):  # the first curve ends up on top
        heights = _scaled([*map(float, digits)], log_y)
        plotext.plot(_scaled(plot.x, log_x), heights, marker=mark, color=colour)
    for digits, (mark, colour) in styled:
        legend.append(f"{mark} {' = '.join(names[digits])}  ", f"not bold {colour}")
    plotext.xticks(_scaled(plot.x, log_x), [f"{x:g}" for x in plot.x])
    plotext.yticks(*_ticks(values, log_y))
    console.print()
    console.print(legend)
    for line in plotext.build().splitlines():
        console.print(Styled("   ") + Styled.from_ansi(line))
    console.print(
        Styled(plot.x_label[language], "dim"), width=min(console.width, 72), justify="center"
    )


def _scaled(values: list[float], log: bool) -> list[float]:
    return [math.log10(value) for value in values] if log else values


def _ticks(values: list[float], log: bool) -> tuple[list[float], list[str]]:
    low, high = _scaled([min(values), max(values)], log)
    places = [low + (high - low) * step / (_TICKS - 1) for step in range(_TICKS)]
    return places, [f"{10**place if log else place:.3g}" for place in places]

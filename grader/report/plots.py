"""Draws a plot in the terminal."""

from __future__ import annotations

import math

import plotext

from grader.report.screen import Screen, cells, styled
from grader.results import Plot
from grader.text import Language

# Each curve has its own mark as well as its own colour, for pipes and NO_COLOR.
_STYLES = (("o", "cyan"), ("x", "magenta"), ("-", "green"), ("+", "blue"))
_ROWS = 11
_TICKS = 4


def plot_lines(plot: Plot, language: Language, screen: Screen) -> list[str]:
    width = min(screen.width, 72)
    values = [value for _, curve in plot.curves for value in curve]
    if max(map(abs, values + plot.x)) > 1e100:
        return []
    log_x, log_y = plot.log_x and min(plot.x) > 0, plot.log_y and min(values) > 0
    plotext.clear_figure()
    plotext.theme("clear")
    plotext.limit_size(False, False)
    plotext.plot_size(width - 4, _ROWS)
    plotext.frame(screen.is_unicode)
    names: dict[tuple[str, ...], list[str]] = {}  # curves that coincide are drawn once
    for label, curve in plot.curves:
        names.setdefault(tuple(f"{value:.5g}" for value in curve), []).append(label[language])
    curves = list(zip(names, _STYLES, strict=False))
    for digits, (mark, colour) in reversed(curves):  # the first curve ends up on top
        heights = _scaled([*map(float, digits)], log_y)
        plotext.plot(_scaled(plot.x, log_x), heights, marker=mark, color=colour)
    plotext.xticks(_scaled(plot.x, log_x), [f"{x:g}" for x in plot.x])
    plotext.yticks(*_ticks(values, log_y))
    keys = (styled(f"{mark} {' = '.join(names[key])}", colour) for key, (mark, colour) in curves)
    across = plot.x_label[language]
    return [
        "",
        f"   {styled(plot.title[language], 'bold')}",
        f"   {'  '.join(keys)}",
        *(f"   {line}" for line in plotext.build().splitlines()),
        " " * ((width - cells(across)) // 2) + styled(across, "dim"),
    ]


def _scaled(values: list[float], log: bool) -> list[float]:
    return [math.log10(value) for value in values] if log else values


def _ticks(values: list[float], log: bool) -> tuple[list[float], list[str]]:
    low, high = _scaled([min(values), max(values)], log)
    places = [low + (high - low) * step / (_TICKS - 1) for step in range(_TICKS)]
    return places, [f"{10**place if log else place:.3g}" for place in places]

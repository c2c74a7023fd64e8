"""Lays out a plot, for drawing as SVG."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from grader.results import Plot
from grader.text import Text

_LARGEST = 1e100
_MAX_TICKS = 5

Point = tuple[float, float]


@dataclass(frozen=True)
class Chart:
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    curves: list[tuple[Text, list[Point]]]

    width, height = 320, 200
    left, right, top, bottom = 48, 304, 10, 162


def chart(plot: Plot) -> Chart | None:
    """None where the student's numbers are too wild to draw."""
    values = [value for _, curve in plot.curves for value in curve]
    if not values or not all(abs(value) < _LARGEST for value in [*values, *plot.x]):
        return None
    across = _Axis.over(plot.x, plot.log_x, Chart.left, Chart.right)
    up = _Axis.over(values, plot.log_y, Chart.bottom, Chart.top)
    curves = [
        (label, [(across.place(x), up.place(y)) for x, y in zip(plot.x, curve, strict=False)])
        for label, curve in plot.curves
    ]
    return Chart(across.ticks(), up.ticks(), curves)


@dataclass(frozen=True)
class _Axis:
    low: float  # an exponent, on a log axis
    high: float
    is_log: bool
    start: float
    end: float

    @classmethod
    def over(cls, values: Sequence[float], log: bool, start: float, end: float) -> _Axis:
        low, high = min(values), max(values)
        is_log = log and low > 0 and high >= 10 * low
        if is_log:
            low, high = math.log10(low), math.log10(high)
        is_flat = math.isclose(low, high, rel_tol=1e-4, abs_tol=1 / _LARGEST)
        margin = max(abs(high), 1) / 2 if is_flat else (high - low) / 25
        return cls(low - margin, high + margin, is_log, start, end)

    def place(self, value: float) -> float:
        share = ((math.log10(value) if self.is_log else value) - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)

    def ticks(self) -> list[tuple[float, str]]:
        """At round numbers: multiples of 1, 2 or 5 times a power of ten."""
        least = (self.high - self.low) / _MAX_TICKS
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= least)
        step = max(step, 1) if self.is_log else step
        counts = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        values = [10 ** (count * step) if self.is_log else count * step for count in counts]
        return [(self.place(value), f"{value:g}") for value in values if value or not self.is_log]

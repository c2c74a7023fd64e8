"""One part of an answer beside the same part of a right answer, and the tolerance between them."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from grader.values.encoding import Exact
from grader.values.reading import Shape
from grader.values.rules import Tolerance

RELATIVE, ABSOLUTE = 1e-4, 1e-9
_OF_LARGEST = 1e-3  # times the relative tolerance: rounding in a large entry spills into small ones
_FOR_INTEGERS = 1e-12


class Margin(NamedTuple):
    """How far a number may be off. It comes from the right answer, so no answer can widen it."""

    relative: float
    absolute: float

    def first_mismatch(self, want: Sequence[float], got: Sequence[float]) -> int | None:
        relative, absolute = self
        for index, (wanted, value) in enumerate(zip(want, got, strict=True)):
            if value == wanted:
                continue
            is_whole = isinstance(value, int) or (relative == _FOR_INTEGERS and value % 1 == 0)
            if isinstance(wanted, int) and is_whole:
                return index
            is_close = abs(value - wanted) <= relative * abs(wanted) + absolute < math.inf
            if not is_close and not (math.isnan(wanted) and math.isnan(value)):
                return index
        return None


def margin_for(want: Sequence[float], tolerance: Tolerance) -> Margin:
    kinds = {*map(type, want)}
    if float not in kinds and Exact not in kinds:
        return Margin(_FOR_INTEGERS, ABSOLUTE)
    if float not in kinds and tolerance == Tolerance():
        return Margin(_FOR_INTEGERS, _FOR_INTEGERS * (max(map(abs, want)) or 1))
    relative = RELATIVE if tolerance.relative is None else tolerance.relative
    if tolerance.absolute is not None:
        return Margin(relative, tolerance.absolute)
    largest = max(filter(math.isfinite, map(abs, want)), default=0)
    return Margin(relative, _OF_LARGEST * relative * largest + ABSOLUTE)


class Words(NamedTuple):
    """A part that is right or wrong as a whole: a string, a truth value, a set or labels."""

    name: str
    want: Any
    got: Any
    is_right: bool


class Numbers(NamedTuple):
    """A number or an array, flattened.

    `got` is as it was returned. Where several answers are right, `want` is the nearest to it.
    """

    name: str
    want: list[float]
    got: list[float]
    shape: Shape
    margin: Margin
    factor: float = 1  # by which `want` is a multiple of the reference's answer
    labels: list[Any] | None = None  # of the rows, in a table's column

    @property
    def first_mismatch(self) -> int | None:
        return self.margin.first_mismatch(self.want, self.got)

    @property
    def is_right(self) -> bool:
        return self.first_mismatch is None

    @property
    def is_real(self) -> bool:
        """Real numbers do not agree by luck, as a ranking or a yes or no can."""
        return float in map(type, self.want)

    def position(self, index: int) -> str:
        """`[1, 0]` for entry 2 of a matrix with two columns."""
        if self.labels:
            return f"[{self.labels[index * len(self.labels) // len(self.want)]!r}]"
        where = next(itertools.islice(itertools.product(*map(range, self.shape)), index, None))
        return str(list(where)) if where else ""


Field = Words | Numbers

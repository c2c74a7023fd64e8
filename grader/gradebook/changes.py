"""Which cells differ between two states of a class."""

from __future__ import annotations

import itertools
from collections.abc import Iterable

from msgspec import Struct

from grader.gradebook.book import Gradebook
from grader.gradebook.scores import Score
from grader.gradebook.state import Cell
from grader.text import Text

_EMPTY = Text("(empty)", "（空）")


class Change(Struct, frozen=True):
    student: str
    assignment: str
    before: str  # as `shown` gives it
    after: str

    def __str__(self) -> str:
        return self.text.en

    @property
    def text(self) -> Text:
        return Text(f"{self.student} ") + self.step

    @property
    def step(self) -> Text:
        before, after = (Text(cell) if cell else _EMPTY for cell in (self.before, self.after))
        return Text(f"{self.assignment} ") + before + Text(" -> ") + after


def shown(score: Score) -> str:
    """The cell as the gradebook has it."""
    return "EX" if score.excuse else "" if score.points is None else f"{score.points:g}"


def cells_of(book: Gradebook, cells: Iterable[Cell] | None = None) -> dict[Cell, str]:
    """All of them, unless some are given."""
    if cells is None:
        cells = itertools.product(book.state.students, book.outlines)
    return {cell: _shown_in(book, *cell) for cell in cells}


def changes_since(before: dict[Cell, str], book: Gradebook) -> list[Change]:
    """A row that has gone into another is compared with that one, and so is that one's past."""
    old: dict[Cell, str] = {}
    for (student, assignment), was in before.items():
        cell = book.state.canonical(student), assignment
        old[cell] = old.get(cell) or was
    now = cells_of(book, old)
    old |= {cell: before[cell] for cell in old.keys() & before if old[cell] == now[cell]}
    return [Change(*cell, old[cell], now[cell]) for cell in sorted(old) if old[cell] != now[cell]]


def _shown_in(book: Gradebook, student: str, assignment: str) -> str:
    has_cell = student in book.state.students and assignment in book.outlines
    return shown(book.score(student, assignment)) if has_cell else ""

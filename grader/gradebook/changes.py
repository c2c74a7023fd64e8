"""Which cells differ between two states of a class."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from grader.gradebook.book import Gradebook
from grader.gradebook.scores import Row, Score

Cells = dict[str, dict[str, str]]  # those that are not empty, by student and assignment


class Change(Struct, frozen=True):
    student: str
    assignment: str
    before: str  # as `shown` gives it
    after: str

    def __str__(self) -> str:
        return f"{self.student} {self.step}"

    @property
    def step(self) -> str:
        return f"{self.assignment} {self.before or '(empty)'} -> {self.after or '(empty)'}"


def shown(score: Score) -> str:
    """The cell as the gradebook has it."""
    return "EX" if score.excuse else "" if score.points is None else f"{score.points:g}"


def cells_of(book: Gradebook, students: Iterable[str] | None = None) -> Cells:
    ids = book.state.students if students is None else students
    return {id: _cells(book.find(id)) for id in ids}


def changes_since(before: Cells, book: Gradebook) -> list[Change]:
    """For the students in `before`. A row that has gone into another is compared with that one."""
    old: Cells = {}
    for id, cells in before.items():
        old.setdefault(book.state.canonical(id), {}).update(cells)
    changes = []
    for id, was in sorted(old.items()):
        now = _cells(book.find(id))
        changes += [
            Change(id, assignment, was.get(assignment, ""), now.get(assignment, ""))
            for assignment in book.outlines
            if was.get(assignment) != now.get(assignment)
        ]
    return changes


def _cells(row: Row | None) -> dict[str, str]:
    scores = row.scores.items() if row else ()
    return {id: cell for id, score in scores if (cell := shown(score))}

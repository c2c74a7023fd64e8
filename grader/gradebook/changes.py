"""Which cells differ between two states of a class."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from grader.gradebook.book import Gradebook
from grader.gradebook.scores import Row, Score


class Change(Struct, frozen=True):
    student: str
    assignment: str
    before: str  # as `shown` gives it
    after: str

    def __str__(self) -> str:
        return f"{self.student} {self.assignment} {self.before or '-'} -> {self.after or '-'}"


def shown(score: Score) -> str:
    """The cell as the gradebook has it."""
    return "EX" if score.excuse else "" if score.points is None else f"{score.points:g}"


def changes_between(
    before: Gradebook, after: Gradebook, students: Iterable[str] | None = None
) -> list[Change]:
    """A row that has been merged into another is compared with that one."""
    ids = {*before.state.students, *after.state.students} if students is None else {*students}
    old: dict[str, dict[str, str]] = {}
    for id in ids:
        old.setdefault(after.state.canonical(id), {}).update(_cells(before.find(id)))
    changes = []
    for id, was in sorted(old.items()):
        now = _cells(after.find(id))
        changes += [
            Change(id, assignment, was.get(assignment, ""), now.get(assignment, ""))
            for assignment in after.outlines
            if was.get(assignment) != now.get(assignment)
        ]
    return changes


def _cells(row: Row | None) -> dict[str, str]:
    scores = row.scores.items() if row else ()
    return {id: cell for id, score in scores if (cell := shown(score))}

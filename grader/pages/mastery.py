"""How well each topic is known, judged by the points of the assignments that teach it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from grader.course.model import Course
from grader.results import AssignmentResult, add, total
from grader.text import Text


@dataclass(frozen=True)
class Mastery:
    topic: Text
    share: float  # of the points judged so far: written points count once they are marked
    assignments: list[str]


def mastery(course: Course, rows: Sequence[AssignmentResult]) -> list[Mastery]:
    """In course order. Work that was not started is no evidence either way."""
    found = []
    for id, title in course.settings.topics.items():
        own = [row for row in rows if row.started and id in course.assignments[row.id].spec.topics]
        if own:
            sums = total(own)
            share = min(sums.points / (worth(course, own) - sums.pending), 1)
            found.append(Mastery(title, share, sorted({row.id for row in own})))
    return found


def worth(course: Course, rows: Sequence[AssignmentResult]) -> float:
    """Automatic and written points together. A row's written part is pending or marked, whole."""
    written = (row.pending or course.assignments[row.id].spec.written_points for row in rows)
    return add([total(rows).possible, *written])

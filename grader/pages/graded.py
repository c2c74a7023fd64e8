"""One cell of the gradebook, with the details that a page shows of it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from grader.course.model import Assignment
from grader.course.spec import Spec
from grader.gradebook.scores import Row, Score
from grader.ledger.ledger import Ledger
from grader.results import AssignmentResult


@dataclass(frozen=True)
class Graded:
    assignment: Assignment
    score: Score
    result: AssignmentResult | None  # of the attempt that counts, if the judge found code in it

    @property
    def spec(self) -> Spec:
        return self.assignment.spec

    @property
    def is_handed_in(self) -> bool:
        """A mark alone is no hand-in: TAs give a 0 to those who sent nothing."""
        return self.score.counted is not None

    @property
    def lacks_code(self) -> bool:
        """It was graded, and lost all its automatic points for want of any code."""
        is_judged = self.score.counted is not None and self.score.counted.result is not None
        return (
            is_judged and bool(self.spec.checks) and not (self.result or self.score.is_overridden)
        )

    @property
    def lines(self) -> list[float | None]:
        """The points on each rubric line. None is known of a mark that does not fit the rubric."""
        given, rubric = self.score.mark.lines if self.score.mark else [], self.spec.written
        fits = len(given) == len(rubric) and all(
            (points or 0) <= line.points for points, line in zip(given, rubric, strict=True)
        )
        return given if fits else [None] * len(rubric)

    @property
    def is_mark_for_other_work(self) -> bool:
        mark = self.score.mark
        return mark is not None and mark.points is not None and not mark.is_for(self.score.work)


def graded(ledger: Ledger, score: Score) -> Graded:
    verdict = score.counted and score.counted.result
    result = ledger.details(verdict) if verdict else None
    assignment = ledger.course.assignments[score.outline.id]
    return Graded(assignment, score, result if result and result.started else None)


def all_graded(ledger: Ledger, row: Row, assignments: Iterable[str]) -> list[Graded]:
    return [graded(ledger, row.scores[id]) for id in assignments]

"""A student's one grade for a column of somebody else's table, or the reason why there is none."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from grader.gradebook.book import Gradebook
from grader.gradebook.facts import Outline
from grader.gradebook.notes import for_student
from grader.gradebook.scores import Row, Score
from grader.gradebook.scoring import share_kept
from grader.results import add
from grader.text import Language, Text

_QUESTION = Text(
    "Not filled in: there is an open question (see `grader status`)",
    "未填：有尚未回答的问题（见 `grader status`）",
)
_PENDING = Text(
    "Not filled in: written points are pending (mark them, or use --automatic-only)",
    "未填：书面部分尚未批改（请先批改，或加 --automatic-only）",
)
_NO_WORK = Text("Not filled in: nothing handed in", "未填：没有提交")
_NO_VERDICT = Text(
    "Not filled in: not graded yet (run `grader regrade`)",
    "未填：尚未评分（请运行 `grader regrade`）",
)


@dataclass(frozen=True)
class Scale:
    """Sums some assignments, or takes the final percentage, and scales that to a maximum."""

    book: Gradebook
    assignments: list[str]
    column_maximum: float | None
    automatic_only: bool = False
    final: bool = False

    @property
    def possible(self) -> float:
        return self._possible(self.book.outlines[id] for id in self.assignments)

    @property
    def maximum(self) -> float | None:
        """What a perfect score becomes. A column that has room for the written points keeps it."""
        whole = add(self.book.outlines[id].possible for id in self.assignments)
        has_room = self.automatic_only and self.column_maximum == whole
        return self.possible if has_room else self.column_maximum

    def grade(self, row: Row) -> float | Text | None:
        """None if the student is excused from all of it."""
        owed = [row.scores[id] for id in self.assignments if not row.scores[id].excuse]
        if not owed:
            return None
        if any(score.questions for score in owed):
            return _QUESTION
        if any(score.counted and score.points is None for score in owed):
            return _NO_VERDICT
        if any(score.pending for score in owed) and not self.automatic_only:
            return _PENDING
        if (points := self._points(row, owed)) is None:
            return _NO_WORK
        if self.maximum and (possible := self._possible(score.outline for score in owed)):
            return round(points * self.maximum / possible + 1e-9, 2)  # the LMSs keep no more
        return points

    def comment(self, row: Row, language: Language) -> str:
        """The TA's comments, and the reason for each penalty and adjustment."""
        lines = []
        for id in self.assignments:
            score = row.scores[id]
            own = [score.mark.comment.strip()] if score.mark and score.written is not None else []
            own += [note[language] for note in for_student(score)]
            lines += [f"{id}: {line}" if self.assignments[1:] else line for line in own if line]
        return "\n".join(lines)

    def _points(self, row: Row, owed: list[Score]) -> float | None:
        if self.final:
            return row.final_percent
        if all(score.points is None for score in owed):
            return None
        return add(_without_written(it) if self.automatic_only else it.points or 0 for it in owed)

    def _possible(self, outlines: Iterable[Outline]) -> float:
        if self.final:
            return 100
        return add(it.automatic if self.automatic_only else it.possible for it in outlines)


def _without_written(score: Score) -> float:
    kept = share_kept(score.lateness)
    return max(0, add([(score.automatic or 0) * kept, *(it.by for it in score.adjustments)]))

"""A student's result as it stands, with the TA's marks. Every output reads results through here."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from grader.classroom.folder import ClassFolder
from grader.classroom.student import Student
from grader.course.spec import Spec
from grader.marking.store import Mark
from grader.marking.work import Portfolio, Work
from grader.results import AssignmentResult, Note, Result, add
from grader.text import Text


@dataclass(frozen=True)
class Standing:
    """One assignment of one student. A mark that was never given has no points."""

    automatic: AssignmentResult
    work: Work
    written: Mark
    override: Mark

    @property
    def spec(self) -> Spec:
        return self.work.assignment.spec

    @cached_property
    def result(self) -> AssignmentResult:
        row = self.automatic
        if self.written.points is not None:
            row = replace(row, started=True, marked=add([self.written.points]), pending=0)
        if self.overridden:
            earned, notes = add([self.override.points or 0]), [Note(self.overridden), *row.notes]
            row = replace(row, started=True, earned=earned, notes=notes, needs_a_person=None)
        if doubts := [*self.written_doubts, *self.override_doubts]:
            doubts += filter(None, [row.needs_a_person])
            joined = Text("; ".join(it.en for it in doubts), "；".join(it["zh"] for it in doubts))
            row = replace(row, needs_a_person=joined)
        return row

    @property
    def lines(self) -> list[float | None]:
        """The points on each rubric line. None is known of a mark that does not fit the rubric."""
        given, rubric = self.written.lines, self.spec.written
        fits = len(given) == len(rubric) and all(
            (points or 0) <= line.points for points, line in zip(given, rubric, strict=True)
        )
        return given if fits else [None] * len(rubric)

    @property
    def overridden(self) -> Text | None:
        if self.override.points is None:
            return None
        old, new, reason = self.automatic.earned, self.override.points, self.override.comment
        return Text(
            f"automatic score changed from {old:g} to {new:g} by a TA: {reason}",
            f"助教把自动评分由 {old:g} 分改为 {new:g} 分：{reason}",
        )

    @property
    def written_doubts(self) -> Iterator[Text]:
        if self.written.points is None:
            return
        if self.written.work != self.work.digest:
            yield Text("marked on work that has since changed", "批改之后作业有改动")
        if self.written.points > self.spec.written_points:
            yield Text("marked above the rubric's present maximum", "书面得分超过了现在的满分")

    @property
    def override_doubts(self) -> Iterator[Text]:
        if self.override.points is None:
            return
        if self.override.work != self.work.digest:
            yield Text("overridden on work that has since changed", "改分之后作业有改动")
        elif self.override.automatic != self.automatic.earned:
            yield Text("regraded to another score since the override", "改分之后自动评分有变化")


def standings(folder: ClassFolder, student: Student) -> dict[str, Standing]:
    """The graded assignments that the course still has."""
    course, marks = folder.course, folder.marks.of(student.ids)
    attempts = [attempt.files for attempt in student.attempts]
    portfolio = Portfolio(course, attempts, lambda name: folder.file(student.id, name).read_bytes())
    return {
        row.id: Standing(
            row,
            Work(portfolio, course.assignments[row.id], student.files_for(row.id), row.file or ""),
            marks.get((row.id, "written")) or Mark(row.id, "written"),
            marks.get((row.id, "override")) or Mark(row.id, "override"),
        )
        for row in folder.result(student.id).assignments
        if row.id in course.assignments
    }


def current_result(folder: ClassFolder, student: Student) -> Result:
    rows = [standing.result for standing in standings(folder, student).values()]
    return Result(student=student.id, assignments=rows)

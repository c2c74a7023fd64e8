"""A student's check of their saved work, as the command line, pytest and `pack` all run it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct

from grader.course.model import Course
from grader.course.stored_key import answer_key
from grader.judge.grade import Grader
from grader.report.self_check import SelfCheck
from grader.results import AssignmentResult, Result
from grader.sandbox.host.launcher import Launcher
from grader.student.installed_kit import refuse_if_outdated
from grader.submission.locate import read_submission
from grader.submission.naming import assignments_named
from grader.submission.read import Files, name_of, read_folder, stem
from grader.submission.written_parts import WrittenPart, WrittenParts, reports_beside
from grader.text import UserError


class NoScore(UserError):
    """The machine failed, so the work has no verdict."""


class Work(Struct, frozen=True):
    """What a student has saved: a folder, or one file with those that it needs."""

    path: Path
    files: Files
    only_file: str | None

    @property
    def folder(self) -> Path:
        return self.path.parent if self.only_file else self.path


def read_work(path: Path, course: Course) -> Work:
    refuse_if_outdated(path)
    if path.is_dir() and not all(item.spec.functions for item in course.assignments.values()):
        return Work(path, read_folder(path), None)  # an essay may be all that there is
    files, only_file = read_submission(path, course)
    reports = reports_beside(path.parent) if only_file else {}
    return Work(path, reports | files, only_file)


class Checker:
    """Keeps the answer key and the launcher, so that checks after the first are quick."""

    def __init__(self, course: Course, launcher: Launcher, seed: int, timeout: float) -> None:
        self._course = course
        self._grader = Grader(course, answer_key(course, seed), launcher, timeout)

    def check(self, work: Work, only: Sequence[str] = ()) -> SelfCheck:
        parts = cache(lambda: WrittenParts(work.files, self._course))
        chosen = self._course.select(only)
        graded = self._grader.grade(work.files, chosen, work.only_file, meanwhile=parts)
        if why := next((item.no_verdict for item in graded if item.no_verdict), None):
            raise NoScore(
                f"{why.en} There is no score: run it again.",
                f"{why['zh']}本次没有分数，请重新运行。",
            )
        shown = graded if only else self._worth_showing(graded, work)
        judged = [item for item in shown if only or item.started] or shown
        name = work.path.resolve().stem if work.only_file else work.path.resolve().name
        result = Result(student=name_of(Path(name)), assignments=shown)
        asked = [item for item in shown if only or item.started or not item.possible]
        return SelfCheck(result, judged, written_parts(self._course, parts(), asked))

    def _worth_showing(self, graded: list[AssignmentResult], work: Work) -> list[AssignmentResult]:
        """One file says nothing of the assignments in others. Practice is shown once started."""
        if work.only_file:
            named = assignments_named(stem(work.only_file), self._course)
            if own := [item for item in graded if item.started or item.id in named]:
                return own
        return [item for item in graded if item.started or item.group != "practice"] or graded


def written_parts(
    course: Course, parts: WrittenParts, results: Sequence[AssignmentResult]
) -> dict[str, WrittenPart]:
    return {
        item.id: parts.of(course.assignments[item.id], item.file)
        for item in results
        if item.pending
    }

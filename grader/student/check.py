"""A student's check of their own work, as the command line, pytest and `progress` all run it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.course.key import Key
from grader.course.model import Course
from grader.course.stored_key import StoredKey, has_stored_keys
from grader.judge.grade import Grader
from grader.results import AssignmentResult, Result
from grader.sandbox.host.launcher import Launcher
from grader.submission.locate import read_submission
from grader.submission.read import name_of


@dataclass(frozen=True)
class SelfCheck:
    result: Result
    judged: list[AssignmentResult]  # those whose lost checks fail the run: all, if none is started

    @property
    def passed(self) -> bool:
        return all(item.earned == item.possible for item in self.judged)


def self_check(
    course: Course, path: Path, launcher: Launcher, only: Sequence[str], seed: int, timeout: float
) -> SelfCheck:
    assignments = course.select(only)
    key = _key(course, seed)
    files, only_file = read_submission(path, course)
    graded = Grader(course, key, launcher, timeout).grade(files, assignments, only_file)
    is_all_practice = all(item.group == "practice" for item in graded)
    shown = [
        item
        for item in graded
        if only or item.started or item.group != "practice" or is_all_practice
    ]
    judged = [item for item in shown if only or item.started]
    student = path.resolve().stem if only_file else path.resolve().name
    return SelfCheck(Result(student=name_of(Path(student)), assignments=shown), judged or shown)


def _key(course: Course, seed: int) -> Key:
    if has_stored_keys(course):
        return StoredKey(course, seed)
    from grader.course.compile import CompiledKey

    return CompiledKey(seed)

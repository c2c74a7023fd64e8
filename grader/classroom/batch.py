"""Takes in each student's work and grades whatever has changed."""

from __future__ import annotations

import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from grader.classroom.attempts import settled, with_attempt
from grader.classroom.current import current_result
from grader.classroom.folder import ClassFolder
from grader.classroom.pool import in_parallel
from grader.classroom.safe_names import digest
from grader.classroom.student import Attempt, Kept, Student
from grader.course.compile import CompiledKey, fingerprint
from grader.course.key import Key
from grader.course.model import Assignment
from grader.judge.grade import Grader
from grader.lms.download import HandIn, Upload, open_download
from grader.lms.unpack import unpack
from grader.results import Result
from grader.sandbox.host.launcher import Launcher
from grader.submission.read import is_code
from grader.text import Text

Task = tuple[Student, list[HandIn]]


class Done(NamedTuple):
    was_graded: bool
    changes: list[str]  # of scores that the student had before this run


_NO_CODE = Text(
    "the last hand-in has no .py file or notebook", "最近一次提交中没有 .py 文件或 notebook"
)


@dataclass(frozen=True)
class Batch:
    folder: ClassFolder
    download: Path
    assignments: list[Assignment]
    timeout: float
    confined: bool

    @cached_property
    def key(self) -> Key:
        return CompiledKey(self.folder.seed)

    @cached_property
    def conditions(self) -> dict[str, str]:
        """For each assignment, all that its verdict depends on besides the work."""
        shared = f"{self.folder.seed} {self.timeout} {self.confined}"
        course = self.folder.course
        return {
            item.id: digest(f"{fingerprint(course, item)} {shared}".encode())
            for item in self.assignments
        }


@contextmanager
def grade_class(batch: Batch, tasks: list[Task], jobs: int) -> Iterator[Iterator[Done]]:
    """Each student, as they are finished."""
    for assignment in batch.assignments:  # once for the class, and before any result is touched
        batch.key.cases(assignment)
    batch.folder.unfinished.touch()
    with in_parallel(partial(_worker, batch), tasks, jobs) as finished:
        yield finished
    batch.folder.unfinished.unlink()


@contextmanager
def _worker(batch: Batch) -> Iterator[Callable[[Task], Done]]:
    with open_download(batch.download) as archive, ExitStack() as stack:
        yield _Worker(batch, archive, stack).process


@dataclass(frozen=True)
class _Worker:
    batch: Batch
    archive: zipfile.ZipFile | None
    stack: ExitStack

    @cached_property
    def _grader(self) -> Grader:
        """Started on first use, which a run that finds nothing changed never comes to."""
        batch, launcher = self.batch, self.stack.enter_context(Launcher())
        return Grader(batch.folder.course, batch.key, launcher, timeout=batch.timeout, hidden=True)

    def process(self, task: Task) -> Done:
        student, hand_ins = task
        folder = self.batch.folder
        if hand_ins:
            student = self._take_in(student, hand_ins)
        student = settled(student, folder.course, partial(folder.files, student.id))
        if student != folder.student(student.id):
            folder.save_student(student)
        return self._grade(student, is_in_download=bool(hand_ins))

    def _take_in(self, student: Student, hand_ins: list[HandIn]) -> Student:
        attempts = student.attempts
        problems = []
        download = digest(os.fsencode(self.batch.download.absolute()))
        for hand_in in hand_ins:
            for upload in hand_in.uploads:
                kept, refused = self._keep(student, upload)
                if kept:
                    attempts = with_attempt(
                        attempts, Attempt(kept, upload.stamp, upload.late, download)
                    )
            # Only the last upload's troubles are still current.
            problems += hand_in.problems + refused
            if not refused and not any(map(is_code, kept)):
                problems.append(_NO_CODE)
        return replace(student, attempts=attempts, problems=problems)

    def _keep(self, student: Student, upload: Upload) -> tuple[Kept, list[Text]]:
        files, refused = unpack(upload.entries, self.archive)
        return self.batch.folder.keep(student.id, files), refused

    def _grade(self, student: Student, is_in_download: bool) -> Done:
        """Whoever is not in this download keeps their result, unless the course has changed."""
        folder, conditions = self.batch.folder, self.batch.conditions
        before = {row.id: row for row in folder.result(student.id).assignments}
        stale: dict[str, list[Assignment]] = {}  # those with the same files share a process
        for assignment in self.batch.assignments:
            work = digest(msgspec.json.encode(student.files_for(assignment.id), order="sorted"))
            wanted = conditions[assignment.id] + (work if is_in_download else "")
            row = before.get(assignment.id)
            if row is None or not row.fingerprint.startswith(wanted):
                stale.setdefault(work, []).append(assignment)
        rows = dict(before)
        for work, assignments in stale.items():
            kept = student.files_for(assignments[0].id)
            for row in self._grader.grade(folder.files(student.id, kept), assignments):
                stored = kept.get(row.file or "", "")
                rows[row.id] = replace(row, fingerprint=conditions[row.id] + work, stored=stored)
        if stale:
            in_order = [rows[id] for id in sorted(rows)]
            folder.save_result(Result(student=student.id, assignments=in_order))
            folder.publish(current_result(folder, student))
        changes = [
            f"{student.id} {id} {old.earned:g} -> {rows[id].earned:g}"
            for id, old in before.items()
            if old.started and old.earned != rows[id].earned
        ]
        return Done(bool(stale), changes)

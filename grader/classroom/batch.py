"""Takes in each student's work and grades whatever has changed."""

from __future__ import annotations

import hashlib
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from grader.classroom.attempts import settled, with_attempt
from grader.classroom.current import current_result
from grader.classroom.folder import ClassFolder
from grader.classroom.pool import in_parallel
from grader.classroom.student import Attempt, Kept, Student
from grader.course.compile import CompiledKey, fingerprint
from grader.course.key import Key
from grader.course.model import Assignment
from grader.intake.download import HandIn, Upload, open_download
from grader.intake.unpack import unpack
from grader.judge.grade import Grader
from grader.results import Result
from grader.sandbox.launcher import Launcher
from grader.submission.read import is_code
from grader.text import Text

Task = tuple[Student, list[HandIn]]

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
        return {item.id: f"{fingerprint(course, item)} {shared}" for item in self.assignments}


@contextmanager
def grade_class(batch: Batch, tasks: list[Task], jobs: int) -> Iterator[Iterator[bool]]:
    """For each student as they are finished, whether anything had to be graded."""
    for assignment in batch.assignments:  # once for the class, and before any result is touched
        batch.key.cases(assignment)
    with in_parallel(partial(_worker, batch), tasks, jobs) as finished:
        yield finished


@contextmanager
def _worker(batch: Batch) -> Iterator[Callable[[Task], bool]]:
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

    def process(self, task: Task) -> bool:
        student, hand_ins = task
        folder = self.batch.folder
        if hand_ins:
            student = self._take_in(student, hand_ins)
        student = settled(student, folder.course, partial(folder.files, student.id))
        if student != folder.student(student.id):
            folder.save_student(student)
        return self._grade(student)

    def _take_in(self, student: Student, hand_ins: list[HandIn]) -> Student:
        attempts = student.attempts
        problems = []
        for hand_in in hand_ins:
            for upload in hand_in.uploads:
                kept, refused = self._keep(student, upload)
                if kept:
                    attempts = with_attempt(attempts, Attempt(kept, upload.stamp, upload.late))
            # Only the last upload's troubles are still current.
            problems += hand_in.problems + refused
            if not refused and not any(map(is_code, kept)):
                problems.append(_NO_CODE)
        return replace(student, attempts=attempts, problems=problems)

    def _keep(self, student: Student, upload: Upload) -> tuple[Kept, list[Text]]:
        files, refused = unpack(upload.entries, self.archive)
        return self.batch.folder.keep(student.id, files), refused

    def _grade(self, student: Student) -> bool:
        folder = self.batch.folder
        rows = {row.id: row for row in folder.result(student.id).assignments}
        stale: dict[bytes, list[Assignment]] = {}  # those with the same files share a process
        for assignment in self.batch.assignments:
            work = msgspec.json.encode(student.files_for(assignment.id), order="sorted")
            row = rows.get(assignment.id)
            if row is None or row.fingerprint != self._fingerprint(assignment.id, work):
                stale.setdefault(work, []).append(assignment)
        for work, assignments in stale.items():
            files = folder.files(student.id, student.files_for(assignments[0].id))
            for row in self._grader.grade(files, assignments):
                rows[row.id] = replace(row, fingerprint=self._fingerprint(row.id, work))
        if stale:
            in_order = [rows[id] for id in sorted(rows)]
            folder.save_result(Result(student=student.id, assignments=in_order))
            folder.publish(current_result(folder, student))
        return bool(stale)

    def _fingerprint(self, assignment: str, work: bytes) -> str:
        return hashlib.sha256(self.batch.conditions[assignment].encode() + work).hexdigest()[:20]

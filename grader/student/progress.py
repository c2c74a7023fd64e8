"""A student's own record of tags and passes, and the mastery that follows from it."""

from __future__ import annotations

import ast
import contextlib
import copy
import hashlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from filelock import FileLock
from msgspec import Meta, Struct
from msgspec.structs import replace

from grader.course.model import Course
from grader.files import decode, write_atomically
from grader.results import AssignmentResult
from grader.submission.code import SubmittedCode
from grader.submission.dependencies import Dependencies
from grader.submission.task import Task
from grader.versions import decode_record

FORMAT = 2  # version 1 has no `code`, and reads as it is
FILE_NAME = "grader-progress.json"
RETRY_AFTER = timedelta(days=1)

Tag = Literal["alone", "references", "not-yet"]
Step = Literal["pass", "tag", "retry"]


class Pass(Struct, frozen=True, forbid_unknown_fields=True):
    at: Annotated[datetime, Meta(tz=True)]
    seed: int


class Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    tag: Tag | None = None
    note: str = ""
    first: Pass | None = None
    retry: Pass | None = None
    code: str = ""  # a digest of the solution that a retry must differ from

    @property
    def retry_from(self) -> datetime | None:
        return self.first.at + RETRY_AFTER if self.first and not self.retry else None

    def is_due(self, now: datetime) -> bool:
        return self.retry_from is not None and now >= self.retry_from

    def is_rewritten(self, code: str) -> bool:
        return self.code not in ("", code)

    def having_passed(self, now: datetime, seed: int, code: str) -> Entry:
        """Until its retry is due, the latest solution is the one to differ from."""
        if self.first is None:
            return replace(self, first=Pass(now, seed), code=code)
        if self.retry:
            return self
        if not (self.is_due(now) and self.code):
            return replace(self, code=code)
        if seed != self.first.seed and self.is_rewritten(code):
            return replace(self, retry=Pass(now, seed))
        return self

    @property
    def next_step(self) -> Step | None:
        """What mastery still takes."""
        if self.first is None:
            return "pass"
        if self.tag != "alone":
            return "tag"
        return None if self.retry else "retry"


class _File(Struct, forbid_unknown_fields=True):
    format: int
    assignments: dict[str, Entry]


def progress_file(work: Path) -> Path:
    return (work if work.is_dir() else work.parent) / FILE_NAME


def read_progress(file: Path) -> dict[str, Entry]:
    if not file.exists():
        return {}
    return decode_record(file, decode(file.read_bytes()) or "", _File, FORMAT).assignments


@contextlib.contextmanager
def updating(file: Path) -> Iterator[dict[str, Entry]]:
    """The entries, to change in place. A second run waits, so that neither loses the other's."""
    with FileLock(file.with_name(f".{file.name}.lock")):
        before = read_progress(file)
        entries = dict(before)
        yield entries
        if entries != before:
            data = msgspec.json.encode(_File(FORMAT, dict(sorted(entries.items()))))
            write_atomically(file, msgspec.json.format(data) + b"\n")


def is_solved(result: AssignmentResult) -> bool:
    """Points kept by follow-through count: the mistake is another assignment's to master."""
    return result.earned == result.possible


def solution_digest(code: SubmittedCode, course: Course, id: str, file: str) -> str:
    """Of an assignment's functions and helpers, without comments, docstrings or layout.

    Another assignment's functions are left out: rewriting those is no retry of this one.
    """
    dependencies = Dependencies(code.sources, code.aliases, course.settings.packages)
    own = {*Task(course.assignments[id]).names}
    others = {name for item in course.assignments.values() for name in Task(item).names} - own
    parts = dependencies.reach(file, own).parts
    borrowed = dependencies.reach(file, others).parts
    statements = [
        part.statement
        for part in parts
        if not part.is_import and (own & {*part.binds} or part not in borrowed)
    ]
    shapes = sorted(_shape(each) for each in statements if isinstance(each, ast.stmt))
    return hashlib.sha256("\n".join(shapes).encode()).hexdigest()[:16]


def _shape(statement: ast.stmt) -> str:
    tree = _WithoutRemarks().visit(copy.deepcopy(statement))
    return ast.unparse(tree) if tree else ""


class _WithoutRemarks(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.Expr | None:
        return None if isinstance(node.value, ast.Constant) else node


def still_to_master(course: Course, entries: dict[str, Entry]) -> dict[str, list[str]]:
    """For each topic, its assignments that are not mastered. Practice is never required."""
    specs = [item.spec for item in course.assignments.values() if item.spec.checks]
    specs = [spec for spec in specs if spec.group != "practice"]
    waiting = [spec for spec in specs if entries.get(spec.id, Entry()).next_step]
    return {
        topic: [spec.id for spec in waiting if topic in spec.topics]
        for topic in course.settings.topics
        if any(topic in spec.topics for spec in specs)
    }

"""A student's own record of tags and passes, and the mastery that follows from it."""

from __future__ import annotations

from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from grader.course.model import Course
from grader.files import decode, write_atomically
from grader.versions import decode_record

FORMAT = 1
FILE_NAME = "grader-progress.json"
RETRY_AFTER = timedelta(days=1)

Tag = Literal["alone", "references", "not-yet"]


class Pass(Struct, frozen=True, forbid_unknown_fields=True):
    at: Annotated[datetime, Meta(tz=True)]
    seed: int


class Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    tag: Tag | None = None
    note: str = ""
    first: Pass | None = None
    retry: Pass | None = None

    @property
    def retry_from(self) -> datetime | None:
        return self.first.at + RETRY_AFTER if self.first and not self.retry else None

    @property
    def is_mastered(self) -> bool:
        return self.retry is not None and self.tag == "alone"

    def is_due(self, now: datetime) -> bool:
        return self.retry_from is not None and now >= self.retry_from

    def having_passed(self, now: datetime, seed: int) -> Entry:
        if self.first is None:
            return replace(self, first=Pass(now, seed))
        if self.is_due(now) and seed != self.first.seed:
            return replace(self, retry=Pass(now, seed))
        return self


class _File(Struct, forbid_unknown_fields=True):
    format: int
    assignments: dict[str, Entry]


def progress_file(work: Path) -> Path:
    return (work if work.is_dir() else work.parent) / FILE_NAME


def read_progress(file: Path) -> dict[str, Entry]:
    if not file.exists():
        return {}
    return decode_record(file, decode(file.read_bytes()) or "", _File, FORMAT).assignments


def write_progress(file: Path, entries: dict[str, Entry]) -> None:
    data = msgspec.json.encode(_File(FORMAT, dict(sorted(entries.items()))))
    write_atomically(file, msgspec.json.format(data) + b"\n")


def still_to_master(course: Course, entries: dict[str, Entry]) -> dict[str, list[str]]:
    """For each topic, its assignments that are not mastered. Practice is never required."""
    specs = [item.spec for item in course.assignments.values() if item.spec.group != "practice"]
    waiting = [spec for spec in specs if not entries.get(spec.id, Entry()).is_mastered]
    return {
        topic: [spec.id for spec in waiting if topic in spec.topics]
        for topic in course.settings.topics
        if any(topic in spec.topics for spec in specs)
    }

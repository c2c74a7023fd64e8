"""Reads a class folder of format 1: a JSON file for each student, and the marks in SQLite."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from grader.results import AssignmentResult, Result
from grader.text import Language, Text
from grader.versions import damaged, decode_record, refuse_newer

Stored = dict[str, str]  # a file's path as handed in -> its name under the student's `files/`

_Record = TypeVar("_Record")


class Settings(Struct):
    seed: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,64}$")]
    course: str | None = None
    language: Language = "en"


class Upload(Struct):
    files: Stored
    stamp: str = ""
    late: bool = False


class Student(Struct):
    id: str
    name: str = ""
    aliases: list[str] = []
    on_roster: bool | None = None  # None until the class has a roster
    problems: list[Text] = []
    attempts: list[Upload] = []
    code: dict[str, list[str]] = {}  # each assignment's latest code, graded or not
    files: Stored = {}
    files_by_assignment: dict[str, Stored] = {}


class Mark(Struct):
    version: int
    at: str
    author: str
    source: str
    student: str
    assignment: str
    kind: Literal["written", "override"]
    points: float | None
    lines: list[float | None]
    comment: str
    automatic: float | None


class _Graded(Struct):
    id: str
    stored: str = ""


class _GradedFiles(Struct):
    assignments: list[_Graded]


class Home(NamedTuple):
    """One student's folder."""

    path: Path
    student: Student
    automatic: list[AssignmentResult]
    graded: dict[str, str]  # by assignment, the stored name of the file that was graded
    published: list[AssignmentResult]  # with the marks, and the doubts about them

    def read(self, files: Stored) -> dict[str, bytes]:
        return {name: (self.path / "files" / stored).read_bytes() for name, stored in files.items()}


class Folder(NamedTuple):
    settings: Settings
    homes: list[Home]
    marks: list[Mark]  # every change, oldest first
    is_unfinished: bool


def read_folder(root: Path) -> Folder:
    homes = [_home(path.parent) for path in sorted(root.glob("students/*/student.json"))]
    marks = _marks(root / "marks.sqlite")
    if not marks and any(row.marked for home in homes for row in home.published):
        raise damaged(root / "marks.sqlite", "it is empty or missing, but work has been marked")
    settings = _read(root / "class.json", Settings)
    return Folder(settings, homes, marks, (root / ".unfinished").exists())


def _home(path: Path) -> Home:
    automatic, published = path / "automatic.json", path / "result.json"
    graded = _read(automatic, _GradedFiles).assignments if automatic.exists() else []
    student = _read(path / "student.json", Student)
    for stored in (name for upload in student.attempts for name in upload.files.values()):
        if not (path / "files" / stored).is_file():
            raise damaged(path / "files" / stored, "it is missing")
    return Home(
        path,
        student,
        _read(automatic, Result).assignments if automatic.exists() else [],
        {row.id: row.stored for row in graded},
        _read(published, Result).assignments if published.exists() else [],
    )


def _read(path: Path, kind: type[_Record]) -> _Record:
    return decode_record(path, path.read_bytes(), kind, 1)


def _marks(path: Path) -> list[Mark]:
    if not path.exists():
        return []
    try:
        with closing(sqlite3.connect(path)) as database:
            database.row_factory = sqlite3.Row
            format = database.execute("PRAGMA user_version").fetchone()[0]
            refuse_newer(path, format, 1)
            rows = database.execute("SELECT * FROM changes ORDER BY version") if format else []
            marks = [dict(row) | {"lines": msgspec.json.decode(row["lines"])} for row in rows]
            return msgspec.convert(marks, list[Mark])
    except (sqlite3.Error, msgspec.DecodeError, IndexError, TypeError) as error:
        raise damaged(path, error) from None

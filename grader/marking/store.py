"""The marks, in SQLite. Rows are only ever added, so the store is its own record of changes."""

from __future__ import annotations

import getpass
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from grader.text import UserError
from grader.versions import refuse_newer

FORMAT = 1
MAX_COMMENT_CHARACTERS = 10_000

Kind = Literal["written", "override"]

_SCHEMA = (
    """CREATE TABLE changes (
        version INTEGER PRIMARY KEY,
        at TEXT NOT NULL,
        author TEXT NOT NULL,
        source TEXT NOT NULL,
        student TEXT NOT NULL,
        assignment TEXT NOT NULL,
        kind TEXT NOT NULL,
        points REAL,
        lines TEXT NOT NULL,
        comment TEXT NOT NULL,
        work TEXT NOT NULL,
        automatic REAL
    )""",
    "CREATE INDEX by_student ON changes (student)",
    f"PRAGMA user_version = {FORMAT}",
)
_WAIT_SECONDS = 30


class Mark(msgspec.Struct, frozen=True):
    """A written mark, or an override of the automatic score."""

    assignment: str
    kind: Kind
    points: float | None = None  # None while unfinished, and once withdrawn
    lines: list[float | None] = []  # by rubric line; empty where only the total was given
    comment: str = ""  # for an override, the reason
    work: str = ""  # the digest of the work that the TA saw
    automatic: float | None = None  # the score that an override replaced
    version: int = 0  # its place in the record; in a change, that of the mark which it replaces
    at: str = ""
    author: str = ""
    source: str = ""


Marks = dict[tuple[str, Kind], Mark]  # one student's, by assignment and kind


class Conflict(UserError):
    def __init__(self) -> None:
        super().__init__(
            "Not saved: this mark was changed elsewhere in the meantime. Reload to see it.",
            "未保存：这个评分刚在别处被修改过。请刷新查看。",
        )


@dataclass(frozen=True)
class MarkStore:
    """A student is given as all their ids, so that marks follow them when a roster links those."""

    path: Path

    def history(self, ids: Sequence[str]) -> list[Mark]:
        """Every change to this student's marks, oldest first."""
        query = f"SELECT * FROM changes WHERE student IN ({_slots(ids)}) ORDER BY version"
        if not self.path.exists():
            return []
        with self._open() as database:
            return list(map(_mark, database.execute(query, ids))) if self._format(database) else []

    def of(self, ids: Sequence[str]) -> Marks:
        return {(mark.assignment, mark.kind): mark for mark in self.history(ids)}

    def save(self, changes: Sequence[tuple[Sequence[str], Mark]], source: str) -> list[Mark]:
        """All of the changes, or none if any of them replaces a mark that is no longer the last."""
        stamp = {"at": datetime.now(UTC).isoformat(timespec="seconds"), "author": _author()}
        saved = []
        with self._open() as database:
            database.execute("BEGIN IMMEDIATE")
            if self._format(database) == 0:
                for statement in _SCHEMA:
                    database.execute(statement)
            for ids, mark in changes:
                if mark.version != _last_version(database, ids, mark):
                    raise Conflict
                stamped = replace(mark, source=source, **stamp)
                saved.append(replace(stamped, version=_insert(database, ids[0], stamped)))
            database.execute("COMMIT")
        return saved

    def _format(self, database: sqlite3.Connection) -> int:
        """0 until the first mark is saved."""
        format: int = database.execute("PRAGMA user_version").fetchone()[0]
        refuse_newer(self.path, format, FORMAT)
        return format

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        """Closing it rolls back whatever was not committed."""
        try:
            database = sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)
            with closing(database):
                database.row_factory = sqlite3.Row
                yield database
        except sqlite3.Error as error:
            raise UserError(
                f"Cannot use {self.path} ({error}). Check that it is writable and its disk has "
                "room. If it is damaged, restore it from a backup.",
                f"无法使用 {self.path}（{error}）。请检查权限和剩余空间；若已损坏，请从备份恢复。",
            ) from None


def _last_version(database: sqlite3.Connection, ids: Sequence[str], mark: Mark) -> int:
    query = f"""SELECT max(version) FROM changes
                WHERE assignment = ? AND kind = ? AND student IN ({_slots(ids)})"""
    return database.execute(query, [mark.assignment, mark.kind, *ids]).fetchone()[0] or 0


def _insert(database: sqlite3.Connection, student: str, mark: Mark) -> int | None:
    lines = msgspec.json.encode(mark.lines).decode()
    row = msgspec.structs.asdict(mark) | {"version": None, "student": student, "lines": lines}
    query = f"INSERT INTO changes ({', '.join(row)}) VALUES ({_slots(list(row))})"
    return database.execute(query, list(row.values())).lastrowid


def _mark(row: sqlite3.Row) -> Mark:
    return msgspec.convert(dict(row) | {"lines": msgspec.json.decode(row["lines"])}, Mark)


def _slots(values: Sequence[str]) -> str:
    return ", ".join("?" * len(values))


def _author() -> str:
    try:
        return getpass.getuser()
    except (KeyError, ImportError, OSError):  # an account without a name, as in many containers
        return ""

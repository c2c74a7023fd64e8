"""The class's SQLite database, to which facts and documents are only added, and its files."""

from __future__ import annotations

import hashlib
import operator
import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import reduce
from io import FileIO
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from grader.gradebook.facts import Decision, Fact, Tree
from grader.text import UserError
from grader.versions import damaged, refuse_newer

FORMAT = 2

_SCHEMA = f"""
CREATE TABLE facts (place INTEGER PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE documents (digest TEXT PRIMARY KEY, body BLOB NOT NULL);
-- No fact, only a note of what each student's result.json was last written from.
CREATE TABLE published (student TEXT PRIMARY KEY, digest TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
"""
_WAIT_SECONDS = 60
_CREATE = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)
_KINDS = {*Fact.__subclasses__(), *Decision.__subclasses__()} - {Decision}
_FACT: msgspec.json.Decoder[Fact] = msgspec.json.Decoder(reduce(operator.or_, _KINDS))

_Document = TypeVar("_Document")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


class Database:
    def __init__(self, path: Path, create: bool = False) -> None:
        self.path = path
        if create:
            path.touch(mode=0o600, exist_ok=False)  # it holds the seed
        elif not path.is_file():
            raise damaged(path, "it is missing")
        with self._explained():
            self._connection = sqlite3.connect(
                path, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            if create:
                self._connection.executescript(_SCHEMA)
        try:
            ((format,),) = self._run("PRAGMA user_version")
            refuse_newer(path, format, FORMAT)
            if format != FORMAT:
                raise damaged(path, "it holds no record")
        except UserError:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keeps other writers out, and keeps all that is added within it or none."""
        self._run("BEGIN IMMEDIATE")
        try:
            yield
            self._run("COMMIT")
        except BaseException:
            self._connection.rollback()
            raise

    def facts(self, after: int) -> list[Fact]:
        query = "SELECT place, CAST(body AS BLOB) FROM facts WHERE place > ? ORDER BY place"
        facts, place = [], after
        try:
            with self._explained():
                for place, body in self._connection.execute(query, [after]):  # noqa: B007
                    facts.append(_FACT.decode(body))
        except (msgspec.DecodeError, UnicodeDecodeError, TypeError) as error:
            raise damaged(self.path, error) from None
        if place != after + len(facts):
            raise damaged(self.path, "some facts are missing")
        return facts

    def add(self, facts: Sequence[Fact]) -> None:
        rows = [(msgspec.json.encode(fact),) for fact in facts]
        with self._explained():
            self._connection.executemany("INSERT INTO facts (body) VALUES (?)", rows)

    def document(self, name: str, kind: type[_Document]) -> _Document:
        rows = self._run("SELECT CAST(body AS BLOB) FROM documents WHERE digest = ?", name)
        if not rows or digest(rows[0][0]) != name:
            raise damaged(self.path, f"document {name} is missing or altered")
        return msgspec.json.decode(rows[0][0], type=kind)

    def add_document(self, body: bytes) -> str:
        self._run("INSERT OR IGNORE INTO documents VALUES (?, ?)", name := digest(body), body)
        return name

    def published(self) -> dict[str, str]:
        return dict(self._run("SELECT student, digest FROM published"))

    def note_published(self, student: str, digest: str) -> None:
        self._run("INSERT OR REPLACE INTO published VALUES (?, ?)", student, digest)

    def copy_to(self, path: Path) -> None:
        path.touch(mode=0o600)
        copy = sqlite3.connect(path)
        with self._explained():
            self._connection.backup(copy)
        copy.close()

    def _run(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise damaged(self.path, error) from None
            raise UserError(
                f"Cannot use {self.path} ({error}). Check that it is writable, that its disk has "
                "room and that no other program holds it, and try again.",
                f"无法使用 {self.path}（{error}）。"
                "请确认它可写、磁盘未满且未被其他程序占用，然后重试。",
            ) from None


class FileStore:
    """Files by the digest of their bytes. New ones go to the first folder; all are read from."""

    def __init__(self, *folders: Path) -> None:
        self.folders = folders

    def path(self, name: str) -> Path:
        return Path(self._place(name))

    def read(self, name: str) -> bytes:
        data = _contents(place := self._place(name))
        if data is None or digest(data) != name:
            raise damaged(Path(place), "it is missing or altered")
        return data

    def add(self, data: bytes) -> str:
        """A file that a kill cut short is on no record yet, and is written again here."""
        place = self._place(name := digest(data))
        if (old := _contents(place)) == data:
            return name
        try:
            descriptor = os.open(place, _CREATE, 0o666)
        except FileNotFoundError:
            Path(place).parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(place, _CREATE, 0o666)
        # Not emptied first, since another worker may be storing the same bytes just now.
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            if old:
                file.truncate()
        return name

    def tree(self, name: str) -> Tree:
        return msgspec.json.decode(self.read(name), type=Tree) if name else {}

    def add_tree(self, tree: Tree) -> str:
        return self.add(msgspec.json.encode(tree, order="sorted"))

    def read_all(self, tree: Tree) -> dict[str, bytes]:
        return {path: self.read(name) for path, name in tree.items()}

    def add_all(self, files: Mapping[str, bytes]) -> str:
        """Stores them, and gives the digest of their tree."""
        return self.add_tree({path: self.add(data) for path, data in files.items()})

    def _place(self, name: str) -> str:
        """As text, since making a `Path` takes as long as reading a small file."""
        first, *others = (f"{it}{os.sep}{name[:2]}{os.sep}{name}" for it in self.folders)
        return next(filter(os.path.exists, others), first)


def _contents(place: str) -> bytes | None:
    try:
        with FileIO(place) as file:
            return file.readall()
    except FileNotFoundError:
        return None

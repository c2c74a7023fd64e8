"""Keeps two commands from writing the same part of a class folder."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from grader.text import UserError


@contextmanager
def locked(root: Path, name: str, wait: float) -> Iterator[None]:
    """Keeps out other threads and processes that ask for this name. Not re-entrant."""
    # SQLite's lock works on every system, dies with its process and is not inherited by a fork.
    try:
        database = sqlite3.connect(root / f".{name}.lock", timeout=wait, isolation_level=None)
        database.execute("PRAGMA journal_mode = OFF")
        database.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise UserError(
                f"Cannot lock {root} ({error}). Check that it is writable and its disk has room.",
                f"无法锁定 {root}（{error}）。请确认该目录可写，且磁盘未满。",
            ) from None
        raise UserError(
            f"Another grader command is working in {root}. Try again when it has finished.",
            f"另一个 grader 命令正在使用 {root}。请等它结束后重试。",
        ) from None
    with closing(database):
        yield

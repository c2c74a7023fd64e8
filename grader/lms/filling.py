"""A column of grades in somebody else's table, as each LMS's module offers it to `export`."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from grader.lms.people import Person
from grader.lms.tables import Row
from grader.text import UserError

EXCUSED = "EX"

_NUMBER = re.compile(r"[+-]?(\d{1,9}([.,]\d*)?|[.,]\d+)([Ee][+-]\d\d)?", re.ASCII)


class Cell(NamedTuple):
    text: str  # a number, or EXCUSED
    comment: str | None = None  # None leaves the one that is there


class Filling(NamedTuple):
    data: bytes
    suffix: str
    has_formulas: bool = False  # whose stored results may now be out of date


@dataclass(frozen=True, kw_only=True)
class Column:
    title: str
    key: str  # tells this column from others, in any later download of the table
    people: list[Person]
    maximum: float | None  # what the table says that the column is out of
    value: Callable[[Row], str]
    fill: Callable[[Mapping[Row, Cell]], Filling]  # the whole file, with these cells changed
    comment: Callable[[Row], str] | None = None  # None where the table has no place for them
    is_locked: Callable[[Row], bool] = lambda row: False
    is_strict: bool = False  # it takes nothing but a number up to the maximum


def number_in(cell: str) -> float | None:
    """The number in a cell, whether its decimal mark is a point or a comma."""
    text = unicodedata.normalize("NFKC", cell).strip()
    if "," in text and "." in text:
        text = text.replace(min(",.", key=text.rfind), "")
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def maximum_in(path: Path, cell: str) -> float | None:
    """What an LMS says that a column is out of. Scores are not entered on a guess at it."""
    if cell and number_in(cell) is None:
        raise UserError(
            f"{path} gives {cell[:20]!r} as the column's maximum, which is not a number. "
            "Download the file again.",
            f"{path} 中该列的满分是 {cell[:20]!r}，不是数字。请重新下载该文件。",
        )
    return number_in(cell)


def with_cells(row: Row, changes: Mapping[int, str]) -> list[str]:
    return [changes.get(index, cell) for index, cell in enumerate(row.cells)]


def as_csv(rows: Iterable[Iterable[str]], delimiter: str = ",", line_end: str = "\r\n") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=line_end).writerows(rows)
    return text.getvalue()

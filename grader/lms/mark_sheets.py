"""Reads a sheet of written marks, with a row for each mark or a column for each assignment."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.course.model import Course
from grader.course.spec import Spec
from grader.lms.people import NAME, NUMBER
from grader.lms.tables import Row, Table, read_tables
from grader.submission.naming import assignments_named
from grader.text import Text, UserError, listed

# What `grader mark --sheet` writes. `replaces` names the mark that stood when it was written.
HEADER = ("id", "name", "assignment", "points", "comment", "out_of", "replaces")

_ID = (*NUMBER, "id")
_ASSIGNMENT = ("assignment", "homework", "作业")
_POINTS = ("points", "written", "score", "mark", "分数", "得分", "书面分", "成绩")
_COMMENT = ("comment", "comments", "评语")
_IS_A_COMMENT = re.compile(r"comment|feedback|评语|备注", re.IGNORECASE)
_IS_WRITTEN = re.compile(r"written|书面", re.IGNORECASE)
_NO_MARK = ("", "-", "—", "/", "n/a")
# 1,5 is one and a half. 1,000 might be a thousand, so it is refused.
_NUMBER = re.compile(r"\+?(\d{1,9}(\.\d*|,\d\d?)?|\.\d+)(E[+-]\d\d)?", re.ASCII)


class Entry(NamedTuple):
    row: Row
    student: str
    name: str
    assignment: str
    points: float | None  # None where there is only a comment
    comment: str
    replaces: str


class Problem(NamedTuple):
    row: Row
    text: Text


class _Cells(NamedTuple):
    """Where one mark is in a row."""

    assignment: int | str  # its column, or else the title that names it
    points: int
    comment: int | None


def read_marks(path: Path, course: Course) -> Iterator[Entry | Problem]:
    """Blank cells and rows of totals give nothing."""
    tables = read_tables(path, lambda it: it.column(*_ID) is not None and bool(_layout(it, course)))
    if not tables:
        raise UserError(
            f"{path} needs the columns `id`, `assignment` and `points`, or `id` and a column "
            "for each assignment. Add that header, or start from `grader mark DIR --sheet FILE`.",
            f"{path} 需要 `id`、`assignment` 和 `points` 三列，或 `id` 列加每次作业一列。"
            "请补上表头，或用 `grader mark DIR --sheet FILE` 生成表格。",
        )
    if not tables[0].rows:
        raise UserError(
            f"{path} has no marks below its header. Add a row for each.",
            f"{path} 的表头下没有评分。请每个评分填一行。",
        )
    for table in tables:
        layout = _layout(table, course)
        id, name, replaces = (table.column(*it) for it in (_ID, NAME, ["replaces"]))
        for row in table.rows:
            if row.is_summary:
                continue
            try:
                if "".join(row.cells[len(table.header) :]).strip():
                    raise UserError(
                        "it has more cells than the header; put text with commas in quotes",
                        "单元格比表头多，含逗号的内容请加引号",
                    )
                for assignment, points, comment in layout:
                    text = re.sub(r"^'(?=\s*[-=+@－＝＋＠])", "", row[comment])  # kept it inert
                    if row[points].lower() in _NO_MARK and not text:
                        continue
                    title = assignment if isinstance(assignment, str) else row[assignment]
                    spec = _spec(title, course)
                    student, score = table.id_in(row, id), _points(row[points], spec)
                    yield Entry(row, student, row[name], spec.id, score, text, row[replaces])
            except UserError as error:
                yield Problem(row, error.text)


def _layout(table: Table, course: Course) -> list[_Cells]:
    assignment, points, comment = (table.column(*it) for it in (_ASSIGNMENT, _POINTS, _COMMENT))
    if assignment is not None and points is not None:
        return [_Cells(assignment, points, comment)]
    columns: dict[str, list[int]] = {}
    comments: dict[str, int] = {}
    for index, title in enumerate(table.header):
        if len(named := assignments_named(title, course)) != 1:
            continue
        if _IS_A_COMMENT.search(title):
            comments[named.pop()] = index
        else:
            columns.setdefault(named.pop(), []).append(index)
    return [
        _Cells(id, index, comments.get(id, comment if len(columns) == 1 else None))
        for id, own in columns.items()
        for index in [it for it in own if _IS_WRITTEN.search(table.header[it])] or own
    ]


def _spec(cell: str, course: Course) -> Spec:
    ids = assignments_named(cell, course)
    if len(ids) != 1:
        known = listed(id for id, item in course.assignments.items() if item.spec.written)
        raise UserError(
            f"{cell[:40]!r} is not one of {known.en}", f"{cell[:40]!r} 不是 {known.zh} 之一"
        )
    spec = course.assignments[ids.pop()].spec
    if not spec.written:
        raise UserError(f"{spec.id} has no written part", f"{spec.id} 没有书面部分")
    return spec


def _points(cell: str, spec: Spec) -> float | None:
    if cell.lower() in _NO_MARK:
        return None
    number = unicodedata.normalize("NFKC", cell).removesuffix("分").strip()
    points = float(number.replace(",", ".")) if _NUMBER.fullmatch(number) else None
    if points is None or points > spec.written_points:
        raise UserError(
            f"{cell[:40]!r} is not a number from 0 to {spec.written_points:g}, "
            f"the written points of {spec.id}",
            f"{cell[:40]!r} 不是 0 到 {spec.written_points:g}（{spec.id} 的书面满分）之间的数",
        )
    return round(points, 6)

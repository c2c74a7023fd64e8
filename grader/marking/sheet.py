"""Reads the rows of a spreadsheet of written marks."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from grader.course.model import Course
from grader.course.spec import Spec
from grader.lms.table import Row, Table, read_table
from grader.marking.store import MAX_COMMENT_CHARACTERS
from grader.submission.locate import assignments_named
from grader.text import UserError, listed

_ID = ("id", "student id", "student number", "学号")
_ASSIGNMENT = ("assignment", "作业")
_POINTS = ("points", "分数", "得分")
_COMMENT = ("comment", "comments", "评语")

# 1,5 is one and a half. 1,000 might be a thousand, so it is refused.
_NUMBER = re.compile(r"\+?(\d{1,9}(\.\d*|,\d\d?)?|\.\d+)", re.ASCII)


class Entry(Struct, frozen=True):
    student: str
    assignment: str
    points: float
    comment: str


@dataclass(frozen=True)
class Sheet:
    table: Table
    course: Course
    columns: list[int | None]  # of the id, the assignment, the points and the comment

    @classmethod
    def read(cls, path: Path, course: Course) -> Sheet:
        required = (_ID, _ASSIGNMENT, _POINTS)
        table = read_table(path, lambda it: None not in [it.column(*names) for names in required])
        if table is None:
            raise UserError(
                f"{path} needs the columns `id`, `assignment` and `points`. Add that header.",
                f"{path} 需要 `id`、`assignment` 和 `points` 三列。请补上表头。",
            )
        if not table.rows:
            raise UserError(
                f"{path} has no marks below its header. Add a row for each.",
                f"{path} 的表头下没有评分。请每个评分填一行。",
            )
        return cls(table, course, [table.column(*names) for names in (*required, _COMMENT)])

    def entry(self, row: Row) -> Entry:
        """A bad row raises a UserError that says what is wrong with it."""
        id, assignment, points, comment = self.columns
        if "".join(row.cells[len(self.table.header) :]).strip():
            raise UserError(
                "it has more cells than the header; put text with commas in quotes",
                "单元格比表头多，含逗号的内容请加引号",
            )
        if len(row[comment]) > MAX_COMMENT_CHARACTERS:
            raise UserError(
                f"the comment is over {MAX_COMMENT_CHARACTERS} characters",
                f"评语超过 {MAX_COMMENT_CHARACTERS} 字",
            )
        spec = self._spec(row[assignment])
        return Entry(self.table.id_in(row, id), spec.id, _points(row[points], spec), row[comment])

    def _spec(self, cell: str) -> Spec:
        ids = assignments_named(cell, self.course)
        if len(ids) != 1:
            known = listed(id for id, item in self.course.assignments.items() if item.spec.written)
            raise UserError(
                f"{cell[:40]!r} is not one of {known.en}", f"{cell[:40]!r} 不是 {known.zh} 之一"
            )
        spec = self.course.assignments[ids.pop()].spec
        if not spec.written:
            raise UserError(f"{spec.id} has no written part", f"{spec.id} 没有书面部分")
        return spec


def _points(cell: str, spec: Spec) -> float:
    if not cell:
        raise UserError("it has no points; fill them in or delete it", "没有分数，请补上或删除该行")
    number = unicodedata.normalize("NFKC", cell)
    points = float(number.replace(",", ".")) if _NUMBER.fullmatch(number) else None
    if points is None or points > spec.written_points:
        raise UserError(
            f"{cell[:40]!r} is not a number from 0 to {spec.written_points}, "
            f"the written points of {spec.id}",
            f"{cell[:40]!r} 不是 0 到 {spec.written_points}（{spec.id} 的书面满分）之间的数",
        )
    return round(points, 6)

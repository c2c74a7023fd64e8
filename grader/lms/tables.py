"""Finds the table in a file: its header, under any title, and the rows below it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from grader.lms.grids import Dialect, Grid, read_grids
from grader.lms.workbooks import EXACT_DIGITS
from grader.text import Text, UserError

_EXPONENT = re.compile(r"(\d)(?:[.,](\d+))?E\+?(\d{1,3})", re.IGNORECASE)
_THOUSANDS = re.compile(r"([1-9]\d{0,2}(?:(?:[, '’]\d{3})+|(?:\.\d{3}){2,}))(?:[.,]00?)?")
_WRAPPED = re.compile(r'^="(.*)"$|^\'(.*)|^(\d+)[.,]0+$')
_SUMMARY = re.compile(
    r"(共|总共|合计|总计|小计|总人数|人数|总分|平均|最高|最低|备注|说明|注[:：]|制表|打印|任课|教师)"
    r"|(grand |sub-?)?(totals?|sum|average|mean|count|notes?)( students)?\s*($|[\d:(])"
    r"|(printed|exported|generated)\b|\d+ ?(students|rows|records|人|名学生)",
    re.IGNORECASE,
)
_REMARK = re.compile(r"\d{4}[-/年]\d\d?[-/月]\d\d?\b|[^:：]{1,20}[:：]|\W*$")


@dataclass(frozen=True)
class Row:
    sheet: str
    line: int  # as a spreadsheet numbers it
    cells: list[str] = field(compare=False)  # at least as many as the header has

    def __getitem__(self, column: int | None) -> str:
        """The cell without the space around it. A column that is absent reads as empty."""
        return "" if column is None else self.cells[column].strip(" \t\n\xa0\u3000\u200b\ufeff")

    @property
    def is_summary(self) -> bool:
        """Whether this is a footer, such as `共2人`, `Total` or `任课教师：`, and nobody's row."""
        cells = [self[column] for column in range(len(self.cells)) if self[column]]
        has_a_number = any(re.fullmatch(r"[A-Za-z]{0,3}\d{5,}X?", cell) for cell in cells[1:])
        return all(map(_REMARK.match, cells)) or bool(_SUMMARY.match(cells[0]) and not has_a_number)


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str]
    rows: list[Row]  # those below the header that are not blank
    sheet: str = ""
    header_line: int = 1
    dialect: Dialect | None = None  # None unless it is a CSV file

    def column(self, *titles: str) -> int | None:
        """The column with the first of these titles, whatever its case, spaces and punctuation."""
        for title in titles:
            columns = self._columns.get(plain_title(title), [])
            if any(row[other] != row[columns[0]] for other in columns[1:] for row in self.rows):
                cell = self.header[columns[0]]
                raise UserError(
                    f"{self.path} has several columns headed {cell!r}. Keep one of them.",
                    f"{self.path} 有多列的标题都是 {cell!r}。请只保留一列。",
                )
            if columns:
                return columns[0]
        return None

    def id_in(self, row: Row, column: int | None) -> str:
        """A cell that holds an id, without what a spreadsheet adds to a number."""
        id = unicodedata.normalize("NFKC", row[column])
        if (short := _EXPONENT.fullmatch(id)) and not id.isalnum():
            digits = short[1] + (short[2] or "")
            if len(digits) == int(short[3]) + 1 <= EXACT_DIGITS:
                return digits
            place = self.place(row)
            raise UserError(
                f"{place.en}: a spreadsheet has rounded the id to {id}. "
                "Download the file again, or enter the ids in cells formatted as text.",
                f"{place.zh}：学号已被电子表格舍入为 {id}。"
                "请重新下载该文件，或把单元格设为文本格式后重新填入学号。",
            )
        if grouped := _THOUSANDS.fullmatch(id):
            return re.sub(r"\D", "", grouped[1])
        return _WRAPPED.sub(r"\1\2\3", id)

    def place(self, row: Row) -> Text:
        sheet = f" [{self.sheet}]" if self.sheet else ""
        return Text(f"{self.path}{sheet}, row {row.line}", f"{self.path}{sheet} 第 {row.line} 行")

    @cached_property
    def _columns(self) -> dict[str, list[int]]:
        columns: dict[str, list[int]] = {}
        for index, cell in enumerate(self.header):
            # A header may give each title in two languages, as `学号 (Student ID)` does.
            halves = re.fullmatch(r"([\u3400-\u9fff]+)\W+([A-Za-z .]+)\W*", cell.strip())
            for title in {plain_title(it) for it in (cell, *(halves.groups() if halves else ()))}:
                columns.setdefault(title, []).append(index)
        return columns


def read_tables(path: Path, is_header: Callable[[Table], bool]) -> list[Table]:
    """For each sheet, the table under the first row that `is_header` accepts.

    `is_header` is shown each candidate as a table without rows. A sheet with a header and nothing
    under it is left out, unless all are like that.
    """
    grids = read_grids(path, lambda cells: is_header(Table(path, cells, [])))
    tables = [_table(path, grid) for grid in grids]
    return [table for table in tables if table.rows] or tables[:1]


@lru_cache(maxsize=1024)
def plain_title(title: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", title)).casefold()


def _table(path: Path, grid: Grid) -> Table:
    (header_line, header), *body = grid.rows
    rows = [
        Row(grid.sheet, line, cells + [""] * (len(header) - len(cells)))
        for line, cells in body
        if cells != header
    ]
    return Table(path, header, rows, grid.sheet, header_line, grid.dialect)

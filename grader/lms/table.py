"""Reads a CSV or XLSX file, however a spreadsheet saved it, as rows of text."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grader.files import decode
from grader.submission.read import MB
from grader.text import UserError

MAX_TABLE_BYTES = 20 * MB
MAX_UNPACKED_BYTES = 50 * MB
MAX_CELLS = 2_000_000

_MAX_TITLE_ROWS = 30
_EXACT_DIGITS = 15  # all that a spreadsheet keeps of a number
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    line: int  # as a spreadsheet numbers it
    cells: list[str]  # at least as many as the header has

    def __getitem__(self, column: int | None) -> str:
        """The cell without the space around it. A column that is absent reads as empty."""
        return "" if column is None else self.cells[column].strip(" \t\n\xa0\u3000\u200b\ufeff")


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str]
    rows: list[Row]  # those below the header that are not blank

    def column(self, *titles: str) -> int | None:
        """The column with the first of these titles, whatever its case, spaces and punctuation."""
        plain = [_plain(cell) for cell in self.header]
        for title in map(_plain, titles):
            columns = [index for index, cell in enumerate(plain) if cell == title]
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
        """A cell that holds an id, without the wrappings that make a spreadsheet keep it whole."""
        id = unicodedata.normalize("NFKC", row[column])
        if _ROUNDED.fullmatch(id):
            raise UserError(
                f"{self.path}, row {row.line}: a spreadsheet has rounded the id to {id}. "
                "Download the file again, or enter the ids in cells formatted as text.",
                f"{self.path} 第 {row.line} 行：学号已被电子表格舍入为 {id}。"
                "请重新下载该文件，或把单元格设为文本格式后重新填入学号。",
            )
        return re.sub(r'^="(.*)"$|^\'(.*)|^(\d+)\.0+$', r"\1\2\3", id)


def read_table(path: Path, is_header: Callable[[Table], bool]) -> Table | None:
    """The table under the first row that `is_header` accepts, or None if there is no such row.

    `is_header` is shown each candidate as a table without rows.
    """
    if not path.is_file():
        raise UserError(
            f"{path} is not a file. Give a CSV or XLSX file.",
            f"{path} 不是文件。请指定 CSV 或 XLSX 文件。",
        )
    if path.stat().st_size > MAX_TABLE_BYTES:
        raise _too_large(path)
    data = path.read_bytes()
    is_workbook = data.startswith(b"PK\x03\x04")
    grids = _sheets(path, data) if is_workbook else _readings(path, data, is_header)
    tables = [table for grid in grids if (table := _table_in(path, grid, is_header))]
    if is_workbook and len([table for table in tables if table.rows]) > 1:
        raise UserError(
            f"{path} has such a table on several sheets. Put all the rows on one sheet.",
            f"{path} 的多个工作表都有这样的表格。请把所有行合并到一个工作表。",
        )
    return max(tables, key=lambda table: (bool(table.rows), len(table.header)), default=None)


def _table_in(
    path: Path, grid: list[list[str]], is_header: Callable[[Table], bool]
) -> Table | None:
    for line, header in enumerate(grid[:_MAX_TITLE_ROWS], start=1):
        if is_header(Table(path, header, [])):
            rows = [
                Row(number, cells + [""] * (len(header) - len(cells)))
                for number, cells in enumerate(grid[line:], start=line + 1)
                if "".join(cells).strip() and cells != header
            ]
            return Table(path, header, rows)
    return None


def _readings(
    path: Path, data: bytes, is_header: Callable[[Table], bool]
) -> Iterator[list[list[str]]]:
    """The cells under each delimiter. The right one is the one that reveals the header."""
    text = decode(data)
    if text is None or "\0" in text:
        raise UserError(
            f"{path} is not a CSV or XLSX file that can be read. Save it as XLSX or CSV UTF-8.",
            f"{path} 不是可读取的 CSV 或 XLSX 文件。请另存为 XLSX 或 CSV UTF-8。",
        )
    for delimiter in ",;\t":
        grid: list[list[str]] = []
        try:
            grid.extend(csv.reader(io.StringIO(text), delimiter=delimiter, strict=True))
        except csv.Error:
            if _table_in(path, grid, is_header):
                raise UserError(
                    f"{path}, row {len(grid) + 1}: a quotation mark is out of place. Correct it.",
                    f"{path} 第 {len(grid) + 1} 行：引号不配对或位置有误。请改正。",
                ) from None
        yield grid


def _sheets(path: Path, data: bytes) -> list[list[list[str]]]:
    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(path).infolist()) > MAX_UNPACKED_BYTES:
            raise _too_large(path)
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            workbook = openpyxl.load_workbook(io.BytesIO(data), data_only=True)
    except UserError:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise
        raise UserError(
            f"{path} is damaged or is not an XLSX workbook. Save it again as XLSX or CSV UTF-8.",
            f"{path} 已损坏或不是 XLSX 工作簿。请重新另存为 XLSX 或 CSV UTF-8。",
        ) from None
    sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    if sum(sheet.max_row * sheet.max_column for sheet in sheets) > MAX_CELLS:
        raise _too_large(path)
    return [
        [[_shown(cell.value, cell.number_format) for cell in row] for row in sheet.iter_rows()]
        for sheet in sheets
    ]


def _too_large(path: Path) -> UserError:
    limit = MAX_TABLE_BYTES // MB
    return UserError(
        f"{path} is too large for a class's table (limit {limit} MB, or {MAX_CELLS} cells). "
        "Copy the filled rows into a new file.",
        f"{path} 过大（上限 {limit} MB 或 {MAX_CELLS} 个单元格）。请把有内容的行复制到新文件。",
    )


def _shown(value: Any, number_format: str) -> str:
    if not isinstance(value, int | float) or isinstance(value, bool):
        return "" if value is None else str(value)
    if abs(value) >= 10**_EXACT_DIGITS:
        return f"{value:E}"  # its last digits are lost, and must not pass for real ones
    if value != int(value):
        return str(value)
    return str(int(value)).zfill(len(number_format) if set(number_format) == {"0"} else 0)


def _plain(title: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", title)).casefold()

"""Reads a CSV file, a workbook or a web page saved as one, as rows of text within stated limits."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from html.parser import HTMLParser
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from grader.lms import workbooks
from grader.lms.encoding import decode_names
from grader.submission.read import MB
from grader.text import UserError

MAX_TABLE_BYTES = 20 * MB
MAX_CELLS = 2_000_000
MAX_ROWS = 50_000  # not counting blank ones
MAX_LINES = 1_100_000  # Excel can save all of a sheet's 1,048,576 rows, however blank

_MAX_TITLE_ROWS = 30
_DELIMITERS = ",;\t|"
_BLANK = f'{_DELIMITERS} \r\n"'
_MARKUP = re.compile(r"\s*<(!doctype|\?xml|html|head|meta|style|body|table)", re.IGNORECASE)

Line = tuple[int, list[str]]  # a row's number, as a spreadsheet shows it, and its cells
IsHeader = Callable[[list[str]], bool]


class Dialect(NamedTuple):
    encoding: str
    delimiter: str


class Grid(NamedTuple):
    sheet: str
    rows: list[Line]  # the header, then those below it that are not blank
    dialect: Dialect | None = None


def read_grids(path: Path, is_header: IsHeader) -> list[Grid]:
    """One for each sheet that has a header."""
    if not path.is_file():
        raise UserError(
            f"{path} is not a file. Give a CSV or XLSX file.",
            f"{path} 不是文件。请指定 CSV 或 XLSX 文件。",
        )
    if path.stat().st_size > MAX_TABLE_BYTES:
        raise _too_large(path)
    data = path.read_bytes()
    if workbooks.is_workbook(data):
        grids = _from_workbook(path, data, is_header)
    elif data.count(b"\n") > MAX_LINES or data.count(b"\r") > MAX_LINES:
        raise _too_large(path)
    elif (decoded := decode_names(data)) is None or "\0" in decoded[0]:
        raise UserError(
            f"{path} is not a CSV or XLSX file that can be read. Save it as XLSX or CSV UTF-8.",
            f"{path} 不是可读取的 CSV 或 XLSX 文件。请另存为 XLSX 或 CSV UTF-8。",
        )
    elif _MARKUP.match(decoded[0], decoded[0].startswith("\ufeff")):
        grids = [Grid("", _from_header(path, _from_markup(path, decoded[0]), is_header))]
    else:
        encoding = "utf_8_sig" if data.startswith(b"\xef\xbb\xbf") else decoded[1]
        del decoded
        grids = _from_csv(path, data, encoding, is_header)
    return [grid for grid in grids if grid.rows]


def csv_rows(data: bytes, dialect: Dialect, strict: bool = True) -> Iterator[list[str]]:
    csv.field_size_limit(MAX_TABLE_BYTES)  # Moodle puts a student's whole online text in one cell
    lines = _lines(data, dialect.encoding)
    return csv.reader(lines, delimiter=dialect.delimiter, strict=strict)


def _lines(data: bytes, encoding: str) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(data), encoding, newline="")


def _from_header(path: Path, rows: Iterable[list[str]], is_header: IsHeader) -> list[Line]:
    filled = ((line, cells) for line, cells in enumerate(rows, 1) if "".join(cells).strip())
    header = next((it for it in islice(filled, _MAX_TITLE_ROWS) if is_header(it[1])), None)
    if header is None:
        return []
    lines = [header, *islice(filled, MAX_ROWS + 1)]
    if len(lines) > MAX_ROWS + 1 or len(lines) * len(header[1]) > MAX_CELLS:
        raise _too_large(path)
    return lines


def _measure(path: Path, lines: Iterable[str]) -> None:
    """Counts rows and cells before memory is spent on them."""
    rows = cells = quotes = 0
    for line in lines:
        if len(line) > MB or line.strip(_BLANK):
            rows += quotes % 2 == 0  # or else the line goes on with a quoted cell
            quotes += line.count('"')
            cells += 1 + max(map(line.count, _DELIMITERS))
            if cells > MAX_CELLS or rows > MAX_ROWS + _MAX_TITLE_ROWS:
                raise _too_large(path)


def _from_csv(path: Path, data: bytes, encoding: str, is_header: IsHeader) -> list[Grid]:
    """The right delimiter is the one that reveals the header, and the widest."""
    _measure(path, _lines(data, encoding))

    def width(delimiter: str) -> int:
        rows = csv_rows(data, Dialect(encoding, delimiter), strict=False)
        top = islice(filter(any, islice(rows, 1000)), _MAX_TITLE_ROWS)
        return next((len(cells) for cells in top if len(cells) < 20_000 and is_header(cells)), 0)

    widths = {delimiter: width(delimiter) for delimiter in _DELIMITERS}
    dialect = Dialect(encoding, max(widths, key=widths.__getitem__))
    if not widths[dialect.delimiter]:
        return []

    def rows() -> Iterator[list[str]]:
        line = 1
        try:
            for cells in csv_rows(data, dialect):
                yield cells
                line += 1
        except csv.Error:
            raise UserError(
                f"{path}, row {line}: a quotation mark is out of place. Correct it.",
                f"{path} 第 {line} 行：引号不配对或位置有误。请改正。",
            ) from None

    return [Grid("", _from_header(path, rows(), is_header), dialect)]


def _from_workbook(path: Path, data: bytes, is_header: IsHeader) -> list[Grid]:
    try:
        sheets = workbooks.read_sheets(data, MAX_CELLS, MAX_ROWS + _MAX_TITLE_ROWS)
    except workbooks.TooLargeError:
        raise _too_large(path) from None
    except workbooks.DamagedError:
        raise UserError(
            f"{path} is damaged, has a password or is not a workbook. "
            "Save it again as XLSX or CSV UTF-8.",
            f"{path} 已损坏、设有密码或不是工作簿。请重新另存为 XLSX 或 CSV UTF-8。",
        ) from None
    return [Grid(name, _from_header(path, rows, is_header)) for name, rows in sheets.items()]


def _from_markup(path: Path, text: str) -> list[list[str]]:
    if text.count("<") > MAX_CELLS // 4:  # each tag takes far longer to read than a cell of a CSV
        raise _too_large(path)
    parser = _TableParser()
    parser.feed(text)
    return [[" ".join(cell.split()) for cell in row] for row in parser.rows]


class _TableParser(HTMLParser):
    """Registrars' systems write `.xls` files that are really HTML, or Excel 2003's XML."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self._cell: int | None = None
        self._covered_until: dict[int, int] = {}  # columns under a cell that spans several rows

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        def number(name: str) -> int:
            value = dict(attrs).get(name) or ""
            return min(int(value), 256) if re.fullmatch(r"[0-9]{1,6}", value) else 1

        if tag in ("tr", "row"):
            self.rows.append([])
            self._cell = None
        elif tag in ("td", "th", "cell") and self.rows:
            row = self.rows[-1]
            while len(row) + 1 < number("ss:index") or self._is_covered(len(row)):
                row.append("")
            self._cell = len(row)
            row += [""] * max(number("colspan"), 1)
            for column in range(self._cell, len(row)):
                self._covered_until[column] = len(self.rows) + number("rowspan") - 1

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "cell", "table"):
            self._cell = None

    def handle_data(self, data: str) -> None:
        if self._cell is not None:
            self.rows[-1][self._cell] += data

    def _is_covered(self, column: int) -> bool:
        return self._covered_until.get(column, 0) >= len(self.rows)


def _too_large(path: Path) -> UserError:
    size = MAX_TABLE_BYTES // MB
    return UserError(
        f"{path} is too large for a class's table (limits: {size} MB, {MAX_ROWS:,} filled rows, "
        f"{MAX_LINES:,} lines, {MAX_CELLS:,} cells). Copy the filled rows into a new file.",
        f"{path} 过大（上限：{size} MB、{MAX_ROWS} 个非空行、共 {MAX_LINES} 行、"
        f"{MAX_CELLS} 个单元格）。请把有内容的行复制到新文件。",
    )

"""Reads a workbook's sheets as text, and changes cells of an XLSX file while keeping all else."""

from __future__ import annotations

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator, Mapping
from html import escape
from xml.etree import ElementTree

from grader.submission.read import MB

MAX_UNPACKED_BYTES = 50 * MB
EXACT_DIGITS = 15  # all that a spreadsheet keeps of a number

Place = tuple[int, int]  # a row counted from 1, and a column counted from 0

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d+)"[^>/]*>')
_ROW = re.compile(r"<((?:\w+:)?)row\b([^>]*?)(?:/>|>(.*?)</\1row>)", re.DOTALL)
_CELL = re.compile(r"<((?:\w+:)?)c\b([^>]*?)(?:/>|>(.*?)</\1c>)", re.DOTALL)


class TooLargeError(Exception):
    pass


class DamagedError(Exception):
    pass


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def is_xlsx(data: bytes) -> bool:
    return data.startswith(_ZIP) and "xl/workbook.xml" in _open(data).namelist()


def read_sheets(data: bytes, max_cells: int, max_rows: int) -> dict[str, Iterator[list[str]]]:
    """The rows of each visible sheet, by its name."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if data.startswith(_ZIP):
            _measure(_open(data), max_cells, max_rows)
        widths = _padded_cells(_open(data)) if is_xlsx(data) else {}
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for sheet in workbook.sheets_metadata
            if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        ]
        if sum((it.end[0] + 1) * (it.end[1] + 1) for it in sheets if it.end) > max_cells:
            raise TooLargeError
        values = {sheet.name: sheet.to_python(skip_empty_area=False) for sheet in sheets}
    except (TooLargeError, KeyboardInterrupt):
        raise
    except BaseException:  # a panic in the Rust reader is no Exception
        raise DamagedError from None

    def rows(name: str) -> Iterator[list[str]]:
        padded = widths.get(name, {})
        for line, cells in enumerate(values[name], 1):
            yield [_shown(it, padded.get((line, column), 0)) for column, it in enumerate(cells)]

    return {name: rows(name) for name in values}


def formula_cells(data: bytes, sheet: str) -> set[Place]:
    archive = _open(data)
    return {
        _place(cell[2])
        for cell in _CELL.finditer(archive.read(_sheet_parts(archive)[sheet]).decode())
        if f"<{cell[1]}f" in (cell[3] or "") and _attribute("r", cell[2])
    }


def with_values(data: bytes, values: Mapping[str, Mapping[Place, str | float]]) -> bytes:
    """The XLSX file with these cells of these sheets set, each in a row that exists already.

    Only their XML is rewritten. A library that loads and saves the whole workbook would drop the
    formulas' stored results, and whatever it does not know, such as charts and form controls.
    """
    archive, out = _open(data), io.BytesIO()
    changes = {part: values[name] for name, part in _sheet_parts(archive).items() if name in values}
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as result:
        for name in archive.namelist():
            content = archive.read(name)
            if name in changes:
                content = _sheet_with(content.decode(), changes[name]).encode()
            elif name == "xl/workbook.xml":
                content = _recalculating(content.decode()).encode()
            result.writestr(name, content)
    return out.getvalue()


def _open(data: bytes) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(data))


def _measure(archive: zipfile.ZipFile, max_cells: int, max_rows: int) -> None:
    """The reader allocates a sheet's whole rectangle, so that is measured first."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise TooLargeError
    cells = 0
    for name in archive.namelist():
        if "worksheets/" not in name:
            continue
        xml = archive.read(name)
        if xml.count(b"</c>") > max_cells or xml.count(b"</c></row>") > max_rows:
            raise TooLargeError
        rows = columns = 0
        for start in reversed(range(0, len(xml), MB)):  # the last row tells the most
            if found := _FILLED_CELL.findall(xml, start, start + MB + 100):
                letters, numbers = map(set, zip(*found, strict=True))
                rows = max(rows, *map(int, numbers))
                columns = max(columns, *(_column(it.decode()) + 1 for it in letters))
            if cells + rows * columns > max_cells:
                raise TooLargeError
        cells += rows * columns


def _sheet_parts(archive: zipfile.ZipFile) -> dict[str, str]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
    return {
        sheet.attrib["name"]: posixpath.normpath(targets[value]).lstrip("/")
        for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        for key, value in sheet.items()
        if key.endswith("}id")
    }


def _padded_cells(archive: zipfile.ZipFile) -> dict[str, dict[Place, int]]:
    """The digits shown in each cell with a format such as `0000`, by which 17 is the id 0017."""
    styles = archive.read("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else b""
    if not re.search(rb'formatCode="00+"', styles):
        return {}
    root = ElementTree.fromstring(styles)
    digits = {
        item.get("numFmtId"): len(code)
        for item in root.iterfind("{*}numFmts/*")
        if set(code := item.get("formatCode", "")) == {"0"}
    }
    by_style = {
        str(index): digits[style.get("numFmtId")]
        for index, style in enumerate(root.iterfind("{*}cellXfs/*"))
        if style.get("numFmtId") in digits
    }
    return {
        name: {
            _place(cell[2]): by_style[style]
            for cell in _CELL.finditer(archive.read(part).decode())
            if (style := _attribute("s", cell[2])) in by_style
        }
        for name, part in _sheet_parts(archive).items()
    }


def _shown(value: object, digits: int) -> str:
    if not isinstance(value, int | float) or isinstance(value, bool):
        return str(value)
    if not abs(value) < 10**EXACT_DIGITS:
        return f"{value:E}"  # its last digits are lost, and must not pass for real ones
    return str(int(value)).zfill(digits) if value == int(value) else f"{value:.{EXACT_DIGITS}g}"


def _sheet_with(xml: str, values: Mapping[Place, str | float]) -> str:
    by_row: dict[str, dict[int, str | float]] = {}
    for (line, column), value in values.items():
        by_row.setdefault(str(line), {})[column] = value

    def changed(row: re.Match[str]) -> str:
        prefix, attributes, line = row[1], row[2], _attribute("r", row[2])
        if line not in by_row:
            return row[0]
        cells = {_place(cell[2])[1]: cell[0] for cell in _CELL.finditer(row[3] or "")}
        for column, value in by_row.pop(line).items():
            style = _attribute("s", cells.get(column, "").partition(">")[0])
            cells[column] = _cell(prefix, f"{_letters(column)}{line}", style, value)
        attributes = re.sub(r'\sspans="[^"]*"', "", attributes)  # a hint that may now be too narrow
        in_order = "".join(cells[column] for column in sorted(cells))
        return f"<{prefix}row{attributes}>{in_order}</{prefix}row>"

    xml = _ROW.sub(changed, xml)
    if by_row:
        raise DamagedError
    widest = max((column for _, column in values), default=0)
    return re.sub(
        r'(dimension ref="[A-Z]+\d+:)([A-Z]+)',
        lambda size: size[1] + _letters(max(_column(size[2]), widest)),
        xml,
        count=1,
    )


def _cell(prefix: str, reference: str, style: str, value: str | float) -> str:
    start = f'<{prefix}c r="{reference}"' + (f' s="{style}"' if style else "")
    if isinstance(value, str):
        text = f"<{prefix}is><{prefix}t>{escape(value)}</{prefix}t></{prefix}is>"
        return f'{start} t="inlineStr">{text}</{prefix}c>'
    return f"{start}><{prefix}v>{value:.{EXACT_DIGITS}g}</{prefix}v></{prefix}c>"


def _recalculating(xml: str) -> str:
    """Asks Excel to work out the totals again when it opens the workbook."""
    xml = re.sub(r'\sfullCalcOnLoad="[^"]*"', "", xml)
    xml, found = re.subn(r"<(\w+:)?calcPr\b", r'\g<0> fullCalcOnLoad="1"', xml)
    before = r"</((?:\w+:)?)(sheets|functionGroups|externalReferences|definedNames)>"
    if found or not (ends := list(re.finditer(before, xml))):
        return xml
    last = ends[-1]  # the schema fixes the order of these
    return f'{xml[: last.end()]}<{last[1]}calcPr fullCalcOnLoad="1"/>{xml[last.end() :]}'


def _attribute(name: str, attributes: str) -> str:
    found = re.search(rf"""\s{name}=["'](\w*)""", attributes)
    return found[1] if found else ""


def _place(attributes: str) -> Place:
    if not (found := re.fullmatch(r"([A-Z]+)(\d+)", _attribute("r", attributes))):
        raise DamagedError
    return int(found[2]), _column(found[1])


def _column(letters: str) -> int:
    return sum((ord(it) - 64) * 26**power for power, it in enumerate(reversed(letters))) - 1


def _letters(column: int) -> str:
    rest, letter = divmod(column, 26)
    return (_letters(rest - 1) if rest else "") + chr(65 + letter)

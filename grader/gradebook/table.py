"""The gradebook as a table, one row a student, in CSV and in XLSX."""

from __future__ import annotations

import csv
import io
import unicodedata
import zipfile
from collections.abc import Iterable, Sequence
from html import escape

from grader.gradebook.book import Gradebook
from grader.gradebook.notes import for_staff
from grader.gradebook.scores import Row
from grader.results import GROUP_TITLES, add
from grader.text import Language, printable

Cell = str | float | None

_WIDTHS = {"id": 22, "name": 20, "notes": 80}
_MAX_CELL_CHARACTERS = 32_767  # Excel's limit

# The fixed parts of a workbook (ECMA-376). openpyxl would take longer to import, with NumPy,
# than all the rest of `grader decide`.
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_KINDS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_PARTS = {
    "[Content_Types].xml": f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_TYPE}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="{_TYPE}.styles+xml"/></Types>""",
    "_rels/.rels": f"""<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">
<Relationship Id="rId1" Type="{_KINDS}/officeDocument" Target="xl/workbook.xml"/>
</Relationships>""",
    "xl/workbook.xml": f"""<workbook {_MAIN} xmlns:r="{_KINDS}">
<sheets><sheet name="gradebook" sheetId="1" r:id="rId1"/></sheets></workbook>""",
    "xl/_rels/workbook.xml.rels": f"""<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">
<Relationship Id="rId1" Type="{_KINDS}/worksheet" Target="worksheets/sheet1.xml"/>
<Relationship Id="rId2" Type="{_KINDS}/styles" Target="styles.xml"/></Relationships>""",
    # Style 1 has the format "text", so that an id keeps its digits even after an edit.
    "xl/styles.xml": f"""<styleSheet {_MAIN}>
<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="2"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>""",
}
_FROZEN = """<sheetViews><sheetView workbookViewId="0">
<pane xSplit="2" ySplit="1" topLeftCell="C2" activePane="bottomRight" state="frozen"/>
</sheetView></sheetViews>"""


def table_of(book: Gradebook, language: Language) -> list[list[Cell]]:
    """The header, then the students. Practice appears once someone has begun it."""
    rows = [_cells(book, row, language) for row in book.rows.values()]
    used = {column for row in rows for column in row}
    shown = [it for it in book.outlines.values() if it.group != "practice" or it.id in used]
    totals = [f"total_{group}" for group in GROUP_TITLES if any(it.group == group for it in shown)]
    final = ["final_percent"] if book.policy.final else []
    header = ["id", "name", *(it.id for it in shown), *totals, "written_pending", *final, "notes"]
    return [[*header], *([row.get(column) for column in header] for row in rows)]


def as_csv(table: Iterable[Sequence[Cell]]) -> bytes:
    """With the BOM that Excel needs, and with no text that could run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(table: Sequence[Sequence[Cell]]) -> bytes:
    widths = (_WIDTHS.get(str(title), len(str(title)) + 3) for title in table[0])
    columns = "".join(
        f'<col min="{n}" max="{n}" width="{width}" customWidth="1"/>'
        for n, width in enumerate(widths, start=1)
    )
    letters = [_letters(n) for n in range(len(table[0]))]
    rows = "".join(
        f'<row r="{n}">{"".join(map(_xml_cell, [f"{it}{n}" for it in letters], row))}</row>'
        for n, row in enumerate(table, start=1)
    )
    sheet = f"<worksheet {_MAIN}>{_FROZEN}<cols>{columns}</cols><sheetData>{rows}</sheetData>"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, xml in (_PARTS | {"xl/worksheets/sheet1.xml": f"{sheet}</worksheet>"}).items():
            xml = f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{xml}'
            archive.writestr(zipfile.ZipInfo(name), xml, zipfile.ZIP_DEFLATED, compresslevel=1)
    return data.getvalue()


def _cells(book: Gradebook, row: Row, language: Language) -> dict[str, Cell]:
    cells: dict[str, Cell] = {}
    groups: dict[str, list[float]] = {}
    for id, score in row.scores.items():
        if score.excuse:
            cells[id] = "EX"
        elif score.points is not None:
            cells[id] = score.points
            groups.setdefault(score.outline.group, []).append(score.points)
    notes = (note[language] for note in for_staff(book, row))
    return cells | {
        **{f"total_{group}": add(points) for group, points in groups.items()},
        "id": printable(row.student.id),
        "name": printable(row.student.name),
        "written_pending": add(it.pending for it in row.scores.values()) if groups else None,
        "final_percent": None if row.final_percent is None else add([row.final_percent]),
        "notes": printable(("；" if language == "zh" else "; ").join(notes)),
    }


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, str):
        start = unicodedata.normalize("NFKC", cell).lstrip()
        return f"'{cell}" if start.startswith(("=", "+", "-", "@")) else cell
    return cell


def _xml_cell(place: str, value: Cell) -> str:
    if isinstance(value, str) and value:
        text = f'<t xml:space="preserve">{escape(value[:_MAX_CELL_CHARACTERS])}</t>'
        return f'<c r="{place}" s="1" t="inlineStr"><is>{text}</is></c>'
    return "" if value in (None, "") else f'<c r="{place}"><v>{value}</v></c>'


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)

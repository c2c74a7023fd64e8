"""Writes the gradebook, one row a student, as CSV and as XLSX."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

from grader.classroom.current import Standing, standings
from grader.classroom.flags import flags, handed_in
from grader.classroom.folder import ClassFolder
from grader.classroom.lock import locked
from grader.classroom.student import Student
from grader.files import write_atomically
from grader.results import GROUP_TITLES, Result, total, totals_by_group
from grader.text import Text, printable

Cell = str | float | None

_UNCONFINED = Text("graded without confinement", "评分时未隔离")
_SEMICOLON = Text("; ", "；")
_WIDTHS = {"id": 22, "name": 20, "notes": 80}


def write_gradebook(folder: ClassFolder) -> None:
    """Each student's `result.json` is brought up to date with it, so that the two agree."""
    with locked(folder.root, "gradebook", wait=60):
        rows = []
        for student in folder.students():
            own = list(standings(folder, student).values())
            result = Result(student=student.id, assignments=[item.result for item in own])
            folder.publish(result)
            rows.append(_row(folder, student, result, own))
        header = _header(folder, used={column for row in rows for column in row})
        table = [[row.get(column) for column in header] for row in rows]
        inert = ([_inert(cell) for cell in row] for row in table)
        write_atomically(folder.gradebook_csv, csv_text([header, *inert]).encode("utf-8-sig"))
        write_atomically(folder.gradebook_xlsx, _workbook(header, table))


def csv_text(rows: Iterable[Sequence[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _row(
    folder: ClassFolder, student: Student, result: Result, own: list[Standing]
) -> dict[str, Cell]:
    scored = handed_in(result)
    notes = list(flags(student, result, folder.course))
    notes += [
        Text(f"{it.spec.id}: ", f"{it.spec.id}：") + it.overridden for it in own if it.overridden
    ]
    if any(row.file and not row.confined for row in scored):
        notes.append(_UNCONFINED)
    language = folder.language
    cells: dict[str, Cell] = {row.id: total([row]).points for row in scored}
    cells |= {f"total_{group}": sums.points for group, sums in totals_by_group(scored).items()}
    return cells | {
        "id": printable(student.id),
        "name": printable(student.name),
        "written_pending": total(scored).pending if scored else None,
        "notes": printable(_SEMICOLON[language].join(note[language] for note in notes)),
    }


def _header(folder: ClassFolder, used: set[str]) -> list[str]:
    shown = [
        item.spec
        for item in folder.course.assignments.values()
        if item.spec.group != "practice" or item.id in used
    ]
    groups = [group for group in GROUP_TITLES if any(spec.group == group for spec in shown)]
    totals = [f"total_{group}" for group in groups]
    return ["id", "name", *(spec.id for spec in shown), *totals, "written_pending", "notes"]


def _inert(cell: Cell) -> Cell:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(cell, str):
        start = unicodedata.normalize("NFKC", cell).lstrip()
        return f"'{cell}" if start.startswith(("=", "+", "-", "@")) else cell
    return cell


def _workbook(header: list[str], table: list[list[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("gradebook")
    sheet.freeze_panes = "C2"
    for number, title in enumerate(header, start=1):
        width = _WIDTHS.get(title, len(title) + 3)
        sheet.column_dimensions[get_column_letter(number)].width = width

    def typed(value: Cell) -> object:
        if not value or not isinstance(value, str):
            return None if value == "" else value
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # never a formula or an error code
        cell.number_format = "@"  # and still text after an edit, so that ids keep their digits
        return cell

    sheet.append(header)
    for row in table:
        sheet.append([typed(value) for value in row])
    data = io.BytesIO()
    workbook.save(data)
    return data.getvalue()

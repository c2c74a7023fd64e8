"""The rules by which each LMS takes a file in, restated from its source.

Canvas: `lib/gradebook_importer.rb`. Moodle: `mod/assign/feedback/offline/` (`importgradeslib.php`
and `locallib.php`) and `mod/assign/feedback/file/importziplib.php`.
"""

import csv
import io
import re
import zipfile
from dataclasses import dataclass
from datetime import UTC, datetime

ENGLISH = {
    "id": "Identifier",
    "name": "Full name",
    "number": "ID number",
    "grade": "Grade",
    "maximum": "Maximum grade",
    "changeable": "Grade can be changed",
    "modified": "Last modified (grade)",
    "comment": "Feedback comments",
}
CHINESE = dict(
    zip(
        ENGLISH,
        ["识别码", "姓名", "学号", "成绩", "最高分", "允许更改成绩", "上次修改（评分）", "评语"],
        strict=True,
    )
)


def canvas_import(data):
    """The grade in each cell, by user id and assignment id."""
    header, *rows = csv.reader(io.StringIO(data.decode()), strict=True)  # any BOM stays
    has_two_names = header[:2] == ["LastName", "FirstName"]
    assert has_two_names or "Student" in header[0]
    assert "ID" in header[1 + has_two_names]
    first = header.index("Section") + 1
    assert first == 3 + has_two_names + sum(title.startswith("SIS") for title in header)
    grades = {}
    for row in rows:
        is_note = all(re.fullmatch(r"\s*(Muted|Manual Posting.*)?\s*", cell) for cell in row)
        if is_note or "Points Possible" in row[0]:
            continue
        for title, cell in zip(header[first:], row[first:], strict=True):
            if (assignment := re.search(r" \((\d+)\)$", title)) and cell:
                grade = "EX" if cell.upper() == "EX" else float(cell.replace(",", "."))
                grades[int(row[1 + has_two_names]), int(assignment[1])] = grade
    return grades


@dataclass
class Participant:
    name: str
    number: str
    grade: float | None = None
    comment: str = ""
    modified: float | None = None
    is_locked: bool = False


class Moodle:
    """One assignment, with "Allow updating records that have been modified more recently" off."""

    def __init__(self, participants, maximum, titles=ENGLISH):
        self.participants, self.maximum, self.titles = participants, maximum, titles
        self.prefix = "Participant " if titles is ENGLISH else "参与者"

    def worksheet(self):
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(self.titles.values())
        for id, it in self.participants.items():
            modified = "-" if it.modified is None else "2026年10月18日 星期日 23:59"
            grade = "" if it.grade is None else f"{it.grade:.2f}"
            cells = grade, f"{self.maximum:.2f}", "No" if it.is_locked else "Yes", modified
            writer.writerow([f"{self.prefix}{id}", it.name, it.number, *cells, it.comment])
        return text.getvalue().encode("utf-8-sig")

    def upload(self, data):
        for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")), strict=True):
            cell = {key: row[title] for key, title in self.titles.items()}
            it = self.participants[int(cell["id"][len(self.prefix) :])]
            if it.modified is not None and it.modified > _strtotime(cell["modified"]) + 60:
                continue
            grade = float(cell["grade"]) if cell["grade"] else None
            if grade is not None and 0 <= grade <= self.maximum and not it.is_locked:
                it.grade, it.modified = grade, datetime.now(UTC).timestamp()
            it.comment = cell["comment"]

    def grades(self):
        return [it.grade for it in self.participants.values()]


def moodle_feedback_import(data, participants):
    """Each participant's feedback files. A path that Moodle cannot place is dropped."""
    files = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for path in archive.namelist():
            folder, name = path.split("/")
            _, id, subtype, plugin, *_ = folder.split("_", 4)
            is_known = id.isdigit() and int(id) in participants
            if is_known and (subtype, plugin) == ("assignsubmission", "file"):
                files[int(id), name] = archive.read(path)
    return files


def _strtotime(cell):
    """PHP reads ISO 8601 with its zone, and gives false for a Chinese date or a dash."""
    try:
        time = datetime.fromisoformat(cell)
    except ValueError:
        return 0
    assert time.tzinfo, "PHP would read this in the server's zone"
    return time.timestamp()

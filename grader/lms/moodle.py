"""Moodle: the names in its download, its grading worksheet, and its zip of feedback files.

The Chinese words are those of several versions of Moodle's own language packs.
"""

from __future__ import annotations

import html
import io
import re
import zipfile
from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, datetime

from msgspec.structs import replace

from grader.lms.filling import Cell, Column, Filling, as_csv, maximum_in, with_cells
from grader.lms.hand_in import HandIn, Reading
from grader.lms.people import NUMBER, Person, Submission, people_in
from grader.lms.tables import Row, Table
from grader.text import UserError

ID = ("Identifier", "标识符", "识别码", "識別碼")
_GRADE = ("Grade", "成绩", "评分", "成績")
_MAXIMUM = ("Maximum grade", "最高分", "最高成绩", "最高成績")
_SCALE = ("Scale", "量表", "等级", "量尺")
_STATUS = ("Status", "状态", "狀態")
_CHANGEABLE = ("Grade can be changed", "允许更改成绩")
_SUBMITTED = (
    *("Last modified (submission)", "上次修改（作业）", "最后修改（学生）"),
    *("最後修改（學生）", "最後修改的(作業)"),
)
_GRADED = (
    *("Last modified (grade)", "上次修改（评分）", "最后修改（教师）"),
    *("最後修改（老師）", "最後修改的(得分)"),
)

_NAME = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")
_PARTICIPANT = re.compile(r"(?:Participant|参与[人者]|參與者)\s*(\d*)", re.IGNORECASE)
_FEEDBACK = re.compile(r"feedback|comment|反馈|评语|回饋|評語", re.IGNORECASE)
_DRAFT = re.compile(r"draft|草稿", re.IGNORECASE)
_LATE = re.compile(r"\d.* late$|^[迟遲]|^[过過]期", re.IGNORECASE)
_EXTENSION = re.compile(r"extension|延", re.IGNORECASE)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def read_names(names: Iterable[str], folders: Collection[str]) -> dict[str, Reading]:
    """The names that are Moodle's. A group's has the group's name and id in a person's places."""
    return {
        name: (
            HandIn(
                name=name,
                label=match["name"],
                lms="moodle",
                lms_id=f"moodle-{match['id']}" if match["id"] else "",
                group=not match["id"],  # the default group alone has no id
                anonymous=bool(_PARTICIPANT.fullmatch(match["name"])),
            ),
            "" if name in folders else match["file"] or name,
        )
        for name in names
        if (match := _NAME.fullmatch(name))
    }


def is_roster(table: Table) -> bool:
    column = table.column(*ID)
    return any(_PARTICIPANT.fullmatch(row[column]) for row in table.rows)


def read_people(table: Table) -> list[Person]:
    id, status, submitted = (table.column(*titles) for titles in (ID, _STATUS, _SUBMITTED))
    return [
        replace(
            person,
            name="" if _PARTICIPANT.fullmatch(person.name) else person.name,
            ids=[*person.ids, f"moodle-{match[1]}"],
            submission=_submission(person.row[status], person.row[submitted]),
        )
        for person in people_in(table, NUMBER)
        if (match := _PARTICIPANT.fullmatch(person.row[id])) and match[1]
    ]


def worksheet_column(table: Table, people: list[Person], now: datetime) -> Column:
    grade, graded, changeable = (table.column(*it) for it in (_GRADE, _GRADED, _CHANGEABLE))
    maximum = table.column(*_MAXIMUM)
    after = range((graded or 0) + 1, len(table.header))  # where the feedback plugins' columns are
    comment = next((it for it in reversed(after) if _FEEDBACK.search(table.header[it])), None)
    if maximum is None and table.column(*_SCALE) is not None:
        raise UserError(
            f"{table.path} is graded on a scale, so Moodle would discard numbers. Set the "
            "assignment's grade type to Point, and download the worksheet again.",
            f"{table.path} 使用量表评分，Moodle 会丢弃数字成绩。"
            "请把该作业的成绩类型改为分数，再重新下载评分表。",
        )
    if grade is None:
        raise UserError(
            f"{table.path} has no Grade column. Give the assignment a maximum grade in Moodle, "
            "and download the worksheet again in English or Chinese.",
            f"{table.path} 中没有“成绩”列。请在 Moodle 中为该作业设置最高分，"
            "再用中文或英文界面重新下载评分表。",
        )

    def changes(cell: Cell) -> dict[int, str]:
        changed = {grade: cell.text}
        if comment is not None and cell.comment is not None:  # a blank erases the one in Moodle
            changed[comment] = _as_html(cell.comment)
        if graded is not None:
            # Moodle skips a row whose grade is newer than this, and cannot read its own Chinese
            # dates. With the time of this export it still protects whatever is typed after it.
            changed[graded] = now.astimezone(UTC).isoformat(timespec="seconds")
        return changed

    def fill(cells: Mapping[Row, Cell]) -> Filling:
        rows = [with_cells(row, changes(cells[row]) if row in cells else {}) for row in table.rows]
        return Filling(as_csv([table.header, *rows]).encode("utf-8-sig"), ".csv")

    return Column(
        title=table.header[grade],
        key="moodle",
        people=people,
        maximum=maximum_in(table.path, people[0].row[maximum]),
        value=lambda row: "" if row[grade] == "-" else row[grade],
        fill=fill,
        comment=None if comment is None else lambda row: _as_text(row[comment]),
        is_locked=lambda row: row[changeable].casefold() in ("no", "否"),
        is_strict=True,
    )


def feedback_zip(pages: Iterable[tuple[str, str, bytes]]) -> bytes:
    """For "Upload multiple feedback files in a zip", from each name, `moodle-17` and page."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, id, page in pages:
            # Moodle takes whatever follows the first underscore for the id.
            words = " ".join(re.findall(r"[^\W_]+", name))[:40] or "Participant"
            folder = f"{words}_{id.removeprefix('moodle-')}_assignsubmission_file_"
            archive.writestr(f"{folder}/feedback.html", page)
    return data.getvalue()


def _as_html(comment: str) -> str:
    """Moodle shows a comment as HTML. A tag in front keeps a spreadsheet from running one."""
    text = html.escape(comment, quote=False).replace("\n", "<br>")
    return text if not text or text[0].isalnum() else f"<p>{text}</p>"


def _as_text(comment: str) -> str:
    return html.unescape(re.sub(r"</?p>", "", re.sub(r"<br ?/?>", "\n", comment)))


def _submission(status: str, submitted: str) -> Submission:
    """A status reads like `Submitted for grading - 2 days 3 hours late - Graded`."""
    parts = [part.strip() for part in status.split(" - ")]
    return Submission(
        time=_time(submitted),
        draft=bool(_DRAFT.search(parts[0])),
        late=any(map(_LATE.search, parts)),
        extension=_time(next(filter(_EXTENSION.search, parts), "")),
    )


def _time(cell: str) -> datetime | None:
    """`Sunday, 18 October 2026, 11:59 PM` or `2026年10月18日 星期日 23:59`, and their relatives."""
    text = cell.lower()
    clock = re.search(r"(\d\d?):(\d\d)(?::(\d\d))?", text)
    if not clock:
        return None
    date = text[: clock.start()] + " " + text[clock.end() :]
    numbers = [int(it) for it in re.findall(r"\d{1,4}", date)]
    if named := re.search(rf"\b({'|'.join(_MONTHS)})", date):
        numbers = sorted(numbers, reverse=True)
        numbers.insert(1, _MONTHS.index(named[1]) + 1)
    hour = int(clock[1])
    if half := re.search(r"\b[ap]\.?m\b|[上下]午", date):
        hour = hour % 12 + (12 if half[0][0] in "p下" else 0)
    try:
        year, month, day = numbers
        time = datetime(year, month, day, hour, int(clock[2]), int(clock[3] or 0))
    except ValueError:
        return None
    return time if year > 1970 else None  # 01/02/26 has no one meaning

"""Reads the people in a plain roster, a Canvas gradebook or a Moodle worksheet."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path
from typing import Literal

from msgspec import Struct

from grader.lms.names import lms_id
from grader.lms.table import Row, Table, read_table
from grader.text import UserError

Lms = Literal["canvas", "moodle"]

MOODLE_GRADE = ("Grade", "成绩", "评分", "成績")
MOODLE_MAXIMUM = ("Maximum grade", "最高分", "最高成绩", "最高成績")

_MOODLE_ID = ("Identifier", "标识符", "識別碼")
_NUMBER = (
    *("SIS User ID", "student id", "student number", "student no", "ID number"),
    *("学号", "學號", "学号/工号", "学生学号", "ID号", "证件号码"),
)
_LOGIN = ("SIS Login ID", "username", "login", "用户名")
_EMAIL = ("email address", "email", "电子邮件地址", "电子邮件", "电子邮箱", "邮箱", "Email地址")
_NAME = ("name", "full name", "student name", "student", "姓名", "学生姓名", "全名")


class Person(Struct, frozen=True):
    row: Row
    name: str
    number: str  # empty where the table gives none
    ids: list[str]  # all that identify this person, the most lasting first


class Roster(Struct, frozen=True):
    table: Table
    lms: Lms | None
    people: list[Person]


def read_roster(path: Path) -> Roster:
    table = read_table(path, _is_header)
    if table is None:
        raise UserError(
            f"{path} has no column of student ids. Head one `id` or `学号`, "
            "or give the gradebook or worksheet as the LMS wrote it.",
            f"{path} 中没有学号列。请把该列标题设为 `学号` 或 `id`，"
            "或使用教学平台导出的原始成绩表。",
        )
    lms = _lms(table)
    people = _without_shared_ids(table, _people(table, lms))
    if not people:
        raise UserError(
            f"{path} has no students below its header. Give the whole class's list.",
            f"{path} 的表头下没有学生。请指定完整的班级名单。",
        )
    return Roster(table, lms, people)


def points_possible_row(table: Table) -> Row | None:
    """The row under a Canvas gradebook's header that says what each column is worth."""
    for row in table.rows[:3]:
        if any(cell.split() == ["Points", "Possible"] for cell in row.cells):
            return row
    return None


def _is_header(table: Table) -> bool:
    return table.column(*_NUMBER, "id", *_MOODLE_ID, *_LOGIN) is not None


def _lms(table: Table) -> Lms | None:
    has_sis = table.column("SIS User ID", "SIS Login ID") is not None
    if table.column("ID") is not None and (has_sis or points_possible_row(table)):
        return "canvas"
    column = table.column(*_MOODLE_ID)
    if any(
        re.fullmatch(r"(Participant|参与[人者]|參與者)\s*\d+", row[column]) for row in table.rows
    ):
        return "moodle"
    return None


def _people(table: Table, lms: Lms | None) -> list[Person]:
    number_column = table.column(*_NUMBER, *(() if lms else ("id", *_MOODLE_ID)))
    lms_column = table.column(*{"canvas": ("ID",), "moodle": _MOODLE_ID, None: ()}[lms])
    login_column, email_column = table.column(*_LOGIN), table.column(*_EMAIL)
    name_column = table.column(*_NAME)
    halves = table.column("first name", "名"), table.column("last name", "surname", "姓")
    worth = points_possible_row(table)
    people = []
    for row in table.rows:
        name = row[name_column] or " ".join(row[half] for half in halves)
        number, login = (_id(table, row, column) for column in (number_column, login_column))
        email = row[email_column].lower() if "@" in row[email_column] else ""
        user = re.search(r"\d+$", table.id_in(row, lms_column))
        ids = [number, login, email, lms_id(lms, user[0]) if lms and user else ""]
        if any(ids):
            ids = list(dict.fromkeys(filter(None, ids)))
            people.append(Person(row, " ".join(name.split()), number, ids))
        elif name.strip() and row != worth:
            raise UserError(
                f"{table.path}, row {row.line}: {name!r} has no id. Fill it in or delete the row.",
                f"{table.path} 第 {row.line} 行：{name!r} 没有学号。请补上，或删除该行。",
            )
    return people


def _id(table: Table, row: Row, column: int | None) -> str:
    id = table.id_in(row, column)
    return "" if id.lower() in ("-", "n/a", "#n/a", "null", "none", "无") else id


def _without_shared_ids(table: Table, people: list[Person]) -> list[Person]:
    """A repeated row counts once. An address or login that two people share identifies neither."""
    people = list({(person.name, *person.ids): person for person in people}.values())
    counts = Counter(id for person in people for id in person.ids)
    first: dict[str, Person] = {}
    kept = []
    for person in people:
        ids = [id for id in person.ids if counts[id] == 1 or id == person.number] or person.ids
        if (other := first.setdefault(ids[0], person)) is not person:
            rows = other.row.line, person.row.line
            raise UserError(
                f"{table.path}: rows {rows[0]} and {rows[1]} share the id {ids[0]}. Correct one.",
                f"{table.path}：第 {rows[0]}、{rows[1]} 行的学号都是 {ids[0]}。请改正其一。",
            )
        kept.append(Person(person.row, person.name, person.number, ids))
    return kept

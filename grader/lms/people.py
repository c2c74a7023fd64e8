"""A person as a roster lists them, and the columns that every kind of roster may have."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct

from grader.lms.tables import Row, Table

Lms = Literal["canvas", "moodle", "blackboard"]

NUMBER = (
    *("SIS User ID", "student id", "student number", "student no", "ID number", "SID"),
    *("学号", "學號", "学号/工号", "学生学号", "学生 ID", "學生 ID", "ID号", "证件号码"),
)
LOGIN = ("SIS Login ID", "username", "login", "login id", "用户名", "使用者名稱")
NAME = ("name", "full name", "student name", "student", "姓名", "学生姓名", "全名")
_FIRST_NAME = ("first name", "given name", "名", "名字")
_LAST_NAME = ("last name", "surname", "family name", "姓", "姓氏")
_EMAIL = (
    *("email address", "email", "Email地址", "邮箱", "电子邮箱", "电子邮件", "电子邮件地址"),
    *("電子郵件", "電子郵件信箱"),
)
_SECTION = ("section", "sections", "class", "班级", "班級", "教学班", "行政班", "班")
_GROUP = ("group", "group name", "team", "小组", "分组", "组别", "群組")
_NO_ID = ("-", "n/a", "#n/a", "null", "none", "无")


class Submission(Struct, frozen=True):
    """What Moodle's worksheet says of a person's work. Its times have no zone."""

    time: datetime | None = None
    draft: bool = False
    late: bool = False
    extension: datetime | None = None


class Person(Struct, frozen=True, kw_only=True):
    row: Row
    name: str
    number: str  # empty where the table gives none
    ids: list[str]  # all that identify this person, the most lasting first
    section: str = ""
    group: str = ""
    is_test: bool = False  # Canvas's Test Student
    submission: Submission | None = None

    @property
    def id(self) -> str:
        return self.ids[0]

    @property
    def line(self) -> int:
        return self.row.line


def people_in(table: Table, number_titles: Sequence[str]) -> Iterator[Person]:
    """A person for every row, with whatever ids it has, which may be none."""
    number, login, email = (table.column(*it) for it in (number_titles, LOGIN, _EMAIL))
    name, first, last = (table.column(*it) for it in (NAME, _FIRST_NAME, _LAST_NAME))
    section, group = table.column(*_SECTION), table.column(*_GROUP)
    for row in table.rows:
        ids = [table.id_in(row, column) for column in (number, login)]
        ids = ["" if id.lower() in _NO_ID else id for id in ids]
        address = row[email].lower() if "@" in row[email] else ""
        yield Person(
            row=row,
            name=" ".join((row[name] or _full_name(row[first], row[last])).split()),
            number=ids[0],
            ids=list(dict.fromkeys(filter(None, [*ids, address]))),
            section=row[section],
            group=row[group],
        )


def _full_name(first: str, last: str) -> str:
    is_chinese = re.fullmatch(r"[\u3400-\u9fff]+", first + last)
    return last + first if is_chinese else f"{first} {last}"

"""Downloads and rosters that no LMS has marked as its own: 学习通's, and those made by hand."""

from __future__ import annotations

import re
import unicodedata

from grader.lms.hand_in import HandIn, Reading
from grader.lms.people import NUMBER, Person, people_in
from grader.lms.tables import Table
from grader.text import UserError

ID = (*NUMBER, "id", "Identifier", "标识符", "識別碼")

_EXTENSION = re.compile(r"(?:\.(?:py|ipynb|tar))?\.(?:[a-z][a-z\d]{0,4}|7z)$", re.IGNORECASE)


def read_name(name: str, is_folder: bool) -> Reading:
    stem = name if is_folder else _EXTENSION.sub("", name) or name
    label = unicodedata.normalize("NFKC", stem).strip()
    return HandIn(name=name, label=label), "" if is_folder else name


def read_people(table: Table) -> list[Person]:
    """Everyone in a list, without the headings and footers that lie among them."""
    people = [person for person in people_in(table, ID) if not person.row.is_summary]
    numbered = [person for person in people if _could_be_an_id(person)]
    if 2 * len(numbered) >= len(people):
        people = [it for it in people if it.name or _could_be_an_id(it)]
    for person in people:
        if not person.ids and person.name:
            place = table.place(person.row)
            raise UserError(
                f"{place.en}: {person.name!r} has no id. Fill it in or delete the row.",
                f"{place.zh}：{person.name!r} 没有学号。请补上，或删除该行。",
            )
    return [person for person in people if person.ids]


def _could_be_an_id(person: Person) -> bool:
    return bool(person.ids) and person.id.isascii() and " " not in person.id

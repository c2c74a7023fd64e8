"""Downloads and rosters that no LMS has marked as its own: 学习通's, and those made by hand."""

from __future__ import annotations

import re
import unicodedata

from grader.course.model import Course
from grader.lms.hand_in import HandIn, Reading
from grader.lms.people import NUMBER, Person, is_lms_id, people_in
from grader.lms.tables import Table
from grader.submission.naming import assignments_named
from grader.text import UserError

ID = (*NUMBER, "id", "Identifier", "标识符", "識別碼")

_EXTENSION = re.compile(r"(?:\.(?:py|ipynb|tar))?\.(?:[a-z][a-z\d]{0,4}|7z)$", re.IGNORECASE)
_NUMBER = r"(?<![A-Za-z\d])[A-Za-z]{0,3}\d{5,}[Xx]?(?![A-Za-z\d])"
# In order of trust: a long number first, a longer one later, a short one before a name.
_STUDENT_NUMBERS = (
    re.compile(rf"^{_NUMBER}(?![级班届])"),
    re.compile(rf"(?=[A-Za-z]{{0,3}}\d{{6}}){_NUMBER}(?![级班届])"),
    re.compile(r"^\d+(?=[\s_+-]+[^\W\d_]|[^\x00-\x7f])(?![级班届])"),
)


def read_name(name: str, is_folder: bool) -> Reading:
    stem = name if is_folder else _EXTENSION.sub("", name) or name
    label = unicodedata.normalize("NFKC", stem).strip()
    return HandIn(name=name, label=label), "" if is_folder else name


def number_and_name(label: str, course: Course) -> tuple[str, str] | None:
    """The two parts of `20260017-张三`, as far as they can be told with no roster."""
    if is_lms_id(label) or "@" in label:  # already an id, as the gradebook shows it
        return None
    for pattern in _STUDENT_NUMBERS:
        if match := pattern.search(label):
            return match[0], _person(f"{label[: match.start()]} {label[match.end() :]}", course)
    return None


def is_only_an_assignment(label: str, course: Course) -> bool:
    """Whether a name such as `hw04` tells the assignment and nothing of the student."""
    return (
        bool(assignments_named(label, course))
        and not _person(label, course)
        and not re.search(r"\d{5}", label)
    )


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


def _person(text: str, course: Course) -> str:
    """The words of a name that are neither numbers nor the names of assignments."""
    words = re.findall(r"([^\W\d_]+(?:['·.][^\W\d_]+)*)([\s_-]*\d+)?", text)
    return " ".join(
        word for word, number in words if not (number and assignments_named(word + number, course))
    )

"""What the name of a person or of a hand-in says, however an LMS or a student has spelt it."""

from __future__ import annotations

import re
import unicodedata

from grader.course.model import Course
from grader.lms.numbers import is_a_date
from grader.submission.naming import assignments_named

_USUAL_LENGTHS = range(8, 14)  # a longer one is more often a timestamp
_PREFIX = r"(?:\d\d[A-Z](?=\d{6})|[A-Za-z]{0,3})"  # as in 23S103001 and PB20260022
# Letters may be joined to a long one, unless it all may be hexadecimal.
_NUMBER = rf"(?<![A-Za-z\d]){_PREFIX}(?:\d{{5,}}[Xx]?(?![A-Za-z\d])|\d{{7,}}(?=[A-Fa-f]*[G-Zg-z]))"
# In order of trust: a long number first, a longer one later, a short one before a name.
_STUDENT_NUMBERS = (
    re.compile(rf"^{_NUMBER}(?![级班届])"),
    re.compile(rf"(?={_PREFIX}\d{{6}}){_NUMBER}(?![级班届])"),
    re.compile(r"^\d+(?=[\s_+-]+[^\W\d_]|[^\x00-\x7f])(?![级班届])"),
)


def is_lms_id(id: str) -> bool:
    """Whether this is an LMS's own id, which is spelt so that it never passes for a number."""
    return re.fullmatch(r"(canvas|moodle)-(\d+|anon-\w+)", id) is not None


def same_name(label: str, name: str) -> bool:
    """Whether an LMS could have written `name` as `label`, as Canvas writes `Li, Wei` as `liwei`.

    The family name may come first in one and last in the other.
    """
    ours, theirs = letters_of(label), letters_of(name)
    if any(map(str.isdigit, theirs)):  # Group 12 is not Group 21
        return ours == theirs
    return len(ours) == len(theirs) and ours in theirs * 2


def letters_of(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def number_and_name(label: str, course: Course) -> tuple[str, str] | None:
    """The two parts of `20260017-张三`, as far as they can be told with no roster."""
    if is_lms_id(label) or "@" in label:  # already an id, as the gradebook shows it
        return None
    for pattern in _STUDENT_NUMBERS:
        if match := pattern.search(label):
            if is_a_date(match[0]) or (match.start() and len(match[0]) < min(_USUAL_LENGTHS)):
                # It may be the day's or the class's, and yields to a number that is neither.
                full = (it for it in re.finditer(_NUMBER, label) if len(it[0]) in _USUAL_LENGTHS)
                match = next((it for it in full if not is_a_date(it[0])), match)
            return match[0], _person(f"{label[: match.start()]} {label[match.end() :]}", course)
    return None


def is_only_an_assignment(label: str, course: Course) -> bool:
    """Whether a name such as `hw04` tells the assignment and nothing of the student."""
    return (
        bool(assignments_named(label, course))
        and not _person(label, course)
        and not re.search(r"\d{5}", label)
    )


def _person(text: str, course: Course) -> str:
    """The words of a name that are neither numbers nor the names of assignments."""
    text = re.sub(r"第 *[\d一二三四五六七八九十]+ *[次周](?:作业|实验)?", " ", text)
    words = re.findall(r"([^\W\d_]+(?:['·.][^\W\d_]+)*)([\s_-]*\d+)?", text)
    return " ".join(
        word for word, number in words if not (number and assignments_named(word + number, course))
    )

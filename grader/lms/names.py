"""Reads whose work a file or folder is from the name that an LMS, or a person, gave it."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable

from msgspec import Struct

from grader.course.model import Course
from grader.lms.unpack import is_archive
from grader.submission.locate import assignments_named
from grader.submission.read import is_code
from grader.text import Text

_CANVAS = re.compile(
    r"(?P<name>[^\W\d_]\w*?)_(?P<late>LATE_|late_)?(?P<user>[1-9]\d*)_"
    r"(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<page>text\.html|link\.html))"
)
_MOODLE = re.compile(r"(?P<name>.*)_(?P<user>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_BLACKBOARD = re.compile(
    r"(?P<head>.+?_.+?)_(?:attempt|尝试)_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
_RECEIPT = re.compile(r"\A(?:Name|名称|姓名)[:：] *(?P<name>.*?) *\((?P<user>[^()\n]+)\) *$", re.M)
_RESUBMITTED = re.compile(r"(?:-[1-9]\d?|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(?=\.\w+$)")
_EXTENSION = re.compile(r"(?:\.(?:py|ipynb|tar))?\.(?:[a-z][a-z\d]{0,4}|7z)$", re.IGNORECASE)
_NUMBER = r"(?<![A-Za-z\d])[A-Za-z]{0,3}\d{5,}[Xx]?(?![A-Za-z\d])"
# In order of trust: a long number first, a longer one later, a short one before a name.
_STUDENT_NUMBERS = (
    re.compile(rf"^{_NUMBER}(?![级班届])"),
    re.compile(rf"(?=[A-Za-z]{{0,3}}\d{{6}}){_NUMBER}(?![级班届])"),
    re.compile(r"^\d+(?=[\s_+-]+[^\W\d_]|[^\x00-\x7f])(?![级班届])"),
)


class Label(Struct, frozen=True):
    """What one top-level name of a download says."""

    id: str
    name: str
    file: str  # the name without the LMS's additions; empty for a student's own folder
    stamp: str = ""
    late: bool = False
    is_certain: bool = True  # False where nothing but its place says that this is a student
    problem: Text | None = None


def lms_id(lms: str, user: str) -> str:
    """An LMS's own id, spelt so that it can never be taken for a student number."""
    return f"{lms}-{user}"


def is_lms_id(id: str) -> bool:
    return re.fullmatch(r"(canvas|moodle)-\d+", id) is not None


def several_names(number: str) -> Text:
    return Text(
        f"the number {number} came with several names: correct the file's name, "
        "delete this row's folder under students/, and run batch again",
        f"学号 {number} 对应了多个姓名：请改正文件名，删除 students/ 下这一行的目录，再运行 batch",
    )


def read_labels(
    names: Iterable[str], folders: set[str], course: Course, read: Callable[[str], str]
) -> dict[str, Label]:
    """A label for each name. They are read together, so that no two students get one id.

    `folders` says which names are folders, and `read` gives the text of a file.
    """
    names = list(names)
    labels = _moodle(names, folders)
    labels |= _blackboard([name for name in names if name not in labels], read)
    labels |= _canvas(
        [name for name in names if name not in labels and name not in folders], course
    )
    return labels | _plain([name for name in names if name not in labels], folders, course)


def is_only_an_assignment(name: str, course: Course) -> bool:
    """Whether a name such as `hw04.py` tells the assignment and nothing of the student."""
    return bool(assignments_named(name, course)) and not _person(_EXTENSION.sub("", name), course)


def _moodle(names: list[str], folders: set[str]) -> dict[str, Label]:
    return {
        name: Label(
            lms_id("moodle", match["user"]),
            match["name"],
            "" if name in folders else match["file"] or name,
        )
        for name in names
        if (match := _MOODLE.fullmatch(name))
    }


def _blackboard(names: list[str], read: Callable[[str], str]) -> dict[str, Label]:
    """A head is `assignment_user`, and either half may itself have underscores."""
    matches = {name: match for name in names if (match := _BLACKBOARD.fullmatch(name))}
    heads = {match["head"] for match in matches.values()}
    receipts = {
        match["head"]: receipt
        for name, match in matches.items()
        if not match["file"] and (receipt := _RECEIPT.match(read(name)))
        if match["head"].endswith(f"_{receipt['user']}")
    }
    shared = os.path.commonprefix(list(heads))  # noqa: RUF071 - these are not paths
    titles = sorted({head.rpartition("_")[0] for head in {*heads, shared}}, key=len)

    def person(head: str) -> tuple[str, str]:
        if receipt := receipts.get(head):
            return receipt["user"], receipt["name"]
        title = next(title for title in titles if head.startswith(f"{title}_"))
        return head[len(title) + 1 :], ""

    return {
        name: Label(
            *person(match["head"]), match["file"] or "receipt.txt", f"blackboard:{match['time']}"
        )
        for name, match in matches.items()
    }


def _canvas(names: list[str], course: Course) -> dict[str, Label]:
    matches = {name: match for name in names if (match := _CANVAS.fullmatch(name))}
    people = defaultdict(set)
    for match in matches.values():
        people[match["user"]].add(match["name"])
    return {
        name: Label(
            lms_id("canvas", match["user"]),
            match["name"],
            match["page"] or _as_uploaded(match["file"], course),
            f"canvas:{match['attachment']:0>20}" if match["attachment"] else "",
            late=bool(match["late"]),
        )
        for name, match in matches.items()
        # `li_2026_17_a.py` beside `wu_2026_18_a.py`, or `hw_4_17_li.py`, only looks like Canvas.
        if len(people[match["user"]]) == 1
        and not is_only_an_assignment(f"{match['name']}_{match['user']}", course)
    }


def _as_uploaded(name: str, course: Course) -> str:
    """Without Canvas's mark of a resubmission, unless the number may be the student's own."""
    bare = _RESUBMITTED.sub("", name)
    if bare == name or not (is_code(name) or name.lower().endswith((".md", ".zip"))):
        return name
    if assignments_named(bare, course) == assignments_named(name, course):
        return bare
    return name


def _plain(names: list[str], folders: set[str], course: Course) -> dict[str, Label]:
    stems = {name: name if name in folders else _EXTENSION.sub("", name) for name in names}
    numbered = {stem: found for stem in stems.values() if (found := _numbered(stem, course))}
    people = defaultdict(set)
    for name, stem in stems.items():
        if stem in numbered and (name in folders or is_code(name) or is_archive(name)):
            people[numbered[stem][0]].add(numbered[stem][1])

    def label(name: str) -> Label:
        file = "" if name in folders else name
        if stems[name] not in numbered:
            return Label(stems[name] or name, "", file, is_certain=False)
        number, person = numbered[stems[name]]
        if _could_be_one_person(people[number]):
            return Label(number, person, file)
        return Label(stems[name], person, file, problem=several_names(number))

    return {name: label(name) for name in names}


def _could_be_one_person(names: set[str]) -> bool:
    longest = max(names, key=len, default="").casefold().split()
    return all(name.casefold().split() == longest[: len(name.split())] for name in names)


def _numbered(stem: str, course: Course) -> tuple[str, str] | None:
    """The number and the name in `20260017-张三`."""
    if is_lms_id(stem) or "@" in stem:  # already an id, as the gradebook shows it
        return None
    stem = unicodedata.normalize("NFKC", stem).strip()
    for pattern in _STUDENT_NUMBERS:
        if match := pattern.search(stem):
            return match[0], _person(f"{stem[: match.start()]} {stem[match.end() :]}", course)
    return None


def _person(text: str, course: Course) -> str:
    """The words of a name that are neither numbers nor the names of assignments."""
    words = re.findall(r"([^\W\d_]+(?:['·.][^\W\d_]+)*)([\s_-]*\d+)?", text)
    return " ".join(
        word for word, number in words if not (number and assignments_named(word + number, course))
    )

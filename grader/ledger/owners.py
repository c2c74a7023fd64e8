"""Decides whose a hand-in is, or else says why that is unclear."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

from msgspec import Struct

from grader.course.model import Course
from grader.gradebook.facts import HandIn, Student
from grader.lms.names import is_lms_id, is_only_an_assignment, number_and_name, same_name
from grader.lms.numbers import classmates_in
from grader.text import Text, listed

_HAN = r"\u3400-\u9fff"
_WORDS = re.compile(rf"[{_HAN}]|[^\W\d_{_HAN}]+|\d+")
_ID_PIECES = re.compile(r"[a-z]+|\d+|.")
_LONGEST_RUN = 12  # of words in a name, or of pieces in an id
_SHORT_ID = 4  # an id of so few characters may be there by chance, as the 4 of `hw4` is
_COUNTER = re.compile(r"(?:[a-z]|第|作业|实验|\()$")  # what comes before a number that is no id


class Owner(Struct, frozen=True):
    students: list[str] = []
    doubt: Text | None = None
    suspects: list[str] = []
    newcomer: Student | None = None  # to be given a row


class Directory:
    """The class's students, by every id and name that a hand-in might carry."""

    def __init__(self, students: Iterable[Student], course: Course, has_roster: bool) -> None:
        self._course = course
        self._has_roster = has_roster
        self._students: dict[str, Student] = {}
        self._by_alias: dict[str, str] = {}
        self._by_id: dict[str, set[str]] = defaultdict(set)  # as a name would spell it
        self._by_name: dict[str, set[str]] = defaultdict(set)
        self._by_group: dict[str, set[str]] = defaultdict(set)
        for student in students:
            self.add(student)

    def add(self, student: Student) -> None:
        self._students[student.id] = student
        self._by_alias |= dict.fromkeys(student.ids, student.id)
        if student.group:
            self._by_group[student.group].add(student.id)
        if is_lms_id(student.id) and not student.on_roster:
            return
        for id in student.ids:
            if not is_lms_id(id) and (student.on_roster or re.search(r"\d{4}|^\d+$", id)):
                self._by_id[_folded(id)].add(student.id)
        if student.on_roster or not self._has_roster:
            for name in (student.name, *student.other_names):
                for spelling in _spellings(name):
                    self._by_name[spelling].add(student.id)

    def owner_of(self, hand_in: HandIn, has_namesake: bool = False) -> Owner:
        """`has_namesake` says that this name came under another LMS id or folder too."""
        if hand_in.lms in ("canvas", "moodle"):
            return self._of_named_by_lms(hand_in, has_namesake)
        if hand_in.lms_id in self._by_alias:
            return Owner([self._by_alias[hand_in.lms_id]])
        owner = self._by_what_it_says(hand_in)
        if hand_in.lms_id and not (owner and owner.students and not owner.newcomer):
            return self._unlinked(hand_in, Student(hand_in.lms_id))
        return owner or self._of_stranger(hand_in, has_namesake)

    def group_of(self, hand_in: HandIn) -> list[str]:
        """The members of the group whose name Canvas or Moodle has put on it."""
        is_named = hand_in.lms in ("canvas", "moodle") and not hand_in.is_anonymous
        groups = (it for it in self._by_group if is_named and same_name(hand_in.label, it))
        return next((sorted(self._by_group[group]) for group in groups), [])

    def _of_named_by_lms(self, hand_in: HandIn, has_namesake: bool) -> Owner:
        label, linked = hand_in.label, self._by_alias.get(hand_in.lms_id)
        if members := self.group_of(hand_in):
            return Owner(members)
        if hand_in.is_group:
            return Owner([], _GROUP, [linked] if linked and hand_in.lms == "canvas" else [])
        if linked and (hand_in.is_anonymous or _goes_by(self._students[linked], label)):
            return Owner([linked])
        if linked:
            doubt = Text(
                f"its LMS id is {linked}'s, but its name is not: it may be a group's",
                f"它的平台编号属于 {linked}，但名称不符，可能是小组作业",
            )
            return Owner([], doubt, [])
        owner = self._by_what_it_says(hand_in) if self._has_roster or hand_in.packed_id else None
        if owner and (owner.doubt or hand_in.packed_id):
            return owner
        if owner and not (owner.newcomer or has_namesake or self._is_another(owner, hand_in)):
            return owner
        return self._unlinked(
            hand_in, Student(hand_in.lms_id, "" if hand_in.is_anonymous else label)
        )

    def _is_another(self, owner: Owner, hand_in: HandIn) -> bool:
        """A Canvas id lasts, so someone with a different one is only a namesake."""
        aliases = self._students[owner.students[0]].aliases
        return hand_in.lms == "canvas" and any(id.startswith("canvas-") for id in aliases)

    def _unlinked(self, hand_in: HandIn, student: Student) -> Owner:
        return Owner([student.id], _UNLINKED if self._has_roster else None, [], student)

    def _by_what_it_says(self, hand_in: HandIn) -> Owner | None:
        """By the ids and names in its name and in what `pack` wrote. None if it has neither."""
        said = [hand_in.packed_id, hand_in.packed_name, hand_in.label]
        text = _folded(" / ".join(filter(None, said)))
        spellings = {spelling for _, spelling in _longest(_runs(text, _WORDS, self._by_name))}
        if not self._has_roster:  # a word that many put after their number is no name
            spellings = {it for it in spellings if len(self._by_name[it]) <= 2}
        names = [self._by_name[spelling] for spelling in spellings]
        named = set().union(*names)
        number, name = number_and_name(hand_in.label, self._course) or ("", "")
        number, name = hand_in.packed_id or number, hand_in.packed_name or name
        ids = self._ids_in(text, named, _folded(number))
        # Someone who is not on the roster may have the name of someone who is.
        own = {it for id in ids for it in _spellings(self._students[id].name)}
        others = {id for spelling in spellings - own for id in self._by_name[spelling]}
        others -= {id for each in names if ids & each for id in each}
        if first := min(ids, default=number):
            partners = classmates_in(text, first)
            ids |= {first, *(self._by_alias.get(id, id) for id in partners)} if partners else set()
        if len(ids) > 1 or (ids and others):
            return _several(ids | others)
        if ids:
            return self._unless_renamed(self._students[ids.pop()], name)
        if named and self._has_roster and (number or re.search(r"\d{5}", text)):
            return Owner([], _NOBODYS_NUMBER, sorted(named))
        if number:
            alike = self._one_slip_from(number, name) if self._has_roster else sorted(named)
            return Owner([number], _NEW_NUMBER if alike else None, alike, Student(number, name))
        if len(named) > 1:
            return _several(named)
        return Owner([*named]) if named else None

    def _ids_in(self, text: str, named: set[str], number: str) -> set[str]:
        found = [
            (id, self._by_id[id])
            for (start, _), id in _longest(_runs(text, _ID_PIECES, self._by_id))
            if len(id) > _SHORT_ID or self._by_id[id] & named or not _COUNTER.search(text[:start])
        ]
        sure = [
            (id, ids)
            for id, ids in found
            if id == number or ids & named or (len(id) > _SHORT_ID and not id.isalpha())
        ]
        ids = {id for _, each in sure or (() if named or number else found) for id in each}
        return {id for id in ids if self._students[id].on_roster} or ids

    def _unless_renamed(self, student: Student, name: str) -> Owner:
        """With no roster to go by, a number that comes under another name may be mistyped."""
        if student.on_roster or not name or name.isascii() != student.name.isascii():
            return Owner([student.id])
        if _goes_by(student, name) or set(name.split()) & set(student.name.split()):
            return Owner([student.id])
        doubt = Text(
            f"the number {student.id} came before with another name, {student.name}",
            f"学号 {student.id} 此前对应的姓名是 {student.name}",
        )
        return Owner([], doubt, [student.id])

    def _of_stranger(self, hand_in: HandIn, has_namesake: bool) -> Owner:
        id = hand_in.label or hand_in.name
        if has_namesake and id in self._by_alias:  # as in `1班/张三` and `2班/张三`
            return Owner([], _NAMESAKE, [self._by_alias[id]])
        if id in self._by_alias:
            return Owner([self._by_alias[id]])
        if is_only_an_assignment(id, self._course):
            return Owner([], _NOBODYS_NAME)
        if not self._has_roster:
            return Owner([id], newcomer=Student(id))
        is_by_login = not any(id[-1:].isdigit() for id in self._students)
        if is_by_login and re.fullmatch(r"[\w.@-]+", id, re.ASCII):
            return Owner([id], _NOBODYS_NAME, [], Student(id))
        return Owner([], _NOBODYS_NAME)

    def _one_slip_from(self, number: str, name: str) -> list[str]:
        """The ids that one wrong, missing, extra or swapped digit would turn into this number.

        Another name rules a student out, unless it may be theirs in another script.
        """

        def shortened(id: str) -> set[str]:
            return {id, *(id[:n] + id[n + 1 :] for n in range(len(id)))}

        ours = shortened(number)
        return sorted(
            id
            for id, student in self._students.items()
            if not name or name.isascii() != student.name.isascii()
            if not ours.isdisjoint(shortened(id))
        )


_GROUP = Text("it is a group's, and no roster names the members", "这是小组作业，但名单未列出成员")
_UNLINKED = Text(
    "no roster links its LMS id to a student; the LMS's own table, given as --roster, would",
    "名单中没有它的平台编号；用 --roster 指定教学平台的成绩册或评分表即可关联",
)
_NOBODYS_NUMBER = Text(
    "it has a student's name, but a number that is nobody's", "姓名在名单中，但学号不属于任何人"
)
_NEW_NUMBER = Text("its number is new, and may be mistyped", "这个学号此前未出现过，可能写错了")
_NAMESAKE = Text(
    "another folder has this name too; if it is someone else's, give its path as the student",
    "另一个目录中也有这个名字；若是另一名学生，请用它的路径作为学号",
)
_NOBODYS_NAME = Text("its name has no student's id or name", "名称中没有任何学生的学号或姓名")


def _several(ids: set[str]) -> Owner:
    names = listed(sorted(ids))
    doubt = Text(
        f"its name points to several students: {names.en}", f"名称指向多名学生：{names.zh}"
    )
    return Owner([], doubt, sorted(ids))


def _goes_by(student: Student, label: str) -> bool:
    ours = "".join(_WORDS.findall(_folded(label)))
    for name in (student.name, *student.other_names):
        theirs = "".join(_WORDS.findall(_folded(name)))
        is_part = (ours in theirs or theirs in ours) and not re.search(r"\d", ours + theirs)
        if not name or is_part or same_name(label, name):
            return True
    return False


def _spellings(name: str) -> set[str]:
    """Its letters, with the family name first or last."""
    words = ["".join(_WORDS.findall(word)) for word in re.split(r"[\s,]+", _folded(name))]
    spellings = {"".join(words[n:] + words[:n]) for n in range(len(words))}
    return {spelling for spelling in spellings if len(spelling) > 1}


_Found = tuple[tuple[int, int], str]  # where in the text, and what it spells


def _runs(text: str, pieces: re.Pattern[str], known: Container[str]) -> Iterator[_Found]:
    """Each run of whole pieces of the text that spells something known."""
    matches = list(pieces.finditer(text))
    for n, first in enumerate(matches):
        spelling = ""
        for last in matches[n : n + _LONGEST_RUN]:
            spelling += last[0]
            if spelling in known:
                yield (first.start(), last.end()), spelling


def _longest(found: Iterable[_Found]) -> list[_Found]:
    """Without those that lie within another, as 张三 does in 张三丰."""
    kept: list[_Found] = []
    for (start, end), spelling in sorted(found, key=lambda it: (it[0][0], -it[0][1])):
        if not kept or end > kept[-1][0][1]:
            kept.append(((start, end), spelling))
    return kept


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()

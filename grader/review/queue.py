"""Whose answers this TA has to mark, in what order, and how far they have got."""

from __future__ import annotations

import hmac
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from grader.gradebook.book import Gradebook
from grader.gradebook.facts import Student
from grader.gradebook.scores import Score
from grader.pages.redact import Redactor
from grader.text import Text, UserError

State = Literal["absent", "unmarked", "changed", "done"]

_CODE_CHANGED = Text("the code has changed since this was marked", "批改之后代码有改动")


class Share(NamedTuple):
    """The `part`th of `parts` equal parts of the class, counted from 1."""

    part: int = 1
    parts: int = 1


@dataclass(frozen=True)
class Progress:
    done: int
    changed: int
    due: int


class Queue:
    """A view of one gradebook. It follows new marks, and is made anew after any other fact."""

    def __init__(self, book: Gradebook, share: Share) -> None:
        self.book = book
        self.share = share
        key = book.record.settings.seed.encode()
        # An address must not give away whose work it is.
        self.handles = {
            id: hmac.new(key, id.encode(errors="replace"), "sha256").hexdigest()[:16]
            for id in book.state.students
        }
        self.numbers = {id: number for number, id in enumerate(self.handles, start=1)}
        self._ids = {handle: id for id, handle in self.handles.items()}
        self._redactors: dict[tuple[str, ...], Redactor] = {}
        # Dealt out in the order of joining, so that a newcomer moves nobody to another TA.
        joined = dict.fromkeys(book.state.canonical(it.id) for it in book.record.all(Student))
        own = set(list(joined)[share.part - 1 :: share.parts])
        self.students = [id for id in self.handles if id in own]

    @cached_property
    def everyone(self) -> Redactor:
        return Redactor(self.book.state.students.values(), first_names=False)

    def student(self, handle: str) -> str:
        if handle not in self._ids:
            raise UserError(
                "This student is no longer in the class. Go back to the first page.",
                "班级中已没有这名学生。请返回首页。",
            )
        return self._ids[handle]

    def redactor(self, *ids: str) -> Redactor:
        """For these students' work, which may also name those who handed it in with them."""
        if ids not in self._redactors:
            self._redactors[ids] = self._redactor(ids)
        return self._redactors[ids]

    def _redactor(self, ids: tuple[str, ...]) -> Redactor:
        book = self.book
        hand_ins = [hand_in for id in ids for hand_in in book.row(id).hand_ins]
        owners = {id for it in hand_ins for id in book.record.bindings[it.number].students}
        students = [row.student for id in {*ids, *owners} if (row := book.find(id))]
        return Redactor([*students, *(Student(id=it.label) for it in hand_ins)])

    def scores(self, assignment: str) -> dict[str, Score]:
        return {id: self.book.row(id).scores[assignment] for id in self.students}

    def progress(self, assignment: str) -> Progress:
        counts = Counter(map(state_of, self.scores(assignment).values()))
        return Progress(counts["done"], counts["changed"], counts.total() - counts["absent"])

    def to_mark(self, assignment: str, after: str = "") -> Iterator[str]:
        """Going round the class, so that whoever was skipped comes up again."""
        start = bisect_right(self.students, self._ids.get(after, ""))
        for id in self.students[start:] + self.students[:start]:
            if state_of(self.book.row(id).scores[assignment]) in ("unmarked", "changed"):
                yield id

    def neighbours(self, assignment: str, student: str) -> tuple[str | None, str | None]:
        present = [id for id, score in self.scores(assignment).items() if score.counted]
        place = self.numbers[student]
        before = next((id for id in reversed(present) if self.numbers[id] < place), None)
        return before, next((id for id in present if self.numbers[id] > place), None)


def state_of(score: Score) -> State:
    if score.excuse or not (score.counted or score.questions):
        return "absent"
    if (score.marks or score.overrides) and (
        doubts_about_mark(score) or doubts_about_override(score)
    ):
        return "changed"
    if not score.counted:
        return "absent"
    return "unmarked" if score.outline.rubric and score.written is None else "done"


def doubts_about_mark(score: Score) -> list[Text]:
    """Why the TA should look again at a written mark that is already given."""
    if not (mark := score.mark) or mark.points is None:
        return []
    is_only_the_code = mark.work != score.work and mark.is_for(score.work)
    return _asked_about(score, mark.uid) or [_CODE_CHANGED] * is_only_the_code


def doubts_about_override(score: Score) -> list[Text]:
    return _asked_about(score, score.override.uid) if score.override else []


def _asked_about(score: Score, uid: str) -> list[Text]:
    """Without the assignment's id in front, which the page has already."""
    id = score.outline.id
    return [
        Text(it.text.en.removeprefix(f"{id}: "), it.text.zh.removeprefix(f"{id}："))
        for it in score.questions
        if uid in it.key
    ]

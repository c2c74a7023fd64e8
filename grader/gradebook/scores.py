"""What the gradebook says: a row for each student, a score for each cell, and the questions."""

from __future__ import annotations

import re
import shlex
from typing import Literal

from msgspec import Struct

from grader.gradebook.facts import (
    Adjust,
    Attempt,
    Excuse,
    HandIn,
    Job,
    Mark,
    Outline,
    Result,
    Student,
)
from grader.text import Text

Kind = Literal[
    "owner", "unreadable", "unfit", "missing", "held", "aside", "machine", "outdated",
    "marks", "changed", "late", "dropped", "which",
]  # fmt: skip

_BARE = re.compile(r"[\w@.,:/+=-]+")
_LIVE = re.compile(r'["$`!\n]|\\$')


class Answer(Struct, frozen=True):
    """One way to answer a question, as the words after `grader COMMAND DIR`."""

    says: Text
    words: list[str]  # STUDENT, ASSIGNMENT and TIME stand for what the TA must supply
    command: str = "decide"

    def line(self, folder: str) -> str:
        where = ["FOLDER", "--out", folder] if self.command == "batch" else [folder]
        words = ["grader", self.command, *where, *self.words]
        # Double quotes mean the same in every shell, if nothing in them can be expanded.
        return " ".join(
            word
            if _BARE.fullmatch(word)
            else shlex.quote(word)
            if _LIVE.search(word)
            else f'"{word}"'
            for word in words
        )


class Question(Struct, frozen=True):
    """Something that may make a cell wrong. It stays until it is answered or settled."""

    key: str
    kind: Kind
    text: Text
    students: list[str]  # empty if it is the whole class's, or concerns nobody known
    assignments: list[str]  # empty if it may concern any
    answers: list[Answer] = []
    hand_in: int = 0
    id: int = 0

    @property
    def assignment(self) -> str | None:
        return self.assignments[0] if len(self.assignments) == 1 else None

    @property
    def all_answers(self) -> list[Answer]:
        leave = Answer(Text("leave things as they are", "维持现状"), ["dismiss", str(self.id)])
        return [*self.answers, leave]

    def concerns(self, assignment: str) -> bool:
        return not self.assignments or assignment in self.assignments


class Lateness(Struct, frozen=True):
    days: int | None  # begun since the deadline; None where only a flag says that it is late
    percent: float  # the share of the points that it costs
    doubt: Text | None = None  # why the cost cannot be known
    is_sure: bool = True  # false where it may be on time after all


class Entry(Struct, frozen=True, gc=False):
    """An attempt, with its place among the student's attempts at that assignment."""

    number: int  # from 1; 0 for work that came aside
    attempt: Attempt
    hand_in: HandIn
    result: Result | None  # the latest verdict, if there is any
    time: str
    lateness: Lateness | None
    held: bool

    @property
    def is_late(self) -> bool:
        return bool(self.lateness and self.lateness.is_sure)

    @property
    def job(self) -> Job:
        return self.hand_in.number, self.attempt.assignment, self.attempt.tree


class Score(Struct, frozen=True, gc=False):
    """One student's standing in one assignment."""

    outline: Outline
    attempts: list[Entry] = []
    asides: list[Entry] = []
    counted: Entry | None = None
    marks: list[Mark] = []  # the written marks that stand: more than one only after a merge
    overrides: list[Mark] = []  # likewise
    automatic: float | None = None  # after any override
    penalty: float = 0  # the points that lateness costs
    adjustments: list[Adjust] = []
    excuse: Excuse | None = None
    due: str = ""  # this student's deadline
    points: float | None = None  # the cell; None where it is empty or excused
    pending: float = 0  # written points still to mark
    questions: list[Question] = []  # those about this cell, without the class's

    @property
    def mark(self) -> Mark | None:
        return self.marks[-1] if self.marks else None

    @property
    def override(self) -> Mark | None:
        return self.overrides[-1] if self.overrides else None

    @property
    def is_overridden(self) -> bool:
        return bool(self.overrides) and self.overrides[-1].points is not None

    @property
    def written(self) -> float | None:
        return self.marks[-1].points if self.marks else None

    @property
    def lateness(self) -> Lateness | None:
        return self.counted.lateness if self.counted else None

    @property
    def is_altered(self) -> bool:
        """Whether anything besides the result and the mark has had a say."""
        return bool(self.overrides or self.adjustments or self.excuse or self.lateness)

    @property
    def work(self) -> str:
        return self.counted.attempt.work if self.counted else ""


class Row(Struct, frozen=True):
    student: Student
    scores: dict[str, Score]  # for every assignment of the course, in its order
    questions: list[Question]
    hand_ins: list[HandIn]
    final_percent: float | None = None

"""The facts that a class's record consists of. A fact is only ever added, never changed.

A *tree* is a set of files, as a mapping from each path to the digest of its bytes. Facts name a
tree, and the details of a result, by digest, so that reading a whole term's facts stays quick.
A time is an ISO 8601 string, with a zone only if it came with one.
"""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from grader.results import Group, add
from grader.text import Language, Text

Tree = dict[str, str]


class Fact(Struct, frozen=True, kw_only=True, tag=True, omit_defaults=True, gc=False):
    at: str = ""  # when it was recorded, in UTC; the ledger fills it in


class Outline(Struct, frozen=True, dict=True):
    """What the gradebook needs to know of an assignment, so that it never loads the course."""

    id: str
    title: Text
    group: Group
    automatic: float
    rubric: list[float]  # the points of each line of the written part
    edition: str  # a digest of all in the course that its verdicts depend on

    @cached_property
    def written(self) -> float:
        return add(self.rubric)

    @property
    def possible(self) -> float:
        return add([self.automatic, *self.rubric])


class Settings(Fact, frozen=True):
    """How the class is graded. The latest holds."""

    seed: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,64}$")]
    language: Language
    timeout: Annotated[float, Meta(gt=0)]
    outlines: list[Outline]
    course: str = ""  # the name of the class's copy under `courses/`; empty for the bundled one
    course_origin: str = ""  # where that copy was taken from


class Student(Fact, frozen=True):
    """Someone with a row. The latest fact with this id holds."""

    id: str
    name: str = ""
    section: str = ""
    aliases: list[str] = []  # LMS ids, logins and addresses, each of which may once have been `id`
    other_names: list[str] = []  # that other rosters gave them
    group: str = ""  # as the LMS's table names it
    on_roster: bool = False  # whether any roster has listed them
    is_test: bool = False  # the LMS's own test student, who has no row

    @property
    def ids(self) -> list[str]:
        return [self.id, *self.aliases]


class Roster(Fact, frozen=True):
    """The ids that a roster listed. Whoever the latest one lacks is noted."""

    name: str
    students: list[str]


class HandIn(Fact, frozen=True):
    """Files that came together under one name. Hand-ins are numbered from 1 as they arrive."""

    number: int
    name: str  # as it stood in the download
    tree: str
    problems: list[Text] = []  # why some of it could not be read
    label: str = ""  # the part of the name that says whose it is
    lms: str = ""
    lms_id: str = ""  # such as `canvas-101`, or a Blackboard user name
    is_group: bool = False
    is_anonymous: bool = False
    packed_id: str = ""  # what `grader pack` wrote in it
    packed_name: str = ""
    stamp: str = ""  # sorts by time among one LMS's hand-ins
    time: str = ""
    late: bool = False


class Download(Fact, frozen=True):
    """Hand-ins that were taken in together, and what they are for."""

    name: str
    hand_ins: list[int]
    assignments: list[str]  # those for which work in it is an attempt
    named: bool = False  # whether --only named them
    sets: list[str] = []  # the assignments that it set
    earlier: list[str] = []  # those that were set before it
    about: list[str] = []  # those that a hand-in is taken to be for when its files cannot say
    is_grown: bool = False  # its hand-ins first came at several times, as one growing folder's do


class Timing(Fact, frozen=True):
    """What the LMS's table says of a hand-in. The latest holds."""

    hand_in: int
    time: str = ""
    late: bool = False
    extension: str = ""
    draft: bool = False


class Report(Struct, frozen=True, array_like=True, gc=False):
    """What one file holds for one assignment's written part."""

    kind: Literal["text", "notebook", "document", "picture"]
    digest: str  # of that assignment's section alone, in a file that several share
    is_named: bool  # the file's name or a heading says that it is this assignment's


class Attempt(Struct, frozen=True, omit_defaults=True, gc=False):
    """A student's work on one assignment, as it stood after one hand-in."""

    student: str  # empty while it is nobody's: it is graded, so that `assign` need not wait
    assignment: str
    tree: str  # all that is graded and marked: code, what it imports, and reports
    code: str  # a digest of this assignment's code and imports; empty if there is only a report
    writing: str = ""  # a digest of this assignment's part of the reports
    reports: dict[str, Report] = {}  # by file, newest first
    main: list[str] = []  # the files that hold the assignment's functions
    missing: list[str] = []  # modules that the code needs and that the student never sent
    unreadable: Text | None = None  # why its only code file cannot be read
    rivals: list[int] = []  # the hand-ins that `main` is from, where they are several
    aside: bool = False  # it never counts: the download was not for it, or it is old work again
    mends: int = 0  # the unreadable hand-in that this is the unpacked copy of, and is as late as

    @property
    def work(self) -> str:
        """What a mark remembers, to tell whether the work has changed since."""
        return f"{self.code}/{self.writing}"


class Binding(Fact, frozen=True):
    """Whose a hand-in is and which attempts it makes. The latest for each hand-in holds."""

    hand_in: int
    students: list[str] = []  # several for a group, and none while it is in doubt
    attempts: list[Attempt] = []
    about: list[str] = []  # the assignments that it is for and holds code of, if it holds any
    doubt: Text | None = None  # why its owner is unclear
    suspects: list[str] = []  # the students whom an unclear name points to
    fits_nothing: bool = False  # it holds no assignment's work, new or old
    migrated: bool = False  # an older grader settled it, and it is never worked out again


class Result(Fact, frozen=True):
    """An attempt's tree graded under one course, grader and time limit.

    Hand-in 0 with no tree is the result of handing in nothing.
    """

    hand_in: int
    assignment: str
    tree: str
    details: str = ""  # the digest of the whole `AssignmentResult`
    earned: float = 0
    possible: float | None = None
    edition: str = ""  # of the course
    grader: str = ""  # the version of the rules that judged it
    timeout: float = 0
    confined: bool = True
    needs_a_person: Text | None = None
    no_verdict: Text | None = None  # the machine failed: this is no score


Job = tuple[int, str, str]  # what a result is of: the hand-in, the assignment and the tree


class Queued(Fact, frozen=True):
    """Grading has begun. Nothing is exported until each job has a later result."""

    jobs: list[Job]
    since: int  # how many facts there were before the command that queued them


class Finished(Fact, frozen=True):
    """A command has graded all that was queued, and has listed the scores that changed."""


class Asked(Fact, frozen=True):
    """Gives questions the next free numbers, which they keep."""

    keys: list[str]


class Closing(Fact, frozen=True):
    """Grades for these assignments have gone out."""

    assignments: list[str]
    by: str  # the command


class Exported(Fact, frozen=True):
    """What `export` wrote in one column, by student, to tell our cells from other people's."""

    target: str
    assignments: list[str]
    cells: dict[str, str]


class SheetRows(Fact, frozen=True):
    """Rows of a sheet of marks that have been taken in, so that none can undo a later mark."""

    rows: list[tuple[str, str, str]]  # the student, the assignment and a digest of the rest


class Decision(Fact, frozen=True, kw_only=True):
    """What a person did. Decisions are numbered from 1 within one folder."""

    uid: str = ""  # the same in every copy of the folder; the ledger fills it in
    author: str = ""
    reason: str = ""


class Mark(Decision, frozen=True):
    """A written mark, or an override of the automatic score."""

    student: str
    assignment: str
    kind: Literal["written", "override"]
    points: float | None = None  # None while unfinished, and once withdrawn
    lines: list[float | None] = []  # by rubric line; empty where only the total was given
    comment: str = ""  # for the student; of an override, the reason
    work: str = ""  # `Attempt.work` of what the TA saw
    automatic: float | None = None  # the score that an override replaced
    supersedes: list[str] = []  # the uids of the marks that stood when this one was made
    source: str = ""  # `review`, or the name of a sheet

    def is_for(self, work: str) -> bool:
        """Whether what it judges, the reports or else the code, is the same in this work."""
        part = 2 if self.kind == "written" else 0
        return self.work == work or self.work.partition("/")[part] == work.partition("/")[part]


class Explanation(Decision, frozen=True):
    """A TA's words for everyone whose function gives one set of wrong answers."""

    assignment: str
    function: str
    signature: str
    text: str  # empty once withdrawn


class Dated(Decision, frozen=True):
    """`batch --at`: the time of those hand-ins that have none from the LMS."""

    hand_ins: list[int]
    time: str


class Assign(Decision, frozen=True):
    hand_in: int
    students: list[str]
    assignments: list[str] = []  # besides those that its download was for
    time: str = ""


class Retract(Decision, frozen=True):
    """Takes an assignment out of the --only of the downloads so far that had these hand-ins."""

    name: str  # the download's
    hand_ins: list[int]
    assignment: str


class Count(Decision, frozen=True):
    student: str
    assignment: str
    hand_in: int  # the one that made the attempt, since attempts can be renumbered


class Reopen(Decision, frozen=True):
    assignment: str


class Extend(Decision, frozen=True):
    student: str
    assignment: str
    time: str


class Excuse(Decision, frozen=True):
    student: str
    assignment: str


class Adjust(Decision, frozen=True):
    student: str
    assignment: str
    by: float


class Drop(Decision, frozen=True):
    student: str


class Dismiss(Decision, frozen=True):
    question: str  # its key
    text: Text  # as it read then
    students: list[str]
    assignments: list[str]


class Undo(Decision, frozen=True):
    decision: str  # its uid

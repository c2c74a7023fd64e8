"""What grading yields: the records of `result.json`, and the one place that adds points up."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from grader.text import Text

FORMAT = 1

Status = Literal["passed", "failed", "error", "timeout", "missing"]
Group = Literal["required", "optional", "practice"]

GROUP_TITLES: dict[Group, Text] = {
    "required": Text("Required", "必做"),
    "optional": Text("Optional", "选做"),
    "practice": Text("Practice", "练习"),
}

BANDS = ("0–19%", "20–39%", "40–59%", "60–79%", "80–99%", "100%")


class Place(Struct, frozen=True):
    """A line of the student's work. In a notebook, `line` counts within the cell."""

    file: str
    line: int
    cell: int | None = None
    code: str = ""

    @property
    def label(self) -> Text:
        if self.cell is None:
            return Text(f"{self.file}:{self.line}")
        return Text(
            f"{self.file}, cell {self.cell}, line {self.line}",
            f"{self.file} 第 {self.cell} 个单元格第 {self.line} 行",
        )


class Cause(Struct, frozen=True):
    """A named mistake. `detail` has figures from a visible case, such as the strength used."""

    id: str
    says: Text
    hint: Text
    detail: Text | None = None


class Difference(Struct, frozen=True):
    """One field of an answer, formatted for reading."""

    field: str
    expected: str
    got: str
    is_wrong: bool = True  # false for a right field that is shown beside a wrong one


class Failure(Struct, frozen=True):
    """Why a check was lost. Outside `StaffOnly`, a hidden call gives only the causes' ids."""

    what: Text
    call: str = ""
    arguments: list[tuple[str, str]] = []  # those too long to stand in `call`, as Python
    imports: list[str] = []  # lines that the call needs first: imports, and any driver
    place: Place | None = None
    differences: list[Difference] = []
    causes: list[Cause] = []
    findings: list[Text] = []  # patterns in the wrong numbers, where no cause is known
    traceback: list[Place] = []
    printed: str = ""
    uses: list[str] = []  # graded functions that the call ran, which fail and may be the cause
    broken_by: list[str] = []  # those of them that this check is known to fail because of
    may_follow: bool = False  # in the kit: the full install may yet give follow-through credit
    encoded_args: bytes = b""  # to replay the call in a student's own check; never in a file

    @property
    def script(self) -> list[str]:
        """The failing call as lines of Python, to paste below the function."""
        assignments = [f"{name} = {value}" for name, value in self.arguments]
        return [*self.imports, *assignments, self.call] if self.call else []


class FollowThrough(Struct, frozen=True):
    """A mistake that a passed check inherits from a function it calls, where it is charged."""

    assignment: str
    function: str
    file: str
    causes: list[Cause]


class CheckResult(Struct, frozen=True):
    id: str
    function: str
    status: Status
    earned: float
    possible: float
    mistakes: list[str] = []
    message: str = ""  # the failure in plain words; filled in when the result is written
    failure: Failure | None = None
    follows: list[FollowThrough] = []  # if not empty, it passed by follow-through
    title: Text | None = None

    @property
    def label(self) -> Text:
        return self.title or Text(self.id)


class Plot(Struct, frozen=True):
    """Curves over one axis, from the student's own answer to a visible call."""

    title: Text
    x_label: Text
    x: list[float]
    curves: list[tuple[Text, list[float]]]
    log_x: bool = False
    log_y: bool = False


class Note(Struct, frozen=True):
    """Something the student should know that costs no points by itself."""

    text: Text
    place: Place | None = None


class WrongValues(Struct, frozen=True):
    """A function's wrong answers to all its cases, reduced to what tells them from others.

    Two can be compared only if they come from the same course and seed.
    """

    pattern: str  # a digest of which fields are wrong on which cases, and of all but their numbers
    errors: list[tuple[float, float]]  # for each wrong field: a weighted mean error, and its margin

    def is_like(self, other: WrongValues) -> bool:
        return self.pattern == other.pattern and all(
            abs(ours - theirs) <= min(our_margin, their_margin)
            for (ours, our_margin), (theirs, their_margin) in zip(
                self.errors, other.errors, strict=True
            )
        )


class StaffOnly(Struct, frozen=True):
    """What comes from hidden cases, and so must never reach a student."""

    hidden_cases: dict[str, Failure] = {}  # by check id, where only a hidden case failed
    wrong_values: dict[str, WrongValues] = {}  # by function, where no cause is known


class AssignmentResult(Struct, frozen=True):
    id: str
    title: Text
    group: Group
    started: bool
    earned: float
    possible: float
    pending: float
    checks: list[CheckResult]
    file: str | None = None  # the one that counted
    notes: list[Note] = []
    plots: list[Plot] = []
    needs_a_person: Text | None = None  # why the score may not reflect the work
    no_verdict: Text | None = None  # why the machine could not finish; the points mean nothing
    confined: bool = False
    marked: float = 0  # written points that a TA has given
    stored: str = ""  # in version 1 class folders: the name under which `file` is kept
    staff_only: StaffOnly | None = None


class Result(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    student: str
    assignments: list[AssignmentResult]


class Total(Struct, frozen=True):
    earned: float
    possible: float
    pending: float
    marked: float

    @property
    def points(self) -> float:
        return add([self.earned, self.marked])


def redact(result: AssignmentResult) -> AssignmentResult:
    """The result as its student may have it, in a file or on a page."""
    checks = [
        replace(check, failure=check.failure and replace(check.failure, encoded_args=b""))
        for check in result.checks
    ]
    return replace(result, checks=checks, staff_only=None)


def add(points: Iterable[float]) -> float:
    """A sum without binary dust: 0.1 + 0.2 points are 0.3, and 5.0 is written as 5."""
    if (amount := sum(points)) % 1:  # rounding is slow, and most points are whole
        amount = round(amount, 6)
    return int(amount) if amount == int(amount) else amount


def total(assignments: Iterable[AssignmentResult]) -> Total:
    rows = list(assignments)
    return Total(
        earned=add(row.earned for row in rows),
        possible=add(row.possible for row in rows),
        pending=add(row.pending for row in rows),
        marked=add(row.marked for row in rows),
    )


def count_by_band(scores: Iterable[float], possible: float) -> list[int]:
    bands = [int(round((len(BANDS) - 1) * score / possible, 6)) for score in scores]
    return [sum(min(band, len(BANDS) - 1) == each for band in bands) for each in range(len(BANDS))]


def totals_by_group(assignments: Iterable[AssignmentResult]) -> dict[Group, Total]:
    rows = list(assignments)
    groups = {group: [row for row in rows if row.group == group] for group in GROUP_TITLES}
    return {group: total(members) for group, members in groups.items() if members}

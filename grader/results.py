"""What grading yields: the records of `result.json`, and the one place that adds points up."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from grader.text import Text

FORMAT = 1

Status = Literal["passed", "failed", "error", "timeout", "missing"]
Group = Literal["required", "optional", "practice"]

GROUP_TITLES: dict[Group, Text] = {
    "required": Text("Required", "必做"),
    "optional": Text("Optional", "选做"),
    "practice": Text("Practice", "练习"),
}

BANDS = ("<20%", "<40%", "<60%", "<80%", "<100%", "100%")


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


class Failure(Struct, frozen=True):
    """Why a check was lost. Nothing here comes from a hidden call but the causes' ids."""

    what: Text
    call: str = ""
    arguments: list[tuple[str, str]] = []  # those too long to stand in `call`, formatted
    place: Place | None = None
    differences: list[Difference] = []
    causes: list[Cause] = []
    findings: list[Text] = []  # patterns in the wrong numbers, where no cause is known
    traceback: list[Place] = []
    printed: str = ""
    uses: list[str] = []  # the other graded functions that the call ran


class CheckResult(Struct, frozen=True):
    id: str
    function: str
    status: Status
    earned: float
    possible: float
    mistakes: list[str] = []
    message: str = ""  # the failure in plain words; filled in when the result is written
    failure: Failure | None = None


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


class AssignmentResult(Struct, frozen=True):
    id: str
    title: Text
    group: Group
    started: bool
    earned: float
    possible: float
    pending: float
    checks: list[CheckResult]
    file: str | None = None
    notes: list[Note] = []
    plots: list[Plot] = []
    needs_a_person: Text | None = None  # why the score may not reflect the work
    no_verdict: Text | None = None  # why the machine could not finish; the points mean nothing
    confined: bool = False
    marked: float = 0  # written points that a TA has given
    fingerprint: str = ""  # of the work and the course that gave this result, in a batch
    stored: str = ""  # the name under which a batch keeps `file`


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


def add(points: Iterable[float]) -> float:
    """A sum without binary dust: 0.1 + 0.2 points are 0.3, and 5.0 is written as 5."""
    amount = round(sum(points), 6)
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

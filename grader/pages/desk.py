"""The state of the marking: who is still to mark in each assignment, and saving what is given."""

from __future__ import annotations

import hmac
from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from grader.classroom.current import Standing, standings
from grader.classroom.folder import ClassFolder
from grader.classroom.student import Student
from grader.marking.store import MAX_COMMENT_CHARACTERS, Mark
from grader.results import add
from grader.text import UserError

State = Literal["absent", "unmarked", "changed", "done"]

_MAX_COMMENTS_OFFERED = 30

_Comment = Annotated[str, Meta(max_length=MAX_COMMENT_CHARACTERS)]
_Points = Annotated[float, Meta(ge=0)]


class WrittenChange(Struct, frozen=True, forbid_unknown_fields=True):
    version: int  # of the mark that the page showed
    work: str  # the digest of the work that it showed
    comment: _Comment
    lines: list[_Points | None] | None = None  # None leaves the points as they are
    confirm: bool = False  # the points stand for the work as it now is


class OverrideChange(Struct, frozen=True, forbid_unknown_fields=True):
    version: int
    work: str
    points: _Points | None  # None withdraws it
    reason: _Comment = ""


@dataclass(frozen=True)
class Seat:
    """What the lists and the queue remember of one answer."""

    student: Student
    handle: str
    number: int  # stands for the name while names are hidden
    state: State
    earned: float | None
    is_overridden: bool
    needs_a_person: bool
    written: Mark


@dataclass(frozen=True)
class Progress:
    done: int
    changed: int
    due: int


class Desk:
    """Seats are remembered to keep pages quick. What is shown or saved is always read afresh."""

    def __init__(self, folder: ClassFolder) -> None:
        self.folder = folder
        self.seats: dict[str, dict[str, Seat]] = {}  # by assignment, then by handle

    def reload(self) -> None:
        seats: dict[str, dict[str, Seat]] = {id: {} for id in self.folder.course.assignments}
        for number, student in enumerate(self.folder.students(), start=1):
            # An address must not give away whose work it is.
            key = self.folder.settings.seed.encode()
            handle = hmac.new(key, student.id.encode(), "sha256").hexdigest()[:16]
            for id, standing in standings(self.folder, student).items():
                seats[id][handle] = _seat(student, handle, number, standing)
        self.seats = seats

    def look(self, assignment: str, handle: str) -> tuple[Seat, Standing]:
        old = self.seats.get(assignment, {}).get(handle)
        student = old and self.folder.student(old.student.id)
        standing = student and standings(self.folder, student).get(assignment)
        if not (old and student and standing):
            raise UserError(
                "This answer is no longer in the class. Go back to the list of assignments.",
                "班级中已没有这份作业。请返回作业列表。",
            )
        self.seats[assignment][handle] = seat = _seat(student, handle, old.number, standing)
        return seat, standing

    def progress(self, assignment: str) -> Progress:
        counts = Counter(seat.state for seat in self.seats[assignment].values())
        return Progress(counts["done"], counts["changed"], counts.total() - counts["absent"])

    def next_to_mark(self, assignment: str, after: str = "") -> str | None:
        """Going round the class, so that whoever was skipped comes up again."""
        handles = list(self.seats[assignment])
        start = handles.index(after) + 1 if after in handles else 0
        for handle in handles[start:] + handles[:start]:
            remembered = self.seats[assignment][handle]
            if _is_open(remembered) and _is_open(self.look(assignment, handle)[0]):
                return handle
        return None

    def neighbours(self, assignment: str, seat: Seat) -> tuple[Seat | None, Seat | None]:
        present = [other for other in self.seats[assignment].values() if other.state != "absent"]
        before = next((other for other in reversed(present) if other.number < seat.number), None)
        return before, next((other for other in present if other.number > seat.number), None)

    def comments(self, assignment: str) -> list[str]:
        """The most used first, and among equals the latest."""
        marks = [seat.written for seat in self.seats[assignment].values() if seat.written.comment]
        counts = Counter(mark.comment for mark in sorted(marks, key=lambda mark: -mark.version))
        return [comment for comment, _ in counts.most_common(_MAX_COMMENTS_OFFERED)]

    def mark(self, assignment: str, handle: str, change: WrittenChange) -> Mark:
        seat, standing = self.look(assignment, handle)
        mark = replace(standing.written, version=change.version, comment=change.comment.strip())
        if (lines := change.lines) is not None:
            maxima = [line.points for line in standing.spec.written]
            if not 0 < len(lines) == len(maxima) or any(
                (points or 0) > most for points, most in zip(lines, maxima, strict=True)
            ):
                raise UserError(
                    "Not saved: the points do not fit the rubric. Reload the page.",
                    "未保存：分数与评分标准不符。请刷新页面。",
                )
            points = None if None in lines else add(filter(None, lines))
            mark = replace(mark, lines=lines, points=points)
        if lines is not None or change.confirm:
            mark = replace(mark, work=change.work)
        return self._save(seat, mark)

    def override(self, assignment: str, handle: str, change: OverrideChange) -> Mark:
        seat, standing = self.look(assignment, handle)
        automatic, reason = standing.automatic, " ".join(change.reason.split())
        if change.points is not None and (change.points > automatic.possible or not reason):
            raise UserError(
                f"Not saved: an override needs 0 to {automatic.possible:g} points and a reason.",
                f"未保存：改分需要填写 0 到 {automatic.possible:g} 之间的分数和理由。",
            )
        mark = Mark(assignment, "override", change.points, comment=reason, work=change.work)
        return self._save(seat, replace(mark, automatic=automatic.earned, version=change.version))

    def _save(self, seat: Seat, mark: Mark) -> Mark:
        [saved] = self.folder.marks.save([(seat.student.ids, mark)], source="review")
        self.look(mark.assignment, seat.handle)
        return saved


def _is_open(seat: Seat) -> bool:
    return seat.state in ("unmarked", "changed")


def _seat(student: Student, handle: str, number: int, standing: Standing) -> Seat:
    row = standing.result
    return Seat(
        student,
        handle,
        number,
        _state(standing),
        earned=row.earned if row.started else None,
        is_overridden=standing.overridden is not None,
        needs_a_person=bool(row.needs_a_person or student.problems),
        written=standing.written,
    )


def _state(standing: Standing) -> State:
    if not (standing.result.started or (standing.spec.written and standing.work.is_named_in_prose)):
        return "absent"
    if standing.spec.written and standing.written.points is None:
        return "unmarked"
    return "changed" if [*standing.written_doubts, *standing.override_doubts] else "done"

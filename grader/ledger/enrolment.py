"""Turns a roster into facts: who is in the class, and when the LMS says that their work came."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import TypeVar

from msgspec.structs import replace

from grader.gradebook import facts
from grader.gradebook.facts import Fact, HandIn, Student, Timing
from grader.gradebook.record import Record
from grader.gradebook.state import State
from grader.lms.names import is_lms_id, same_name
from grader.lms.people import Person, Submission
from grader.lms.rosters import Roster
from grader.text import UserError

_Fact = TypeVar("_Fact", bound=Fact)


def enrol(record: Record, roster: Roster) -> list[Fact]:
    """Only what is new. A roster that contradicts an earlier one is refused."""
    state = State(record)
    by_name = defaultdict(list)
    for student in state.students.values():
        if student.on_roster and student.name:
            by_name[student.name].append(student.id)
    students, matched = [], set[str]()
    for person in roster.people:
        # Moodle's ids last for one assignment, so they tell nothing of who this was before.
        ids = {state.canonical(id) for id in person.ids if not id.startswith("moodle-")}
        if all(map(is_lms_id, person.ids)) and len(by_name[person.name]) == 1:
            ids = ids or {*by_name[person.name]} - matched
        known = [record.students[id] for id in sorted(ids) if id in record.students]
        if twice := matched & {student.id for student in known}:
            raise _conflict(roster, person, min(twice))
        matched |= {student.id for student in known}
        students.append(_student(record, roster, person, known))
    new: list[Fact] = [it for it in students if it != _undated(record.students.get(it.id))]
    listed = facts.Roster(roster.path.name, [it.id for it in students if it.on_roster])
    if listed.students and (not record.roster or listed.students != record.roster.students):
        new.append(listed)
    return new


def timings(state: State, roster: Roster, in_download: list[int]) -> Iterator[Timing]:
    """A worksheet speaks of each person's latest hand-in for the one assignment that it is of."""
    record, present = state.record, set(in_download)
    by_lms_id: dict[str, list[HandIn]] = defaultdict(list)
    by_group: dict[str, list[HandIn]] = defaultdict(list)
    groups = {person.group for person in roster.people if person.group}
    for hand_in in record.hand_ins.values():
        if hand_in.lms != roster.lms:
            continue
        if group := next((name for name in groups if same_name(hand_in.label, name)), None):
            by_group[group] += [hand_in] * (hand_in.number in present)
        else:
            by_lms_id[hand_in.lms_id].append(hand_in)
    for person in roster.people:
        own = by_group.pop(person.group, []) or [it for id in person.ids for it in by_lms_id[id]]
        if person.submission and own:
            hand_in = next((it for it in own if it.number in present), own[-1])
            told = {record.timings[it.number].time for it in own if it.number in record.timings}
            old = _undated(record.timings.get(hand_in.number)) or Timing(hand_in.number)
            if (new := _timing(old, person.submission, told, hand_in.number in present)) != old:
                yield new


def _timing(old: Timing, submission: Submission, told: set[str], is_present: bool) -> Timing:
    time = _iso(submission.time)
    was_a_draft = old.draft and is_present and time > old.time  # submitting it moves its time
    if time != old.time and (old.time or time in told) and not was_a_draft:
        # It is about another version of the work.
        return replace(old, extension=_iso(submission.extension) or old.extension)
    return Timing(old.hand_in, time, submission.late, _iso(submission.extension), submission.draft)


def _student(record: Record, roster: Roster, person: Person, known: list[Student]) -> Student:
    enrolled = [student for student in known if student.on_roster and not is_lms_id(student.id)]
    others = [student.id for student in enrolled if student.id not in person.ids]
    if others and (len(others) > 1 or (person.number and _has_a_number(others[0]))):
        raise _conflict(roster, person, others[0])
    kept = (it.id for it in known if it.on_roster and person.id in it.aliases)
    id = next(kept, others[0] if others and not person.number else person.id)
    if is_lms_id(id) and known:
        id = known[0].id
    ids = {*person.ids, *(alias for student in known for alias in student.ids)}
    old = record.students.get(id) or Student(id)
    name = person.name or next((student.name for student in known if student.name), "")
    names = {each for it in known if it.on_roster for each in (it.name, *it.other_names)}
    return Student(
        id=id,
        name=name,
        section=person.section or old.section,
        aliases=sorted(it for it in ids - {id} if not _is_anothers_row(record, it, name)),
        other_names=sorted(names - {name, ""}),
        group=person.group or old.group,
        on_roster=bool(name) or not is_lms_id(id),
        is_test=person.is_test,
    )


def _has_a_number(id: str) -> bool:
    return "@" not in id and any(map(str.isdigit, id))


def _is_anothers_row(record: Record, id: str, name: str) -> bool:
    """Whether this Moodle id was last seen on the work of a group, or of someone else."""
    row = record.students.get(id) if id.startswith("moodle-") else None
    return bool(row and row.name and name and not same_name(row.name, name))


def _conflict(roster: Roster, person: Person, other: str) -> UserError:
    path, line, id = roster.path, person.line, person.id
    return UserError(
        f"{path}, row {line}: an earlier roster gave one of {id}'s ids to {other}. "
        "Correct the roster, or grade into a new folder.",
        f"{path} 第 {line} 行：{id} 的某个标识在先前的名单中属于 {other}。"
        "请改正名单，或换一个新目录评分。",
    )


def _undated(fact: _Fact | None) -> _Fact | None:
    return fact and replace(fact, at="")


def _iso(time: datetime | None) -> str:
    return time.isoformat() if time else ""

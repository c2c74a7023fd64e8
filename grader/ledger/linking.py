"""Asks the class's directory whose a hand-in is, and gives a row to whoever is new."""

from __future__ import annotations

from grader.course.model import Course
from grader.gradebook.facts import Student
from grader.gradebook.state import State
from grader.ledger.ledger import Ledger
from grader.ledger.owners import Directory, Owner
from grader.lms.names import number_and_name


def directory_of(state: State, course: Course, enrolled_only: bool = False) -> Directory:
    record = state.record
    students = [
        student
        for id, student in record.students.items()
        if state.canonical(id) == id
        if student.on_roster
        or (not enrolled_only and (id in state.students or id in state.dropped))
    ]
    return Directory(students, course, has_roster=record.roster is not None)


def welcomed(ledger: Ledger, directory: Directory, owner: Owner) -> Owner:
    if owner.newcomer:
        if owner.newcomer.id not in ledger.record.students:
            ledger.add([owner.newcomer])
        directory.add(owner.newcomer)
    return owner


def owner_now(ledger: Ledger, state: State, number: int) -> Owner:
    """What the latest `assign` that stands says, or else the hand-in's name."""
    hand_in, course = ledger.record.hand_ins[number], ledger.course
    if not (assigns := state.assigns.get(number)):
        directory = directory_of(state, course)
        return welcomed(ledger, directory, directory.owner_of(hand_in))
    name = hand_in.packed_name or (number_and_name(hand_in.label, course) or ("", ""))[1]
    ids = assigns[-1].students
    name = name if len(ids) == 1 else ""  # of a group's names, nothing says which is whose
    ledger.add([Student(id, name) for id in ids if id not in ledger.record.students])
    return Owner(ids)


def regrouped(state: State, course: Course, numbers: list[int]) -> dict[int, Owner]:
    """This download's open group work, where its table came only after it and has other members."""
    record, directory, owners = state.record, directory_of(state, course, enrolled_only=True), {}
    for number in numbers:
        binding, first = record.bindings.get(number), record.downloads[number][:1]
        if not (binding and first) or first[0].hand_ins != numbers or number in state.assigns:
            continue
        members = directory.group_of(record.hand_ins[number])
        is_open = state.closed_at.keys().isdisjoint(it.assignment for it in binding.attempts)
        if members and is_open and not binding.migrated:
            owners[number] = Owner(members)
    return owners


def relinked(ledger: Ledger, course: Course) -> dict[int, Owner]:
    """What the roster now says of the hand-ins that no roster had linked."""
    record, state = ledger.record, State(ledger.record)
    directory = directory_of(state, course, enrolled_only=True)
    everyone, owners = directory_of(state, course), {}
    for number, binding in record.bindings.items():
        is_linked = all(record.students[id].on_roster for id in binding.students)
        if number in state.assigns or (is_linked and not binding.doubt):
            continue
        owner = directory.owner_of(record.hand_ins[number])
        if owner.students and not owner.newcomer:
            owners[number] = owner
        elif (ids := [*map(state.canonical, binding.students)]) != binding.students:
            owners[number] = Owner(ids)
        elif binding.students and not binding.migrated:  # it keeps its row, and may raise a doubt
            is_contested = owner.suspects and not owner.students
            owners[number] = owner if is_contested else Owner(ids, owner.doubt, owner.suspects)
        elif not binding.students:
            owners[number] = welcomed(ledger, everyone, owner)
    return owners

"""Binds hand-ins to students and assignments, again wherever a new fact calls for it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from grader.gradebook.facts import Attempt, Binding, Dismiss
from grader.gradebook.state import State
from grader.ledger.attempts import Delivery, Timeline
from grader.ledger.ledger import Ledger
from grader.ledger.sorting import Sorting
from grader.submission.code import Layout

if TYPE_CHECKING:  # `decide` starts no workers to bind
    from grader.ledger.owners import Owner
    from grader.ledger.workers import Context, Workers

Layouts = dict[tuple[str, str], Layout]  # of new attempts, by assignment and tree


class _Task(Struct, frozen=True):
    student: str  # empty for a hand-in that is nobody's
    deliveries: list[Delivery]
    set_assignments: set[str]
    closed: set[str]  # only a decision may change an attempt at these
    accepted: set[str]  # closed, with a missing import that the TA has dismissed


def bind(
    ledger: Ledger,
    state: State,
    owners: Mapping[int, Owner],
    redo: Mapping[int, set[str]],
    workers: Workers | None = None,
) -> Layouts:
    """`owners` are those that are new, and `redo` has the assignments to work out for others.

    A batch gives its `workers`. Without them this is a TA's decision, which closing does not bar.
    """
    record, redo = ledger.record, dict(redo)
    every = {outline.id for outline in record.settings.outlines}
    bindings = dict(record.bindings)
    for number, owner in owners.items():
        old = bindings.get(number) or Binding(number)
        if number not in bindings or old.students != owner.students:
            redo[number] = every
        for id in {*map(state.unaliased, old.students)} - {*owner.students}:
            redo.update({it.number: every for it in state.hand_ins[id]})  # they may have used it
        bindings[number] = replace(
            old, students=owner.students, doubt=owner.doubt, suspects=owner.suspects
        )

    closed = {*state.closed_at} if workers else set()
    tasks = [
        _task(state, student, own, redo, closed) for student, own in _groups(state, bindings, redo)
    ]
    done = workers.map(_sort, tasks, chunk=8) if workers else ((t, _sort(ledger, t)) for t in tasks)
    layouts: Layouts = {}
    for task, (made, parsed) in sorted(done, key=lambda pair: pair[0].student):
        layouts |= parsed
        for delivery, new in zip(task.deliveries, made, strict=True):
            for number in delivery.trees if delivery.redo or new != delivery.binding else ():
                bindings[number] = _merged(state, bindings[number], task.student, new)
    _say_what_the_unread_are_about(state, bindings)
    changed = [it for number, it in bindings.items() if it != record.bindings.get(number)]
    ledger.add([replace(binding, at="") for binding in changed])
    return layouts


def _groups(
    state: State, bindings: Mapping[int, Binding], redo: Mapping[int, set[str]]
) -> list[tuple[str, list[Binding]]]:
    """Each student concerned, with all their hand-ins. One that is nobody's stands alone."""
    concerned = {id for number in redo for id in map(state.unaliased, bindings[number].students)}
    own = defaultdict(list)
    for number, binding in bindings.items():
        for id in concerned.intersection(map(state.unaliased, binding.students)):
            own[id].append(state.record.hand_ins[number])
    groups = [(id, [bindings[it.number] for it in state.in_order(own[id])]) for id in own]
    return groups + [("", [bindings[n]]) for n in redo if not bindings[n].students]


def _task(
    state: State, student: str, own: list[Binding], redo: Mapping[int, set[str]], closed: set[str]
) -> _Task:
    accepted = {
        assignment
        for it in state.of_kind(Dismiss)
        if it.question.startswith("missing ") and student in map(state.unaliased, it.students)
        for assignment in it.assignments
    }
    deliveries = [*_deliveries(state, student, own, redo)]
    return _Task(student, deliveries, state.record.set_assignments, closed, closed & accepted)


def _deliveries(
    state: State, student: str, own: list[Binding], redo: Mapping[int, set[str]]
) -> Iterator[Delivery]:
    record = state.record
    together: dict[object, list[Binding]] = defaultdict(list)
    for it in own:
        download, stamp = record.downloads[it.hand_in][0], record.hand_ins[it.hand_in].stamp
        together[id(download), stamp, it.migrated and it.hand_in, *it.students].append(it)
    unread: dict[str, int] = {}
    for bindings in together.values():
        hand_ins = [record.hand_ins[it.hand_in] for it in bindings]
        attempts = [
            replace(attempt, student=student)
            for it in bindings
            for attempt in it.attempts
            if state.unaliased(attempt.student) == student
            or (it.migrated and attempt.student == it.attempts[0].student)
        ]
        yield Delivery(
            trees={it.number: it.tree for it in hand_ins},
            purpose=state.purpose(*(it.number for it in hand_ins)),
            binding=replace(bindings[0], attempts=attempts),
            redo={each for it in hand_ins for each in redo.get(it.number, ())},
            mends={} if hand_ins[0].lms else dict(unread),
        )
        for hand_in, it in zip(hand_ins, bindings, strict=True):
            is_unread = hand_in.problems and not it.attempts
            waiting = {attempt.assignment for attempt in it.attempts if attempt.aside}
            ids = {*(state.about(it) or [""])} - waiting
            unread |= dict.fromkeys(ids, it.hand_in if is_unread else 0)


def _sort(context: Context | Ledger, task: _Task) -> tuple[list[Binding], Layouts]:
    """Goes through one student's deliveries in order, and gives each one's binding."""
    timeline = Timeline(task.student, context.course, context.files, task.set_assignments)
    made = []
    changed: set[str] = set()  # a later attempt may have drawn on an earlier one that differs now
    for delivery in task.deliveries:
        old = new = delivery.binding
        had = {it.assignment for it in old.attempts}
        redo = delivery.redo | (changed and (changed | had) - task.closed)
        redo -= task.closed & {it.assignment for it in old.attempts if not it.aside}
        if old.migrated:
            redo = (redo & delivery.purpose.named) - had
        if redo:
            new = Sorting(timeline, delivery).binding(redo)
            changed |= {it.assignment for it in new.attempts if it not in old.attempts}
            changed |= {it.assignment for it in old.attempts if it not in new.attempts}
        timeline.append(delivery, new.attempts)
        made.append(new)

    def completed(attempt: Attempt) -> Attempt:
        is_due = attempt.missing and attempt.assignment not in task.accepted
        is_latest = attempt is timeline.latest(attempt.assignment)
        return timeline.with_missing_found(attempt) if is_due and is_latest else attempt

    made = [
        it if it.migrated else replace(it, attempts=[*map(completed, it.attempts)]) for it in made
    ]
    recorded = {it.tree for delivery in task.deliveries for it in delivery.binding.attempts}
    fresh = (it for binding in made for it in binding.attempts if it.tree not in recorded)
    return made, {(it.assignment, it.tree): timeline.layout(it) for it in fresh if it.code}


def _merged(state: State, binding: Binding, student: str, made: Binding) -> Binding:
    """A delivery's attempts go under its first hand-in. A group's other members keep theirs."""
    is_first = binding.hand_in == made.hand_in
    others = {*map(state.unaliased, binding.students)} - {student}
    attempts = [it for it in binding.attempts if state.unaliased(it.student) in others]
    attempts += made.attempts if is_first else []
    attempts.sort(key=lambda attempt: (attempt.student, attempt.assignment))
    fits_nothing = made.fits_nothing and is_first
    return replace(binding, attempts=attempts, about=made.about, fits_nothing=fits_nothing)


def _say_what_the_unread_are_about(state: State, bindings: dict[int, Binding]) -> None:
    """Where a download does not say what it is for, that is what most of it turned out to be."""
    new = [it for number, it in bindings.items() if number not in state.record.bindings]
    made = [{it.assignment for it in binding.attempts} for binding in new if binding.attempts]
    counts = Counter(id for ids in made for id in ids)
    usual = sorted(id for id, count in counts.items() if 2 * count > len(made))
    for binding in new:
        if state.record.hand_ins[binding.hand_in].problems and not state.about(binding):
            bindings[binding.hand_in] = replace(binding, about=usual)

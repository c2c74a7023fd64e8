"""Binds hand-ins to students and assignments, again wherever a new fact calls for it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from grader.gradebook.facts import Attempt, Binding, Dismiss, HandIn
from grader.gradebook.state import State
from grader.ledger.attempts import Delivery, Timeline, with_missing_found
from grader.ledger.ledger import Ledger
from grader.ledger.owners import Owner
from grader.ledger.sorting import Sorting
from grader.ledger.workers import Context, Workers
from grader.submission.code import Layout, SubmittedCode

Layouts = dict[tuple[str, str], Layout]  # of new attempts, by assignment and tree


class _Task(Struct, frozen=True):
    student: str  # empty for a hand-in that is nobody's
    deliveries: list[Delivery]
    set_assignments: set[str]
    closed: set[str]  # only a decision may change an attempt at these
    settled: set[str]  # closed, with a missing import that the TA has accepted
    migrated: set[int]


class _Sorted(Struct, frozen=True):
    attempts: list[Attempt]
    about: list[str] | None = None  # None where the delivery was not looked at again
    fits_nothing: bool = False


def bind(
    ledger: Ledger,
    workers: Workers,
    owners: Mapping[int, Owner],
    redo: Mapping[int, set[str]],
    by_decision: bool = False,
) -> Layouts:
    """`owners` are those that are new, and `redo` has the assignments to work out for others."""
    record, state = ledger.record, State(ledger.record)
    every = set(workers.context.course.assignments)
    redo = defaultdict(set, redo)
    bindings = {
        number: replace(
            record.bindings.get(number) or Binding(number),
            students=owner.students,
            doubt=owner.doubt,
            suspects=owner.suspects,
        )
        for number, owner in owners.items()
    }
    own: dict[str, list[HandIn]] = {}
    for number, binding in bindings.items():
        old = record.bindings.get(number) or Binding(number)
        is_new = binding.students != old.students or number not in record.bindings
        redo[number] = every if is_new else redo[number]
        for id in {*map(state.unaliased, old.students)} - {*binding.students}:
            for other in state.hand_ins[id]:  # they may have drawn on the one that has gone
                redo[other.number] = every
    for number in redo:
        bindings.setdefault(number, record.bindings.get(number) or Binding(number))
        for id in map(state.unaliased, bindings[number].students):
            kept = [it for it in state.hand_ins.get(id, ()) if it.number not in owners]
            own.setdefault(id, kept).extend([record.hand_ins[number]] * (number in owners))

    tasks = [
        _task(state, id, hand_ins, bindings, redo, by_decision) for id, hand_ins in own.items()
    ]
    unowned = [record.hand_ins[number] for number in redo if not bindings[number].students]
    tasks += [_task(state, "", [hand_in], bindings, redo, by_decision) for hand_in in unowned]
    done = sorted(workers.map(_sort, tasks, chunk=8), key=lambda pair: pair[0].student)
    for task, (outcomes, _) in done:
        for delivery, outcome in zip(task.deliveries, outcomes, strict=True):
            for number in delivery.hand_ins:
                old = bindings.get(number) or record.bindings[number]
                bindings[number] = _updated(state, old, task.student, delivery, outcome)
    _say_what_the_unread_are_about(state, bindings)
    changed = [it for number, it in sorted(bindings.items()) if it != record.bindings.get(number)]
    ledger.add([replace(binding, at="") for binding in changed])
    return {key: layout for _, (_, layouts) in done for key, layout in layouts.items()}


def _task(
    state: State,
    student: str,
    hand_ins: list[HandIn],
    bindings: Mapping[int, Binding],
    redo: Mapping[int, set[str]],
    by_decision: bool,
) -> _Task:
    record = state.record
    together: dict[object, list[Binding]] = defaultdict(list)
    for hand_in in state.in_order(hand_ins):
        binding = bindings.get(hand_in.number) or record.bindings[hand_in.number]
        download = id(record.downloads[hand_in.number][0])
        alone = hand_in.number if binding.migrated else 0
        together[download, hand_in.stamp, alone, *binding.students].append(binding)
    deliveries = [_delivery(state, student, some, redo) for some in together.values()]
    closed = set() if by_decision else {*state.closed_at}
    accepted = {
        assignment
        for it in state.of_kind(Dismiss)
        if it.question.startswith("missing ") and student in map(state.unaliased, it.students)
        for assignment in it.assignments
    }
    migrated = {it.hand_in for some in together.values() for it in some if it.migrated}
    return _Task(student, deliveries, record.set_assignments, closed, closed & accepted, migrated)


def _delivery(
    state: State, student: str, bindings: list[Binding], redo: Mapping[int, set[str]]
) -> Delivery:
    record, numbers = state.record, [binding.hand_in for binding in bindings]
    first = record.downloads[numbers[0]][0]
    forced = {id for n in numbers for it in state.assigns.get(n, ()) for id in it.assignments}
    named = {id for n in numbers for it in record.downloads[n] if it.named for id in it.assignments}
    covered = {*first.assignments, *named, *forced}
    for later in (download for number in numbers for download in record.downloads[number][1:]):
        covered |= {*later.assignments} - {*first.earlier}
    recorded = [
        replace(attempt, student=student)
        for binding in bindings
        for attempt in binding.attempts
        if state.unaliased(attempt.student) == student
        or (binding.migrated and attempt.student == binding.attempts[0].student)
    ]
    course = {outline.id for outline in record.settings.outlines}
    return Delivery(
        hand_ins=numbers,
        trees=[record.hand_ins[number].tree for number in numbers],
        covered=covered & course,
        named=(named | forced) & course,
        forced=forced & course,
        about=[id for id in first.about if id in course],
        attempts=recorded,
        redo={id for number in numbers for id in redo.get(number, ())},
        mends=_unread_before(state, student, record.hand_ins[numbers[0]]),
    )


def _unread_before(state: State, student: str, hand_in: HandIn) -> dict[str, int]:
    """By assignment, the unreadable hand-in that this one may be the unpacked copy of."""
    record = state.record
    found: dict[str, int] = {}
    for other in () if hand_in.lms else state.hand_ins.get(student, ()):
        binding = record.bindings[other.number]
        if other.number < hand_in.number:
            is_unread = other.problems and not binding.attempts
            about = binding.about or record.downloads[other.number][0].about or [""]
            found |= dict.fromkeys(about, other.number if is_unread else 0)
    return found


def _sort(context: Context, task: _Task) -> tuple[list[_Sorted], Layouts]:
    timeline = Timeline(task.student, context.course, context.files, task.set_assignments)
    outcomes = []
    changed: set[str] = set()  # a later attempt may have drawn on an earlier one that differs now
    for delivery in task.deliveries:
        had = {attempt.assignment for attempt in delivery.attempts}
        gone_out = task.closed & {it.assignment for it in delivery.attempts if not it.aside}
        outcome = _Sorted(delivery.attempts)
        redo = (delivery.redo | (changed and (changed | had) - task.closed)) - gone_out
        if delivery.hand_ins[0] in task.migrated:
            redo = (redo & delivery.named) - had
        sorting = Sorting(timeline, delivery)
        if redo & (delivery.covered | had) or (redo and sorting.may_hold(redo)):
            attempts = [it for it in delivery.attempts if it.assignment not in redo]
            attempts += [it for it in sorting.attempts if it.assignment in redo]
            attempts.sort(key=lambda attempt: attempt.assignment)
            outcome = _Sorted(attempts, sorting.about, sorting.fits_nothing)
            changed |= {it.assignment for it in attempts if it not in delivery.attempts}
            changed |= {it.assignment for it in delivery.attempts if it not in attempts}
        timeline.append(delivery, outcome.attempts)
        outcomes.append(outcome)
    for delivery, outcome in zip(task.deliveries, outcomes, strict=True):
        for place, attempt in enumerate(outcome.attempts):
            is_fixed = attempt.assignment in task.settled or delivery.hand_ins[0] in task.migrated
            if attempt.missing and attempt is timeline.latest(attempt.assignment) and not is_fixed:
                outcome.attempts[place] = with_missing_found(timeline, attempt)
    recorded = [it for delivery in task.deliveries for it in delivery.attempts]
    new = [it for outcome in outcomes for it in outcome.attempts if it not in recorded]
    return outcomes, {(it.assignment, it.tree): _layout(timeline, it) for it in new if it.code}


def _layout(timeline: Timeline, attempt: Attempt) -> Layout:
    """What grading would find in the attempt's files. It costs little while they are parsed."""
    files = timeline.files.read_all(timeline.tree(attempt.tree))
    return SubmittedCode(files, timeline.course).layout(attempt.assignment)


def _updated(
    state: State, binding: Binding, student: str, delivery: Delivery, outcome: _Sorted
) -> Binding:
    """A delivery's attempts go under its first hand-in. A group's others keep theirs."""
    is_first = binding.hand_in == delivery.hand_ins[0]
    others = {*map(state.unaliased, binding.students)} - {student}
    attempts = [it for it in binding.attempts if state.unaliased(it.student) in others]
    attempts += outcome.attempts if student and is_first else []
    attempts.sort(key=lambda attempt: (attempt.student, attempt.assignment))
    if outcome.about is None:
        return replace(binding, attempts=attempts)
    fits_nothing = outcome.fits_nothing and is_first
    return replace(binding, attempts=attempts, about=outcome.about, fits_nothing=fits_nothing)


def _say_what_the_unread_are_about(state: State, bindings: dict[int, Binding]) -> None:
    """Where a download does not say what it is for, that is what most of it turned out to be."""
    record = state.record
    new = {number: it for number, it in bindings.items() if number not in record.bindings}
    made = [{it.assignment for it in binding.attempts} for binding in new.values()]
    counts = Counter(id for ids in made for id in ids)
    usual = sorted(id for id, count in counts.items() if 2 * count > sum(map(bool, made)))
    for number, binding in new.items():
        is_told = binding.about or record.downloads[number][0].about
        if record.hand_ins[number].problems and not is_told:
            bindings[number] = replace(binding, about=usual)

"""Carries out a TA's decision: records it, grades what it calls for, and writes the gradebook."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from itertools import product
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from grader.gradebook.book import Gradebook
from grader.gradebook.changes import Change, cells_of, changes_since
from grader.gradebook.facts import (
    Assign,
    Binding,
    Count,
    Decision,
    Dismiss,
    Drop,
    Reopen,
    Student,
    Undo,
)
from grader.gradebook.jobs import jobs_of
from grader.gradebook.state import Cell, CellDecision, State
from grader.gradebook.verbs import read_decision
from grader.ledger.ledger import Ledger, locked
from grader.ledger.outputs import refuse_newer_results, write_outputs
from grader.text import Text

if TYPE_CHECKING:
    from grader.ledger.workers import Workers


class Outcome(Struct, frozen=True):
    decision: int  # its number, by which it can be undone
    changes: list[Change]
    warnings: list[Text]


def decide(
    ledger: Ledger, words: Sequence[str], reason: str = "", unconfined: bool = False
) -> Outcome:
    """`words` are those after `grader decide DIR`. A decision that is refused leaves no trace."""
    refuse_newer_results(ledger)
    with ExitStack() as stack:
        workers = None
        with ledger.transaction():
            book = ledger.numbered() if "dismiss" in words[:1] else ledger.gradebook()
            decision = replace(read_decision(book, words), reason=reason.strip())
            subject = _undone_by(ledger, decision) if isinstance(decision, Undo) else decision
            before = cells_of(book, _reach(book, subject))
            since = len(ledger.record.facts)
            ledger.add([decision])
            number = len(ledger.record.decisions)
            if isinstance(subject, Assign) and not _is_only_a_time(book, decision):
                workers = _workers(ledger, stack)
                _rebind(ledger, workers, subject)
            may_need_grading = isinstance(decision, Assign | Count | Reopen | Undo)
            if jobs := jobs_of(ledger.gradebook()) if may_need_grading else []:
                from grader.ledger.grading import queue, require_confinement

                require_confinement(unconfined)
                workers = workers or _workers(ledger, stack)
                queue(ledger, jobs, since)
        changes = []
        if jobs and workers:
            from grader.ledger.grading import finish, grade_queue

            changes = grade_queue(ledger, workers).changes
            finish(ledger)
        changes = [*dict.fromkeys([*changes_since(before, ledger.gradebook()), *changes])]
        return Outcome(number, changes, write_outputs(ledger))


def _undone_by(ledger: Ledger, undo: Undo) -> Decision:
    return ledger.record.decisions[ledger.record.number_of_decision[undo.decision] - 1]


def _is_only_a_time(book: Gradebook, decision: Decision) -> bool:
    if not isinstance(decision, Assign) or decision.assignments:
        return False
    binding = book.record.bindings[decision.hand_in]
    return binding.students == decision.students and not binding.doubt


def _reach(book: Gradebook, decision: Decision) -> Iterable[Cell] | None:
    """The cells that it can change. None stands for all."""
    record, canonical = book.record, book.state.canonical
    match decision:
        case Dismiss():
            return []
        case Reopen():
            return product(book.state.students, [decision.assignment])
        case Assign():
            bindings = (it for it in record.all(Binding) if it.hand_in == decision.hand_in)
            students = {*decision.students, *(id for it in bindings for id in it.students)}
            return product(map(canonical, students), book.outlines)
        case _ if isinstance(decision, CellDecision | Drop):
            return product([canonical(decision.student)], book.outlines)
    return None


def _workers(ledger: Ledger, stack: ExitStack) -> Workers:
    from grader.ledger.workers import Context, Workers

    stack.enter_context(locked(ledger.root))
    context = Context(ledger.course, ledger.seed, ledger.settings.timeout, ledger.files)
    return stack.enter_context(Workers(context))


def _rebind(ledger: Ledger, workers: Workers, changed: Assign) -> None:
    from grader.ledger.binding import bind
    from grader.ledger.intake import owner_without_assign
    from grader.ledger.owners import Owner
    from grader.lms.plain import number_and_name

    course, number = workers.context.course, changed.hand_in
    if standing := State(ledger.record).assigns.get(number):
        owner = Owner(standing[-1].students)
        hand_in = ledger.record.hand_ins[number]
        name = hand_in.packed_name or (number_and_name(hand_in.label, course) or ("", ""))[1]
        ledger.add([Student(id, name) for id in owner.students if id not in ledger.record.students])
    else:
        owner = owner_without_assign(ledger, course, number)
    bind(ledger, workers, {number: owner}, {number: {*changed.assignments}}, by_decision=True)

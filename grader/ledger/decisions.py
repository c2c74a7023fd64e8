"""Carries out a TA's decision: records it, grades what it calls for, and writes the gradebook."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import ExitStack, nullcontext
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
    Retract,
    Undo,
)
from grader.gradebook.jobs import jobs_of
from grader.gradebook.state import Cell, CellDecision, State
from grader.gradebook.verbs import read_decision
from grader.ledger.ledger import Ledger, locked
from grader.ledger.outputs import refuse_newer_results, write_outputs
from grader.text import Text, UserError

if TYPE_CHECKING:
    from grader.ledger.workers import Workers


class Outcome(Struct, frozen=True):
    decision: int  # its number, by which it can be undone
    changes: list[Change]
    warnings: list[Text]


def decide(
    ledger: Ledger,
    words: Sequence[str],
    reason: str = "",
    unconfined: bool = False,
    workers: Workers | None = None,
) -> Outcome:
    """`words` are those after `grader decide DIR`. A decision that is refused leaves no trace.

    `workers` are any that were started early, in case there is something to grade.
    """
    refuse_newer_results(ledger)
    with ExitStack() as stack:
        with ledger.transaction():
            book = ledger.numbered() if "dismiss" in words[:1] else ledger.gradebook()
            decision = replace(read_decision(book, words), reason=reason.strip())
            subject = ledger.record.subject_of(decision)
            before, since = cells_of(book, _reach(book, subject)), len(ledger.record.facts)
            ledger.add([decision])
            number = len(ledger.record.decisions)
            if isinstance(subject, Assign | Retract) and not _is_only_a_time(book, decision):
                if decision is subject:  # which costs less than a new state
                    book.state.add_decision(decision)
                state = book.state if decision is subject else State(ledger.record)
                _bind_again(ledger, state, subject)
            if isinstance(decision, Assign) and decision.assignments:
                _refuse_if_empty(ledger.record.bindings[decision.hand_in])
            book, jobs = ledger.gradebook(), []
            if isinstance(decision, Assign | Count | Reopen | Retract | Undo):
                reached = map(book.find, dict.fromkeys(student for student, _ in before))
                jobs = jobs_of(book, filter(None, reached))
            if jobs:
                from grader.ledger.grading import cells_last_told, queue, require_confinement

                require_confinement(unconfined)
                stack.enter_context(locked(ledger.root))
                before |= cells_last_told(ledger)  # a stopped batch is about to be finished too
                queue(ledger, jobs, since)
        if jobs:
            _grade(ledger, workers)
    changes = changes_since(before, ledger.gradebook())
    return Outcome(number, changes, write_outputs(ledger))


def _refuse_if_empty(binding: Binding) -> None:
    if binding.fits_nothing:
        raise UserError(
            f"Hand-in {binding.hand_in} has nothing that can be graded by itself. Ask the student "
            "for all their work and run `grader batch` on it, or dismiss the question.",
            f"第 {binding.hand_in} 份提交中没有可以单独评分的内容。"
            "请向学生索取完整的作业并运行 `grader batch`，或用 dismiss 维持现状。",
        )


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
        case Retract():
            owners = {id for n in decision.hand_ins for id in record.bindings[n].students}
            column = product(book.state.students, [decision.assignment])
            return [*column, *product(map(canonical, owners), book.outlines)]
        case _ if isinstance(decision, CellDecision | Drop):
            return product([canonical(decision.student)], book.outlines)
    return None


def _bind_again(ledger: Ledger, state: State, changed: Assign | Retract) -> None:
    from grader.ledger.binding import bind

    if isinstance(changed, Assign):
        from grader.ledger.linking import owner_now

        owners = {changed.hand_in: owner_now(ledger, state, changed.hand_in)}
        bind(ledger, state, owners, {changed.hand_in: {*changed.assignments}})
    else:
        redo = {n: state.purpose(n).named | {changed.assignment} for n in changed.hand_ins}
        bind(ledger, state, {}, redo)


def _grade(ledger: Ledger, early: Workers | None) -> None:
    from grader.ledger.grading import finish, grade_queue
    from grader.ledger.workers import Context, Workers

    context = Context(ledger.course, ledger.seed, ledger.settings.timeout, ledger.files)
    with nullcontext(early) if early else Workers(context) as workers:
        workers.context = context
        grade_queue(ledger, workers)
    finish(ledger)

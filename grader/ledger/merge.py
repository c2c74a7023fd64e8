"""Takes in the marks, overrides and explanations of another copy of the class folder.

Each has the same uid in every copy and names the marks that it replaced. So merging is a union of
sets, which gives the same result in any order and however often it is done.
"""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader.gradebook.book import Gradebook
from grader.gradebook.facts import Decision, Dismiss, Explanation, Fact, Mark, SheetRows, Undo
from grader.ledger.ledger import Ledger
from grader.ledger.opening import open_class
from grader.text import UserError


class Merged(NamedTuple):
    answers: int  # those with a mark or override that is new here
    explanations: int
    strangers: list[str]  # whose marks were left, since this folder has no such student or work
    other_decisions: int  # such as extensions, which stay in the copy


def merge_marks(ledger: Ledger, other_root: Path) -> Merged:
    with open_class(other_root) as other:
        theirs = other.gradebook()
        if other.seed != ledger.seed:
            raise UserError(
                f"{other_root} is another class's folder, not a copy of {ledger.root}. To take "
                f"its marks anyway, write them out with `grader mark {other_root} --sheet FILE`.",
                f"{other_root} 是另一个班级的目录，不是 {ledger.root} 的副本。如仍要导入其评分，"
                f"请先用 `grader mark {other_root} --sheet FILE` 导出。",
            )
    with ledger.transaction():
        ours = ledger.gradebook()
        known = set(ledger.record.place_of_decision)
        shared = {it.uid for it in ledger.record.decisions if isinstance(it, Mark | Explanation)}
        taken: list[Decision] = []
        strangers, left = set(), 0
        for decision in theirs.record.decisions:
            if decision.uid in known:
                continue
            if isinstance(decision, Mark):
                student = _our_id(ours, theirs, decision.student)
                if not student or decision.assignment not in ours.graded:
                    strangers.add(f"{decision.student} {decision.assignment}")
                    continue
                decision = replace(decision, student=student)
            elif not isinstance(decision, Explanation) and not (
                isinstance(decision, Undo) and decision.decision in shared
            ):
                is_undone = decision.uid in theirs.record.undone
                left += not (is_undone or isinstance(decision, Undo | Dismiss))
                continue
            shared.add(decision.uid)
            taken.append(decision)
        facts: list[Fact] = [*taken, *_new_rows(ours, theirs, strangers)]
        ledger.add(facts)
    return Merged(
        answers=len({(it.student, it.assignment) for it in taken if isinstance(it, Mark)}),
        explanations=sum(isinstance(it, Explanation) for it in taken),
        strangers=sorted(strangers),
        other_decisions=left,
    )


def _our_id(ours: Gradebook, theirs: Gradebook, id: str) -> str:
    """Either folder may have had a roster since the copy was made."""
    row = theirs.find(id)
    for known in (id, *(row.student.ids if row else ())):
        if ours.state.canonical(known) in ours.record.students:
            return ours.state.canonical(known)
    return ""


def _new_rows(ours: Gradebook, theirs: Gradebook, strangers: set[str]) -> list[SheetRows]:
    known = {row for fact in ours.record.all(SheetRows) for row in fact.rows}
    rows = {
        (_our_id(ours, theirs, student), assignment, rest)
        for fact in theirs.record.all(SheetRows)
        for student, assignment, rest in fact.rows
        if f"{student} {assignment}" not in strangers
    }
    return [SheetRows(sorted(rows - known))] if rows - known else []

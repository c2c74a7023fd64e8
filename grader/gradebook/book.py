"""The gradebook: every score and question, as a pure function of the facts and the policy."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cached_property

from msgspec.structs import replace

from grader.gradebook import class_questions, questions
from grader.gradebook.facts import (
    Adjust,
    Asked,
    Decision,
    Dismiss,
    Excuse,
    Explanation,
    Fact,
    Finished,
    Mark,
    Outline,
    Queued,
    Result,
)
from grader.gradebook.hand_in_questions import of_hand_ins
from grader.gradebook.owner_questions import of_owners
from grader.gradebook.policy import Final, Policy, final_percent
from grader.gradebook.record import Record
from grader.gradebook.scores import Question, Row, Score
from grader.gradebook.scoring import score_of
from grader.gradebook.state import State

# The questions in many rows that one fact of this kind can change.
_ASKED_OF_MANY = {Result: "_outdated", Mark: "_changed_rubrics"}


class Gradebook:
    """`grader` is the version of the judge's rules now, and `now` says what is already due."""

    def __init__(
        self, record: Record, policy: Policy, grader: str = "", now: datetime | None = None
    ) -> None:
        self.record = record
        self.policy = policy
        self.state = State(record)
        self.outlines: dict[str, Outline] = {item.id: item for item in record.settings.outlines}
        self.grader = grader
        self._now = now or datetime.now(UTC)
        self._rows: dict[str, Row] = {}

    @property
    def rows(self) -> dict[str, Row]:
        """By student id, in order."""
        return {id: self.row(id) for id in self.state.students}

    def row(self, id: str) -> Row:
        if id not in self._rows:
            self._rows[id] = self._work_out(id)
        return self._rows[id]

    def score(self, student: str, assignment: str) -> Score:
        """One cell, perhaps without its questions."""
        if row := self._rows.get(student):
            return row.scores[assignment]
        return score_of(self.state, self.policy, student, self.outlines[assignment])

    def find(self, id: str) -> Row | None:
        """The row of whoever has this id or alias."""
        id = self.state.canonical(id)
        return self.row(id) if id in self.state.students else None

    @property
    def questions(self) -> list[Question]:
        """Every open question, in the order of their ids."""
        found = {it.key: it for row in self.rows.values() for it in row.questions}
        found |= {it.key: it for it in self._open(self._shared_questions)}
        ids = dict(self.record.question_ids)
        numbered = [replace(it, id=ids.setdefault(key, len(ids) + 1)) for key, it in found.items()]
        return sorted(numbered, key=lambda question: question.id)

    @cached_property
    def graded(self) -> list[str]:
        """The assignments that any batch has covered, in course order."""
        covered = {assignment for _, assignment, _ in self.record.results}
        for id in self.record.retracted.intersection(self.outlines):
            if not any(self.score(student, id).attempts for student in self.state.students):
                covered.discard(id)
        return [id for id in self.outlines if id in covered]

    @property
    def due_and_ungraded(self) -> list[str]:
        """The assignments that count in the final grade, though no download has covered them."""
        final = self.policy.final or Final()
        return [
            id
            for id, due in self.policy.due.items()
            if id in self.outlines and id not in self.graded
            if final.weight_of(self.outlines[id])
            if self.policy.has_passed(due, self._now)
        ]

    @cached_property
    def enrolled(self) -> set[str]:
        """Those on the latest roster."""
        roster = self.record.roster
        return set(map(self.state.canonical, roster.students)) if roster else set()

    @cached_property
    def explanations(self) -> list[Explanation]:
        """The latest for each group of wrong answers."""
        given = sorted(self.state.of_kind(Explanation), key=lambda item: item.at)
        latest = {(item.assignment, item.function, item.signature): item for item in given}
        return [item for item in latest.values() if item.text]

    def is_set(self, assignment: str) -> bool:
        return assignment in self.record.set_assignments

    def is_closed(self, assignment: str) -> bool:
        return assignment in self.state.closed_at

    def absorb(self, facts: Sequence[Fact]) -> bool:
        """Takes account of facts that the record has gained, at the cost of their rows alone.

        False if any could reach further, in which case this gradebook is out of date.
        """
        for fact in facts:
            match fact:
                case Mark() | Excuse() | Adjust():
                    touched = [fact.student]
                case Dismiss():
                    touched = fact.students
                case Result():
                    touched = self.record.bindings[fact.hand_in].students if fact.hand_in else []
                case Asked():
                    rows = self._rows.items()
                    touched = [id for id, row in rows if not all(it.id for it in row.questions)]
                case Queued() | Finished():
                    touched = []
                case _:
                    return False
            if isinstance(fact, Decision):
                self.state.add_decision(fact)
            for id in touched:
                self._rows.pop(self.state.canonical(id), None)
        kinds = {*map(type, facts)}
        if Result in kinds:
            vars(self).pop("graded", None)
        return all(self._is_still(name) for kind, name in _ASKED_OF_MANY.items() if kind in kinds)

    def _is_still(self, name: str) -> bool:
        """Whether a cached property, worked out again, is what any rows were made with."""
        old = vars(self).pop(name, None)
        return old is None or old == getattr(self, name)

    def _work_out(self, id: str) -> Row:
        state = self.state
        scores = {it.id: score_of(state, self.policy, id, it) for it in self.outlines.values()}
        asked = [*self._shared_by_student.get(id, ())]
        for score in scores.values():
            if score.attempts or score.asides or score.marks or score.overrides:
                asked += questions.of_score(state, self.policy, id, score)
        if asked := self._open(asked):
            for assignment, score in scores.items():
                own = [it for it in asked if it.kind != "outdated" and it.concerns(assignment)]
                scores[assignment] = replace(score, questions=[] if score.excuse else own)
        final = self.policy.final
        percent = final_percent(final, [*filter(self._is_owed, scores.values())]) if final else None
        return Row(state.students[id], scores, asked, state.hand_ins[id], percent)

    def _is_owed(self, score: Score) -> bool:
        """Whether the final grade takes this cell in. Missing work waits until it is due."""
        if score.excuse:
            return False
        if score.points is not None or self.is_closed(score.outline.id):
            return True
        return bool(score.due) and self.policy.has_passed(score.due, self._now)

    def _open(self, asked: list[Question]) -> list[Question]:
        ids, dismissed = self.record.question_ids, self.state.dismissed
        return [replace(it, id=ids.get(it.key, 0)) for it in asked if it.key not in dismissed]

    @cached_property
    def _shared_questions(self) -> list[Question]:
        """Those about a hand-in or the class, which may concern many students or none."""
        of_each = [*of_owners(self.state), *of_hand_ins(self.state)]
        of_each.sort(key=lambda question: question.hand_in)
        return [*of_each, *self._outdated, *self._changed_rubrics]

    @cached_property
    def _outdated(self) -> list[Question]:
        return [*class_questions.of_outdated_results(self.state, self.policy, self.grader)]

    @cached_property
    def _changed_rubrics(self) -> list[Question]:
        return [*class_questions.of_changed_rubrics(self.state)]

    @cached_property
    def _shared_by_student(self) -> dict[str, list[Question]]:
        found = defaultdict(list)
        for question in self._shared_questions:
            for student in question.students:
                found[student].append(question)
        return found

"""Where the class stands once aliases are followed and undone decisions are left out."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from operator import attrgetter
from typing import Any, TypeVar

from grader.gradebook.facts import (
    Adjust,
    Assign,
    Attempt,
    Binding,
    Count,
    Dated,
    Decision,
    Dismiss,
    Drop,
    Excuse,
    Extend,
    HandIn,
    Mark,
    Reopen,
    Student,
)
from grader.gradebook.purpose import Purpose, purpose_of
from grader.gradebook.record import Record

Cell = tuple[str, str]  # a student and an assignment
CellDecision = Mark | Count | Extend | Excuse | Adjust

_Decision = TypeVar("_Decision", bound=Decision)


class State:
    def __init__(self, record: Record) -> None:
        self.record = record
        self._standing: dict[type[Decision], list[Any]] = defaultdict(list)
        self._aliases = {
            alias: student.id for student in record.students.values() for alias in student.aliases
        }
        self._merged = dict(self._aliases)
        self.hand_ins: dict[str, list[HandIn]] = defaultdict(list)  # by student, oldest first
        for number, binding in record.bindings.items():
            for id in dict.fromkeys(map(self.canonical, binding.students)):
                self.hand_ins[id].append(record.hand_ins[number])
        emptied = self._follow_emptied_rows()
        self.attempts: dict[Cell, list[tuple[HandIn, Attempt]]] = defaultdict(list)
        for id, hand_ins in self.hand_ins.items():
            hand_ins[:] = self.in_order(hand_ins)
            for hand_in in hand_ins:
                for attempt in record.bindings[hand_in.number].attempts:
                    if attempt.student == id or self.canonical(attempt.student) == id:
                        self.attempts[id, attempt.assignment].append((hand_in, attempt))

        self.decisions: dict[Cell, list[CellDecision]] = defaultdict(list)  # all but the marks
        self.marks: dict[Cell, list[Mark]] = defaultdict(list)
        self.assigns: dict[int, list[Assign]] = defaultdict(list)  # by hand-in
        self.dismissed: set[str] = set()
        for decision in record.decisions:
            if decision.uid not in record.undone:
                self.add_decision(decision)
        self.dropped = {self.canonical(drop.student): drop for drop in self.of_kind(Drop)}
        self.students: dict[str, Student] = {
            id: student
            for id, student in sorted(record.students.items())
            if not (id in self._merged or id in emptied or id in self.dropped or student.is_test)
        }
        self._dated = {n: dated.time for dated in self.of_kind(Dated) for n in dated.hand_ins}

        places = record.place_of_decision
        self.reopened_at = {it.assignment: places[it.uid] for it in self.of_kind(Reopen)}
        self.closed_at: dict[str, int] = {}
        for place, closing in record.closings:
            for assignment in closing.assignments:
                if place > self.reopened_at.get(assignment, 0):
                    self.closed_at.setdefault(assignment, place)

    def canonical(self, id: str) -> str:
        """The id under which this one's owner has their row."""
        return self._merged.get(id, id)

    def unaliased(self, id: str) -> str:
        """Like `canonical`, but a row that has lost its hand-ins is itself, and may get others."""
        return self._aliases.get(id, id)

    @cached_property
    def ids_by_name(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for student in self.students.values():
            found[student.name].append(student.id)
        return found

    @cached_property
    def hand_in_names(self) -> set[str]:
        return {hand_in.name for hand_in in self.record.hand_ins.values()}

    @cached_property
    def hand_ins_by_contents(self) -> dict[str, list[HandIn]]:
        found = defaultdict(list)
        for hand_in in self.record.hand_ins.values():
            found[self.contents_of(hand_in)].append(hand_in)
        return found

    def contents_of(self, hand_in: HandIn) -> str:
        """What renaming it leaves as it is. A loose script's own name is part of its tree."""
        attempts = self.record.bindings[hand_in.number].attempts
        is_loose = attempts and hand_in.name.endswith((".py", ".ipynb"))
        return attempts[-1].work if is_loose else hand_in.tree

    def of_kind(self, kind: type[_Decision]) -> list[_Decision]:
        """The decisions of this kind that have not been undone, oldest first."""
        return self._standing[kind]

    def add_decision(self, decision: Decision) -> None:
        self._standing[type(decision)].append(decision)
        if type(decision) is Mark:
            self.marks[self.canonical(decision.student), decision.assignment].append(decision)
        elif isinstance(decision, CellDecision):
            self.decisions[self.canonical(decision.student), decision.assignment].append(decision)
        elif isinstance(decision, Dismiss):
            self.dismissed.add(decision.question)
        elif isinstance(decision, Assign):
            self.assigns[decision.hand_in].append(decision)

    def purpose(self, *hand_ins: int) -> Purpose:
        """Of one hand-in, or of several that came together."""
        downloads = [it for number in hand_ins for it in self.record.downloads[number]]
        return purpose_of(downloads, (it for n in hand_ins for it in self.assigns.get(n, ())))

    def about(self, binding: Binding) -> list[str]:
        """The assignments that a hand-in is for, by its code or else by its download."""
        downloads = self.record.downloads[binding.hand_in]
        return binding.about or (downloads[0].about if downloads else [])

    def in_order(self, hand_ins: list[HandIn]) -> list[HandIn]:
        """By arrival, except that the LMS's own order holds among those that it has stamped."""
        ordered: list[HandIn] = []
        stamps: list[str] = []
        for hand_in in sorted(hand_ins, key=attrgetter("number")):
            place = len(ordered)
            timing = self.record.timings.get(hand_in.number)
            if stamp := hand_in.stamp or (timing.time if timing else ""):
                later = (n for n in range(place) if stamps[n] > stamp)
                place = next((n for n in later if ordered[n].lms == hand_in.lms), place)
            ordered.insert(place, hand_in)
            stamps.insert(place, stamp)
        return ordered

    def time_of(self, hand_in: HandIn) -> str:
        """A person's word on this one hand-in comes first, then the LMS's, then `batch --at`."""
        for assign in reversed(self.assigns.get(hand_in.number, ())):
            if assign.time:
                return assign.time
        timing = self.record.timings.get(hand_in.number)
        return hand_in.time or (timing and timing.time) or self._dated.get(hand_in.number, "")

    @cached_property
    def first_dated(self) -> dict[str, int]:
        """Of each assignment where half of the attempts have a time, the first such hand-in."""
        hand_ins: dict[str, list[HandIn]] = defaultdict(list)
        for (_, id), made in self.attempts.items():
            hand_ins[id] += [hand_in for hand_in, attempt in made if not attempt.aside]
        dated = {id: [it.number for it in own if self.time_of(it)] for id, own in hand_ins.items()}
        return {id: min(own) for id, own in dated.items() if 0 < len(hand_ins[id]) <= 2 * len(own)}

    @cached_property
    def first_with_a_worksheet(self) -> int:
        return min((n for n, timing in self.record.timings.items() if timing.time), default=0)

    def is_flagged_late(self, hand_in: HandIn) -> bool:
        timing = self.record.timings.get(hand_in.number)
        return timing.late if timing else hand_in.late

    def _follow_emptied_rows(self) -> set[str]:
        """A row that only a hand-in made goes when the hand-in does, and its marks go along."""
        emptied = set()
        for id, number in self.record.last_hand_in.items():
            if id in self.hand_ins or id in self._merged or self.record.students[id].on_roster:
                continue
            emptied.add(id)
            if len(heirs := self.record.bindings[number].students) == 1:
                self._merged[id] = self.canonical(heirs[0])
        return emptied

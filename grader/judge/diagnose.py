"""The third step: names the mistake behind wrong answers. Silence beats a wrong name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Literal

import numpy as np

from grader.authoring import Diagnosis, Sample
from grader.course.code import blaming_the_course, from_checks
from grader.course.key import WrongAnswers
from grader.course.model import Arguments
from grader.course.spec import Check
from grader.judge.run import Run
from grader.sandbox.wire import Outcome, Raised, Returned
from grader.values.compare import matches, pair_up
from grader.values.encoding import Opaque, encode
from grader.values.fields import Field, Numbers
from grader.values.reading import WrongAnswer


class Answers:
    """What one function of the student's returned, on the cases where it returned anything."""

    def __init__(self, run: Run, function: str) -> None:
        self.run = run
        self.function = function
        self.rules = run.assignment.spec.functions[function]
        self._cases = run.cases[function]
        self._expected = [index for index, case in enumerate(self._cases) if not case.raises]
        self._values = {
            index: outcome.value
            for index in self._expected
            if isinstance(outcome := run.outcomes[function].get(index), Returned)
        }
        self._paired: dict[tuple[str, ...], dict[int, list[Field]]] = {}
        self._effects: dict[int, tuple[set[str], set[str]]] = {}

    def paired(self, only: Sequence[str] = ()) -> dict[int, list[Field]]:
        """The well-formed answers by case, or none if they are too few to draw conclusions from."""
        if (chosen := tuple(only)) not in self._paired:
            found = {}
            for index, value in self._values.items():
                try:
                    found[index] = pair_up(self._cases[index].want, value, self.rules, only)
                except WrongAnswer:
                    continue
            self._paired[chosen] = found if 2 * len(found) >= len(self._expected) else {}
        return self._paired[chosen]

    @property
    def are_complete(self) -> bool:
        return len(self.paired()) == len(self._expected)

    def are_telling(self, check: Check) -> bool:
        """Words and whole numbers can fit a mistake by luck, unless every case has an answer."""
        is_answered = len(self.paired(check.fields)) == len(self._expected)
        return is_answered or bool(_wrong_reals(self.paired(check.fields)))

    def matching(
        self, rows: Iterable[WrongAnswers], only: Sequence[str] = ()
    ) -> Iterator[WrongAnswers]:
        """The rows that give these same answers on every case."""
        order = [index for index in self._cheapest_first if index in self.paired(only)]
        for row in rows if order else ():
            if all(self._agrees(row.answers[index], index, only) for index in order):
                yield row

    @cached_property
    def misshapen(self) -> list[int]:
        """The cases where it returned another form than the right answer's, or did not raise."""
        return [
            index
            for index, outcome in sorted(self.run.outcomes[self.function].items())
            if isinstance(outcome, Returned) and not self.rules.open
            if self._cases[index].raises or not self._has_form(self._cases[index].want, index)
        ]

    @property
    def differ(self) -> bool:
        """One answer to everything, such as None, would fit many a mistake by luck."""
        return len({*map(encode, self._values.values())}) > 1

    def is_misshapen_in(self, check: Check) -> bool:
        return any(not it.fields and it.index in self.misshapen for it in self.run.misses(check))

    def wholly_matching(self, rows: Iterable[WrongAnswers]) -> Iterator[WrongAnswers]:
        """The rows that end every case as it does, even with too short a list or with None."""
        order = sorted(range(len(self._cases)), key=lambda index: index not in self.misshapen)
        return (row for row in rows if all(self._ends_as(row.answers[at], at) for at in order))

    @cached_property
    def variants(self) -> list[WrongAnswers]:
        """The catalogued mistakes that explain every answer alone."""
        singles = [row for row in self._catalogue if len(row.mistakes) == 1]
        whole = list(self.wholly_matching(singles)) if self.misshapen else []
        return whole or list(self.matching(singles))

    @cached_property
    def combinations(self) -> list[WrongAnswers]:
        """The first set of catalogued mistakes that explains every answer."""
        several = (row for row in self._catalogue if len(row.mistakes) > 1)
        rows = self.matching(row for row in several if not self._is_ruled_out(row.parts))
        return [row] if (row := next(rows, None)) else []

    def explained(
        self, only: Sequence[str], first: int | None = None, more: Iterable[Sample] = ()
    ) -> list[Diagnosis]:
        """What the course's own explainer makes of them. It may quote the `first` case."""
        paired = self.paired()
        if not self.rules.explain or not paired or first not in (None, *paired):
            return []
        samples = [
            self.sample(self._cases[index].args, self._cases[index].want, paired[index])
            for index in sorted(paired, key=lambda index: index != first)
        ]
        with blaming_the_course(self.run.assignment), np.errstate(all="ignore"):
            explain = from_checks(self.run.assignment, self.rules.explain)
            return list(explain([*samples, *more], list(only)))

    def sample(self, args: Arguments, want: Any, fields: list[Field]) -> Sample:
        return Sample(args, as_arrays(fields), want)

    @cached_property
    def _catalogue(self) -> Sequence[WrongAnswers]:
        return self.run.key.wrong_answers(self.run.assignment, self.function)

    @cached_property
    def _cheapest_first(self) -> list[int]:
        """One case rules most variants out, so the one that is least work to answer goes first."""
        return sorted(self._values, key=lambda index: len(encode(self._cases[index].want)))

    def beside(self, wrong: Any, index: int, only: Sequence[str]) -> list[Field]:
        """One answer beside what a mistake gives. No fields, if they differ in form."""
        return self._pair_up(wrong, self._values[index], only)

    def _is_ruled_out(self, pair: Sequence[WrongAnswers]) -> bool:
        """Where only one mistake of a pair acts, the student's answer is that mistake's alone."""
        if not pair or not self.paired():
            return False
        (first, first_agrees), (second, second_agrees) = map(self._effect, pair)
        apart = first ^ second
        # A mistake that changes no array alone may still do so in company.
        return bool(first and second and apart) and not apart & (
            first & first_agrees | second & second_agrees
        )

    def _effect(self, row: WrongAnswers) -> tuple[set[str], set[str]]:
        """On one case: the arrays that a mistake changes, and those in which the student agrees.

        Single numbers are left out, as they may hang on a choice that is the same by luck.
        """
        if id(row) not in self._effects:
            index = next(index for index in self._cheapest_first if index in self.paired())
            wrong = row.answers[index]
            self._effects[id(row)] = (
                {
                    field.name
                    for field in self._pair_up(self._cases[index].want, wrong)
                    if isinstance(field, Numbers) and field.is_real and field.shape
                    if not field.is_right
                },
                {field.name for field in self.beside(wrong, index, ()) if field.is_right},
            )
        return self._effects[id(row)]

    def _pair_up(self, want: Any, got: Any, only: Sequence[str] = ()) -> list[Field]:
        try:
            return [] if isinstance(want, Opaque) else pair_up(want, got, self.rules, only)
        except WrongAnswer:
            return []

    def _agrees(self, wrong: Any, index: int, only: Sequence[str]) -> bool:
        return matches(wrong, self._values[index], self.rules, only)

    def _has_form(self, want: Any, index: int) -> bool:
        try:
            pair_up(want, self._values[index], self.rules)
        except WrongAnswer:
            return False
        return True

    def _ends_as(self, wrong: Any, index: int) -> bool:
        outcome = self.run.outcomes[self.function].get(index)
        if not isinstance(outcome, Returned):
            kinds = outcome.error.kinds if isinstance(outcome, Raised) else []
            return isinstance(wrong, Opaque) and wrong.kind in kinds
        # Both ways, or an answer that merely has more keys would be taken for the mistake's.
        pairs = [(wrong, outcome.value), *[(outcome.value, wrong)] * (index in self.misshapen)]
        return all(matches(*pair, self.rules) for pair in pairs)


def diagnose(answers: Answers, check: Check, combine: bool = True) -> list[Diagnosis]:
    """The mistakes behind a check's wrong values. Without `combine`, only the likely are tried."""
    if combine and answers.is_misshapen_in(check) and answers.differ:
        for row in answers.wholly_matching(answers.variants):
            return list(row.mistakes)
    first = next((miss for miss in answers.run.misses(check) if miss.fields), None)
    if not first or not answers.are_telling(check):
        return []
    rows = answers.run.key.wrong_answers(answers.run.assignment, check.function)
    whole = answers.variants or (answers.combinations if combine else [])
    if not answers.are_complete:  # this check may be wrong where other fields are malformed
        whole = list(answers.matching(whole, check.fields))
    if not whole and _is_one_record_repeated(first.outcome):
        return []
    named = felt_by(answers, check, whole[0] if whole else None, rows)
    if named and not any(item.detail for item in named):
        return named
    explained = answers.explained(check.fields, first.index)  # it may add figures
    if not {item.mistake for item in explained} >= {item.mistake for item in named}:
        return named
    carries = all(item.carries for item in named)
    return [item._replace(carries=item.carries and carries) for item in explained]


def felt_by(
    answers: Answers, check: Check, whole: WrongAnswers | None, rows: Sequence[WrongAnswers]
) -> list[Diagnosis]:
    """Which mistakes to name for a check, given the row that explains whole answers, if any."""
    if check.fields and (not whole or len(whole.mistakes) > 1):
        singles = (row for row in rows if len(row.mistakes) == 1)
        local = list(answers.matching(singles, check.fields))
        if whole:  # of mistakes that act together, this check may feel only one
            whole = next((row for row in local if row.mistakes[0] in whole.mistakes), whole)
        elif len({row.mistakes[0].mistake for row in local}) == 1 and _stands_alone(answers, check):
            whole = local[0]
    return list(whole.mistakes) if whole else []


def _is_one_record_repeated(outcome: Outcome) -> bool:
    """One dict that is filled in again and again holds the last part's values under every key."""
    record = outcome.value if isinstance(outcome, Returned) else None
    parts = list(record.values()) if isinstance(record, dict) else []
    return len(parts) > 2 and all(isinstance(part, dict) and part == parts[0] for part in parts)


def _stands_alone(answers: Answers, check: Check) -> bool:
    """Whether a check's fields can show a mistake while other fields are wrong for no known cause.

    Real arrays can. A single number may hang on a choice among wrong ones, and agree by luck.
    """
    own, everywhere = _wrong_reals(answers.paired(check.fields)), _wrong_reals(answers.paired())
    return any(one.shape for one in own) or (bool(own) and not any(one.shape for one in everywhere))


def _wrong_reals(paired: dict[int, list[Field]]) -> list[Numbers]:
    fields = (field for fields in paired.values() for field in fields)
    return [one for one in fields if isinstance(one, Numbers) and one.is_real and not one.is_right]


def as_arrays(fields: list[Field], side: Literal["got", "want"] = "got") -> Any:
    """One side of the fields, as nested dicts of arrays."""
    record: dict[str, Any] = {}
    for field in fields:
        *parents, last = field.name.split(".")
        level = record
        for parent in parents:
            level = level.setdefault(parent, {})
        level[last] = getattr(field, side)
        if isinstance(field, Numbers):
            level[last] = (np.array(level[last], float) / field.factor).reshape(field.shape)
    return record.get("", record)

"""Works out whether a check's wrong values all come from the graded functions that it calls.

They do if the reference gives the same values once those functions' mistakes are put in it.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import numpy as np
from msgspec import Struct

from grader.authoring import Diagnosis, Sample, Variant
from grader.course.key import WrongAnswers
from grader.course.spec import Check
from grader.judge.diagnose import Answers, felt_by
from grader.sandbox.wire import NoVerdict, Returned
from grader.values.compare import pair_up
from grader.values.encoding import encode
from grader.values.plain import as_argument, as_key, plain
from grader.values.reading import WrongAnswer, named_parts, unwrapped


class Callee(Struct, frozen=True):
    """A graded function that a check was seen to call, and that loses points for wrong values."""

    answers: Answers
    mistakes: list[Diagnosis]  # those that are named in it
    carries: bool  # whether they may be carried, and it is charged for them

    @property
    def rows(self) -> list[WrongAnswers]:
        """The catalogued forms of its mistakes. There are none for an unlisted strength, say."""
        named = {item.mistake for item in self.mistakes}
        rows = (self.answers.variants or self.answers.combinations) if named else []
        return [row for row in rows if {item.mistake for item in row.mistakes} <= named]


class Inheritance(Struct, frozen=True):
    """What is known of the part that callees play in a check's wrong values."""

    sources: list[Callee] = []  # together they explain them all
    carries: bool = False  # and only through named mistakes that may be carried
    own: list[Diagnosis] = []  # a further mistake, if they do not
    is_settled: bool = True  # false where only the full install could tell
    explains_forms: bool = False  # the sources also explain answers of another form


class Caller:
    """A function with wrong values, and the wrong graded functions that it was seen to call."""

    def __init__(self, answers: Answers, callees: list[Callee]) -> None:
        self._answers = answers
        self._callees = callees
        self._stand_ins = [_StandIn(callee) for callee in callees if not callee.rows]

    def inheritance(self, check: Check) -> Inheritance:
        answers, callees = self._answers, self._callees
        if answers.is_misshapen_in(check) and (sources := self._by_whole_answers()):
            # A property cannot be tested on an answer of another form.
            carries = not check.property and all(callee.carries for callee in sources)
            return Inheritance(sources, carries, explains_forms=True)
        if not _wrong_fields(answers, check):
            return Inheritance()
        if sources := _by_listed_variants(answers, check, callees):
            return Inheritance(sources, all(callee.carries for callee in sources))
        if not (alone := self._with_theirs_alone):
            return Inheritance(is_settled=len(callees) == 1 and bool(callees[0].rows))
        carries = all(callee.carries for callee in callees)
        # With no points at stake, the fixed cases are enough to show where the fault comes from.
        fresh = carries or all(miss.case.fresh for miss in answers.run.misses(check) if miss.fields)
        try:
            if _wrong_fields(answers, check) <= _explained_fields(answers, check, alone, fresh):
                as_named = carries and all(one.was_as_named() for one in self._stand_ins)
                return Inheritance(callees, as_named)
            if not answers.are_telling(check):
                return Inheritance()
            whole = next(answers.matching([alone, *self._with_another]), None)
            return Inheritance(own=felt_by(answers, check, whole, self._with_another))
        finally:
            for stand_in in self._stand_ins:
                stand_in.raise_machine_failure()

    def _by_whole_answers(self) -> list[Callee]:
        """The callees whose listed mistakes give just these answers, of whatever form."""
        answers, listed = self._answers, [callee for callee in self._callees if callee.rows]
        for row in answers.wholly_matching(_rows_from(listed, answers)):
            used = {item.mistake for item in row.mistakes}
            return [one for one in listed if any(it.mistake in used for it in one.mistakes)]
        return []

    @cached_property
    def _with_theirs_alone(self) -> WrongAnswers | None:
        return next(self._with_their_mistakes(), None)

    @cached_property
    def _with_another(self) -> list[WrongAnswers]:
        return list(self._with_their_mistakes())[1:]

    def _with_their_mistakes(self) -> Iterator[WrongAnswers]:
        """The reference's answers: with listed variants where they fit, and else with stand-ins."""
        listed = [one for each in self._callees for row in each.rows[:1] for one in row.variants()]
        variants = listed + [one for stand_in in self._stand_ins for one in stand_in.variants]
        run = self._answers.run
        return run.key.answers_with(run.assignment, self._answers.function, variants)


def _rows_from(callees: list[Callee], answers: Answers) -> Iterator[WrongAnswers]:
    """The caller's catalogued answers under nothing but these callees' mistakes."""
    known = {item for callee in callees for row in callee.rows for item in row.mistakes}
    key, assignment = answers.run.key, answers.run.assignment
    for rows_of in (key.wrong_answers, key.inherited_answers) if known else ():
        rows = rows_of(assignment, answers.function)
        yield from (row for row in rows if known >= set(row.mistakes) and not row.is_own)


def _by_listed_variants(answers: Answers, check: Check, callees: list[Callee]) -> list[Callee]:
    """Field by field, since a caller may use the wrong function for only part of its answer."""
    left, used = _wrong_fields(answers, check), set()
    for row in _rows_from(callees, answers):
        if left & (names := _explained_fields(answers, check, row)):
            left -= names
            used |= set(row.mistakes)
        if not left:
            return [it for it in callees if any(used & set(own.mistakes) for own in it.rows)]
    return []


def _wrong_fields(answers: Answers, check: Check) -> set[str]:
    misses = answers.run.misses(check)
    return {item.name for miss in misses for item in miss.fields if not item.is_right}


def _explained_fields(
    answers: Answers, check: Check, row: WrongAnswers, fresh: bool = True
) -> set[str]:
    """Those of a check's wrong fields that equal the row's on every case that was answered."""
    names = _wrong_fields(answers, check)
    paired = answers.paired(check.fields)
    if any(miss.fields and miss.index not in paired for miss in answers.run.misses(check)):
        return set()
    for index, case in answers.run.cases_of(check):
        if names and index in paired and (fresh or not case.fresh):
            fields = answers.beside(row.answers[index], index, check.fields)
            agreeing = {item.name for item in fields if item.is_right}
            if fields and len(agreeing) == len(fields):
                continue  # a table of the wrong length has other fields beside the right answer
            names -= {item.name for item in paired[index]} - agreeing
    return names


class _StandIn:
    """The student's own function in the place of the reference's, which calls it in the sandbox."""

    def __init__(self, callee: Callee) -> None:
        self._callee = callee
        self._answers = answers = callee.answers
        self._right = answers.run.key.solution(answers.run.assignment, answers.function)
        self._given: dict[bytes, Any] = {}
        self._samples: list[Sample] = []
        self._has_failed = answers.function in answers.run.timeouts
        self._machine_failure: NoVerdict | None = None

    @property
    def variants(self) -> list[Variant]:
        """None behind a driver, which is not something that the reference calls."""
        if not self._right or self._answers.rules.driver:
            return []
        return [Variant((), self._right, self._bound(self._right))]

    def was_as_named(self) -> bool:
        """Whether the reference's calls showed the mistakes of its own cases, and no others."""
        [first, *_] = self._answers.run.checks_of(self._answers.function)
        explained = self._answers.explained(first.fields, more=self._samples)
        named = {item.mistake for item in self._callee.mistakes}
        return {item.mistake for item in explained if item.carries} == named

    def raise_machine_failure(self) -> None:
        """The key takes any exception for a mistake's own, so it is kept and raised here."""
        if self._machine_failure:
            raise self._machine_failure

    def _bound(self, right: Callable[..., Any]) -> Callable[..., Any]:
        signature = inspect.signature(right)

        def call(*args: Any, **keywords: Any) -> Any:
            bound = signature.bind(*args, **keywords).arguments
            names = self._answers.rules.passed(bound)
            given = dict(zip(names, map(as_argument, bound.values()), strict=True))
            if (seen := encode(given)) not in self._given:
                self._given[seen] = self._ask(given, right(*args, **keywords))
            return _in_the_form_of(*self._given[seen])

        return call

    def _ask(self, given: dict[str, Any], right: Any) -> tuple[Any, Any]:
        run, rules = self._answers.run, self._answers.rules
        args, outcome = run.assignment.typed(given), None
        try:
            outcome = None if self._has_failed else run.call(self._answers.function, args)
        except NoVerdict as failure:
            self._machine_failure = failure
        if not isinstance(outcome, Returned):
            self._has_failed = True
            raise WrongAnswer("It gave no answer.")
        fields = pair_up(want := plain(right), outcome.value, rules)
        self._samples.append(self._answers.sample(args, want, fields))
        parts = named_parts(outcome.value, rules.returns)
        return right, [parts[name] for name in rules.returns] if rules.returns else parts


def _in_the_form_of(right: Any, got: Any) -> Any:
    """Plain data in the types that the reference's own function returns."""
    if isinstance(right, np.ndarray):
        return np.array(got, right.dtype).reshape(right.shape)
    if isinstance(right, set | frozenset):
        return type(right)(tuple(it) if isinstance(it, list) else it for it in got)
    if isinstance(right, dict):
        return {key: _in_the_form_of(part, got[as_key(key)]) for key, part in right.items()}
    if type(right) in (list, tuple):
        return type(right)(map(_in_the_form_of, right, got))
    return unwrapped(got)

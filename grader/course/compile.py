"""Compiles the answer key from the specs and the reference, each part when it is first needed."""

from __future__ import annotations

import copy
import sys
import warnings
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

import numpy as np

from grader.course.code import blaming_the_course, bound_to, course_function, course_module
from grader.course.key import Case, Diagnosis, Variant, WrongAnswers
from grader.course.model import Arguments, Assignment, Course
from grader.course.spec import CaseSpec, Check
from grader.course.variants import applied, is_reached, pairs_of, variants_of
from grader.values.encoding import Opaque, encode
from grader.values.plain import as_argument, plain

_Function = tuple[str, str]  # an assignment's id, and the function's name

# Wrong answers that are the same for every seed, and most of the work of compiling a kit's keys.
_on_fixed_cases: dict[tuple[object, ...], Any] = {}


class CompiledKey:
    """The `Key` of the full install, for any seed."""

    def __init__(
        self, seed: int, stored: Callable[[Assignment], dict[str, list[Case]]] | None = None
    ) -> None:
        """`stored` gives the cases, where they were drawn already."""
        self._stored = stored
        self._seed = seed
        self._cases: dict[str, dict[str, list[Case]]] = {}
        self._inputs: dict[Path, bytes] = {}
        self._reached: dict[_Function, set[CodeType]] = {}
        self._wrong: dict[_Function, list[WrongAnswers]] = {}
        self._inherited: dict[_Function, list[WrongAnswers]] = {}

    def solution(self, assignment: Assignment, function: str) -> Callable[..., Any]:
        return bound_to(
            course_module(assignment, f"reference.{assignment.id}"), assignment, function
        )

    def cases(self, assignment: Assignment) -> dict[str, list[Case]]:
        if self._stored:
            return self._stored(assignment)
        if assignment.id not in self._cases:
            with blaming_the_course(assignment):
                self._cases[assignment.id] = {
                    function: self._compile(assignment, function)
                    for function in assignment.spec.functions
                }
        return self._cases[assignment.id]

    def cases_to_send(self, assignment: Assignment) -> dict[str, list[Case]]:
        return self.cases(assignment)

    def fixed_inputs(self, course: Course) -> bytes:
        if course.root not in self._inputs:
            self._inputs[course.root] = encode(course.fixed_inputs())
        return self._inputs[course.root]

    def wrong_answers(self, assignment: Assignment, function: str) -> list[WrongAnswers]:
        if (assignment.id, function) not in self._wrong:
            singles = self._relevant(assignment, function, variants_of(assignment))
            alone = {one: self._under(assignment, function, [one]) for one in singles}
            together = [
                self._under(assignment, function, (a, b))._replace(parts=(alone[a], alone[b]))
                for a, b in pairs_of(singles)
            ]
            self._wrong[assignment.id, function] = [*alone.values(), *together]
        return self._wrong[assignment.id, function]

    def inherited_answers(self, assignment: Assignment, function: str) -> list[WrongAnswers]:
        if (assignment.id, function) not in self._inherited:
            files = {Path(code.co_filename) for code in self._code_run_by(assignment, function)}
            ids = sorted(file.stem for file in files if file.parent == assignment.reference.parent)
            own = variants_of(assignment)
            others = [one for id in ids for one in variants_of(assignment, id) if one not in own]
            self._inherited[assignment.id, function] = [
                self._under(assignment, function, [variant])
                for variant in self._relevant(assignment, function, dict.fromkeys(others))
            ]
        return self._inherited[assignment.id, function]

    def answers_with(
        self, assignment: Assignment, function: str, variants: Sequence[Variant]
    ) -> Iterator[WrongAnswers]:
        yield self._under(assignment, function, (), besides=variants)
        replaced = {variant.replaces for variant in variants}
        others = (one for one in variants_of(assignment) if one.replaces not in replaced)
        for one in self._relevant(assignment, function, others):
            yield self._under(assignment, function, [one], besides=variants)

    def _compile(self, assignment: Assignment, function: str) -> list[Case]:
        """Checks that share a list of cases or a draw share the calls too."""
        checks = [check for check in assignment.spec.checks if check.function == function]
        cases = []
        for encoded, listed in {encode(check.cases): check.cases for check in checks}.items():
            users = [check.id for check in checks if encode(check.cases) == encoded]
            for spec in listed or [CaseSpec()]:
                args = case_arguments(assignment, function, spec)
                want, raises = self._right_answer(assignment, function, args, spec.exceptions)
                cases.append(Case(args, want, raises, False, users, spec.inputs))
        for draw in dict.fromkeys(check.draw for check in checks if check.draw):
            users = [check.id for check in checks if check.draw == draw]
            for args in self._draw(assignment, function, draw):
                want, raises = self._right_answer(assignment, function, args, _raises(checks))
                cases.append(Case(args, want, raises, True, users))
        return cases

    def as_drawn(
        self, assignment: Assignment, function: str, draw: str
    ) -> tuple[Any, np.random.Generator]:
        """What the draw itself returns, and its generator afterwards."""
        label = zlib.crc32(f"{assignment.id} {function} {draw}".encode())
        rng = np.random.default_rng([self._seed, label])
        return course_function(assignment, f"reference.draws.{assignment.id}", draw)(rng), rng

    def _draw(self, assignment: Assignment, function: str, draw: str) -> list[Arguments]:
        drawn, rng = self.as_drawn(assignment, function, draw)
        passed = assignment.spec.functions[function].passed
        for case in drawn if isinstance(drawn, list) else [None]:
            names = passed(case if isinstance(case, dict) else ())
            if not isinstance(case, dict) or set(names) - set(case):
                raise TypeError(
                    f"the draw `{draw}` must return a list of dicts with the keys {names}"
                )
        # Shuffled, so that the order of the right answers is not something to remember.
        return [
            assignment.typed({name: as_argument(drawn[at][name]) for name in passed(drawn[at])})
            for at in rng.permutation(len(drawn))
        ]

    def _right_answer(
        self, assignment: Assignment, function: str, args: Arguments, raises: list[str]
    ) -> tuple[Any, list[str]]:
        try:
            return plain(self.solution(assignment, function)(*_copies(args))), []
        except Exception as error:
            if not any(kind.__name__ in raises for kind in type(error).__mro__):
                raise
            return None, raises

    def _relevant(
        self, assignment: Assignment, function: str, variants: Iterable[Variant]
    ) -> list[Variant]:
        """A mistake in code that the function never runs cannot change its answers."""
        reached = self._code_run_by(assignment, function)
        return [variant for variant in variants if is_reached(variant, reached)]

    def _code_run_by(self, assignment: Assignment, function: str) -> set[CodeType]:
        if (assignment.id, function) not in self._reached:
            cases = self.cases(assignment)[function]
            reached: set[CodeType] = set()
            tracer = sys.gettrace()
            sys.settrace(lambda frame, *_: reached.add(frame.f_code))
            try:
                for case in cases:
                    self._wrong_answer(assignment, function, (), case)
            finally:
                sys.settrace(tracer)
            self._reached[assignment.id, function] = reached
        return self._reached[assignment.id, function]

    def _under(
        self,
        assignment: Assignment,
        function: str,
        variants: Sequence[Variant],
        besides: Sequence[Variant] = (),
    ) -> WrongAnswers:
        mistakes = [
            Diagnosis(id, variant.detail, variant.carries)
            for variant in variants
            for id in variant.mistakes
        ]

        def answer(case: Case) -> Any:
            if case.fresh or besides or not variants:
                return self._wrong_answer(assignment, function, [*besides, *variants], case)
            entry = (assignment.folder, function, *variants, encode(case.args))
            if entry not in _on_fixed_cases:
                _on_fixed_cases[entry] = self._wrong_answer(assignment, function, variants, case)
            return _on_fixed_cases[entry]

        answers = _Lazy(self.cases(assignment)[function], answer)
        is_own = any(variant.replaces.__qualname__ == function for variant in variants)
        return WrongAnswers(mistakes, answers, lambda: variants, is_own=is_own)

    def _wrong_answer(
        self, assignment: Assignment, function: str, variants: Sequence[Variant], case: Case
    ) -> Any:
        reference = course_module(assignment, f"reference.{assignment.id}")
        with applied(variants), warnings.catch_warnings(action="ignore"):
            try:
                return plain(bound_to(reference, assignment, function)(*_copies(case.args)))
            except Exception as error:
                return Opaque(type(error).__name__)


def case_arguments(assignment: Assignment, function: str, case: CaseSpec) -> Arguments:
    given = assignment.inputs.get(case.inputs or "", {}) | assignment.typed(case.overrides)
    return {name: given[name] for name in assignment.spec.functions[function].passed(given)}


class _Lazy(Sequence[Any]):
    """Most variants are ruled out by one case, so the other answers are never worked out."""

    def __init__(self, cases: list[Case], answer: Callable[[Case], Any]) -> None:
        self._size = len(cases)
        self._answer = cache(lambda index: answer(cases[index]))

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: Any) -> Any:
        return self._answer(index)


def _raises(checks: list[Check]) -> list[str]:
    """A drawn case may raise what a fixed case of its function does."""
    return next((case.exceptions for check in checks for case in check.cases if case.raises), [])


def _copies(args: Arguments) -> list[Any]:
    return copy.deepcopy(list(args.values()))

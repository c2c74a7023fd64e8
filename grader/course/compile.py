"""Compiles the answer key from the specs and the reference, each part when it is first needed."""

from __future__ import annotations

import contextlib
import copy
import itertools
import sys
import warnings
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from types import CodeType
from typing import Any

import numpy as np

from grader.authoring import Variant
from grader.course.code import blaming_the_course, course_function, course_module
from grader.course.key import Case, WrongAnswers
from grader.course.model import Arguments, Assignment, Course
from grader.course.spec import CaseSpec, Check
from grader.values.plain import plain

_NOT_SOLUTIONS = ("reference.mistakes", "reference.draws")
_MAX_PAIRS = 100


class CompiledKey:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._cases: dict[str, dict[str, list[Case]]] = {}
        self._wrong: dict[tuple[str, str], list[WrongAnswers]] = {}

    def solution(self, assignment: Assignment, function: str) -> Callable[..., Any]:
        return course_function(assignment, f"reference.{assignment.id}", function)

    def cases(self, assignment: Assignment) -> dict[str, list[Case]]:
        if assignment.id not in self._cases:
            with blaming_the_course(assignment):
                self._cases[assignment.id] = {
                    function: self._compile(assignment, function)
                    for function in assignment.spec.functions
                }
        return self._cases[assignment.id]

    def wrong_answers(self, assignment: Assignment, function: str) -> list[WrongAnswers]:
        if (assignment.id, function) not in self._wrong:
            cases = self.cases(assignment)[function]
            reached = self._reached(assignment, function, cases)
            singles = [one for one in variants_of(assignment) if one.replaces.__code__ in reached]
            self._wrong[assignment.id, function] = [
                WrongAnswers(
                    [(id, variant.detail) for variant in together for id in variant.mistakes],
                    _Lazy(cases, partial(self._wrong_answer, assignment, function, together)),
                )
                for together in [*((single,) for single in singles), *_pairs(singles)]
            ]
        return self._wrong[assignment.id, function]

    def _compile(self, assignment: Assignment, function: str) -> list[Case]:
        """Checks that share a list of cases or a draw share the calls too."""
        checks = [check for check in assignment.spec.checks if check.function == function]
        cases = []
        for listed in {id(check.cases): check.cases for check in checks}.values():
            users = [check.id for check in checks if check.cases is listed]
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

    def _draw(self, assignment: Assignment, function: str, draw: str) -> list[Arguments]:
        label = zlib.crc32(f"{assignment.id} {function} {draw}".encode())
        rng = np.random.default_rng([self._seed, label])
        drawn = course_function(assignment, f"reference.draws.{assignment.id}", draw)(rng)
        names = assignment.spec.functions[function].args
        if not isinstance(drawn, list) or any(set(names) - set(case) for case in drawn):
            raise TypeError(f"the draw `{draw}` must return a list of dicts with the keys {names}")
        # Shuffled, so that the order of the right answers is not something to remember.
        return [
            assignment.typed({name: plain(drawn[index][name]) for name in names})
            for index in rng.permutation(len(drawn))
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

    def _reached(self, assignment: Assignment, function: str, cases: list[Case]) -> set[CodeType]:
        """The code that the function runs: a mistake anywhere else cannot change its answers."""
        reached: set[CodeType] = set()
        tracer = sys.gettrace()
        sys.settrace(lambda frame, *_: reached.add(frame.f_code))
        try:
            for case in cases:
                self._wrong_answer(assignment, function, (), case)
        finally:
            sys.settrace(tracer)
        return reached

    def _wrong_answer(
        self, assignment: Assignment, function: str, variants: Sequence[Variant], case: Case
    ) -> Any:
        with applied(variants), warnings.catch_warnings(action="ignore"):
            try:
                return plain(self.solution(assignment, function)(*_copies(case.args)))
            except Exception:
                return None


def case_arguments(assignment: Assignment, function: str, case: CaseSpec) -> Arguments:
    given = assignment.inputs.get(case.inputs or "", {}) | assignment.typed(case.overrides)
    return {name: given[name] for name in assignment.spec.functions[function].args}


def variants_of(assignment: Assignment) -> list[Variant]:
    """Every variant that `reference/mistakes/<id>.py` defines or imports, alone or in a list."""
    if not (assignment.root / f"reference/mistakes/{assignment.id}.py").is_file():
        return []
    module = course_module(assignment, f"reference.mistakes.{assignment.id}")
    values = [value if isinstance(value, list) else [value] for value in vars(module).values()]
    found = dict.fromkeys(item for items in values for item in items if isinstance(item, Variant))
    return sorted(found, key=lambda variant: len(variant.mistakes))


@contextlib.contextmanager
def applied(variants: Sequence[Variant]) -> Iterator[None]:
    """The reference with these mistakes in it, wherever the replaced functions are used."""
    swaps = [
        (namespace, variant)
        for variant in variants
        for namespace in _users(variant.replaces, len(sys.modules))
    ]
    for namespace, variant in swaps:
        namespace[variant.replaces.__name__] = variant.replacement
    try:
        yield
    finally:
        for namespace, variant in swaps:
            namespace[variant.replaces.__name__] = variant.replaces


def fingerprint(course: Course, assignment: Assignment) -> str:
    """Changes whenever this assignment's spec, the course's code or the grader does."""
    data = [*assignment.folder.glob("*.json"), assignment.folder / "spec.yaml"]
    return _digest(tuple(sorted(data))) + _code_digest(course.root)


class _Lazy(Sequence[Any]):
    """Most variants are ruled out by one case, so the other answers are never worked out."""

    def __init__(self, cases: list[Case], answer: Callable[[Case], Any]) -> None:
        self._size = len(cases)
        self._answer = cache(lambda index: answer(cases[index]))

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: Any) -> Any:
        return self._answer(index)


@cache
def _users(function: Callable[..., Any], modules_loaded: int) -> list[dict[str, Any]]:
    """The namespaces of the reference that hold it. They are sought again after any import."""
    return [
        vars(module)
        for name, module in sys.modules.copy().items()
        if name.startswith("reference.") and not name.startswith(_NOT_SOLUTIONS)
        if vars(module).get(function.__name__) is function
    ]


def _pairs(variants: list[Variant]) -> list[tuple[Variant, Variant]]:
    """Two mistakes in two functions. If that is too many to try, each in its first form only."""

    def among(forms: Iterable[Variant]) -> list[tuple[Variant, Variant]]:
        pairs = itertools.combinations((form for form in forms if len(form.mistakes) == 1), 2)
        return [
            (a, b) for a, b in pairs if a.replaces is not b.replaces and a.mistakes != b.mistakes
        ]

    if len(pairs := among(variants)) <= _MAX_PAIRS:
        return pairs
    firsts = {(form.mistakes, form.replaces): form for form in reversed(variants)}
    return among(form for form in variants if form in firsts.values())


def _raises(checks: list[Check]) -> list[str]:
    """A drawn case may raise what a fixed case of its function does."""
    return next((case.exceptions for check in checks for case in check.cases if case.raises), [])


def _copies(args: Arguments) -> list[Any]:
    return copy.deepcopy(list(args.values()))


def _code_digest(root: Path) -> str:
    engine = Path(__file__).resolve().parents[1]
    files = [root / "assignments/course.yaml", *sorted(engine.glob("*.py"))]
    for folder in (root / "assignments", root / "reference"):
        files += sorted(folder.rglob("*.py"))
    for package in ("course", "judge", "sandbox", "submission"):
        files += sorted((engine / package).glob("*.py"))
    return _digest(tuple(files))


def _digest(files: tuple[Path, ...]) -> str:
    import hashlib

    digests = b"".join(hashlib.sha256(file.read_bytes()).digest() for file in files)
    return hashlib.sha256(digests).hexdigest()[:16]

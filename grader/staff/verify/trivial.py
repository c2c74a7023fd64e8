"""No check may give its points to an answer that took no work."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from grader.course.code import course_function
from grader.course.compile import CompiledKey
from grader.course.key import Case
from grader.course.model import Arguments, Assignment, Course
from grader.course.spec import Check, Function
from grader.judge.reference import ReferenceRunner, is_caught
from grader.sandbox.wire import Error, Raised, Returned
from grader.staff.verify.mistakes import judged
from grader.text import Text, UserError
from grader.values.encoding import Members
from grader.values.plain import plain
from grader.values.tables import Table

_Answer = Callable[[Arguments], Returned | Raised]

_CONSTANTS: tuple[Any, ...] = (None, 0, 1, "", [], {})

_TIGHTEN = Text(
    "; add a case with another answer or, for tiny numbers, a `tolerance` with `absolute: 0`",
    "；请增加一个答案不同的用例；若数值极小，请在 `tolerance` 中设置 `absolute: 0`",
)


@dataclass(frozen=True)
class _Idler:
    """Stands in for a student's process."""

    answer: _Answer

    def call(self, file: str, function: str, args: Arguments, *_: Any, **__: Any) -> Any:
        return self.answer(args)


class _Spoiler(ReferenceRunner):
    """Gives the reference's answers with each number changed."""

    def __init__(self, assignment: Assignment, change: Callable[[float], float]) -> None:
        super().__init__(assignment)
        self._change = change

    def call(self, *args: Any, **options: Any) -> Returned | Raised:
        outcome = super().call(*args, **options)
        if isinstance(outcome, Returned):
            return Returned(_changed(outcome.value, self._change))
        return outcome


def trivial_passes(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    for check in assignment.spec.checks:
        if flaw := _first_to_pass(key, assignment, check):
            yield flaw


def fragile_reports(course: Course, key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    """The course's code meets wrong work here first, and not in the middle of a class."""
    functions = assignment.spec.functions.values()
    for name in filter(None, (function.examine for function in functions)):
        course_function(assignment, f"assignments.{assignment.id}.examine", name)
    if not any(function.explain or function.examine or function.plot for function in functions):
        return
    try:
        for change in (_zero, lambda number: number * number + 1):  # the latter has no pattern
            judged(course, key, _Spoiler(assignment, change))
    except UserError as error:
        yield (
            Text("a wrong answer would stop the grading. ", "错误的答案会使评分中断。") + error.text
        )


def _first_to_pass(key: CompiledKey, assignment: Assignment, check: Check) -> Text | None:
    cases = [case for case in key.cases(assignment)[check.function] if check.id in case.checks]
    function = assignment.spec.functions[check.function]
    if function.driver and all(case.want is True for case in cases):
        return None  # the driver is itself the test, and the student's code does not give this
    for what, answer in _answers(function, cases):
        lead = Text(f"check {check.id}: a function that ", f"检查 {check.id}：") + what
        try:
            if not is_caught(key, assignment, _Idler(answer), only=check.id):
                return lead + Text(" passes", "的函数也能通过") + _TIGHTEN
        except UserError as error:
            return lead + Text(" would stop the grading. ", "的函数会使评分中断。") + error.text
    return None


def _answers(function: Function, cases: list[Case]) -> Iterator[tuple[Text, _Answer]]:
    names = dict.fromkeys(name for case in cases for name in case.args)
    is_question = not names and not function.open  # its one answer may well be 0
    for constant in _CONSTANTS:
        if not (is_question and constant == cases[0].want):
            text = Text(f"always returns {constant!r}", f"总是返回 {constant!r} ")
            yield text, _always(Returned(constant))
    zeros = {repr(plain(case.args)): _changed(case.want, _zero) for case in cases}
    if not (is_question and _changed(cases[0].want, _zero) == cases[0].want):
        text = Text("returns zeros of the right shape", "返回形状正确的全零值")
        yield text, lambda args: Returned(zeros.get(repr(plain(args))))
    if not names:
        return
    if raises := cases[0].raises:
        text = Text(f"always raises {raises[0]}", f"总是抛出 {raises[0]} ")
        yield text, _always(Raised(Error(raises)))
    else:
        text = Text("always returns the first case's answer", "总是返回第一个用例的答案")
        yield text, _always(Returned(cases[0].want))
    for name in names:
        yield Text(f"just returns its `{name}`", f"原样返回参数 `{name}` "), _echo(name)


def _always(outcome: Returned | Raised) -> _Answer:
    return lambda _: outcome


def _echo(name: str) -> _Answer:
    return lambda args: Returned(plain(args.get(name)))


def _zero(_: float) -> int:
    return 0


def _changed(value: Any, change: Callable[[float], float]) -> Any:
    """Changes each number. Anything else becomes None, lest this know part of the answer."""
    if isinstance(value, dict):
        return {key: _changed(part, change) for key, part in value.items()}
    if isinstance(value, list | Members):
        return [_changed(part, change) for part in value]
    if isinstance(value, Table):
        return Table(value.index, value.names, _changed(value.columns, change))
    return change(value) if isinstance(value, int | float) else None

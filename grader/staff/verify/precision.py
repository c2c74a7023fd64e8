"""A tolerance is tight enough to fail wrong answers, and wide enough to pass every right one."""

from __future__ import annotations

import contextlib
import math
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader.course.compile import CompiledKey
from grader.course.key import Case
from grader.course.model import Assignment
from grader.course.spec import Check, Function
from grader.judge.reference import ReferenceRunner
from grader.sandbox.wire import Returned
from grader.text import Text
from grader.values.compare import matches, pair_up
from grader.values.fields import ABSOLUTE, RELATIVE, Numbers
from grader.values.reading import WrongAnswer
from grader.values.rules import Rules, Tolerance

# The reference may use this much of the tolerance. The rest is for a student's own error.
OWN_SHARE = 0.25
_PLAINLY_WRONG = 0.15


def loose_tolerances(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    """Each real field of a check is, in some case, large enough for an error in it to show."""
    for check, function, cases in _compared(key, assignment):
        for name, fields in _real_fields(function, check, cases).items():
            if not any(map(_shows_an_error, fields)) and not _is_zero(
                assignment, check, cases, name
            ):
                what = Text(f"`{name}`") if name else Text("an answer", "答案")
                yield Text(
                    f"check {check.id}: {what.en} that is {_PLAINLY_WRONG:.0%} off passes every "
                    "case; tighten `tolerance`. For tiny numbers give `absolute: 0`, or "
                    "`absolute: 1.0e-9` if they are zero but for rounding",
                    f"检查 {check.id}：{what['zh']}偏差 {_PLAINLY_WRONG:.0%} 也能通过所有用例；"
                    "请收紧 `tolerance`。数值极小时请设置 `absolute: 0`；若它本应为零，"
                    "只是有舍入误差，请设置 `absolute: 1.0e-9`",
                )


def unsteady_answers(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    """A right solution draws other random numbers than the reference, and rounds differently."""
    answers: dict[int, Any] = {}  # checks share cases
    for check, function, cases in _compared(key, assignment):
        relative, absolute = function.tolerance.relative, function.tolerance.absolute
        relative = RELATIVE if relative is None else relative
        share = Tolerance(relative * OWN_SHARE, absolute and absolute * OWN_SHARE)
        for case in (each for each in cases if matches(each.want, each.want, function)):
            if id(case) not in answers:
                answers[id(case)] = _again(assignment, check, case)
            if not matches(
                case.want, answers[id(case)], replace(function, tolerance=share), check.fields
            ):
                yield Text(
                    f"the reference's {check.function} varies, by chance or by rounding, so much "
                    "that a right solution could fail; draw inputs that are clear of ties and "
                    "well conditioned, pass any random numbers in, or widen `tolerance`",
                    f"参考答案中 {check.function} 的结果随随机数或舍入误差变化过大，"
                    "正确的解答也可能被判错；请让输入避开并列和病态情形、把随机数作为参数传入，"
                    "或放宽 `tolerance`",
                )
                return


def _compared(
    key: CompiledKey, assignment: Assignment
) -> Iterator[tuple[Check, Function, list[Case]]]:
    """The checks that hold an answer to the reference's, with their cases that have one."""
    for check in assignment.spec.checks:
        function = assignment.spec.functions[check.function]
        cases = key.cases(assignment)[check.function]
        if not function.open:
            yield check, function, [c for c in cases if check.id in c.checks and not c.raises]


def _real_fields(function: Function, check: Check, cases: list[Case]) -> dict[str, list[Numbers]]:
    rules = Rules(returns=function.returns, tolerance=function.tolerance)
    found: dict[str, list[Numbers]] = {}
    for case in cases:
        with contextlib.suppress(WrongAnswer):
            for field in pair_up(case.want, case.want, rules, check.fields):
                if isinstance(field, Numbers) and field.is_real:
                    found.setdefault(re.sub(r"\[\d+\]", "[…]", field.name), []).append(field)
    return found


def _shows_an_error(field: Numbers) -> bool:
    wrong = [number * (1 + _PLAINLY_WRONG) for number in field.want]
    return field.margin.first_mismatch(field.want, wrong) is not None


def _is_zero(assignment: Assignment, check: Check, cases: list[Case], name: str) -> bool:
    """But for rounding, as a residual is. A photon's energy is as small, and keeps its digits."""
    function = assignment.spec.functions[check.function]
    again = [replace(case, want=_again(assignment, check, case)) for case in cases]
    first, second = (
        [
            number
            for field in _real_fields(function, check, each).get(name, [])
            for number in field.want
            if math.isfinite(number)
        ]
        for each in (cases, again)
    )
    keeps_digits = any(first) and matches(first, second, Rules(tolerance=Tolerance(0.01, 0)))
    is_meant = bool(function.tolerance.absolute)
    return all(abs(number) < ABSOLUTE for number in first) and (is_meant or not keeps_digits)


def _again(assignment: Assignment, check: Check, case: Case) -> Any:
    outcome = ReferenceRunner(assignment).call("", check.function, _nudged(case.args))
    return outcome.value if isinstance(outcome, Returned) else None


def _nudged(value: Any) -> Any:
    """Moves computed numbers by their last bit. Equal ones stay equal, and typed ones exact."""
    if isinstance(value, dict):
        return {name: _nudged(part) for name, part in value.items()}
    if isinstance(value, list):
        return [_nudged(item) for item in value]
    if isinstance(value, np.ndarray) and value.dtype == float:
        return np.reshape([_nudged(number) for number in value.ravel().tolist()], value.shape)
    if type(value) is float and math.isfinite(value) and float(f"{value:.12g}") != value:
        return math.nextafter(value, 2 * value if hash(abs(value)) % 3 else 0)
    return value

"""The reference gives what each `expect` and `raises` of the spec says."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from msgspec import UNSET

from grader.course.compile import CompiledKey
from grader.course.key import Case
from grader.course.model import Assignment
from grader.course.spec import CaseSpec, Check, Function
from grader.staff.verify.precision import OWN_SHARE
from grader.staff.verify.printed import last_place
from grader.text import Text
from grader.values.compare import matches, pair_up
from grader.values.encoding import Members
from grader.values.fields import RELATIVE, Field, Numbers, margin_for
from grader.values.plain import key_text
from grader.values.reading import WrongAnswer, as_record, named_parts
from grader.values.rules import Rules, Tolerance, named
from grader.values.show import show
from grader.values.tables import Table


def pinned_cases(assignment: Assignment) -> Iterator[tuple[Check, int, CaseSpec]]:
    """Those with `expect` or `raises`, once each, with their position in their check."""
    seen = set()
    for check in assignment.spec.checks:
        for index, case in enumerate(check.cases):
            if id(case) not in seen and (case.expect is not UNSET or case.raises):
                yield check, index, case
            seen.add(id(case))


def wrong_pins(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    for check, index, pinned in pinned_cases(assignment):
        cases = key.cases(assignment)[check.function]
        case = [case for case in cases if check.id in case.checks and not case.fresh][index]
        for expected, given in _against(pinned, case, assignment.spec.functions[check.function]):
            yield Text(
                f"check {check.id}, case {index + 1} expects {expected.strip()}; "
                f"the reference gives {given}",
                f"检查 {check.id} 的用例 {index + 1} 期望 {expected.strip()}，参考答案却是 {given}",
            )


def _against(pinned: CaseSpec, case: Case, function: Function) -> list[tuple[str, str]]:
    if pinned.raises:
        return [] if case.raises else [(" or ".join(pinned.exceptions), show(case.want)[:200])]
    try:
        is_by_name = function.returns and isinstance(pinned.expect, dict)
        parts = named_parts(case.want, function.returns) if is_by_name else case.want
        expect = _as_written_for(parts, pinned.expect)
        fields = pair_up(expect, _in_order_of(expect, case.want, function), function)
    except WrongAnswer:
        return [(show(pinned.expect), show(case.want)[:200])]
    wrong = (field for field in fields if not _is_pinned_right(field, function))
    return [(f"{each.name} {_shown(each, each.want)}", _shown(each, each.got)) for each in wrong]


def _as_written_for(want: Any, expect: Any) -> Any:
    """YAML has no sets and no tuples for keys, so those come from the reference's answer."""
    if isinstance(expect, dict):
        record = as_record(want) if isinstance(want, dict | Table) else {}
        keys = {key_text(key): key for key in record if key is None or isinstance(key, tuple)}
        parts = {keys.get(key, key): part for key, part in expect.items()}
        return {key: _as_written_for(record.get(key), part) for key, part in parts.items()}
    if isinstance(expect, list) and isinstance(want, Members):
        return Members(_as_written_for(next(iter(want), None), part) for part in expect)
    if isinstance(expect, list) and isinstance(want, list) and len(want) == len(expect):
        return [*map(_as_written_for, want, expect)]
    return expect


def _in_order_of(expect: Any, want: Any, function: Function) -> Any:
    """`expect` itself, if it lists the columns of an unordered table in another order of rows."""
    is_frame = isinstance(want, Table) and want.names and isinstance(expect, dict)
    if not is_frame or "" not in named(function.unordered):
        return want
    try:
        names = [key_text(name) for name in want.names]
        rows = [*zip(*(want.columns[names.index(key_text(it))] for it in expect), strict=True)]
        pinned = [*zip(*expect.values(), strict=True)]
    except (TypeError, ValueError):
        return want
    is_right = matches(
        [*map(list, rows)],
        [[math.nan if cell is None else cell for cell in row] for row in pinned],
        Rules(tolerance=function.tolerance, unordered=True),
    )
    return expect if is_right else want


def _shown(field: Field, value: Any) -> str:
    return show(value[0] if isinstance(field, Numbers) and not field.shape else value)


def _is_pinned_right(field: Field, function: Function) -> bool:
    """A real number is pinned by hand to a few digits, which may well make it look whole.

    The digits that it has also show a reference that stops short, and so would fail exact work.
    """
    if not isinstance(field, Numbers) or float not in map(type, field.got):
        return field.is_right
    pinned = [float(number) for number in field.want]
    tolerance = Tolerance(
        max(function.tolerance.relative or 0, RELATIVE), function.tolerance.absolute
    )
    margin = margin_for(pinned, tolerance)
    return margin.first_mismatch(pinned, field.got) is None and all(
        abs(got - pin) - last_place(repr(pin))
        <= OWN_SHARE * (margin.relative * abs(pin) + margin.absolute)
        for pin, got in zip(pinned, field.got, strict=True)
        if math.isfinite(pin)
    )

"""The reference's answers are comparable and repeatable, and are those that the spec pins."""

from __future__ import annotations

import ast
import math
from collections.abc import Iterator
from typing import Any

from msgspec import UNSET

from grader.course.compile import CompiledKey
from grader.course.key import Case
from grader.course.model import Assignment
from grader.course.outline import Definition, definitions
from grader.course.spec import CaseSpec, Check, Function
from grader.text import Text, listed
from grader.values.compare import matches, pair_up
from grader.values.fields import RELATIVE, Field, Numbers, margin_for
from grader.values.plain import IN_ORDER, key_text, opaque_parts, plain
from grader.values.reading import WrongAnswer
from grader.values.rules import Rules, Tolerance, named
from grader.values.show import show
from grader.values.tables import Table


def unusable_answers(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    """What leaves a check with nothing to compare."""
    spec = assignment.spec
    for name, cases in key.cases(assignment).items():
        function = spec.functions[name]
        wants = [case.want for case in cases if not case.raises]
        is_empty = wants and all(want is None for want in wants)
        if is_empty and function.driver:
            yield Text(
                f"the driver {function.driver} returns nothing for the reference; "
                "one of the two lacks a `return`",
                f"driver {function.driver} 用在参考答案上时没有返回值；两者之一缺少 `return`",
            )
        elif is_empty:
            yield Text(
                f"the reference's {name} returns nothing; if it works in place, give it a driver",
                f"参考答案中的 {name} 没有返回值；如果它是就地修改的，请为它写一个 driver",
            )
        elif wants:
            checks = [check for check in spec.checks if check.function == name]
            kind = next(_uncomparable(function, checks, wants), None)
            yield from _unknown_fields(name, function, checks, wants)
            if kind:
                yield Text(
                    f"the answer of {name} cannot be compared ({kind}); return numbers, strings, "
                    "lists, dicts or tables, through a driver if need be",
                    f"{name} 的答案无法比较（{kind}）；请返回数、字符串、列表、字典或表格，"
                    "必要时借助 driver",
                )


def accidents(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    """NaN, or the None of a forgotten `return`, becomes the right answer only if a case pins it."""
    written = definitions(assignment.reference)
    for name, cases in key.cases(assignment).items():
        pins = [
            case.expect for check, _, case in pinned_cases(assignment) if check.function == name
        ]
        wants = [case.want for case in cases if not case.raises]
        if _has_nan(wants) and not _has_nan(pins):
            kind, pin = "NaN", ".nan"
        elif None in wants and None not in pins and _falls_off(written.get(name)):
            kind, pin = "None", "null"
        else:
            continue
        yield Text(
            f"the reference's {name} gives {kind} on some cases; if that is meant, "
            f"pin one with `{pin}` in its `expect`",
            f"参考答案中的 {name} 在部分用例上得到 {kind}；如果这是有意的，"
            f"请在某个用例的 `expect` 中写上 `{pin}`",
        )


def _has_nan(value: Any) -> bool:
    """A table's missing values are ordinary, and do not count."""
    if isinstance(value, dict | list):
        return any(map(_has_nan, value.values() if isinstance(value, dict) else value))
    return isinstance(value, float) and math.isnan(value)


def _falls_off(function: Definition | None) -> bool:
    if function is None or isinstance(function.body[-1], ast.Return | ast.Raise):
        return False
    returns = (node for node in ast.walk(function) if isinstance(node, ast.Return))
    return not any(node.value is None or "None" in ast.unparse(node) for node in returns)


def _uncomparable(function: Function, checks: list[Check], wants: list[Any]) -> Iterator[str]:
    """The kinds of value that are not plain data, in the parts that some check looks at."""
    fields = {field.partition(".")[0] for check in checks for field in check.fields}
    for want in wants:
        record = _as_record(want, function)
        if isinstance(record, dict) and all(check.fields for check in checks):
            record = {name: part for name, part in record.items() if name in fields}
        yield from (part.kind for part in opaque_parts(record))


def _unknown_fields(
    name: str, function: Function, checks: list[Check], wants: list[Any]
) -> Iterator[Text]:
    known = {path for want in wants for path in _paths(_as_record(want, function))}
    signs = function.up_to_sign if isinstance(function.up_to_sign, dict) else {}
    lists = {f"check {check.id}: `fields`": check.fields for check in checks} | {
        f"{name}: `exact_keys`": named(function.exact_keys),
        f"{name}: `unordered`": named(function.unordered),
        f"{name}: `up_to_relabelling`": named(function.up_to_relabelling),
        f"{name}: `up_to_sign`": list(signs),
    }
    have = listed(sorted(known)) if known else Text("no named parts", "（没有具名的部分）")
    for where, fields in lists.items():
        for field in sorted(set(fields) - known - {""}):
            yield Text(
                f"{where} names `{field}`, which the answer lacks; it has {have.en}",
                f"{where} 列出了 `{field}`，但答案中没有它；答案中有：{have['zh']}",
            )


def _as_record(want: Any, function: Function) -> Any:
    is_tuple = function.returns and isinstance(want, list)
    return dict(zip(function.returns, want, strict=False)) if is_tuple else want


def _paths(value: Any) -> Iterator[str]:
    if isinstance(value, Table):
        yield from map(key_text, value.names or ())
    for key in value.keys() - {IN_ORDER} if isinstance(value, dict) else ():
        yield key
        yield from (f"{key}.{path}" for path in _paths(value[key]))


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
        fields = pair_up(pinned.expect, _in_order_of(pinned.expect, case.want, function), function)
    except WrongAnswer:
        return [(show(pinned.expect), show(case.want)[:200])]
    wrong = (field for field in fields if not _is_pinned_right(field, function))
    return [(f"{each.name} {_shown(each, each.want)}", _shown(each, each.got)) for each in wrong]


def _in_order_of(expect: Any, want: Any, function: Function) -> Any:
    """`expect` itself, if it lists the columns of an unordered table in another order of rows."""
    is_frame = isinstance(want, Table) and want.names and isinstance(expect, dict)
    if not is_frame or "" not in named(function.unordered):
        return want
    try:
        names = [key_text(name) for name in want.names]
        rows = [*zip(*(want.columns[names.index(name)] for name in expect), strict=True)]
        pinned = [*zip(*expect.values(), strict=True)]
    except (TypeError, ValueError):
        return want
    is_right = matches(
        [*map(list, rows)],
        [*map(list, pinned)],
        Rules(tolerance=function.tolerance, unordered=True),
    )
    return expect if is_right else want


def _shown(field: Field, value: Any) -> str:
    return show(value[0] if isinstance(field, Numbers) and not field.shape else value)


def _is_pinned_right(field: Field, function: Function) -> bool:
    """A real number is pinned by hand to a few digits, which may well make it look whole."""
    if field.is_right or not isinstance(field, Numbers) or float not in map(type, field.got):
        return field.is_right
    pinned = [float(number) for number in field.want]
    tolerance = Tolerance(
        max(function.tolerance.relative or 0, RELATIVE), function.tolerance.absolute
    )
    return margin_for(pinned, tolerance).first_mismatch(pinned, field.got) is None


def unrepeatable(key: CompiledKey, again: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    for name, cases in key.cases(assignment).items():
        drawn = (cases, again.cases(assignment)[name])
        if len({repr([plain(case.args) for case in each if case.fresh]) for each in drawn}) > 1:
            yield Text(
                f"one seed gives {name} different inputs each time; a draw may use only its `rng`",
                f"同一种子每次给 {name} 的输入不同；draw 只能使用传入的 `rng`",
            )


def unvaried(key: CompiledKey, other: CompiledKey, assignment: Assignment) -> Iterator[str]:
    """The functions that get the same arguments on both keys' seeds."""
    for name in dict.fromkeys(check.function for check in assignment.spec.checks):
        here, there = (
            {repr(plain(case.args)) for case in each.cases(assignment)[name] if case.args}
            for each in (key, other)
        )
        if here and here == there:
            yield name


def misspelt_types(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    """A name in `arrays` that is no argument, while some argument arrives as a plain list."""
    spec = assignment.spec
    cases = [case for cases in key.cases(assignment).values() for case in cases]
    known = {name for each in spec.functions.values() for name in each.parameters}
    known |= {name for arguments in assignment.given_inputs.values() for name in arguments}
    lists = {name for case in cases for name, value in case.args.items() if isinstance(value, list)}
    for name in sorted({*spec.arrays, *spec.indices, *spec.tables} - known) if lists else ():
        names = listed(sorted(lists))
        yield Text(
            f"no function has the argument `{name}`, and these arrive as plain lists: {names.en}",
            f"没有函数带有参数 `{name}`，而这些参数是以普通列表传入的：{names['zh']}",
        )

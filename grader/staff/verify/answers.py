"""The reference's answers are comparable and repeatable, and have the form that the spec says."""

from __future__ import annotations

import ast
import copy
import inspect
import math
from collections.abc import Iterator, Mapping
from typing import Any

from grader.course.compile import CompiledKey
from grader.course.model import Assignment
from grader.course.outline import Definition, definitions
from grader.course.spec import Check, Function
from grader.staff.verify.pins import pinned_cases
from grader.text import Text, listed
from grader.values.plain import IN_ORDER, key_text, opaque_parts, plain
from grader.values.reading import flatten
from grader.values.rules import named
from grader.values.tables import Table


def unusable_answers(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    """What leaves a check with nothing to compare."""
    spec = assignment.spec
    for name, cases in key.cases(assignment).items():
        function = spec.functions[name]
        if not (cases or function.driver or name in definitions(assignment.reference)):
            yield Text(
                f"`functions` lists `{name}`, which neither a check nor the reference has",
                f"`functions` 中列出了 `{name}`，但各项检查和参考答案中都没有它",
            )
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


def whole_objects(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    """An object is compared by its attributes, and a model's are its author's own affair."""
    for check in assignment.spec.checks:
        function, names = (
            assignment.spec.functions[check.function],
            assignment.names[check.function],
        )
        cases = [case for case in key.cases(assignment)[check.function] if not case.raises]
        if function.open or check.fields or not cases:
            continue
        answer = key.solution(assignment, check.function)(*copy.deepcopy(cases[0].args).values())
        for model in list(_models(answer, names))[:1]:
            kind, attributes = type(model).__name__, listed(plain(model))
            yield Text(
                f"check {check.id} compares a whole {kind}, so a right one fails unless it has "
                f"the attributes {attributes.en}; have a driver return what its methods give, "
                "or list under `fields` the attributes that the statement asks for",
                f"检查 {check.id} 比较的是整个 {kind} 对象，正确的解答只要缺少属性 "
                f"{attributes['zh']} 就会被判错；请让 driver 返回其方法的结果，"
                "或在 `fields` 中列出题面要求的属性",
            )


def _models(value: Any, students_write: list[str]) -> Iterator[object]:
    """The objects in an answer that are more than records: they have methods, or are the task."""
    if isinstance(value, Mapping | list | tuple):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _models(part, students_write)
    elif isinstance(plain(value), dict):
        methods = inspect.getmembers(type(value), inspect.isfunction)
        if type(value).__name__ in students_write or any(name[0] != "_" for name, _ in methods):
            yield value


def open_mappings(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    """Extra keys are ignored, which suits a record, but not a dict whose keys are the answer.

    Keys that are those of an argument are not worked out, so they do not count.
    """
    for name, cases in key.cases(assignment).items():
        function, checks = assignment.spec.functions[name], assignment.spec.checks
        if function.open or all(check.fields for check in checks if check.function == name):
            continue
        keys: dict[str, list[set[str]]] = {}
        for case in cases:
            given = [set(value) for value in case.args.values() if isinstance(value, dict)]
            for path, record in _dicts(_as_record(case.want, function), function):
                keys.setdefault(path, []).append(set() if set(record) in given else set(record))
        for path, each in keys.items():
            if 2 * len(set.intersection(*each)) < len(set.union(*each)):
                rule = f"exact_keys: [{path}]" if path else "exact_keys: true"
                yield Text(
                    f"the keys that {name} returns depend on its input, and an answer with "
                    f"extra keys would pass; give the function `{rule}`",
                    f"{name} 返回的键随输入而变，而多出一些键的答案也能通过；"
                    f"请为该函数加上 `{rule}`",
                )
                break


def _dicts(value: Any, rules: Function, path: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Those in an answer that may have extra keys, outermost first."""
    if isinstance(value, list) and not flatten(value):
        yield from (it for item in value for it in _dicts(item, rules, path))
    elif isinstance(value, dict) and value and not rules.has_exact_keys(path):
        yield path, value
        for key, part in value.items():
            yield from _dicts(part, rules, f"{path}.{key_text(key)}".removeprefix("."))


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
            record = {name: part for name, part in record.items() if key_text(name) in fields}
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
        yield key_text(key)
        yield from (f"{key_text(key)}.{path}" for path in _paths(value[key]))

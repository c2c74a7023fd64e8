"""The cases' arguments follow from the seed alone, and arrive as the types that were meant."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from grader.course.compile import CompiledKey
from grader.course.model import Assignment
from grader.text import Text, listed
from grader.values.plain import plain


def unrepeatable(key: CompiledKey, again: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    for name in key.cases(assignment):
        if _arguments(key, assignment, name) != _arguments(again, assignment, name):
            yield Text(
                f"one seed gives {name} different inputs each time; a draw may use only its `rng`",
                f"同一种子每次给 {name} 的输入不同；draw 只能使用传入的 `rng`",
            )


def unvaried(key: CompiledKey, others: Collection[CompiledKey], item: Assignment) -> Iterator[str]:
    """The functions that get the same arguments on every one of these keys' seeds."""
    for name in sorted(key.cases(item)):
        here = set(_arguments(key, item, name))
        if here and all(here == set(_arguments(other, item, name)) for other in others):
            yield name


def _arguments(key: CompiledKey, assignment: Assignment, name: str) -> list[str]:
    return [repr(plain(case.args)) for case in key.cases(assignment)[name] if case.args]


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


def changed_kinds(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    """A draw's tuples and sets arrive as lists, which right work may be unable to hash."""
    spec = assignment.spec
    typed = {*spec.arrays, *spec.indices, *spec.tables}
    undriven = (check for check in spec.checks if not spec.functions[check.function].driver)
    for draw, function in {it.draw: it.function for it in undriven if it.draw}.items():
        cases, _ = key.as_drawn(assignment, function, draw)
        names = (name for case in cases for name in case.keys() - typed if _has_tuples(case[name]))
        for name in sorted({*names}):
            yield Text(
                f"the draw `{draw}` has tuples or sets in `{name}`, which arrive as lists; "
                "draw lists, and let a driver convert them if students are promised otherwise",
                f"draw `{draw}` 的 `{name}` 中有元组或集合，它们会以列表传入；"
                "请改为生成列表；若题面另有约定，可由 driver 转换",
            )


def _has_tuples(value: object) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_tuples, value.values() if isinstance(value, dict) else value))
    return isinstance(value, tuple | set | frozenset)

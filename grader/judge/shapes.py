"""Describes an answer of the wrong shape by the sizes of the arguments, as `(len(X), 2)`."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from grader.judge.run import Miss, Run
from grader.sandbox.wire import Returned
from grader.text import Text
from grader.values.reading import Shape, WrongAnswer, flatten, named_parts, subject
from grader.values.show import show

_Sizes = dict[str, int]  # by the expression that gives each


def about_the_shape(run: Run, function: str, miss: Miss) -> list[Text]:
    """Of the part that the miss objects to. A size is named only if it fits every case."""
    if not miss.objection or miss.fields or not isinstance(miss.outcome, Returned):
        return []
    if isinstance(miss.case.want, str | bool):
        right = show(miss.case.want)
        return [Text(f"The right answer here is {right}.", f"这里的正确答案是 {right}。")]
    names = run.assignment.spec.functions[function].returns
    calls = [
        (_sizes(case.args), _shapes(case.want, names), _shapes(outcome.value, names))
        for index, case in enumerate(run.cases[function])
        if isinstance(outcome := run.outcomes[function].get(index), Returned) and not case.raises
    ]
    for field in _shapes(miss.case.want, names):
        it = subject(field)
        if miss.objection.text.en.startswith(f"{it.en} "):
            wanted = _in_general([(sizes, want.get(field)) for sizes, want, _ in calls])
            given = _in_general([(sizes, got.get(field)) for sizes, _, got in calls])
            said = {
                wanted: Text(
                    f"On every input tried, its shape should be {wanted}.",
                    f"在试过的每组输入上，形状都应当是 {wanted}。",
                ),
                given: Text(f"Your shape is {given} each time.", f"你的形状每次都是 {given}。"),
            }
            return [text for shape, text in said.items() if shape] if wanted != given else []
    return []


def _in_general(calls: list[tuple[_Sizes, Shape | None]]) -> str | None:
    shapes = [shape for _, shape in calls if shape]
    if len(shapes) < len(calls) or len({*shapes}) < 2 or len({*map(len, shapes)}) > 1:
        return None
    axes = []
    for lengths in zip(*shapes, strict=True):
        fitting = (
            name for name in calls[0][0] if tuple(sizes.get(name) for sizes, _ in calls) == lengths
        )
        axes.append(str(lengths[0]) if len({*lengths}) == 1 else next(fitting, ""))
    return f"({', '.join(axes)}{',' * (len(axes) == 1)})" if all(axes) else None


def _sizes(args: Mapping[str, Any]) -> _Sizes:
    plain = dict(_lengths(args))
    products = {
        f"{first} * {second}": plain[first] * plain[second] for first in plain for second in plain
    }
    more = {f"{name} + 1": size + 1 for name, size in plain.items()}
    fewer = {f"{name} - 1": size - 1 for name, size in plain.items()}
    return plain | more | fewer | products


def _lengths(args: Mapping[str, Any], record: str = "") -> Iterator[tuple[str, int]]:
    for key, value in args.items():
        name = f'{record}["{key}"]' if record else key
        if isinstance(value, dict) and not record:
            yield from _lengths(value, name)
        elif isinstance(value, list) or (isinstance(value, np.ndarray) and value.ndim):
            yield f"len({name})", len(value)
            if isinstance(value, np.ndarray) and value.ndim > 1:
                yield f"{name}.shape[1]", value.shape[1]


def _shapes(value: Any, names: list[str], field: str = "") -> dict[str, Shape]:
    """Of each part that is numbers, by field."""
    with contextlib.suppress(WrongAnswer):
        value = named_parts(value, names)
    if not isinstance(value, dict):
        return {field: found[0]} if (found := flatten(value)) else {}
    return {
        name: shape
        for key, part in value.items()
        for name, shape in _shapes(part, [], f"{field}.{key}" if field else str(key)).items()
    }

"""Where several answers are right, finds the one that is nearest to the student's.

The right answer moves and theirs never does, so a report shows their values as they returned them.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

from grader.text import Text
from grader.values.fields import RELATIVE, Field, Margin, Numbers
from grader.values.reading import as_list, as_record, flatten, part_of, unwrapped, wrong_kind
from grader.values.rules import Vectors

_FACTORS_TRIED = 20
_MAX_FACTOR = 1e100  # beyond it, a multiple loses its digits


def nearest_multiple(fields: list[Field]) -> list[Field]:
    """Takes the factor on which most entries agree, and 1 if no other does better."""
    numeric = [field for field in fields if isinstance(field, Numbers)]
    pairs = [pair for field in numeric for pair in zip(field.want, field.got, strict=True)]
    largest = max((abs(want) for want, _ in pairs), default=0)
    ratios = sorted(got / want for want, got in pairs if abs(want) > RELATIVE * largest)
    ratios = [ratio for ratio in ratios if 1 / _MAX_FACTOR < abs(ratio) < _MAX_FACTOR]
    # The median comes first, as it is the best guess when all the ratios nearly agree.
    tried = [1, *ratios[len(ratios) // 2 :][:1], *ratios[:: len(ratios) // _FACTORS_TRIED + 1]]

    def agreeing(factor: float) -> int:
        return sum(abs(got - factor * want) <= RELATIVE * abs(factor * want) for want, got in pairs)

    def times(factor: float) -> list[Field]:
        return [_times(field, factor) if isinstance(field, Numbers) else field for field in fields]

    for factor in tried[:2]:
        if all(field.is_right for field in times(factor)):
            return times(factor)
    return times(max(tried, key=agreeing))


def _times(field: Numbers, factor: float) -> Numbers:
    margin = Margin(field.margin.relative, field.margin.absolute * abs(factor))
    want = [factor * value for value in field.want]
    return field._replace(want=want, margin=margin, factor=factor)


def nearest_signs(fields: list[Field], rule: Vectors | Mapping[str, Vectors]) -> list[Field]:
    """Vector k of every listed field flips together, as a component does with its scores."""
    vectors = {
        field.name: _vector_of_each_entry(
            field, rule if isinstance(rule, str) else rule[field.name]
        )
        for field in fields
        if isinstance(field, Numbers) and (isinstance(rule, str) or field.name in rule)
    }
    signed = [field for field in fields if isinstance(field, Numbers) and field.name in vectors]
    agreement: dict[int, float] = {}
    for field in signed:
        for vector, want, got in zip(vectors[field.name], field.want, field.got, strict=True):
            agreement[vector] = agreement.get(vector, 0) + want * got
    flipped = {
        field.name: field._replace(
            want=[
                -want if agreement[vector] < 0 else want
                for vector, want in zip(vectors[field.name], field.want, strict=True)
            ]
        )
        for field in signed
    }
    return [flipped.get(field.name, field) for field in fields]


def _vector_of_each_entry(field: Numbers, vectors: Vectors) -> list[int]:
    entries = range(len(field.want))
    if len(field.shape) < 2:
        return [0 for _ in entries]
    if vectors == "rows":
        return [entry // math.prod(field.shape[1:]) for entry in entries]
    return [entry % field.shape[-1] for entry in entries]


def relabelled(want: Any, got: Any, names: list[str]) -> Any:
    """`want` with the student's labels in the first field, and the others' rows in their order."""
    ours = _labels(_at(want, names[0]), names[0])
    theirs = _labels(_at(got, names[0]), names[0])
    if len(theirs) != len(ours):
        wanted = Text(f"a list of {len(ours)} labels", f"含 {len(ours)} 个标签的列表")
        raise wrong_kind(theirs, names[0], wanted)
    renamed: dict[Any, Any] = {}
    for (our, their), _ in Counter(zip(ours, theirs, strict=True)).most_common():
        if our not in renamed and their not in renamed.values():
            renamed[our] = their
    # A group that they merged with another needs a label that they have not given away.
    taken, are_words = set(renamed.values()), any(isinstance(label, str) for label in theirs)
    for our in dict.fromkeys(ours):
        if our not in renamed:
            spare = (str(n) if are_words else n for n in range(len(taken) + 1))
            renamed[our] = next(label for label in spare if label not in taken)
            taken.add(renamed[our])
    want = _with(want, names[0], [renamed[our] for our in ours])
    for name in names[1:]:
        rows = as_list(_at(want, name))  # a known mistake's may have any form
        if isinstance(rows, list) and len(rows) >= len(renamed):
            want = _with(want, name, _reordered(rows, renamed))
    return want


def _labels(value: Any, name: str) -> list[int | str]:
    value = as_list(value)
    if (numbers := flatten(value)) and numbers[0]:
        value = numbers[1]
    labels: list[Any] = [*map(unwrapped, value)] if isinstance(value, list) else [None]
    if all(isinstance(label, str) for label in labels):
        return labels
    if all(
        isinstance(label, int | float) and label % 1 == 0 and abs(label) < 2**53 for label in labels
    ):
        return [int(label) for label in labels]
    wanted = Text("a list of labels: whole numbers or strings", "标签的列表（整数或字符串）")
    raise wrong_kind(value, name, wanted)


def _reordered(rows: list[Any], renamed: dict[Any, Any]) -> list[Any]:
    """Row k belongs to label k or, where labels are not positions, to the k-th in order."""

    def positions(labels: list[Any]) -> list[int]:
        are_positions = all(label in range(len(rows)) for label in labels)
        return labels if are_positions else [sorted(labels).index(label) for label in labels]

    source = dict(zip(positions([*renamed.values()]), positions([*renamed]), strict=True))
    unused = (row for row in range(len(rows)) if row not in source.values())
    return [rows[source[row] if row in source else next(unused)] for row in range(len(rows))]


def _at(value: Any, path: str) -> Any:
    name = ""
    for key in filter(None, path.split(".")):
        value, name = part_of(value, key, name), f"{name}.{key}".lstrip(".")
    return value


def _with(value: Any, path: str, part: Any) -> Any:
    if not path:
        return part
    key, _, rest = path.partition(".")
    record = as_record(value)
    return record | {key: _with(record[key], rest, part)}

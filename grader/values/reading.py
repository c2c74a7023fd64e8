"""Reads a student's answer in stages: is it there, of the right kind, of the right shape?"""

from __future__ import annotations

import math
from collections.abc import Hashable
from itertools import chain
from typing import Any

from grader.text import Text, listed
from grader.values.encoding import BigInteger, Exact, Members, Opaque
from grader.values.plain import IN_ORDER, TOO_LARGE, as_key
from grader.values.tables import Table

Shape = tuple[int, ...]

_NUMBERS = {float, int, bool, BigInteger, Exact}


class WrongAnswer(Exception):
    """An answer is malformed or breaks a property; `mistake` is the id that this reveals."""

    def __init__(self, en: str, zh: str = "", mistake: str | None = None) -> None:
        super().__init__(en)
        self.text = Text(en, zh)
        self.mistake = mistake


def subject(name: str) -> Text:
    return Text(name, f"{name} ") if name else Text("The result", "返回值")


def part_of(record: Any, key: Hashable, name: str = "") -> Any:
    """One field of the record called `name`."""
    record = as_record(record)
    if not isinstance(record, dict):
        raise wrong_kind(
            record, name, Text(f"a record with the key {key!r}", f"含键 {key!r} 的记录")
        )
    if key not in record:
        own = (other for other in list(record)[:10] if other != IN_ORDER)
        keys = listed(repr(it[:30] if isinstance(it, str) else it) for it in own)
        raise WrongAnswer(
            f"{subject(name).en} has no key {key!r}. Its keys are: {keys.en or 'none'}.",
            f"{subject(name)['zh']}缺少键 {key!r}。现有的键：{keys.zh or '无'}。",
        )
    return record[key]


def as_record(value: Any) -> Any:
    """Where a record is wanted, a DataFrame gives its columns and a Series its entries."""
    if not isinstance(value, Table):
        return value
    keys, parts = (
        (value.index, value.values) if value.names is None else (value.names, value.columns)
    )
    return dict(zip(map(as_key, keys), parts, strict=True))


def as_list(value: Any) -> Any:
    """Where an array is wanted, a table gives its values, and a set its only member."""
    if isinstance(value, Members) and len(value) < 2:
        return value.data
    return value.values if isinstance(value, Table) else value


def numbers_of(
    value: Any, name: str, shape: Shape | None = None, finite: bool = True, exact: bool = False
) -> tuple[Shape, list[float]]:
    """The shape and the entries of a value that must be numbers. Never broadcasts."""
    value = as_list(value)
    found = flatten(value, exact)
    if found is None:
        raise _not_numbers(value, name, shape)
    it = subject(name)
    if shape is not None and not _is_alike(found[0], shape, exact):
        got, wanted = _describe_shape(found[0]), _describe_shape(shape)
        turned = _is_alike(found[0][::-1], shape, exact)
        raise WrongAnswer(
            f"{it.en} is {got.en}, and should be {wanted.en}{': it is transposed' * turned}.",
            f"{it['zh']}是{got.zh}，应当是{wanted.zh}{'：它被转置了' * turned}。",
        )
    if finite and not all(map(math.isfinite, found[1])):
        what = "NaN" if any(map(math.isnan, found[1])) else "inf"
        raise WrongAnswer(
            f"{it.en} holds {what}, and should be finite.",
            f"{it['zh']}含有 {what}，应当是有限值。",
        )
    return found


def flatten(value: Any, exact: bool = False) -> tuple[Shape, list[float]] | None:
    """The shape and entries of a number or a rectangle of numbers; None for anything else."""
    if type(value) in _NUMBERS:
        return (), [value]
    if type(value) is not list:
        return flatten(value.values) if isinstance(value, Table) else None
    if (kinds := {*map(type, value)}) <= _NUMBERS:
        return (len(value),), value
    if kinds == {list} and len({*map(len, value)}) == 1:  # a plain matrix, without a call a row
        entries = [*chain.from_iterable(value)]
        if {*map(type, entries)} <= _NUMBERS:
            return (len(value), len(value[0])), entries
    rows = [flatten(item, exact) for item in value]
    if not rows[0] or any(not row or not _is_alike(row[0], rows[0][0], exact) for row in rows):
        return None
    return (len(rows), *rows[0][0]), [entry for row in rows if row for entry in row[1]]


def _is_alike(first: Shape, second: Shape, exact: bool) -> bool:
    return first == second if exact else squeezed(first) == squeezed(second)


def squeezed(shape: Shape) -> Shape:
    return tuple(size for size in shape if size != 1) if 1 in shape else shape


def unwrapped(value: Any) -> Any:
    """A one-element array stands for its element."""
    while type(value) is list and len(value) == 1:
        value = value[0]
    return value


def wrong_kind(value: Any, name: str, wanted: Text) -> WrongAnswer:
    if value is None and not name:
        return WrongAnswer(
            f"It returned None, and should return {wanted.en}.",
            f"函数返回了 None，应当返回{wanted.zh}。",
        )
    it, kind = subject(name), _describe(value)
    return WrongAnswer(
        f"{it.en} is {kind.en}, and should be {wanted.en}.",
        f"{it['zh']}是{kind.zh}，应当是{wanted.zh}。",
    )


def _not_numbers(value: Any, name: str, shape: Shape | None) -> WrongAnswer:
    wanted = Text("numbers", "数值") if shape is None else _describe_shape(shape)
    if type(value) is not list:
        return wrong_kind(value, name, wanted)
    while type(value) is list:
        value = next((item for item in value if flatten(item) is None), Opaque("ragged"))
    it, kind = subject(name), _describe(value)
    return WrongAnswer(
        f"{it.en} holds {kind.en}, and should be {wanted.en}.",
        f"{it['zh']}含有{kind.zh}，应当是{wanted.zh}。",
    )


def _describe_shape(shape: Shape) -> Text:
    if not shape:
        return Text("one number", "一个数")
    return Text(f"an array of shape {shape}", f"形状为 {shape} 的数组")


def _describe(value: Any) -> Text:
    if isinstance(value, Opaque):
        return {
            "complex": Text("a complex number", "复数"),
            "ragged": Text("parts of unequal length", "长度不一的几部分"),
            TOO_LARGE: Text("too much data to check", "过大而无法检查的数据"),
        }.get(value.kind, Text(f"an object of type {value.kind}", f" {value.kind} 类型的对象"))
    if isinstance(value, Table):
        kind = "Series" if value.names is None else "DataFrame"
        return Text(f"a {kind}", f"一个 {kind}")
    if isinstance(value, dict):
        return Text("a record", "一条记录")
    if isinstance(value, Members):
        return Text("a set, which has no order", "没有顺序的集合")
    if isinstance(value, list):
        return Text(f"a sequence of length {len(value)}", f"长度为 {len(value)} 的序列")
    if isinstance(value, str):
        return Text(f"the string {value[:40]!r}", f"字符串 {value[:40]!r}")
    return Text(repr(value), f" {value!r}")


def named_parts(value: Any, names: list[str], like: Any = None) -> Any:
    """A returned tuple as a record. `like`, a right answer, lets the message say more."""
    if not names or (isinstance(value, dict) and set(names) <= set(value)):
        return value
    if isinstance(value, dict) and value.get(IN_ORDER):
        value = list(value.values())[:-1]
    wanted = f"({', '.join(names)})"
    sizes = [_size(part) for part in like] if isinstance(like, list) else []
    if not isinstance(value, list) or len(value) != len(names):
        if sizes and min(sizes) > 0 and _size(value) == sum(sizes):
            raise WrongAnswer(
                f"{' and '.join(names)} came back joined in one vector. "
                f"Return them apart, as {wanted}.",
                f"{' 和 '.join(names)} 被合并成了一个向量。请分开返回：{wanted}。",
            )
        raise wrong_kind(value, "", Text(f"the tuple {wanted}", f"元组 {wanted}"))
    if sizes != sizes[::-1] and [_size(part) for part in value] == sizes[::-1]:
        backwards = f"({', '.join(reversed(names))})"
        raise WrongAnswer(
            f"The parts are swapped: it returned {backwards}, and should return {wanted}.",
            f"返回值的顺序反了：返回的是 {backwards}，应当是 {wanted}。",
        )
    return dict(zip(names, value, strict=True))


def _size(value: Any) -> int:
    found = flatten(value)
    return len(found[1]) if found else -1

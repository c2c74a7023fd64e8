"""Sets a student's answer beside a right one, field by field."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from grader.course.spec import Function
from grader.text import Text
from grader.values.plain import IN_ORDER
from grader.values.reading import (
    Broken,
    Shape,
    flatten,
    numbers_of,
    part_of,
    unwrapped,
    wrong_kind,
)
from grader.values.rules import named

RELATIVE, OF_LARGEST, ABSOLUTE = 1e-4, 1e-7, 1e-9


class Field(NamedTuple):
    """One field of both answers. With a `shape`, `want` and `got` are flat lists of numbers."""

    name: str
    want: Any
    got: Any
    shape: Shape | None = None

    @property
    def is_right(self) -> bool:
        if self.shape is None:
            return bool(self.want == self.got)
        return first_mismatch(self.want, self.got) is None


def first_mismatch(want: Sequence[float], got: Sequence[float]) -> int | None:
    """The tolerance comes from the right answer alone, so no answer can widen it."""
    floor = OF_LARGEST * max(map(abs, want), default=0) + ABSOLUTE
    for index, (wanted, value) in enumerate(zip(want, got, strict=True)):
        if not abs(value - wanted) <= RELATIVE * abs(wanted) + floor:
            return index
    return None


def pair_up(want: Any, got: Any, function: Function, only: Sequence[str] = ()) -> list[Field]:
    """The fields named in `only`, or all. Raises `Broken` if `got` has not the form of `want`."""
    return list(_paired(want, got, function, only))


def matches(want: Any, got: Any, function: Function, only: Sequence[str] = ()) -> bool:
    try:
        return all(field.is_right for field in _paired(want, got, function, only))
    except Broken:
        return False


def named_parts(value: Any, function: Function, like: Any = None) -> Any:
    """A returned tuple as a record. `like`, a right answer, lets the message say more."""
    names = function.returns
    if not names or (isinstance(value, dict) and set(names) <= set(value)):
        return value
    if isinstance(value, dict) and value.get(IN_ORDER):
        value = list(value.values())[:-1]
    wanted = f"({', '.join(names)})"
    sizes = [_size(part) for part in like] if isinstance(like, list) else []
    if not isinstance(value, list) or len(value) != len(names):
        if sizes and _size(value) == sum(sizes):
            raise Broken(
                f"{' and '.join(names)} came back joined in one vector. "
                f"Return them apart, as {wanted}.",
                f"{' 和 '.join(names)} 被合并成了一个向量。请分开返回：{wanted}。",
            )
        raise wrong_kind(value, "", Text(f"the tuple {wanted}", f"元组 {wanted}"))
    if sizes != sizes[::-1] and [_size(part) for part in value] == sizes[::-1]:
        backwards = f"({', '.join(reversed(names))})"
        raise Broken(
            f"The parts are swapped: it returned {backwards}, and should return {wanted}.",
            f"返回值的顺序反了：返回的是 {backwards}，应当是 {wanted}。",
        )
    return dict(zip(names, value, strict=True))


def position(index: int, shape: Shape) -> str:
    """`[1, 0]` for entry 2 of a matrix with two columns."""
    where = next(itertools.islice(itertools.product(*map(range, shape)), index, None))
    return str(list(where)) if where else ""


def _paired(want: Any, got: Any, function: Function, only: Sequence[str]) -> Iterable[Field]:
    if function.returns:
        want, got = named_parts(want, function), named_parts(got, function, like=want)
    fields = _fields(want, got, "", function, only)
    return _without_common_factor(list(fields)) if function.up_to_factor else fields


def _size(value: Any) -> int:
    found = flatten(value)
    return len(found[1]) if found else -1


def _fields(
    want: Any, got: Any, name: str, function: Function, only: Sequence[str]
) -> Iterator[Field]:
    if name in named(function.exact_keys):
        if not isinstance(got, dict):
            raise wrong_kind(got, name, Text("a dict", "字典"))
        yield Field(name, want, {key: unwrapped(value) for key, value in got.items()})
    elif name in named(function.unordered):
        if not isinstance(got, list):
            raise wrong_kind(got, name, Text("a list or a set", "列表或集合"))
        yield Field(name, sorted(want, key=str), sorted(got, key=str))
    elif isinstance(want, dict):
        for key, part in want.items():
            path = f"{name}.{key}" if name else key
            if key != IN_ORDER and _is_selected(path, only):
                yield from _fields(part, part_of(got, key, name), path, function, only)
    elif type(want) is int and got is None and name:
        yield Field(name, want, None)  # a position that may be absent: wrong, but well formed
    elif numbers := flatten(want):
        yield Field(name, numbers[1], numbers_of(got, name, numbers[0])[1], numbers[0])
    elif isinstance(want, list):
        if not isinstance(got, list) or len(got) != len(want):
            size = len(want)
            raise wrong_kind(got, name, Text(f"a list of {size}", f"长度为 {size} 的列表"))
        for index, pair in enumerate(zip(want, got, strict=True)):
            yield from _fields(pair[0], pair[1], f"{name}[{index}]", function, ())
    else:
        yield Field(name, want, _word(want, unwrapped(got), name))


def _word(want: bool | str | None, got: Any, name: str) -> Any:
    if isinstance(want, bool):
        if type(got) not in (bool, int) or got not in (0, 1):
            raise wrong_kind(got, name, Text("True or False", " True 或 False"))
        return bool(got)
    if isinstance(want, str) and not isinstance(got, str):
        raise wrong_kind(got, name, Text("a string", "字符串"))
    return got


def _is_selected(path: str, only: Sequence[str]) -> bool:
    return not only or any(
        f"{path}.".startswith(f"{field}.") or field.startswith(f"{path}.") for field in only
    )


def _without_common_factor(fields: list[Field]) -> list[Field]:
    """Divides by the median ratio, so that in a wrong answer the odd entries are the ones shown."""
    pairs = [pair for field in fields for pair in zip(field.want, field.got, strict=True)]
    largest = max(abs(want) for want, _ in pairs)
    ratios = sorted(got / want for want, got in pairs if abs(want) > RELATIVE * largest)
    factor = ratios[len(ratios) // 2] or 1
    return [field._replace(got=[value / factor for value in field.got]) for field in fields]

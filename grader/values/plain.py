"""Reduces whatever a function returned to plain data, so that its type cannot sway a comparison."""

from __future__ import annotations

import dataclasses
import datetime
import enum
import math
import numbers
from collections.abc import Iterable, Iterator, Mapping, MappingView, Set
from decimal import Decimal
from itertools import islice
from typing import Any

import numpy as np

from grader.values.encoding import MAX_DEPTH, BigInteger, Exact, Members, Opaque
from grader.values.tables import Table, as_span, columns_of, is_pandas

MAX_VALUES = 200_000
MAX_TEXT = 1000
IN_ORDER = "\0in order"  # marks a record that came from a named tuple
TOO_LARGE = "too large"

_MAX_STEPS = 10 * MAX_VALUES  # bounds the time spent on fields that are then left out
_CHARACTERS_PER_VALUE = 8


def plain(value: object) -> Any:
    """None, booleans, numbers, strings and tables, and lists, sets and dicts of these."""
    return _Reducer().reduce(value, 0)


def as_argument(value: object) -> Any:
    """What a course's code made, as it can be sent: plain, but with its tables, and no sets."""
    if isinstance(value, Mapping):
        return {as_key(key): as_argument(part) for key, part in value.items()}
    if isinstance(value, list):
        return [as_argument(item) for item in value]
    return value if is_pandas(value) else without_sets(plain(value))


def without_sets(value: Any) -> Any:
    """Plain data with a list for each set, as a course's own code takes it."""
    if isinstance(value, dict):
        return {key: without_sets(part) for key, part in value.items()}
    if isinstance(value, Members):
        value = value.data
    is_nested = isinstance(value, list) and not {*map(type, value)} <= {int, float, str}
    return [*map(without_sets, value)] if is_nested else value


def as_key(key: object) -> Any:
    """A string, a number, None or a tuple of these. Any other key becomes text."""
    if type(key) is str:
        return clean(key)
    text = key_text(label := plain(key))
    return _hashable(label) if len(text) <= MAX_TEXT else clean(text)


def clean(text: str, limit: int | None = MAX_TEXT) -> str:
    """A true `str` that UTF-8 can hold."""
    return str.encode(str.__getitem__(text, slice(limit)), errors="replace").decode()


def opaque_parts(value: Any) -> Iterator[Opaque]:
    """The parts of plain data that nothing can be compared with."""
    if isinstance(value, Opaque):
        yield value
    elif isinstance(value, Table):
        yield from opaque_parts([value.index, value.names, *value.columns])
    elif isinstance(value, dict):
        yield from opaque_parts(list(value.values()))
    elif isinstance(value, list | Members) and {*map(type, value)} != {float}:
        for item in value:
            yield from opaque_parts(item)


class _Reducer:
    def __init__(self) -> None:
        self.room = MAX_VALUES
        self.steps = 0

    def reduce(self, value: Any, depth: int) -> Any:
        self.room -= 1
        self.steps += 1
        if value is None or type(value) in (float, bool):
            return value
        if type(value) is int and value.bit_length() < BigInteger.BITS.start:
            return value
        if isinstance(value, np.ndarray | np.generic):
            return self._from_numpy(value, depth)
        if isinstance(value, enum.Enum):
            return self.reduce(value.value, depth + 1)
        if isinstance(value, str):
            return self._from_text(value)
        if isinstance(value, numbers.Number):
            return _number(value)
        if isinstance(value, datetime.date):
            return value.isoformat().removesuffix("T00:00:00")
        if isinstance(value, datetime.timedelta):
            return value.total_seconds()
        if depth > MAX_DEPTH or self.room < 0 or self.steps > _MAX_STEPS:
            return Opaque(TOO_LARGE)
        if type(value) in (list, tuple):
            return self._from_items(value, depth)
        if is_pandas(value):
            return self._from_pandas(value, depth)
        if span := as_span(value):
            return self.reduce(span, depth)
        if (record := _as_record(value)) is not None:
            return self._from_record(record, depth)
        if isinstance(value, Iterable) and not isinstance(value, bytes | type):
            return self._from_items(value, depth)
        return Opaque(clean(type(value).__name__))

    def _from_text(self, text: str) -> str | Opaque:
        if (size := str.__len__(text) // _CHARACTERS_PER_VALUE) > self.room:
            return Opaque(TOO_LARGE)
        self.room -= size
        return clean(text, None)

    def _from_items(self, values: Iterable[Any], depth: int) -> list[Any] | Members | Opaque:
        items = list(islice(values, self.room + 1))
        if len(items) > self.room:
            return Opaque(TOO_LARGE)
        reduced = [self.reduce(item, depth + 1) for item in items]
        if isinstance(values, Set | Members) and not isinstance(values, MappingView):
            return Members(sorted(reduced, key=_place))
        return reduced

    def _from_record(self, record: Mapping[Any, Any], depth: int) -> dict[Any, Any] | Opaque:
        """If the fields do not all fit, the largest go: an extra key never crowds out the rest."""
        room = self.room - len(record)
        if room < 0:
            return Opaque(TOO_LARGE)
        reduced, sizes, used = {}, {}, 0
        for key, item in islice(record.items(), len(record)):
            name, self.room = as_key(key), room + 1
            reduced[name] = self.reduce(item, depth + 1)
            sizes[name] = room - self.room
            used += sizes[name]
            while used > room and sizes:
                largest = max(sizes, key=sizes.__getitem__)
                reduced[largest] = Opaque(TOO_LARGE)
                used -= sizes.pop(largest)
        self.room = room - used
        return reduced

    def _from_numpy(self, value: np.ndarray[Any, Any] | np.generic, depth: int) -> Any:
        if value.size > self.room + 1 or depth > MAX_DEPTH:
            return Opaque(TOO_LARGE)
        if value.dtype.kind == "f":
            value = value.astype(float)
        elif value.dtype.kind in "mM":  # in nanoseconds they would become integers
            value = value.astype(f"{value.dtype.kind}8[us]")
        if value.dtype.kind not in "fib":
            return self.reduce(value.tolist(), depth + 1)
        self.room -= value.size
        return value.tolist()

    def _from_pandas(self, frame: Any, depth: int) -> Table | Opaque:
        if frame.size + len(frame) > self.room:
            return Opaque(TOO_LARGE)

        def cells(values: Iterable[Any]) -> list[Any]:
            return [self.reduce(value, depth + 1) for value in values]

        columns = [
            cells(
                math.nan if is_missing else value
                for value, is_missing in zip(column.tolist(), column.isna().tolist(), strict=True)
            )
            for column in columns_of(frame)
        ]
        names = None if frame.ndim == 1 else cells(frame.columns.tolist())
        return Table(cells(frame.index.tolist()), names, columns, frame.index.name is not None)


def _place(member: Any) -> tuple[float, str]:
    """Only so that a set is shown alike each time."""
    return member if type(member) in (int, float) and member == member else math.inf, repr(member)


def _number(value: Any) -> int | float | Opaque:
    if isinstance(value, numbers.Integral):
        if (bits := int(value).bit_length()) < BigInteger.BITS.start:
            return int(value)
        return BigInteger(int(value)) if bits in BigInteger.BITS else Opaque(TOO_LARGE)
    if isinstance(value, numbers.Complex) and not isinstance(value, numbers.Real):
        return Opaque("complex")
    try:
        return Exact(value) if isinstance(value, numbers.Rational | Decimal) else float(value)
    except OverflowError:
        return math.inf


def key_text(label: Any) -> str:
    """A plain label as a field's name, in which 1, 1.0 and True are alike, as in a dict."""
    if isinstance(label, list | tuple | Members):
        return f"({', '.join(map(key_text, label))})"
    is_whole = isinstance(label, bool) or (isinstance(label, float) and label.is_integer())
    return label.kind if isinstance(label, Opaque) else str(int(label) if is_whole else label)


def _hashable(label: Any) -> Any:
    if isinstance(label, list | Members):
        return tuple(map(_hashable, label))
    label = float(label) if isinstance(label, Exact) else label
    is_simple = label is None or (type(label) in (str, int, float, bool) and label == label)
    return label if is_simple else key_text(label)


def _as_record(value: Any) -> Mapping[Any, Any] | None:
    if isinstance(value, Mapping):
        return value
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return {**dict(zip(value._fields, value, strict=False)), IN_ORDER: True}
    if isinstance(value, Iterable) and not dataclasses.is_dataclass(value):
        return None
    if callable(value):
        return None
    names = [name for name in dir(value) if not name.startswith("_")]
    attributes = {}
    for name in names:  # fields and properties alike, of a dataclass or any other class
        try:
            attributes[name] = getattr(value, name)
        except Exception:
            continue
    return {name: item for name, item in attributes.items() if not callable(item)} or None

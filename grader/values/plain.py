"""Reduces whatever a function returned to plain data, so that its type cannot sway a comparison."""

from __future__ import annotations

import dataclasses
import enum
import math
import numbers
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

import numpy as np

from grader.values.encoding import Opaque

MAX_VALUES = 200_000
MAX_DEPTH = 12
MAX_TEXT = 1000
IN_ORDER = "\0in order"  # marks a record that came from a named tuple


def plain(value: object) -> Any:
    """None, booleans, numbers, strings, and lists and string-keyed dicts of these."""
    return _Reducer().reduce(value, 0)


def clean(text: str, limit: int = MAX_TEXT) -> str:
    """A true `str` that UTF-8 can hold."""
    return str.encode(str.__getitem__(text, slice(limit)), errors="replace").decode()


class _Reducer:
    def __init__(self) -> None:
        self.room = MAX_VALUES

    def reduce(self, value: Any, depth: int) -> Any:
        self.room -= 1
        if value is None or type(value) in (float, bool):
            return value
        if isinstance(value, np.ndarray | np.generic):
            return self._from_numpy(value, depth)
        if isinstance(value, enum.Enum):
            return self.reduce(value.value, depth + 1)
        if isinstance(value, str):
            return clean(value)
        if isinstance(value, numbers.Number):
            return _number(value)
        if depth > MAX_DEPTH or self.room < 0:
            return Opaque("too large")
        if (record := _as_record(value)) is not None:
            return self._from_record(record, depth)
        if isinstance(value, Iterable) and not isinstance(value, bytes | type):
            items = list(islice(value, self.room + 1))
            if len(items) > self.room:
                return Opaque("too large")
            return [self.reduce(item, depth + 1) for item in items]
        return Opaque(clean(type(value).__name__))

    def _from_record(self, record: Mapping[Any, Any], depth: int) -> dict[str, Any]:
        reduced = {}
        for key, item in islice(record.items(), MAX_TEXT):
            room = self.room
            name = key.value if isinstance(key, enum.Enum) else key
            reduced[clean(str(name))] = part = self.reduce(item, depth + 1)
            if self.room < 0 and depth == 0:  # a huge extra key must not crowd out the wanted ones
                reduced[clean(str(name))], self.room = Opaque(type(part).__name__), room
        return reduced

    def _from_numpy(self, value: np.ndarray[Any, Any] | np.generic, depth: int) -> Any:
        if value.size > self.room or depth > MAX_DEPTH:
            return Opaque("too large")
        if value.dtype.kind == "f":
            value = value.astype(float)
        if value.dtype.kind not in "fib":
            return self.reduce(value.tolist(), depth + 1)
        self.room -= value.size
        return value.tolist()


def _number(value: Any) -> int | float | Opaque:
    if isinstance(value, numbers.Integral) and abs(int(value)) < 2**63:
        return int(value)
    if isinstance(value, numbers.Complex) and not isinstance(value, numbers.Real):
        return Opaque("complex")
    try:
        return float(value)
    except OverflowError:
        return math.inf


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

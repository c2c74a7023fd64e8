"""Values as text: short, to be read in a report, or whole, to be pasted into Python."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from grader.values.encoding import Members, Opaque
from grader.values.plain import IN_ORDER
from grader.values.tables import Table, is_pandas, pack_frame

_ITEMS_SHOWN = 50
_CHARACTERS_SHOWN = 200


def show(value: Any) -> str:
    """Plain data, rounded and cut short."""
    if isinstance(value, float):
        return f"{value + 0:.6g}"
    if isinstance(value, Table):
        return show(value.values)
    if isinstance(value, Members):
        return f"{{{show(value.data)[1:-1]}}}" if value else "set()"
    if isinstance(value, list):
        return f"[{_some([show(item) for item in value[:_ITEMS_SHOWN]], len(value))}]"
    if isinstance(value, dict):
        value = {key: part for key, part in value.items() if key != IN_ORDER}
        keys = list(value)[:_ITEMS_SHOWN]
        return f"{{{_some([f'{show(key)}: {show(value[key])}' for key in keys], len(value))}}}"
    return f"<{value.kind}>" if isinstance(value, Opaque) else shortened(repr(value))


def shortened(text: str) -> str:
    return text if len(text) <= _CHARACTERS_SHOWN else f"{text[:_CHARACTERS_SHOWN]}…"


def as_python(value: Any) -> str:
    """An expression that gives exactly this argument, where `np` and `pd` are imported."""
    if isinstance(value, np.ndarray):
        if not value.size:
            return f"np.zeros({value.shape}, {value.dtype.name!r})"
        return f"np.array({as_python(value.tolist())})"
    if is_pandas(value):
        return _frame_as_python(*pack_frame(value))
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(as_python, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key!r}: {as_python(item)}' for key, item in value.items())}}}"
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    return repr(value.item() if isinstance(value, np.generic) else value)


def _frame_as_python(dimensions: int, index: list[Any], columns: list[Any]) -> str:
    series = {
        name: f"pd.Series({as_python(cells)}, dtype={dtype!r})" for name, dtype, cells in columns
    }
    if dimensions == 1:
        text = "".join(f"{code}.rename({name!r})" for name, code in series.items())
    else:
        text = (
            f"pd.DataFrame({{{', '.join(f'{name!r}: {code}' for name, code in series.items())}}})"
        )
    if [(name, cells) for name, _, cells in index] == [(None, list(range(len(index[0][2]))))]:
        return text
    levels = [
        f"pd.Index({as_python(cells)}, {dtype!r}, name={name!r})" for name, dtype, cells in index
    ]
    labels = levels[0] if len(levels) == 1 else f"[{', '.join(levels)}]"
    return f"{text}.set_axis({labels})"


def _some(shown: list[str], count: int) -> str:
    return ", ".join(shown + ["…"] * (count > len(shown)))

"""pandas DataFrames and Series, as plain data and back. pandas is imported only to make one."""

from __future__ import annotations

import sys
from typing import Any

# A NaN of its own, so that a cell taken out of a table can still be told to be a missing one.
MISSING = float("nan")


class Table:
    """A DataFrame or a Series as plain data. A missing value is `MISSING`."""

    def __init__(
        self,
        index: list[Any],
        names: list[Any] | None,
        columns: list[list[Any]],
        is_keyed: bool = False,
    ) -> None:
        if len(columns) != (1 if names is None else len(names)):
            raise ValueError("a table needs one name for each column")
        if any(len(column) != len(index) for column in columns):
            raise ValueError("a table needs one label for each row")
        self.index = index
        self.names = names  # None for a Series
        self.columns = [[MISSING if it != it else it for it in column] for column in columns]
        self.is_keyed = is_keyed  # its labels have a name, as those of groups do

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and repr(self) == repr(other)  # so that NaN equals NaN

    def __repr__(self) -> str:
        return f"Table({self.index}, {self.names}, {self.columns})"

    __hash__ = None  # type: ignore[assignment]

    @property
    def values(self) -> list[Any]:
        """Without the labels: a vector or a list of rows."""
        return self.columns[0] if self.names is None else self.rows

    @property
    def rows(self) -> list[list[Any]]:
        return [[column[row] for column in self.columns] for row in range(len(self.index))]


def is_pandas(value: object) -> bool:
    pandas = sys.modules.get("pandas")
    return isinstance(value, (getattr(pandas, "DataFrame", ()), getattr(pandas, "Series", ())))


def as_span(value: Any) -> str | tuple[Any, Any, str] | None:
    """A period as it prints, or an interval as its ends and which of them it includes."""
    pandas = sys.modules.get("pandas")
    interval: Any = getattr(pandas, "Interval", ())
    if isinstance(value, interval):
        return value.left, value.right, value.closed
    return str(value) if isinstance(value, getattr(pandas, "Period", ())) else None


def columns_of(frame: Any) -> list[Any]:
    return [frame] if frame.ndim == 1 else [column for _, column in frame.items()]


def to_frame(given: Any) -> Any:
    """An argument listed in `tables`: a frame, columns by name, or a list of records."""
    import pandas as pd

    return given if is_pandas(given) else pd.DataFrame(given)


def pack_frame(frame: Any) -> tuple[Any, ...]:
    """All that `unpack_frame` needs to rebuild an argument, types and labels included."""
    levels = [frame.index.get_level_values(level) for level in range(frame.index.nlevels)]
    index = [(level.name, str(level.dtype), _cells(level)) for level in levels]
    columns = [(each.name, str(each.dtype), _cells(each)) for each in columns_of(frame)]
    return frame.ndim, index, columns


def unpack_frame(dimensions: int, index: list[Any], columns: list[Any]) -> Any:
    import pandas as pd

    levels = [pd.Index(cells, name=name).astype(dtype) for name, dtype, cells in index]
    labels = levels[0] if len(levels) == 1 else pd.MultiIndex.from_arrays(levels)
    series = [pd.Series(cells, labels, name=name).astype(dtype) for name, dtype, cells in columns]
    if dimensions == 1:
        return series[0]
    return pd.DataFrame({each.name: each for each in series}, labels)


def _cells(column: Any) -> list[Any]:
    as_text = column.dtype.kind in "mM"  # dates and durations
    cells = (column.astype(str) if as_text else column).tolist()
    return [
        None if is_missing else cell for cell, is_missing in zip(cells, column.isna(), strict=True)
    ]

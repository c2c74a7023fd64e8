"""Reads an argument from a CSV file beside a spec, as a spreadsheet may have saved it."""

from __future__ import annotations

import contextlib
import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grader.course.handouts import read_text
from grader.text import UserError


def read_frame(path: Path) -> Any:
    import pandas as pd

    text = read_text(path)
    with _blaming(path):
        separator, decimal = _marks(text)
        lines = [line for line in text.splitlines(True) if line.strip(f"{separator} \r\n")]
        table = io.StringIO("".join(lines))
        return pd.read_csv(table, sep=separator, decimal=decimal, index_col=False)


def read_array(path: Path, dtype: str) -> Any:
    """A first row of words is a header. One column gives a vector."""
    import numpy as np

    text = read_text(path)
    separator, decimal = _marks(text)
    rows = [row for row in csv.reader(io.StringIO(text), delimiter=separator) if any(row)]
    rows = [[cell.replace(decimal, ".") for cell in row] for row in rows]
    with _blaming(path):
        array = np.array(rows[not _is_number(rows[0][0]) :], dtype=str).astype(dtype)
        return array[:, 0] if array.shape[1] == 1 else array


def _marks(text: str) -> tuple[str, str]:
    """The separator and the decimal mark. Semicolons go with decimal commas."""
    separator = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    return separator, "," if separator == ";" and "." not in text else "."


def _is_number(cell: str) -> bool:
    try:
        float(cell)
    except ValueError:
        return False
    return True


@contextlib.contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, IndexError) as error:
        raise UserError(
            f"{path} is not a table that fits its argument ({str(error).strip()}). Mend the file.",
            f"{path} 不是适合该参数的表格（{str(error).strip()}）。请修正该文件。",
        ) from None

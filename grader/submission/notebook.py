"""The parts of a Jupyter notebook that are graded or shown."""

from __future__ import annotations

import msgspec

_NULL = msgspec.Raw(b"null")


class Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    # Left unread, so that nothing in them can cost a grade.
    attachments: msgspec.Raw = _NULL
    outputs: msgspec.Raw = _NULL

    @property
    def text(self) -> str:
        return "".join(self.source).replace("\r\n", "\n")


class _Notebook(msgspec.Struct):
    cells: list[Cell]


def is_notebook(name: str) -> bool:
    return name.lower().endswith((".ipynb", ".ipynb.txt", ".ipynb.json"))


def read_cells(text: str) -> list[Cell] | None:
    """None where it is damaged."""
    try:
        return msgspec.json.decode(text, type=_Notebook).cells
    except (msgspec.DecodeError, RecursionError):
        return None

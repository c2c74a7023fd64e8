"""The parts of a Jupyter notebook that are graded or shown."""

from __future__ import annotations

import re

import msgspec

_NULL = msgspec.Raw(b"null")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    # Left unread, so that nothing in them can cost a grade.
    attachments: msgspec.Raw = _NULL
    outputs: msgspec.Raw = _NULL

    @property
    def text(self) -> str:
        return "".join(self.source).replace("\r\n", "\n").replace("\r", "\n")


class _Notebook(msgspec.Struct):
    cells: list[Cell]


def is_notebook(name: str) -> bool:
    return name.lower().endswith((".ipynb", ".ipynb.txt", ".ipynb.json"))


def read_cells(text: str) -> list[Cell] | None:
    """None where it is damaged."""
    try:
        try:
            return msgspec.json.decode(text, type=_Notebook).cells
        except msgspec.DecodeError:
            return msgspec.json.decode(_as_strict_json(text), type=_Notebook).cells
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


def _as_strict_json(text: str) -> str:
    """Jupyter writes with Python's `json`, which lets NaN and lone surrogates through."""
    import json

    notebook = json.loads(text, parse_constant=lambda _: None, strict=False)
    return _LONE_SURROGATE.sub("\ufffd", json.dumps(notebook, ensure_ascii=False))

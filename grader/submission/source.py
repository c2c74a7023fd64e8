"""Turns a script or a notebook into Python source whose lines can be traced back."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from grader.files import decode
from grader.results import Place
from grader.submission.notebook import is_notebook, read_cells
from grader.submission.read import MB, Files, is_code
from grader.text import Text

MAX_CODE_BYTES = 2 * MB

_DEFINITION = re.compile(r"^[ \t]*(?:def[ \t]+(\w+)|(\w+)[ \t]*=(?!=))", re.MULTILINE)
_CELLS_OF_PYTHON = ("%%time", "%%capture", "%%prun")


@dataclass(frozen=True)
class Source:
    file: str
    text: str = ""
    cells: tuple[tuple[int, int], ...] = ()  # a notebook's code cells: (first line, cell number)
    unreadable: Text | None = None

    @cached_property
    def defined(self) -> set[str]:
        """Functions and variables that the text seems to define, even if it does not parse."""
        return {function or variable for function, variable in _DEFINITION.findall(self.text)}

    def place(self, line: int) -> Place:
        lines = self.text.split("\n")
        line = min(max(line, 1), len(lines))
        code = lines[line - 1].strip()[:200]
        for first, cell in reversed(self.cells):
            if first <= line:
                return Place(self.file, line - first + 1, cell, code)
        return Place(self.file, line, None, code)


def read_sources(files: Files) -> dict[str, Source]:
    return {name: read_source(name, data) for name, data in files.items() if is_code(name)}


def read_source(name: str, data: bytes) -> Source:
    if not is_notebook(name) and len(data) > MAX_CODE_BYTES:
        return _too_long(name)
    text = decode(data)
    if text is None:
        return Source(
            name,
            unreadable=Text(
                f"{name} is not UTF-8, GBK or UTF-16 text. Save it as UTF-8.",
                f"{name} 不是 UTF-8、GBK 或 UTF-16 文本。请另存为 UTF-8。",
            ),
        )
    source = _from_notebook(name, text) if is_notebook(name) else Source(name, text)
    return _too_long(name) if len(source.text) > MAX_CODE_BYTES else source


def _from_notebook(name: str, text: str) -> Source:
    cells = read_cells(text)
    if cells is None:
        return Source(
            name,
            unreadable=Text(
                f"{name} is damaged or is not a notebook. Open it in Jupyter and save it again.",
                f"{name} 已损坏或不是 notebook。请在 Jupyter 中打开并重新保存。",
            ),
        )
    lines: list[str] = []
    starts = []
    for number, cell in enumerate(cells, start=1):
        if cell.cell_type == "code":
            starts.append((len(lines) + 1, number))
            lines += _cell_lines(cell.text)
    return Source(name, "\n".join(lines), tuple(starts))


def _cell_lines(text: str) -> Iterator[str]:
    """A cell's lines. Line magics stay, for the loader to drop where Python rejects them."""
    opening = text.lstrip()
    is_python = not opening.startswith("%%") or opening.startswith(_CELLS_OF_PYTHON)
    is_python = is_python or bool(re.match(r"%%(write)?file .*\.py\b", opening))
    for line in text.split("\n"):
        yield line if is_python and not line.lstrip().startswith("%%") else f"# {line}"


def _too_long(name: str) -> Source:
    limit = MAX_CODE_BYTES // MB
    return Source(
        name,
        unreadable=Text(
            f"{name} has over {limit} MB of code. Move pasted data out of it.",
            f"{name} 的代码超过 {limit} MB。请把粘贴的数据移出该文件。",
        ),
    )

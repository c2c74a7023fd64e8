"""Turns a script or a notebook into Python source whose lines can be traced back."""

from __future__ import annotations

import contextlib
from functools import cached_property
from importlib.util import decode_source

from msgspec import Struct

from grader.files import decode
from grader.results import Place
from grader.submission.notebook import is_notebook, read_cells
from grader.submission.outline import Outline, Part, outline
from grader.submission.read import MB, Files, is_code
from grader.text import Text

MAX_CODE_BYTES = 2 * MB
MAX_PIECES = 300_000  # in all of a submission's code: about 30,000 ordinary lines


class Source(Struct, frozen=True, dict=True):
    file: str
    text: str = ""
    cells: tuple[tuple[int, int], ...] = ()  # a notebook's code cells: (first line, cell number)
    unreadable: Text | None = None

    @property
    def cell_starts(self) -> tuple[int, ...]:
        return tuple(first for first, _ in self.cells)

    @cached_property
    def outline(self) -> Outline:
        return outline(self.text, self.cell_starts)

    def parts_defining(self, name: str) -> list[Part]:
        """The top-level statements that give `name` its value, or change it."""
        return self.outline.by_name.get(name, [])

    def place(self, line: int) -> Place:
        lines = self.text.split("\n")
        line = min(max(line, 1), len(lines))
        code = lines[line - 1].strip()[:200]
        for first, cell in reversed(self.cells):
            if first <= line:
                return Place(self.file, line - first + 1, cell, code)
        return Place(self.file, line, None, code)


def read_sources(files: Files) -> dict[str, Source]:
    """The grader parses these, so past a limit the longest are left unread."""
    sources = {name: read_source(name, data) for name, data in files.items() if is_code(name)}
    if 3 * sum(len(source.text) for source in sources.values()) <= MAX_PIECES:
        return sources  # no character counts for more than three
    pieces = 0
    for size, name in sorted((_pieces(source.text), name) for name, source in sources.items()):
        if (pieces := pieces + size) > MAX_PIECES:
            why = Text(
                f"{name} was not read, as there is too much code in all. Hand in your own files "
                "only, and move pasted data out of them.",
                f"代码总量过大，{name} 未被读取。请只提交自己的文件，并把粘贴的数据移出去。",
            )
            sources[name] = Source(name, unreadable=why)
    return sources


def _pieces(text: str) -> int:
    """Roughly, how many nodes its syntax tree has."""
    return sum(map(text.count, ",.([+-*/=<>|&%")) + 3 * sum(map(text.count, ";\n"))


def read_source(name: str, data: bytes) -> Source:
    if not is_notebook(name) and len(data) > MAX_CODE_BYTES:
        return _too_long(name)
    text = _decode_code(data)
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
            lines += cell.text.split("\n")
    return Source(name, "\n".join(lines), tuple(starts))


def _decode_code(data: bytes) -> str | None:
    """As Python would, by its coding line or as UTF-8; or else as any text that people save."""
    with contextlib.suppress(SyntaxError, ValueError, LookupError):
        if b"\0" not in data:
            return decode_source(data).encode(errors="replace").decode()
    return decode(data)


def _too_long(name: str) -> Source:
    limit = MAX_CODE_BYTES // MB
    return Source(
        name,
        unreadable=Text(
            f"{name} has over {limit} MB of code. Move pasted data out of it.",
            f"{name} 的代码超过 {limit} MB。请把粘贴的数据移出该文件。",
        ),
    )

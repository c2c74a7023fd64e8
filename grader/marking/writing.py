"""Reads a student's prose from Markdown or a notebook, and cuts out one assignment's section."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import msgspec

from grader.files import decode
from grader.submission.notebook import Cell, is_notebook, read_cells
from grader.submission.read import MB
from grader.text import Text

MAX_MARKDOWN_BYTES = 2 * MB
MAX_NOTEBOOK_BYTES = 20 * MB

_FENCE = re.compile(r" {0,3}(`{3,}(?!.*`)|~{3,})")
_HEADING = re.compile(r" {0,3}(#{1,6})(.{1,200})")
_UNDERLINE = re.compile(r" {0,3}(=+|-+)\s*")
_ATTACHMENT = re.compile(r"attachment:([^\s)\"']+)")
_PICTURE_TYPES = ("image/png", "image/jpeg", "image/gif")

_Bundle = dict[str, msgspec.Raw]  # one output or attachment, by media type


class Writing(msgspec.Struct, frozen=True):
    file: str
    text: str = ""  # Markdown; a notebook's pictures stand in it as data URLs
    unreadable: Text | None = None


class _Output(msgspec.Struct):
    data: _Bundle = {}


class _Heading(NamedTuple):
    line: int
    level: int
    assignments: set[str]


def is_markdown(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown", ".md.txt"))


def read_writing(name: str, data: bytes) -> Writing:
    limit = MAX_NOTEBOOK_BYTES if is_notebook(name) else MAX_MARKDOWN_BYTES
    if len(data) > limit:
        too_large = Text(
            f"This file is over {limit // MB} MB, too large to show. Download it instead.",
            f"文件超过 {limit // MB} MB，无法在此显示，请下载查看。",
        )
        return Writing(name, unreadable=too_large)
    text = decode(data)
    if text is not None and is_notebook(name):
        text = _from_notebook(text)
    if text is None:
        damaged = Text(
            "This file is damaged or is not text. Download it instead.",
            "文件已损坏或不是文本，请下载查看。",
        )
        return Writing(name, unreadable=damaged)
    return Writing(name, text.strip("\n"))


def sections(text: str, named: Callable[[str], set[str]]) -> dict[str, str]:
    """The text under each assignment's heading. `named` gives the assignments that a title names.

    A section runs to the next heading, no deeper than its own, that names another assignment.
    """
    lines = text.split("\n")
    headings = [
        _Heading(number, level, ids)
        for number, level, title in _titles(lines)
        if (ids := named(title))
    ]
    ids = {id for heading in headings for id in heading.assignments}
    return {id: _section(lines, headings, id) for id in ids}


def _section(lines: list[str], headings: list[_Heading], id: str) -> str:
    # Its own heading wins over a title such as "hw01 to hw10" and a mention in another's section.
    def rank(heading: _Heading) -> tuple[int, int]:
        return len(heading.assignments), heading.level

    best = min(rank(heading) for heading in headings if id in heading.assignments)
    parts, start = [], None
    for heading in [*headings, _Heading(len(lines), 0, set())]:
        if start is None and id in heading.assignments and rank(heading) == best:
            start = heading.line
        elif start is not None and id not in heading.assignments and heading.level <= best[1]:
            parts.append("\n".join(lines[start : heading.line]).rstrip())
            start = None
    return "\n\n".join(parts)


def _titles(lines: list[str]) -> Iterator[tuple[int, int, str]]:
    """Each heading's line, level and text. A `# comment` in a block of code is not one."""
    fence = ""
    for number, line in enumerate(lines):
        if opening := _FENCE.match(line[:200]):
            fence = "" if fence and opening[1].startswith(fence) else fence or opening[1]
        elif fence:
            continue
        elif heading := _HEADING.match(line):
            yield number, len(heading[1]), heading[2]
        elif number and _UNDERLINE.fullmatch(line) and not lines[number - 1].startswith("#"):
            yield number - 1, 1 if "=" in line else 2, lines[number - 1][:200]


def _from_notebook(text: str) -> str | None:
    """The Markdown cells, with the figures that the code cells drew between them."""
    if (cells := read_cells(text)) is None:
        return None
    try:
        return "\n\n".join(part for cell in cells for part in _parts(cell))
    except (msgspec.DecodeError, RecursionError):
        return None


def _parts(cell: Cell) -> Iterator[str]:
    if cell.cell_type == "markdown":
        attached = msgspec.json.decode(cell.attachments, type=dict[str, _Bundle] | None) or {}
        pasted = {name: _data_url(bundle) for name, bundle in attached.items()}
        yield _ATTACHMENT.sub(lambda link: pasted.pop(link[1], link[0]), cell.text)
    for output in msgspec.json.decode(cell.outputs, type=list[_Output] | None) or []:
        if url := _data_url(output.data):
            yield f"![]({url})"


def _data_url(bundle: _Bundle) -> str:
    for kind in _PICTURE_TYPES:
        if kind in bundle:
            encoded = "".join(msgspec.json.decode(bundle[kind], type=str | list[str]))
            return f"data:{kind};base64,{''.join(encoded.split())}"
    return ""

"""Reads a written report as Markdown: a text file, or a notebook's prose with what it output."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

import msgspec

from grader.files import decode
from grader.submission.notebook import is_notebook
from grader.submission.read import MB
from grader.submission.written import OUTPUT_MARK, without_statements
from grader.text import Text

MAX_MARKDOWN_BYTES = 20 * MB  # editors paste pictures into the text
MAX_OUTPUT_CHARACTERS = 4000

_ATTACHMENT = re.compile(r"attachment:([^\s)\"'>]+)")
_COLOURS = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/svg+xml")
_INTERACTIVE = re.compile(r"plotly|bokeh|vega|widget")

_Bundle = dict[str, Any]  # one output or attachment, by media type


class ReportText(msgspec.Struct, frozen=True):
    markdown: str = ""  # a notebook's pictures stand in it as data URLs
    unreadable: Text | None = None


class _Output(msgspec.Struct):
    text: str | list[str] = ""
    data: _Bundle = {}
    ename: str = ""
    evalue: str = ""


class _Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    attachments: dict[str, _Bundle] | None = None
    outputs: list[_Output] | None = None


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def read_report(name: str, data: bytes, outputs: bool = True) -> ReportText:
    """Without the text that the course gave out, such as the statements."""
    if len(data) > MAX_MARKDOWN_BYTES and not is_notebook(name):
        limit = MAX_MARKDOWN_BYTES // MB
        return ReportText(
            unreadable=Text(
                f"This file is over {limit} MB, too large to show. Download it instead.",
                f"文件超过 {limit} MB，无法在此显示，请下载查看。",
            )
        )
    text = decode(data)
    if text is not None and is_notebook(name):
        text = _from_notebook(text, outputs)
    if text is None:
        return ReportText(
            unreadable=Text(
                "This file is damaged or is not text. Download it instead.",
                "文件已损坏或不是文本，请下载查看。",
            )
        )
    return ReportText(without_statements(text).strip("\n"))


def _from_notebook(text: str, outputs: bool) -> str | None:
    try:
        cells = msgspec.convert(json.loads(text), _Notebook).cells  # `json` accepts a NaN
        cells = [cell for cell in cells if outputs or cell.cell_type == "markdown"]
        markdown = "\n\n".join(filter(None, (part for cell in cells for part in _parts(cell))))
    except (ValueError, TypeError, RecursionError, msgspec.ValidationError):
        return None
    return markdown.encode(errors="replace").decode()


def _parts(cell: _Cell) -> Iterator[str]:
    if cell.cell_type == "markdown":
        pasted = {name: _data_url(bundle) for name, bundle in (cell.attachments or {}).items()}
        yield _ATTACHMENT.sub(
            lambda link: pasted.pop(unquote(link[1]), link[0]), "".join(cell.source)
        )
    elif cell.cell_type == "raw":
        yield _fenced("".join(cell.source))
    yield from map(_output, cell.outputs or [])


def _output(output: _Output) -> str:
    def given(kind: str) -> str:
        return "".join(output.data.get(kind, ""))

    if given("text/html").startswith(OUTPUT_MARK):
        return ""
    if url := _data_url(output.data):
        return f"![]({url})"
    if typeset := given("text/markdown") or given("text/latex"):
        return typeset
    error = output.ename and f"{output.ename}: {output.evalue}"
    if kind := next(filter(_INTERACTIVE.search, output.data), ""):
        return _fenced(f"[{kind}: open the notebook to see it / 请打开 notebook 查看]")
    return _fenced("".join(output.text) or error or given("text/plain") or given("text/html"))


def _fenced(text: str) -> str:
    """As a block of code. A long output keeps its start and its end."""
    text = _COLOURS.sub("", text).strip("\n")
    if len(text) > MAX_OUTPUT_CHARACTERS:
        half = MAX_OUTPUT_CHARACTERS // 2
        text = f"{text[:half]}\n[…]\n{text[-half:]}"
    text = "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in text.split("\n"))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}output\n{text}\n{fence}" if text.strip() else ""


def _data_url(bundle: _Bundle) -> str:
    for kind in _PICTURES:
        if kind in bundle:
            content = "".join(bundle[kind])
            if content.lstrip().startswith("<"):  # an SVG is stored as text
                content = base64.b64encode(content.encode(errors="replace")).decode()
            return f"data:{kind};base64,{''.join(content.split())}"
    return ""

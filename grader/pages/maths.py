"""Turns a student's LaTeX into MathML, which browsers draw without any script."""

from __future__ import annotations

import atexit
import contextlib
import html
import json
import re
import subprocess
import sys
import threading
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

MAX_CHARACTERS = 4000

_TAGS = {
    *("math", "merror", "mfrac", "mi", "mmultiscripts", "mn", "mo", "mover", "mpadded", "mphantom"),
    *("mprescripts", "mroot", "mrow", "mspace", "msqrt", "mstyle", "msub", "msubsup", "msup"),
    *("mtable", "mtd", "mtext", "mtr", "munder", "munderover", "menclose"),
}
_ATTRIBUTES = {
    *("accent", "accentunder", "display", "displaystyle", "form", "largeop", "linethickness"),
    *("lspace", "mathvariant", "maxsize", "minsize", "movablelimits", "notation", "rspace"),
    *("scriptlevel", "stretchy", "symmetric", "width"),
}
_NAMED_CHARACTER = re.compile(r"&(?!lt;|gt;|amp;|quot;)\w+;")
# What Jupyter and Markdown editors accept and the converter does not, with what it takes instead.
_RESPELLINGS = {
    r"\\tag\*?\s*\{([^{}]*)\}": r"\\qquad\\text{(\1)}",
    r"(\\begin|\\end)\{split\}": r"\1{aligned}",
    r"(\\begin|\\end)\{smallmatrix\}": r"\1{matrix}",
    r"\\begin\{eqnarray\*?\}": r"\\begin{array}{rcl}",
    r"\\end\{eqnarray\*?\}": r"\\end{array}",
    r"(?<=\})\s*\\limits|\\(?:[lL]arge|small|normalsize)(?![A-Za-z])": " ",
    r"\\mbox(?![A-Za-z])": r"\\text",
    r"\\pmb(?![A-Za-z])": r"\\boldsymbol",
    r"\\part(?![A-Za-z])": r"\\partial",
}
_WORDS = re.compile(r"\\text[a-z]{0,2}\{[^{}]*\}")


@lru_cache(maxsize=2000)  # a class writes the same few formulas
def to_html(latex: str, is_display: bool) -> str:
    """A formula that cannot be converted is shown as it was typed."""
    if len(latex) <= MAX_CHARACTERS and (
        mathml := _WORKER.convert(_respelt(latex, is_display), is_display)
    ):
        with contextlib.suppress(ElementTree.ParseError, RecursionError):
            return _sanitised(mathml)
    return as_typed(latex)


def as_typed(source: str) -> str:
    return f'<code class="latex">{html.escape(source.strip())}</code>'


def _respelt(latex: str, is_display: bool) -> str:
    for pattern, replacement in _RESPELLINGS.items():
        latex = re.sub(pattern, replacement, latex)
    latex = _WORDS.sub(lambda words: re.sub(r"(?<!\\)_", r"\\_", words[0]), latex)
    if is_display and "\\begin" not in latex and "\\\\" in latex:
        lines = "align*" if "&" in latex else "gather*"
        return f"\\begin{{{lines}}}{latex}\\end{{{lines}}}"
    return latex


def _sanitised(mathml: str) -> str:
    """Only known tags and attributes are written out again, so nothing rests on their escaping."""
    root = ElementTree.fromstring(_NAMED_CHARACTER.sub(lambda it: html.unescape(it[0]), mathml))
    for element in root.iter():
        aligned = re.search(r"text-align: *(left|right)", element.get("style", ""))
        element.tag = element.tag if element.tag in _TAGS else "mrow"
        element.attrib = {key: value for key, value in element.items() if key in _ATTRIBUTES}
        if aligned:
            element.set("class", aligned[1])
    return ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)


class _Worker:
    """The converter's process: started when first needed, and again after a formula ends it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        atexit.register(self._stop)

    def convert(self, latex: str, is_display: bool) -> str | None:
        with self._lock:
            self._process = process = self._process or subprocess.Popen(
                [sys.executable, "-P", Path(__file__).with_name("maths_worker.py")],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            assert process.stdin and process.stdout
            try:
                process.stdin.write(json.dumps([latex, is_display]).encode() + b"\n")
                process.stdin.flush()
                mathml: str | None = json.loads(process.stdout.readline())
            except (OSError, ValueError):
                self._stop()
                return None
            return mathml

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with contextlib.suppress(OSError), process:  # closes its pipes and waits for it
                process.kill()


_WORKER = _Worker()

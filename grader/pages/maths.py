"""Turns a student's LaTeX into MathML, which browsers draw without any script."""

from __future__ import annotations

import html
import re
from xml.etree import ElementTree

from math_core import LatexError, LatexToMathML

MAX_CHARACTERS = 4000
# The converter recurses without a limit of its own. Each level takes at least one symbol, unless
# a command that the student has defined multiplies them.
_MAX_SYMBOLS = 500
_DEFINITION = re.compile(r"\\([gex]?def|let|futurelet|[a-z]*command|Declare[A-Za-z]*)(?![A-Za-z])")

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

_CONVERTER = LatexToMathML(fancy_error=False, allow_unreliable_rendering=True, max_expansions=200)


def to_html(latex: str, is_display: bool) -> str:
    """A formula that cannot be converted is shown as it was typed."""
    try:
        mathml = _converted(latex, is_display)
    except (LatexError, ElementTree.ParseError, RecursionError):
        mathml = None
    return mathml or f'<code class="latex">{html.escape(latex.strip())}</code>'


def _converted(latex: str, is_display: bool) -> str | None:
    symbols = len(re.sub(r"[A-Za-z0-9\s]", "", latex))
    if len(latex) > MAX_CHARACTERS or symbols > _MAX_SYMBOLS or _DEFINITION.search(latex):
        return None
    if is_display and "\\begin" not in latex and ("\\\\" in latex or "\\tag" in latex):
        latex = f"\\begin{{gather*}}{latex}\\end{{gather*}}"  # as Markdown editors allow
    mathml = _CONVERTER.convert_with_local_state(latex, displaystyle=is_display)
    # Only known tags and attributes are written out again, so nothing rests on its escaping.
    root = ElementTree.fromstring(_NAMED_CHARACTER.sub(lambda it: html.unescape(it[0]), mathml))
    for element in root.iter():
        aligned = re.search(r"text-align: *(left|right)", element.get("style", ""))
        element.tag = element.tag if element.tag in _TAGS else "mrow"
        element.attrib = {key: value for key, value in element.items() if key in _ATTRIBUTES}
        if aligned:
            element.set("class", aligned[1])
    return ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)

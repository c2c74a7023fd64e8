"""Turns Markdown into HTML that holds no markup of its writer's own."""

from __future__ import annotations

import re
import time
import unicodedata
from collections.abc import Callable, Sequence
from html import escape, unescape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from grader.pages import maths

MAX_CHARACTERS = 100_000  # not counting embedded pictures
_MAX_NESTING = 20
_MAX_TABLE_CELLS = 50_000  # short rows are padded, so a small file can ask for a vast table
_MAX_LINK_CHARACTERS = 500
_SECONDS_FOR_MATHS = 3  # after which the remaining formulas are shown as typed

EMBEDDED = re.compile(r"data:image/(?:png|jpeg|gif|webp|svg\+xml);base64,[A-Za-z0-9+/=]+")
_DISPLAY = re.compile(
    r"^([ \t]*)(?:\\\[|\$\$)[ \t]*\n((?:(?![ \t]*(?:\\[\[\]]|\$\$)).+\n)+)[ \t]*(?:\\\]|\$\$)",
    re.MULTILINE,
)
_CLOSERS = {"\\(": "\\)", "\\[": "\\]"}
# A price, or a unit such as `($)`, is not the start of a formula.
_FORMULA = re.compile(
    r"\$(?![\s)])[^$\n]+(?<!\s)\$(?!\d)|\$ (?!\| )[^$\n]+ \$(?!\d)|\\\(.{1,500}?\\\)"
)
_PIPE = "\ufdd0"  # a noncharacter, which stands for a formula's `|` while tables are read
_IMG_TAG = re.compile(
    r"""<img\s[^<>]{0,500}?\bsrc\s*=\s*("[^"<>]*"|'[^'<>]*'|[^\s<>]++)[^<>]*+>""", re.I
)
_LAYOUT_TAG = re.compile(
    r"<(br)\s*/?>|</?(?:center|div|p|span|font)(?:\s+\w+\s*=[^<>]{0,200})?>", re.I
)
# A number and words, after which the next `$` plainly opens something: `$5 and $10, or $x$`.
_PRICE = re.compile(r"\$(?=\d[^$\n\\^_=]{0,200}(?:\$\d| \$[A-Za-z\\]))")
# Editors write a picture's path as it is on the disk, with spaces that CommonMark forbids.
_PICTURE_ON_DISK = re.compile(
    r"!\[([^\[\]\n]{0,200})\]"
    r"\(((?:[^<>()\n]|\(\d{1,3}\)){1,500}?\.(?:png|jpe?g|gif|webp|bmp|svg))\)",
    re.I,
)
_ARITHMETIC = re.compile(r"[A-Za-z0-9)\]]\*+[A-Za-z0-9(]")


def to_html(
    text: str, locate: Callable[[str], str | None], censor: Callable[[str], str] = str
) -> Markup | None:
    """None where the text is too long or too deeply nested to lay out.

    `locate` gives the address of a picture among the student's files. No other is ever loaded.
    """
    embedded: dict[str, str] = {}

    def set_aside(picture: re.Match[str]) -> str:
        embedded[key := f"embedded:{len(embedded)}"] = picture[0]
        return key

    text = EMBEDDED.sub(set_aside, text)
    lines = text.split("\n")
    cells = len(lines) * max(line.count("|") for line in lines)
    if len(text) > MAX_CHARACTERS or cells > _MAX_TABLE_CELLS:
        return None
    env = {
        "locate": lambda source: embedded.pop(source, None) or locate(source),
        "deadline": time.monotonic() + _SECONDS_FOR_MATHS,
    }
    text = _DISPLAY.sub(_on_one_line, censor(text))
    tokens = _PARSER.parse(_FORMULA.sub(lambda it: it[0].replace("|", _PIPE), text), env)
    if any(token.level >= _MAX_NESTING - 1 for token in tokens):
        return None  # the parser has silently dropped what lies deeper
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the page's policy forbids
    return Markup(_PARSER.renderer.render(tokens, _PARSER.options, env).replace(_PIPE, "|"))


def comment_to_html(text: str) -> Markup:
    """A TA's comment: maths, `code` and emphasis, with its lines kept as they were typed."""
    env = {"locate": lambda _: None, "deadline": time.monotonic() + _SECONDS_FOR_MATHS}
    return Markup(_COMMENT_PARSER.renderInline(text, env))


def _on_one_line(display: re.Match[str]) -> str:
    """Else a formula's line that starts with `=` or `-` is taken for a heading or a list."""
    latex = re.sub(r"(?<!\\)%.*|\n", " ", display[2])
    return f"{display[1]}$${latex}$$"


def _bracketed_maths(state: StateInline, silent: bool) -> bool:
    """`\\( … \\)` and `\\[ … \\]`, anywhere in a paragraph."""
    start = state.pos + 2
    closer = _CLOSERS.get(state.src[state.pos : start])
    limit = min(start + maths.MAX_CHARACTERS, state.posMax)
    if not closer or (end := state.src.find(closer, start, limit)) < 0:
        return False
    if not silent:
        kind = "math_inline" if closer == "\\)" else "math_inline_double"
        state.push(kind, "math", 0).content = state.src[start:end]
    state.pos = end + 2
    return True


def _price(state: StateInline, silent: bool) -> bool:
    if not _PRICE.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "$"
    state.pos += 1
    return True


def _picture_on_disk(state: StateInline, silent: bool) -> bool:
    if not (picture := _PICTURE_ON_DISK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("image", "img", 0)
        token.content, token.attrs = picture[1], {"src": picture[2].strip()}
    state.pos = picture.end()
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark's, but `**结论：**选择` is bold, and `x**2 + y**2` is not."""
    start, first = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    around = state.src[max(start - 1, 0) : state.pos + 1]
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    for delimiter in state.delimiters[first:]:
        if _ARITHMETIC.fullmatch(around):
            delimiter.open = delimiter.close = False
        elif state.src[start] == "*" and (_is_wide(before) or _is_wide(after)):
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in ("W", "F")


def _tag(state: StateInline, silent: bool) -> bool:
    """The HTML that people use to place a picture. Any other is shown as typed."""
    picture = _IMG_TAG.match(state.src, state.pos, state.posMax)
    if not (tag := picture or _LAYOUT_TAG.match(state.src, state.pos, state.posMax)):
        return False
    if picture and not silent:
        state.push("image", "img", 0).attrs = {"src": unescape(picture[1].strip("\"'"))}
    elif tag[1] and not silent:
        state.push("hardbreak", "br", 0)
    state.pos = tag.end()
    return True


def _formula(_: Any, tokens: Sequence[Token], index: int, __: Any, env: dict[str, Any]) -> str:
    latex = tokens[index].content.replace(_PIPE, "|")
    if time.monotonic() > env["deadline"]:
        return maths.as_typed(latex)
    return maths.to_html(latex, is_display=tokens[index].type != "math_inline")


def _picture(_: Any, tokens: Sequence[Token], index: int, __: Any, env: dict[str, Any]) -> str:
    token = tokens[index]
    source = str(token.attrs["src"])[:_MAX_LINK_CHARACTERS]
    if address := env["locate"](source):
        return f'<img src="{escape(address)}" alt="{escape(token.content)}">'
    return maths.as_typed(f"![{token.content}]({source})")


def _link(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    address = str(tokens[index].attrs["href"])
    if len(address) > _MAX_LINK_CHARACTERS or not address.startswith(("http://", "https://")):
        return "<a>"
    return f'<a href="{escape(address)}" target="_blank" rel="noreferrer">'


def _parser() -> MarkdownIt:
    parser = MarkdownIt("js-default", {"html": False, "maxNesting": _MAX_NESTING})
    parser.use(dollarmath_plugin, allow_labels=False, allow_blank_lines=False, double_inline=True)
    parser.use(amsmath_plugin)
    parser.inline.ruler.before("escape", "bracketed_maths", _bracketed_maths)
    parser.inline.ruler.before("math_inline", "price", _price)
    parser.inline.ruler.after("image", "picture_on_disk", _picture_on_disk)
    parser.inline.ruler.before("autolink", "tag", _tag)
    parser.inline.ruler.at("emphasis", _emphasis)
    for kind in ("math_inline", "math_inline_double", "math_block", "amsmath"):
        parser.add_render_rule(kind, _formula)
    parser.add_render_rule("image", _picture)
    parser.add_render_rule("link_open", _link)
    return parser


_PARSER = _parser()
_COMMENT_PARSER = _parser().disable(["tag", "picture_on_disk", "image", "newline"])

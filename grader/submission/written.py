"""Tells a student's own prose from the text that `grader init` gave them, and cuts it by heading.

Given text is known by its form and not by the course's present wording, so a template stays a
template after the teacher has edited the statement or the rubric.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from grader.course.model import Assignment
from grader.submission.notebook import is_notebook
from grader.submission.read import is_code
from grader.text import Language, Text

State = Literal["there", "template", "missing"]
Kind = Literal["text", "notebook", "document", "picture"]

KIT_README = "<!-- ridge-grader: instructions -->"  # its first line
OUTPUT_MARK = '<div class="ridge-grader"'  # starts the HTML of `check()` and `show()`

_ADVICE = Text(
    "<!-- Write each answer under its heading. A picture goes in as ![](file.png) -->",
    "<!-- 请在每个标题下作答。插入图片的写法：![](file.png) -->",
)
_RUBRIC_HEADING = re.compile(r"#+ \d+\. .*(\([\d.]+ points?\)|（[\d.]+ 分）)")
_STATEMENT_START = re.compile(r"<!-- ridge-grader: statement (\w{8}) -->")
_STATEMENT_END = "<!-- ridge-grader: end of statement -->"
_UNDERLINE = re.compile(r"\s*[=-]+\s*")
_LONGEST_HEADING = 200
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".svg", ".heic", ".tif", ".tiff")
_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".wps", ".tex", ".html", ".pptx")


class _Heading(NamedTuple):
    line: int
    level: int
    assignments: set[str]


def is_markdown(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown", ".md.txt"))


def kind_of(name: str) -> Kind | None:
    """What a file of this name would be to a written part."""
    name = name.lower()
    if is_notebook(name):
        return "notebook"
    if is_markdown(name) or (name.endswith(".txt") and not is_code(name)):
        return "text"
    if name.endswith(_PICTURES):
        return "picture"
    return "document" if name.endswith(_DOCUMENTS) else None


def template_parts(assignment: Assignment, language: Language) -> list[str]:
    """The title of a written part, then a heading for each line of its rubric."""
    title = Text(f"# {assignment.id} written part", f"# {assignment.id} 书面部分")
    parts = [f"{title[language]}\n\n{_ADVICE[language]}"]
    for number, line in enumerate(assignment.spec.written, start=1):
        unit = "point" if line.points == 1 else "points"
        worth = Text(f" ({line.points:g} {unit})", f"（{line.points:g} 分）")
        parts.append(f"### {number}. {' '.join(line.text[language].split())}{worth[language]}")
    return parts


def as_given(statement: str) -> str:
    """A statement, marked so that `without_statements` finds it for as long as it is unchanged."""
    start = f"<!-- ridge-grader: statement {_checksum(statement)} -->"
    return f"{start}\n\n{statement.strip()}\n\n{_STATEMENT_END}"


def without_statements(text: str) -> str:
    """A statement that was typed into stays, since the answer may be in it."""
    *blocks, rest = text.split(_STATEMENT_END)
    kept = []
    for block in blocks:
        start = _STATEMENT_START.search(block)
        is_unchanged = start and start[1] == _checksum(block[start.end() :])
        kept.append(block[: start.start()] if start and is_unchanged else block)
    return "".join([*kept, rest])


def written_state(text: str) -> State:
    """Whether this Markdown, a file or one assignment's section of it, holds an answer."""
    if text.startswith(KIT_README):
        return "missing"
    lines = [line for line in map(str.strip, without_statements(text).split("\n")) if line]
    advice = (_ADVICE.en, _ADVICE.zh)
    others = [line for line in lines if line not in advice and not _RUBRIC_HEADING.fullmatch(line)]
    has_title = bool(others) and others[0].startswith("#")
    if others[has_title:]:
        return "there"
    return "template" if len(others) < len(lines) else "missing"


def sections(text: str, named: Callable[[str], set[str]]) -> dict[str, str]:
    """The text under each assignment's heading. `named` gives the assignments that a title names.

    A section runs to the next heading, no deeper than its own, that names another assignment.
    """
    lines = text.split("\n")
    # Every check in a kit looks at its README, and loading the parser takes longer than the rest.
    pairs = zip(lines, [*lines[1:], ""], strict=True)
    titles = (it for it, under in pairs if "#" in it[:4] or _UNDERLINE.fullmatch(under))
    if not any(named(title[:_LONGEST_HEADING]) for title in titles):
        return {}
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
    """Each heading's line, level and text. A rubric's may mention another assignment: not those."""
    from markdown_it import MarkdownIt

    # Students type `#hw04` too. Lines are cut short, as a pasted picture is megabytes of one.
    starts = (re.sub(r"^(#+)(?=[^#\s])", r"\1 ", line[:_LONGEST_HEADING]) for line in lines)
    tokens = MarkdownIt().disable(["inline", "html_block"]).parse("\n".join(starts))
    for index, token in enumerate(tokens):
        is_heading = token.type == "heading_open" and token.level == 0
        if is_heading and token.map and not _RUBRIC_HEADING.fullmatch(lines[token.map[0]].strip()):
            yield token.map[0], int(token.tag[1]), tokens[index + 1].content


def _checksum(text: str) -> str:
    """Blind to white space, which editors change."""
    return f"{zlib.crc32(''.join(text.split()).encode(errors='replace')):08x}"

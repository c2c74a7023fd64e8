"""Arranges one answer's text, pictures and files for the review page."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import unquote

from markupsafe import Markup

from grader.marking.work import PICTURE_TYPES, Work, suffix
from grader.marking.writing import Writing
from grader.pages import markdown
from grader.pages.render import veiled
from grader.text import Text

_MAX_WRITINGS = 3
_MAX_OPENED_FILES = 30
_MAX_CODE_LINES = 1500
_MAX_CODE_COLUMNS = 400

_PLAIN = Text(
    "Too long or too deeply nested to lay out. Here it is as typed; "
    f"past {markdown.MAX_CHARACTERS} characters, download the file.",
    f"内容过长或嵌套过深，以下为原文；超过 {markdown.MAX_CHARACTERS} 字的部分请下载查看。",
)


@dataclass(frozen=True)
class Passage:
    file: str
    html: Markup | None
    warning: Text | None


@dataclass(frozen=True)
class Exhibits:
    passages: list[Passage]
    pictures: list[str]  # those that the text does not show itself
    pdfs: list[str]
    downloads: list[str]  # written work that the page does not open
    code: list[tuple[int, str]]
    is_code_cut: bool

    @property
    def is_empty(self) -> bool:
        return not (self.passages or self.pictures or self.pdfs or self.downloads)


def exhibits(work: Work, address: Callable[[str], str], veil: re.Pattern[str] | None) -> Exhibits:
    pictures = {veiled(name, veil): name for name in work.files if suffix(name) in PICTURE_TYPES}
    by_base = {PurePosixPath(key).name.lower(): name for key, name in pictures.items()}
    in_the_text = set()

    def passage(writing: Writing) -> Passage:
        def locate(source: str) -> str | None:
            """By its path or else its bare name, as a link is often to the student's own disk."""
            path = PurePosixPath(writing.file).parent / unquote(source).replace("\\", "/")
            name = pictures.get(veiled(str(path), veil)) or by_base.get(path.name.lower())
            in_the_text.add(name)
            return name and address(name)

        if writing.unreadable:
            return Passage(writing.file, None, writing.unreadable)
        html = markdown.to_html(writing.text, locate, lambda text: veiled(text, veil))
        if html is not None:
            return Passage(writing.file, html, None)
        typed = veiled(writing.text[: markdown.MAX_CHARACTERS], veil)
        return Passage(writing.file, Markup("<pre>{}</pre>").format(typed), _PLAIN)

    passages = [passage(writing) for writing in work.writings[:_MAX_WRITINGS]]
    attached = [name for name in work.attachments if name not in in_the_text]
    openable = [name for name in attached if suffix(name) in {*PICTURE_TYPES, ".pdf"}]
    opened = openable[:_MAX_OPENED_FILES]
    unopened = [writing.file for writing in work.writings[_MAX_WRITINGS:]]
    code = list(work.code.items())
    shown = [(number, line[:_MAX_CODE_COLUMNS]) for number, line in code[:_MAX_CODE_LINES]]
    return Exhibits(
        passages,
        pictures=[name for name in opened if suffix(name) != ".pdf"],
        pdfs=[name for name in opened if suffix(name) == ".pdf"],
        downloads=unopened + [name for name in attached if name not in opened],
        code=shown,
        is_code_cut=shown != code,
    )

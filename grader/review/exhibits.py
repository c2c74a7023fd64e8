"""Arranges one attempt's reports and code for the page."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import Literal, NamedTuple
from urllib.parse import unquote

from markupsafe import Markup

from grader.gradebook.facts import Attempt
from grader.ledger.ledger import Ledger
from grader.ledger.reports import part_for
from grader.pages import markdown
from grader.pages.render import Censor
from grader.review.guard import PICTURE_TYPES, suffix
from grader.review.session import file_link
from grader.submission.excerpt import lines_needed
from grader.submission.source import read_source
from grader.text import Text, printable

_PAUSE_SECONDS = 0.3  # lets the present page load first
_MAX_LAID_OUT = 4
_MAX_OPENED_FILES = 30
_MAX_CODE_LINES = 1500
_MAX_CODE_COLUMNS = 400

_PLAIN = Text(
    "Too long or too deeply nested to lay out. Here it is as typed; "
    f"past {markdown.MAX_CHARACTERS} characters, download the file.",
    f"内容过长或嵌套过深，以下为原文；超过 {markdown.MAX_CHARACTERS} 字的部分请下载查看。",
)
_ABSENT_PICTURE = Text(
    "It links to a picture that is not among the files handed in. The link is shown in its place.",
    "文中引用的图片不在提交的文件中，相应位置显示的是链接原文。",
)


class Exhibit(NamedTuple):
    file: str
    form: Literal["prose", "picture", "pdf", "download"]
    html: Markup | None = None
    warning: Text | None = None


class Listing(NamedTuple):
    lines: list[tuple[int, str]]
    is_cut: bool


@dataclass(frozen=True)
class Exhibits:
    ledger: Ledger
    attempt: Attempt
    censor: Censor

    @cached_property
    def files(self) -> dict[str, str]:
        return self.ledger.tree(self.attempt.tree)

    def link(self, name: str) -> str:
        return file_link(self.attempt.tree, name)

    @cached_property
    def reports(self) -> list[Exhibit]:
        """Newest first. A picture that a text shows is not shown again."""
        names = [name for name in self.attempt.reports if name in self.files]
        texts = [name for name in names if self._is_prose(name)][:_MAX_LAID_OUT]
        in_the_text: set[str] = set()
        found = {name: self._prose(name, in_the_text) for name in texts}
        others = [name for name in names if name not in found and name not in in_the_text]
        found |= {exhibit.file: exhibit for exhibit in _attached(others)}
        return [found[name] for name in names if name in found]

    def read_ahead(self) -> None:
        """Converts its Word reports in the background, as that takes longer than all else."""
        for name in [it for it in self.attempt.reports if suffix(it) == ".docx"][:2]:
            timer = threading.Timer(_PAUSE_SECONDS, self._word, [name])
            timer.daemon = True
            timer.start()

    def code(self, file: str, functions: list[str], whole: bool) -> Listing:
        source = read_source(file, data := self._read(file))
        lines = list(enumerate(source.text.rstrip().split("\n"), start=1))
        needed = set() if whole else lines_needed(file, data, functions)
        return listing([line for line in lines if line[0] in needed or not needed])

    def _is_prose(self, name: str) -> bool:
        return self.attempt.reports[name].kind in ("text", "notebook") or suffix(name) == ".docx"

    def _prose(self, name: str, in_the_text: set[str]) -> Exhibit:
        def censor(text: str) -> str:
            return printable(self.censor(text))

        if suffix(name) == ".docx":
            return self._word(name)

        absent: list[str] = []

        def locate(source: str) -> str | None:
            if picture := self._picture(PurePosixPath(name).parent, unquote(source)):
                in_the_text.add(picture)
            else:
                absent.append(source)
            return picture and self.link(picture)

        text = part_for(self.attempt.assignment, name, self._read(name), self.ledger.course)
        if text.unreadable:
            return Exhibit(name, "prose", warning=text.unreadable)
        if (html := markdown.to_html(text.markdown, locate, censor)) is not None:
            return Exhibit(name, "prose", html, _ABSENT_PICTURE if absent else None)
        typed = censor(markdown.EMBEDDED.sub("…", text.markdown)[: markdown.MAX_CHARACTERS])
        return Exhibit(name, "prose", Markup("<pre>{}</pre>").format(typed), _PLAIN)

    def _word(self, name: str) -> Exhibit:
        from grader.review.word import read_word

        report = read_word(self._read(name), self.censor)
        return Exhibit(name, "prose", report.html, report.warning)

    def _picture(self, folder: PurePosixPath, source: str) -> str | None:
        """By its path or else its bare name, as a link is often to the student's own disk."""
        path = PurePosixPath(self.censor(str(folder / source.replace("\\", "/"))))
        pictures = {
            PurePosixPath(self.censor(name)): name
            for name in self.files
            if suffix(name) in PICTURE_TYPES
        }
        by_name = (name for it, name in pictures.items() if it.name.lower() == path.name.lower())
        return pictures.get(path) or next(by_name, None)

    def _read(self, name: str) -> bytes:
        return self.ledger.files.read(self.files[name])


def listing(lines: list[tuple[int, str]]) -> Listing:
    shown = [(number, line[:_MAX_CODE_COLUMNS]) for number, line in lines[:_MAX_CODE_LINES]]
    return Listing(shown, is_cut=shown != lines)


def _attached(names: list[str]) -> Iterator[Exhibit]:
    for index, name in enumerate(names):
        if index < _MAX_OPENED_FILES and suffix(name) in PICTURE_TYPES:
            yield Exhibit(name, "picture")
        elif index < _MAX_OPENED_FILES and suffix(name) == ".pdf":
            yield Exhibit(name, "pdf")
        else:
            yield Exhibit(name, "download")

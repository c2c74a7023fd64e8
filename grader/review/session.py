"""What the app's pages share while `grader review` runs: the class, links and the page frame."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from flask import abort, request, url_for
from markupsafe import Markup, escape

from grader.course.model import Assignment
from grader.gradebook.scores import Row
from grader.ledger.ledger import Ledger
from grader.pages.render import Censor, render
from grader.review.claims import Claims
from grader.review.queue import Queue, Share
from grader.text import Language

_TEMPLATES = Path(__file__).parent / "templates"
_PREFERENCES = ("lang", "anonymous")  # they travel in the address, so each tab has its own

_Value = TypeVar("_Value")


class Options(NamedTuple):
    """What the TA asked for on the command line."""

    language: Language = "en"
    share: Share = Share()
    unconfined: bool = False  # for the grading that an answer to a question may call for


class Session:
    def __init__(self, ledger: Ledger, options: Options, on_save: Callable[[], None]) -> None:
        self.ledger = ledger
        self.on_save = on_save
        self.claims = Claims(ledger.root / ".claims")
        self.options = options
        self._queue = Queue(ledger.gradebook(), options.share)
        self._remembered: dict[object, Any] = {}

    def queue(self) -> Queue:
        """The class as it stands now, with whatever other commands have added."""
        if (book := self.ledger.gradebook()) is not self._queue.book:
            self._queue, self._remembered = Queue(book, self.options.share), {}
        return self._queue

    def remembered(self, key: object, work_out: Callable[[], _Value]) -> _Value:
        """Something slow that marks do not change. It is kept until any other fact arrives."""
        values = self._remembered
        if key not in values:
            values[key] = work_out()
        value: _Value = values[key]
        return value

    def assignment(self, id: str) -> Assignment:
        is_graded = id in self.queue().book.outlines
        return (is_graded and self.ledger.course.assignments.get(id)) or abort(404)

    def row(self, handle: str) -> Row:
        queue = self.queue()
        return queue.book.row(queue.student(handle))

    @property
    def language(self) -> Language:
        languages: dict[str | None, Language] = {"en": "en", "zh": "zh"}
        return languages.get(request.args.get("lang"), self.options.language)

    def censor(self, *students: str) -> Censor:
        """For these students' own work."""
        return self.queue().redactor(*students) if is_anonymous() else str

    def censor_everyone(self, *students: str) -> Censor:
        """For notices and comments about these students, which may name anyone."""
        if not is_anonymous():
            return str
        own, everyone = self.censor(*students), self.queue().everyone
        return lambda text: own(everyone(text))

    def page(self, template: str, censor: Censor = str, **values: object) -> str:
        values.setdefault("here", _here)
        return render(
            _TEMPLATES / template,
            self.language,
            censor,
            course=self.ledger.course.settings.title,
            queue=self._queue,
            anonymous=is_anonymous(),
            link=link,
            file_link=file_link,
            tree=self.ledger.tree,
            static=lambda name: escape(url_for("static", name=name)),
            **values,
        )


def link(endpoint: str, **values: Any) -> Markup:
    """As markup, which hiding names leaves alone."""
    preferences: dict[str, Any] = {name: request.args.get(name) for name in _PREFERENCES}
    return escape(url_for(endpoint, **(preferences | values)))


def file_link(tree: str, name: str) -> Markup:
    return link("file", tree=tree, key=file_key(name))


def file_key(name: str) -> str:
    """Stands for a file's name, which may hold the student's."""
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()[:16]


def is_anonymous() -> bool:
    return bool(request.args.get("anonymous"))


def _here(**preferences: str | None) -> str:
    if request.endpoint in (None, "static", "file", "next"):
        return link("home", **preferences)
    return link(str(request.endpoint), **(request.view_args or {}), **preferences)

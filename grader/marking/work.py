"""Finds, among a student's files, what there is to mark for each assignment."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import PurePosixPath
from urllib.parse import quote

import msgspec

from grader.course.model import Assignment, Course
from grader.review.excerpt import Module
from grader.marking.writing import Writing, is_markdown, read_writing, sections
from grader.submission.locate import assignments_named
from grader.submission.notebook import is_notebook
from grader.submission.read import is_code
from grader.submission.source import Source, read_source

PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".bmp": "image/bmp",
    ".svg": "image/svg+xml",
}
_DOCUMENTS = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".wps", ".tex", ".html", ".heic"}
_KIT_README = "<!-- ridge-grader: instructions -->"

_Stored = Mapping[str, str]  # a file's path as handed in -> `<digest of its bytes>-<name>`

# Stored files never change, so a review server works each digest out only once.
_digests: dict[str, str] = {}


def suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


class Portfolio:
    """All that one student has handed in. A file is read at most once, and only if it is needed."""

    def __init__(
        self, course: Course, attempts: Sequence[_Stored], read: Callable[[str], bytes]
    ) -> None:
        self.attempts = attempts
        self._named = cache(partial(assignments_named, course=course))
        self.named_for = cache(self._named_for)
        self.writing = cache(lambda name, stored: read_writing(name, read(stored)))
        self.sections = cache(lambda text: sections(text, self._named))
        self.source = cache(lambda name, stored: read_source(name, read(stored)))
        self.module = cache(Module)

    def came_with(self, stored: str) -> set[str]:
        """The assignments that were handed in together with this file, as far as names tell."""
        names = [name for files in self.attempts if stored in files.values() for name in files]
        return {id for name in [*filter(is_code, names)] or names for id in self.named_for(name)}

    def _named_for(self, name: str) -> set[str]:
        """By the file's own name, or else by the nearest folder that names an assignment."""
        return next(filter(None, map(self._named, reversed(name.split("/")))), set())


@dataclass(frozen=True)
class Work:
    """One student's work on one assignment."""

    portfolio: Portfolio
    assignment: Assignment
    files: _Stored
    code_file: str  # the one that was graded, if any

    @cached_property
    def digest(self) -> str:
        """Changes with this assignment's code and written part, and with nothing else."""
        given = [self.assignment.id, self.code_file, self.files, self.portfolio.attempts]
        if (key := _hashed(given)) not in _digests:
            _digests[key] = _hashed(self._contents())
        return _digests[key]

    def _contents(self) -> list[object]:
        code = self._content(self.code_file) if self._is_own(self.code_file) else self._code_text
        prose = [self._content(name) for name in self._own_prose] or [
            writing.text or self._content(writing.file) for writing in self.writings
        ]
        return [code, sorted(prose), sorted(map(self._content, self.attachments))]

    @cached_property
    def writings(self) -> list[Writing]:
        """Its own files whole, or else its sections of shared ones, or else loose prose."""
        if self._own_prose:
            notebooks = [name for name in self._prose if is_notebook(name) and self._is_own(name)]
            found = [self._read(name) for name in [*self._own_prose, *notebooks]]
        else:
            found = [writing for name in self._prose if (writing := self._part_of(name))]
        return [writing for writing in found if writing.text.strip() or writing.unreadable]

    @cached_property
    def attachments(self) -> list[str]:
        """Figures, scans and documents."""
        others = [name for name in self.files if name not in self._prose and not is_code(name)]
        return [name for name in others if self._is_attached(name)]

    @property
    def is_named_in_prose(self) -> bool:
        """Whether a written part is plainly this assignment's, even if it has no code."""
        names = [name for name in self.files if not is_code(name)]
        return any(self.assignment.id in self.portfolio.named_for(name) for name in names) or any(
            self.assignment.id in self._sections(name) for name in self._prose
        )

    @cached_property
    def source(self) -> Source | None:
        stored = self.files.get(self.code_file)
        return self.portfolio.source(self.code_file, stored) if stored else None

    @cached_property
    def code(self) -> dict[int, str]:
        """By line number: all of its own file, or its part of a shared one."""
        if not (self.source and self.source.text):
            return {}
        module = self.portfolio.module(self.source.text)
        if self._is_own(self.code_file):
            return dict(enumerate(module.lines, start=1))
        numbers = module.excerpt(self.assignment.spec.functions)
        return {number: module.lines[number - 1] for number in numbers}

    @property
    def _code_text(self) -> str:
        return "\n".join(self.code.values())

    @cached_property
    def _prose(self) -> list[str]:
        return [
            name
            for name in self.files
            if is_markdown(name)
            or is_notebook(name)
            or (suffix(name) == ".txt" and not is_code(name) and self._is_own(name))
        ]

    @cached_property
    def _own_prose(self) -> list[str]:
        return [name for name in self._prose if self._is_own(name) and not is_notebook(name)]

    def _part_of(self, name: str) -> Writing | None:
        if self._is_own(name):
            return self._read(name)
        if by_id := self._sections(name):
            return Writing(name, by_id.get(self.assignment.id, ""))
        if self._read(name).text.startswith(_KIT_README):
            return None
        return self._read(name) if name == self.code_file or self._may_belong(name) else None

    def _is_attached(self, name: str) -> bool:
        if named := self.portfolio.named_for(name):
            return self.assignment.id in named
        if suffix(name) in PICTURE_TYPES:
            if _is_mentioned(name, self.writings):
                return True
            if _is_mentioned(name, [self._read(other) for other in self._prose]):
                return False
        return suffix(name) in {*PICTURE_TYPES, *_DOCUMENTS} and self._may_belong(name)

    def _may_belong(self, name: str) -> bool:
        """A `scan.pdf` goes with what it was handed in with, and not with last week's work."""
        ids = self.portfolio.named_for(name) or self.portfolio.came_with(self.files[name])
        return not ids or self.assignment.id in ids

    def _is_own(self, name: str) -> bool:
        return name in self.files and self.portfolio.named_for(name) == {self.assignment.id}

    def _read(self, name: str) -> Writing:
        return self.portfolio.writing(name, self.files[name])

    def _sections(self, name: str) -> dict[str, str]:
        return self.portfolio.sections(self._read(name).text)

    def _content(self, name: str) -> str:
        return self.files[name].partition("-")[0]


def _hashed(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:20]


def _is_mentioned(name: str, writings: list[Writing]) -> bool:
    base = PurePosixPath(name).name
    return any(base in writing.text or quote(base) in writing.text for writing in writings)

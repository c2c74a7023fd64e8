"""The one rule for which files are reports and whose, which `check`, `pack` and `batch` share."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from grader.submission.naming import assignments_named
from grader.submission.report_text import ReportText, read_report
from grader.submission.written import (
    KIT_README,
    Kind,
    is_markdown,
    kind_of,
    sections,
    written_state,
)

if TYPE_CHECKING:
    from grader.course.model import Course

UNNAMED = ""  # stands for whichever assignments a file is handed in with


class ReportFile(NamedTuple):
    kind: Kind
    text: ReportText  # empty for a picture or a document
    parts: dict[str, str]  # its text for each assignment that it is for, or for UNNAMED

    @property
    def is_whole(self) -> bool:
        """Whether it is one report, and not a section for each of several assignments."""
        return self.text.markdown in self.parts.values()

    def has_work(self, id: str) -> bool:
        """An untouched template has none, and what we cannot read is taken to have some."""
        is_read = self.kind in ("text", "notebook") and not self.text.unreadable
        return id in self.parts and (not is_read or written_state(self.parts[id]) == "there")


def find_reports(
    files: Mapping[str, bytes], course: Course, is_data: Callable[[str], bool], outputs: bool = True
) -> dict[str, ReportFile]:
    """Pictures come last. `is_data` says whether the student's code names a .txt file.

    A file is for the assignments that its name gives, or else a folder's, or else its headings.
    A picture is also for those whose text shows it. Without `outputs`, a notebook is its prose.
    """
    # Only those with a written part, so that "lab report 4" cannot take a report from hw04.
    written = {id for id, item in course.assignments.items() if item.spec.written}
    named = cache(lambda text: assignments_named(text, course) & written)
    found: dict[str, ReportFile] = {}
    for name in sorted(files, key=lambda name: (kind_of(name) == "picture", name)):
        if not (kind := kind_of(name)):
            continue
        ids = next(filter(None, map(named, reversed(name.split("/")))), set())
        if kind in ("picture", "document"):
            ids = ids | _showing(name, found) if kind == "picture" else ids
            found[name] = ReportFile(kind, ReportText(), dict.fromkeys(ids or [UNNAMED], ""))
        elif ids or not (is_plain_text(name) and (_is_requirements(name) or is_data(name))):
            text = read_report(name, files[name], outputs)
            by_heading = {} if len(ids) == 1 else sections(text.markdown, named)
            if by_heading or ids or not text.markdown.startswith(KIT_README):
                parts = by_heading or dict.fromkeys(ids or [UNNAMED], text.markdown)
                found[name] = ReportFile(kind, text, parts)
    return found


def is_plain_text(name: str) -> bool:
    """Whether it is a .txt file, which may be a report or may be data."""
    return kind_of(name) == "text" and not is_markdown(name)


def _is_requirements(name: str) -> bool:
    return name.lower().endswith("requirements.txt")


def _showing(picture: str, found: Mapping[str, ReportFile]) -> set[str]:
    base = picture.rpartition("/")[2]
    # The name, then a look behind it, as a search that begins with plain text is far quicker.
    links = [re.compile(rf"{it}(?<![A-Za-z\d]{it})") for it in map(re.escape, {base, quote(base)})]
    return {
        id
        for file in found.values()
        for id, text in file.parts.items()
        if any(link.search(text) for link in links) and file.has_work(id)
    }

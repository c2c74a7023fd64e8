"""Finds the written part and the figures of an assignment, so that a student can see what lacks."""

from __future__ import annotations

import posixpath
import re
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import unquote

from grader.course.model import Assignment, Course
from grader.submission.code import SubmittedCode
from grader.submission.notebook import is_notebook
from grader.submission.read import MAX_FILE_BYTES, Files, is_clutter, name_of
from grader.submission.report_text import read_report
from grader.submission.reports import UNNAMED, find_reports
from grader.submission.written import State, is_markdown, kind_of, written_state

_LINK = re.compile(r"""\]\(<?([^)>"\n]{1,300})|<img [^>]{0,300}?src=["']([^"'\n]{1,300})""")
_DRAWN = re.compile(rb'"image/(png|jpeg|svg\+xml)"\s*:')  # a cell's output or attachment


class Finding(NamedTuple):
    """`perhaps` is for a file that may hold it, but that we cannot read or that names nothing."""

    state: State | Literal["perhaps"]
    file: str = ""

    @property
    def is_lacking(self) -> bool:
        return self.state in ("missing", "template")


class WrittenPart(NamedTuple):
    text: Finding
    figures: dict[str, Finding]  # by the file name that the spec asks for
    files: list[str]  # those to hand in
    doubtful: list[str]  # reports and pictures that name no assignment, and that it does not need


class WrittenParts:
    def __init__(self, files: Files, course: Course) -> None:
        code = cache(lambda: SubmittedCode(files, course))
        self._files = files
        self._found = find_reports(files, course, lambda name: code().refers_to(name), False)

    def of(self, assignment: Assignment, code_file: str | None) -> WrittenPart:
        own = {
            name: file.parts.get(assignment.id, file.text.markdown)
            for name, file in self._found.items()
            if assignment.id in file.parts or (name == code_file and file.is_whole)
        }
        unsure = [name for name, it in self._found.items() if it.has_work(UNNAMED)]
        unsure = [name for name in unsure if name not in own]
        pictures = [*filter(_is_picture, own)]
        drawn = [name for name in own if is_notebook(name) and _DRAWN.search(self._files[name])]
        found = [
            Finding("there" if kind_of(name) == "document" else written_state(text), name)
            for name, text in own.items()
        ]
        scans = [] if assignment.spec.figures else pictures
        text = _best([*found, *(Finding("perhaps", name) for name in [*unsure, *scans])])
        unread = [name for name in [*own, *unsure] if kind_of(name) in ("document", "picture")]
        figures = _figures(assignment.spec.figures, pictures, drawn, unread)

        files = {*(name for state, name in found if state == "there"), *pictures, *drawn}
        if any(finding.state == "perhaps" for finding in (text, *figures.values())):
            files.update(unsure)
        return WrittenPart(text, figures, sorted(files), sorted({*unsure} - files))


def is_report(name: str) -> bool:
    """Whether a file of this name is prose, a picture or a document."""
    return kind_of(name) not in (None, "notebook")


def reports_beside(folder: Path) -> Files:
    """The reports and pictures at the top of a folder, with the pictures that they link to."""
    files: Files = {}
    queue = [path.name for path in sorted(folder.iterdir()) if not is_clutter(path.name)]
    for name in queue:
        path = folder / name
        if is_report(name) and path.is_file() and path.stat().st_size <= MAX_FILE_BYTES:
            files[name_of(Path(name))] = data = path.read_bytes()
            if is_markdown(name):
                queue += filter(_is_picture, _links(name, read_report(name, data).markdown))
    return files


def _figures(
    wanted: list[str], pictures: list[str], drawn: list[str], unread: list[str]
) -> dict[str, Finding]:
    """A picture stands for one figure, under any name; a notebook may hold them all."""
    by_name = {posixpath.basename(name).lower(): name for name in pictures}
    exact = {figure: by_name.pop(figure.lower(), None) for figure in wanted}
    spare = iter([*by_name.values(), *drawn * len(wanted)])
    elsewhere = [Finding("perhaps", name) for name in unread if name not in pictures]
    files = {figure: file or next(spare, None) for figure, file in exact.items()}
    return {
        figure: Finding("there", file) if file else _best(elsewhere)
        for figure, file in files.items()
    }


def _best(findings: list[Finding]) -> Finding:
    order = ("there", "perhaps", "template")
    ranked = (finding for state in order for finding in findings if finding.state == state)
    return next(ranked, Finding("missing"))


def _links(name: str, text: str) -> list[str]:
    """The files within the submission that this file's Markdown points to."""
    targets = (unquote(link or source).strip() for link, source in _LINK.findall(text))
    folder = posixpath.dirname(name)
    paths = (posixpath.normpath(posixpath.join(folder, t.replace("\\", "/"))) for t in targets)
    return [path for path in paths if not path.startswith(("/", "..")) and ":" not in path]


def _is_picture(name: str) -> bool:
    return kind_of(name) == "picture"

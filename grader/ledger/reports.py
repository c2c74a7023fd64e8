"""Decides which of a hand-in's files are the written part of which assignment."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import PurePosixPath
from urllib.parse import quote

from grader.course.model import Course
from grader.gradebook.facts import Report
from grader.ledger.report_text import ReportText, is_kit_readme, read_report
from grader.ledger.store import digest
from grader.submission.code import SubmittedCode
from grader.submission.naming import assignments_named
from grader.submission.written import is_markdown, kind_of, named_by_path, sections, written_state

Naming = Callable[[str], set[str]]  # the assignments that a file's name or a heading names


Reports = dict[str, Report]  # by the file's name


def reports_in(
    files: Mapping[str, bytes],
    course: Course,
    handed_in_for: Collection[str],
    data: Collection[str] = (),
) -> dict[str, Reports]:
    """By assignment. One that the hand-in is not for appears only where a report names it.

    `data` has the files that the student's code names, as `data_among` finds them.
    """
    own = {id for id in handed_in_for if course.assignments[id].spec.written}
    named = naming(course)
    found: dict[str, Reports] = {}
    shown: dict[str, str] = {}  # each assignment's Markdown, which may link to pictures
    misnamed: Reports = {}
    for name in sorted(filter(kind_of, files), key=lambda name: (kind_of(name) == "picture", name)):
        kind, ids = kind_of(name), named_by_path(name, named)
        assert kind
        if kind in ("text", "notebook"):
            if not ids and (name in data or name.lower().endswith("requirements.txt")):
                continue
            text = read_report(name, files[name])
            parts = _parts(text, ids, named)
            if not parts and not is_kit_readme(text.markdown):
                parts, ids = dict.fromkeys(own, text.markdown), set()
            else:
                ids = set(parts)
            for id, part in parts.items():
                if text.unreadable or written_state(part) == "there":
                    said = digest(part.encode() or files[name])
                    found.setdefault(id, {})[name] = Report(kind, said, id in ids)
                    shown[id] = shown.get(id, "") + part
                    if part == text.markdown and kind == "text" and not ids & own:
                        misnamed[name] = Report(kind, said, is_named=False)
            continue
        showing = {id for id, text in shown.items() if kind == "picture" and _links(text, name)}
        report = Report(kind, digest(files[name]), is_named=bool(ids | showing))
        for id in ids | showing or own:
            found.setdefault(id, {})[name] = report
        if not (ids | showing) & own:
            misnamed[name] = Report(kind, report.digest, is_named=False)
    if len(own) == 1 and misnamed:  # with no other report, `hw03.docx` beside hw04.py is hw04's
        found.setdefault(own.pop(), misnamed)
    return found


def is_plain_text(name: str) -> bool:
    """Whether it is a .txt file, which may be a report or may be data."""
    return kind_of(name) == "text" and not is_markdown(name)


def data_among(code: SubmittedCode) -> set[str]:
    """The .txt files that the code beside them names, to read or to write."""
    return {name for name in filter(is_plain_text, code.files) if code.refers_to(name)}


def carry_over(old: Reports, new: Reports) -> Reports:
    """An attempt's reports: the new ones first, then the earlier ones that they do not replace.

    A file replaces one of the same name or content. Text or a notebook also replaces the earlier
    ones of its kind, whatever they were called, unless it may be only a README, a scratch pad
    or a .txt file of output.
    """
    digests = {report.digest for report in new.values()}
    names = {PurePosixPath(name).name.lower() for name in new}
    kinds = {
        report.kind
        for name, report in new.items()
        if (report.kind in ("text", "notebook") and report.is_named)
        or (is_markdown(name) and "readme" not in name.lower())
    }
    return new | {
        name: report
        for name, report in old.items()
        if report.digest not in digests
        and report.kind not in kinds
        and PurePosixPath(name).name.lower() not in names
    }


def digest_of(reports: Reports) -> str:
    """Changes with what the reports say, and not with their names."""
    return digest(" ".join(sorted({report.digest for report in reports.values()})).encode())


def part_for(assignment: str, name: str, data: bytes, course: Course) -> ReportText:
    """The text of a file that `reports_in` gave to this assignment."""
    text, named = read_report(name, data), naming(course)
    parts = _parts(text, named_by_path(name, named), named)
    return ReportText(parts.get(assignment, text.markdown), text.unreadable)


def naming(course: Course) -> Naming:
    """Only assignments with a written part, so "lab report 4" cannot take a report from hw04."""
    written = {id for id, item in course.assignments.items() if item.spec.written}
    return cache(lambda text: assignments_named(text, course) & written)


def _parts(text: ReportText, ids: set[str], named: Naming) -> dict[str, str]:
    """A file that is named for one assignment is all that one's. Another goes by its headings."""
    by_heading = {} if len(ids) == 1 else sections(text.markdown, named)
    return by_heading or dict.fromkeys(ids, text.markdown)


def _links(markdown: str, picture: str) -> bool:
    base = PurePosixPath(picture).name
    return base in markdown or quote(base) in markdown

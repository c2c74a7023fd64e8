"""Under GitHub Actions: annotations on the student's own lines, and a step summary."""

from __future__ import annotations

import contextlib
import html
import os
import secrets
from collections.abc import Iterable, Iterator
from pathlib import Path

from grader.report.problems import Problem, explanation
from grader.report.self_check import SelfCheck
from grader.results import GROUP_TITLES, totals_by_group
from grader.text import Language, Text, printable, sentences

_ANNOTATIONS_SHOWN = 10
_ANNOTATION_CHARACTERS = 4000


@contextlib.contextmanager
def github_report(check: SelfCheck, path: Path, language: Language) -> Iterator[None]:
    """Whatever is printed inside this block cannot act as a workflow command."""
    for problem in check.problems[:_ANNOTATIONS_SHOWN]:
        print(_annotation(problem, path if path.is_dir() else path.parent, language))
    _add_to_summary(_summary(check, language))
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}", flush=True)
    try:
        yield
    finally:
        print(f"::{token}::", flush=True)


def report_no_score(why: Text, language: Language) -> None:
    print(f"::error title=grader::{_escaped(printable(why[language]))}")
    _add_to_summary([_paragraph(why[language])])


def _add_to_summary(lines: Iterable[str]) -> None:
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(summary).open("a", encoding="utf-8") as file:
            file.write("\n".join(lines) + "\n")


def _paragraph(text: str) -> str:
    """One line of raw HTML, inside which Markdown is not read."""
    return "\n" + f"<p>{html.escape(printable(text))}</p>".replace("\n", "<br>")


def _message(problem: Problem, language: Language) -> str:
    parts = filter(None, (explanation(problem.failure), problem.consequences))
    return printable(sentences(parts)[language])[:_ANNOTATION_CHARACTERS]


def _annotation(problem: Problem, folder: Path, language: Language) -> str:
    failure = problem.failure
    properties = {}
    if place := failure.traceback[-1] if failure.traceback else failure.place:
        file = folder.resolve() / place.file
        workspace = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
        with contextlib.suppress(ValueError):
            file = file.relative_to(workspace)
        properties["file"] = printable(file.as_posix())
        if place.cell is None:  # a cell's line is not a line of the notebook's file
            properties["line"] = str(place.line)
    properties["title"] = f"{problem.assignment} {problem.check.function}"
    listed = ",".join(f"{name}={_escaped(value, ':,')}" for name, value in properties.items())
    return f"::error {listed}::{_escaped(_message(problem, language))}"


def _escaped(text: str, also: str = "") -> str:
    return "".join(f"%{ord(c):02X}" if c in "%\r\n" + also else c for c in text)


def _summary(check: SelfCheck, language: Language) -> Iterator[str]:
    result = check.result
    yield Text("| | | automatic | written, pending |", "| | | 自动评分 | 书面分待评 |")[language]
    yield "|---|---|--:|--:|"
    for group, total in totals_by_group(result.assignments).items():
        for item in (item for item in result.assignments if item.group == group):
            score = Text(f"{item.earned:g} / {item.possible:g}")
            score = score if item.started else Text("not started", "尚未开始")
            yield f"| {item.id} | {item.title[language]} | {score[language]} | {item.pending:g} |"
        title = GROUP_TITLES[group][language]
        yield f"| | **{title}** | **{total.earned:g} / {total.possible:g}** | {total.pending:g} |"
    for text in (*check.graded_files(), *check.lacking()):
        yield _paragraph(text[language])
    for problem in check.problems:
        yield f"\n#### {problem.assignment} `{problem.check.function}`"
        yield _paragraph(_message(problem, language))
    for text in check.credits:
        yield _paragraph(text[language])
    advice = Text(
        "This score is advice. The course staff's own run gives the grade.",
        "此分数仅供参考，成绩以课程组的评分为准。",
    )
    yield f"\n_{advice[language]}_"

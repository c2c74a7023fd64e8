"""`check`, `show` and `init`."""

from __future__ import annotations

import contextlib
import os
import sys
from pathlib import Path

import click

from grader.cli.options import (
    PATH,
    course_option,
    lang_option,
    only_option,
    seed_option,
    timeout_option,
)
from grader.cli.preload import preloading
from grader.course.load import load_course
from grader.files import write_atomically
from grader.sandbox.host.launcher import Launcher
from grader.student.check import SelfCheck, self_check
from grader.text import Language, Text

_GRADING_STARTS = 0.03  # seconds after the course is loaded, roughly


@click.command()
@click.argument("path", type=PATH, default=".")
@only_option
@click.option("--json", "json_file", type=PATH, metavar="FILE", help="Write the result as JSON.")
@click.option("--junit", "junit_file", type=PATH, metavar="FILE", help="Write JUnit XML.")
@seed_option
@click.option("--watch", is_flag=True, help="Check again on each save.")
@timeout_option
@course_option
@lang_option
@click.pass_obj
def check(
    started: Launcher | None,
    path: Path,
    only: tuple[str, ...],
    json_file: Path | None,
    junit_file: Path | None,
    seed: int,
    watch: bool,
    timeout: float,
    course_root: Path | None,
    language: Language,
) -> None:
    """Grade the folder or file at PATH and print the report."""
    with started or Launcher() as launcher:
        course = load_course(course_root)

        def check_once() -> bool:
            with preloading("grader.report.terminal", after=_GRADING_STARTS):
                outcome = self_check(course, path, launcher, only, seed, timeout)
            _report(outcome, path, json_file, junit_file, language)
            return outcome.passed

        if watch:
            from grader.cli.watch import on_each_save

            on_each_save(path, check_once, language)
        elif not check_once():
            sys.exit(1)


def _report(
    outcome: SelfCheck,
    path: Path,
    json_file: Path | None,
    junit_file: Path | None,
    language: Language,
) -> None:
    from grader.report.console import make_console
    from grader.report.record import to_json
    from grader.report.terminal import TerminalReport

    with contextlib.ExitStack() as stack:
        if os.environ.get("GITHUB_ACTIONS") == "true":
            from grader.report.github import github_report

            stack.enter_context(github_report(outcome.result, outcome.judged, path, language))
        TerminalReport(make_console(), language).print(outcome.result.assignments, outcome.judged)
    if json_file:
        write_atomically(json_file, to_json(outcome.result, language))
    if junit_file:
        from grader.report.junit import to_junit

        write_atomically(junit_file, to_junit(outcome.result, outcome.judged, language))


@click.command()
@click.argument("assignment", required=False)
@course_option
@lang_option
def show(assignment: str | None, course_root: Path | None, language: Language) -> None:
    """List the assignments and their conventions, or print one statement."""
    from grader.report.console import make_console
    from grader.report.statements import print_overview, print_statement

    course = load_course(course_root)
    if assignment:
        print_statement(make_console(), course.select([assignment])[0], language)
    else:
        print_overview(make_console(), course, language)


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@only_option
@course_option
@lang_option
def init(folder: Path, only: tuple[str, ...], course_root: Path | None, language: Language) -> None:
    """Write starter files into DIR, never over existing work. Practice needs --only."""
    chosen = load_course(course_root).select(only)
    folder.mkdir(parents=True, exist_ok=True)
    for assignment in (item for item in chosen if only or item.spec.group != "practice"):
        path, starter = folder / f"{assignment.id}.py", assignment.starter(language)
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(starter)
            said = Text(f"wrote {path}", f"已写入 {path}")
        except FileExistsError:
            said = Text(f"kept  {path}, which exists", f"已保留 {path}（文件已存在）")
        click.echo(said[language])

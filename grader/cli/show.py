"""`grader show`."""

from __future__ import annotations

from pathlib import Path

import click

from grader.cli.options import course_option, helping, lang_option
from grader.cli.which_course import chosen_course
from grader.report.console import make_console
from grader.report.statements import print_overview, print_statement
from grader.text import Language


@click.command(
    help=helping(
        "List the assignments and their conventions, or print one statement.",
        "显示通用约定和作业列表，或一道题的题面。",
    )
)
@click.argument("assignment", required=False)
@course_option
@lang_option
def show(assignment: str | None, course_root: Path | None, language: Language) -> None:
    course = chosen_course(course_root, language)
    if assignment:
        print_statement(make_console(), course.select([assignment])[0], language)
    else:
        print_overview(make_console(), course, language)

"""Options that the commands on a class folder share."""

from __future__ import annotations

from collections.abc import Callable

import click

from grader.cli.options import course_option, lang_option, only_option, timeout_option
from grader.gradebook.times import read_time

dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Show what would change, and change nothing."
)
unconfined_option = click.option(
    "--unconfined", is_flag=True, help="Grade even where code cannot be confined."
)
_jobs_option = click.option(
    "--jobs", "processes", metavar="N", type=click.IntRange(min=1), help="Default: one a core."
)


def grading_options(command: Callable[..., None]) -> Callable[..., None]:
    options = only_option, _jobs_option, timeout_option, course_option, unconfined_option
    for option in reversed((*options, lang_option)):
        command = option(command)
    return command


def time_of(_: click.Context, __: click.Parameter, value: str | None) -> str:
    return "" if value is None else read_time(value)

"""`grader regrade`."""

from __future__ import annotations

from typing import Any

import click

from grader.cli.class_options import dry_run_option, grading_options
from grader.cli.class_run import run_and_report
from grader.cli.options import PATH


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@dry_run_option
@grading_options
def regrade(**options: Any) -> None:
    """Grade the attempts that count again, closed or not, with today's course and grader."""
    run_and_report(**options)

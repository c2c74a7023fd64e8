"""`grader batch`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from grader.cli.class_options import dry_run_option, grading_options, time_of
from grader.cli.class_run import run_and_report
from grader.cli.options import PATH


@click.command()
@click.argument("source", metavar="SRC", type=PATH)
@click.option("--out", "root", metavar="DIR", type=PATH, required=True, help="The class's folder.")
@click.option("--roster", metavar="FILE", type=PATH, help="A list of students, or the LMS's table.")
@click.option(
    "--at", metavar="TIME", callback=time_of, help="When it was handed in, if the LMS does not say."
)
@dry_run_option
@grading_options
def batch(source: Path, **options: Any) -> None:
    """Grade a class from the LMS's download.

    SRC is the archive or folder as it came. Use one DIR for the whole term. Running again
    resumes, or adds new work.
    """
    run_and_report(source=source, **options)

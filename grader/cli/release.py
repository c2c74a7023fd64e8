"""`grader release`."""

from __future__ import annotations

from pathlib import Path

import click

from grader import defaults
from grader.cli.options import (
    PATH,
    course_option,
    lang_option,
    only_option,
    timeout_option,
)
from grader.cli.verify import course_to_verify, verify_or_exit
from grader.text import Language, Text


@click.command()
@click.argument("out", type=PATH)
@click.option(
    "--for",
    "target",
    type=click.Choice(["students", "gradescope"]),
    default="students",
    show_default=True,
    help="A template repository, or an autograder zip.",
)
@only_option
@timeout_option
@course_option
@lang_option
def release(
    out: Path,
    target: str,
    only: tuple[str, ...],
    timeout: float,
    course_root: Path | None,
    language: Language,
) -> None:
    """Verify the course, then write the student kit or the Gradescope autograder to OUT."""
    from grader.staff.gradescope_zip import write_gradescope_zip
    from grader.staff.kit import write_kit

    course = course_to_verify(course_root, language)
    verify_or_exit(course, course.select(only), defaults.SEED, timeout, language)
    if target == "gradescope":
        out = write_gradescope_zip(course, only, out, timeout, language)
    else:
        write_kit(course, course.select(only), out, language)
    click.echo(Text(f"Wrote {out}.", f"已写入 {out}。")[language])

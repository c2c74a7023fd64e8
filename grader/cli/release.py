"""`grader release`."""

from __future__ import annotations

from pathlib import Path

import click

from grader import defaults
from grader.cli.options import (
    PATH,
    course_option,
    given_or,
    lang_option,
    only_option,
    timeout_option,
)
from grader.cli.verify import course_to_verify, verify_or_exit
from grader.staff.gradescope_zip import write_gradescope_zip
from grader.staff.kit import kit_language, with_released, write_kit
from grader.text import Language, Text, UserError, printable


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
    course = course_to_verify(course_root, language)
    chosen = course.select(only)
    if not chosen:
        raise UserError(
            "This course has no assignment yet. Add one with `grader new assignment`.",
            "该课程还没有作业。请用 `grader new assignment` 添加。",
        )
    if target == "gradescope":
        verify_or_exit(course, chosen, defaults.SEED, timeout, language)
        out = write_gradescope_zip(course, only, out, timeout, language)
    else:
        language = given_or(kit_language(out) or language, language)
        chosen = with_released(course, chosen, out)
        verify_or_exit(course, chosen, defaults.SEED, timeout, language)
        for path in write_kit(course, chosen, out, language):
            warning = Text(
                f"{path} holds someone's work, and would replace a student's own when they copy "
                "this kit. Move it away before you hand the kit out.",
                f"{path} 中有人写过代码，学生复制这份学生版时会覆盖他们自己的文件。请先移走。",
            )
            click.echo(printable(warning[language]), err=True)
    click.echo(printable(Text(f"Wrote {out}.", f"已写入 {out}。")[language]))

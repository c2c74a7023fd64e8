"""`grader verify`."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from grader.cli.options import (
    course_option,
    lang_option,
    only_option,
    seed_option,
    timeout_option,
)
from grader.course.load import load_course
from grader.course.model import Course
from grader.sandbox.host.launcher import Launcher
from grader.staff import verify as verification
from grader.text import Language, Text, printable


@click.command()
@only_option
@seed_option
@timeout_option
@course_option
@lang_option
def verify(
    only: tuple[str, ...], seed: int, timeout: float, course_root: Path | None, language: Language
) -> None:
    """Hold the specs to the reference, the mistakes and the examples."""
    verify_or_exit(load_course(course_root), only, seed, timeout, language)


def verify_or_exit(
    course: Course, only: tuple[str, ...], seed: int, timeout: float, language: Language
) -> None:
    with Launcher() as launcher:
        flaws, tally = verification.verify(course, course.select(only), launcher, seed, timeout)
    for file, text in flaws:
        click.echo(printable(f"{file.relative_to(course.root).as_posix()}: {text[language]}"))
    if flaws:
        sys.exit(1)
    summary = Text(
        "Verified. Assignments: {}. Pinned cases: {}. Mistake variants: {}. Examples: {}.",
        "已验证 {} 项作业：{} 个固定值用例、{} 个错误变体、{} 份示例。",
    )
    click.echo(summary[language].format(*tally))

"""Which course a command uses, and saying so when the working directory suggests another."""

from __future__ import annotations

from pathlib import Path

import click

from grader.course.folder import course_around, first_difference
from grader.course.load import load_course
from grader.course.model import Course
from grader.student.installed_kit import half_copied, refuse_if_outdated
from grader.text import Language, Text, printable


def mention_course(course: Course, language: Language) -> Course:
    """For a command given no `--course`: note on stderr if it is run inside a different course.

    That course is never used, since a student's folder could look like one, and a course's code
    runs unconfined.
    """
    if (nearby := course_around(Path.cwd())) and first_difference(nearby, course.root):
        title = course.settings.title
        note = Text(
            f"Using the course “{title['en']}” in {course.root}, which differs from the one in "
            f"{nearby}. To use that one, give --course.",
            f"使用的是 {course.root} 中的课程“{title['zh']}”，它与 {nearby} 中的课程不同。"
            "要使用后者，请指定 --course。",
        )
        click.echo(printable(note[language]), err=True)
    return course


def chosen_course(root: Path | None, language: Language) -> Course:
    """The course of `--course`, or else the installed one."""
    if root:
        return load_course(root)
    refuse_if_outdated(Path())
    if note := half_copied():
        click.echo(printable(note[language]), err=True)
    return mention_course(load_course(), language)

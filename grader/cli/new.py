"""`grader new course` and `grader new assignment`."""

from __future__ import annotations

from pathlib import Path

import click

from grader.cli.options import PATH, lang_option
from grader.staff import scaffold
from grader.text import Language, Text, printable


@click.group()
def new() -> None:
    """Start a course, or an assignment in one."""


@new.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--copy", is_flag=True, help="Start from an editable copy of the bundled course.")
@lang_option
def course(folder: Path, copy: bool, language: Language) -> None:
    """Make an empty course in DIR."""
    if copy:
        scaffold.copy_bundled_course(folder)
    else:
        scaffold.new_course(folder, language)
    step = f"grader {'verify' if copy else 'new assignment week1'} --course {_quoted(folder)}"
    text = Text(
        f"Made a course in {folder}. Next: {step}", f"已在 {folder} 建立课程。下一步：{step}"
    )
    click.echo(printable(text[language]))


@new.command()
@click.argument("id")
@click.option(
    "--course", "root", type=PATH, required=True, metavar="DIR", help="The course to add it to."
)
@lang_option
def assignment(id: str, root: Path, language: Language) -> None:
    """Add a small assignment that already verifies, to rewrite as your own."""
    for path in scaffold.new_assignment(root, id, language):
        click.echo(printable(str(path)))
    step = f"grader verify --course {_quoted(root)} --only {id}"
    text = Text(f"Rewrite these files, then run: {step}", f"请改写以上文件，然后运行：{step}")
    click.echo(printable(text[language]))


def _quoted(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)

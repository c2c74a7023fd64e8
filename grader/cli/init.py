"""`grader init`."""

from __future__ import annotations

from pathlib import Path

import click

from grader.cli.options import PATH, course_option, helping, lang_option, only_option
from grader.cli.which_course import chosen_course
from grader.student.installed_kit import refuse_if_outdated
from grader.student.starters import holds_work, starter_files, starter_notebook, write_if_absent
from grader.text import Language, Text, printable


@click.command(
    help=helping(
        "Write starter files into DIR, never over existing work. Practice needs --only.",
        "在 DIR 中生成起始文件，绝不覆盖已有内容。练习需要用 --only 指定。",
    )
)
@click.argument("folder", metavar="[DIR]", type=PATH, default=".")
@click.option(
    "--notebook",
    is_flag=True,
    help=helping("Write a Jupyter notebook for each assignment.", "为每项作业生成一个 notebook。"),
)
@only_option
@course_option
@lang_option
def init(
    folder: Path,
    notebook: bool,
    only: tuple[str, ...],
    course_root: Path | None,
    language: Language,
) -> None:
    refuse_if_outdated(folder)
    course = chosen_course(course_root, language)
    if not only and str(folder) in course.assignments:
        only = (str(folder),)
    chosen = course.select(only)
    folder.mkdir(parents=True, exist_ok=True)
    for item in [item for item in chosen if only or item.spec.group != "practice"] or chosen:
        # Work that is in one form gets no blank of the other beside it, unless it is asked for.
        as_notebook = notebook
        if not only and (folder / f"{item.id}.ipynb").exists():
            as_notebook = True
        elif not only and holds_work(folder / f"{item.id}.py", item, course):
            as_notebook = False
        if as_notebook:
            files = {f"{item.id}.ipynb": starter_notebook(item, language, course_root)}
        else:
            files = starter_files(item, language)
        for name, text in files.items():
            path = folder / name
            said = Text(f"kept  {path}, which exists", f"已保留 {path}（文件已存在）")
            if write_if_absent(path, text):
                said = Text(f"wrote {path}", f"已写入 {path}")
            click.echo(printable(said[language]))

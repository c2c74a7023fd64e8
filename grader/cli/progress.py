"""`progress`."""

from __future__ import annotations

import random
from datetime import UTC, datetime
from pathlib import Path
from typing import get_args

import click
from msgspec.structs import replace
from rich.table import Table

from grader import defaults
from grader.cli.options import PATH, course_option, lang_option, timeout_option
from grader.course.load import load_course
from grader.course.model import Course
from grader.course.stored_key import has_stored_keys
from grader.report.console import make_console
from grader.sandbox.host.launcher import Launcher
from grader.student.check import self_check
from grader.student.progress import (
    Entry,
    Tag,
    progress_file,
    read_progress,
    still_to_master,
    write_progress,
)
from grader.text import Language, Text, UserError, listed, printable

_TAGS: dict[Tag | None, Text] = {
    "alone": Text("done alone", "独立完成"),
    "references": Text("with references", "查阅后完成"),
    "not-yet": Text("not yet done", "尚未完成"),
    None: Text("-"),
}


@click.command()
@click.argument("path", type=PATH, default=".")
@click.option(
    "--tag",
    type=(str, click.Choice(get_args(Tag))),
    metavar="ID alone|references|not-yet",
    help="Say how you did an assignment.",
)
@click.option("--note", help="With --tag: where you got stuck.")
@click.option("--retry", is_flag=True, help="Check the assignments that are due, on other inputs.")
@timeout_option
@course_option
@lang_option
def progress(
    path: Path,
    tag: tuple[str, Tag] | None,
    note: str | None,
    retry: bool,
    timeout: float,
    course_root: Path | None,
    language: Language,
) -> None:
    """Check the work at PATH, record what passes, and show mastery by topic."""
    if note is not None and not tag:
        raise UserError("--note goes with --tag ID TAG.", "--note 需要与 --tag ID TAG 一起使用。")
    course, file, now = load_course(course_root), progress_file(path), datetime.now(UTC)
    before = read_progress(file)
    entries = dict(before)
    if tag:
        id = course.select([tag[0]])[0].id
        entry = entries.get(id, Entry())
        entries[id] = replace(entry, tag=tag[1], note=entry.note if note is None else note)
    seed = _other_seed(course) if retry else defaults.SEED
    with Launcher() as launcher:
        results = self_check(course, path, launcher, (), seed, timeout).result.assignments
    for result in results:
        if result.earned == result.possible:
            entries[result.id] = entries.get(result.id, Entry()).having_passed(now, seed)
    if entries != before:
        write_progress(file, entries)

    table = Table("", box=None, header_style="dim")
    for header in (
        Text("now", "当前"),
        Text("tag", "自评"),
        Text("retry", "重做"),
        Text("note", "备注"),
    ):
        table.add_column(header[language], overflow="fold")
    for result in results:
        entry = entries.get(result.id, Entry())
        score = f"{result.earned:g} / {result.possible:g}" if result.started else "-"
        state = _retry_state(entry, now, seed if retry else None)
        table.add_row(
            result.id, score, _TAGS[entry.tag][language], state[language], printable(entry.note)
        )
    make_console().print("", table, "", _topics(course, entries, language))
    if retry and not any(entry.is_due(now) for entry in before.values()):
        nothing = Text("No retry is due yet.", "还没有到期的重做。")
        click.echo(f"\n {nothing[language]}")


def _other_seed(course: Course) -> int:
    seeds = defaults.PRACTICE_SEEDS if has_stored_keys(course) else range(100_000)
    return random.choice(seeds[defaults.SEED + 1 :])


def _retry_state(entry: Entry, now: datetime, tried: int | None) -> Text:
    if entry.retry:
        return Text("passed", "已通过")
    if entry.is_due(now) and tried:
        return Text(f"failed: see check --seed {tried}", f"未通过：见 check --seed {tried}")
    if entry.is_due(now):
        return Text("due: redo it, then --retry", "已到期：重做后加 --retry")
    if entry.retry_from:
        when = f"{entry.retry_from.astimezone():%Y-%m-%d %H:%M}"
        return Text(f"from {when}", f"{when} 起")
    return Text("-")


def _topics(course: Course, entries: dict[str, Entry], language: Language) -> Table:
    table = Table(Text("topic", "知识点")[language], "", box=None, header_style="dim")
    for topic, waiting in still_to_master(course, entries).items():
        ids = listed(waiting)
        state = Text(f"needs {ids.en}", f"还差 {ids.zh}") if waiting else Text("mastered", "已掌握")
        title = course.settings.topics[topic][language]
        table.add_row(title, state[language], style="" if waiting else "green")
    return table

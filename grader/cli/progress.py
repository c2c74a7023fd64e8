"""`grader progress`."""

from __future__ import annotations

import random
from datetime import UTC, datetime
from pathlib import Path
from typing import get_args

import click
from msgspec.structs import replace
from rich.table import Table

from grader import defaults
from grader.cli.options import PATH, course_option, helping, lang_option, timeout_option
from grader.cli.which_course import chosen_course
from grader.course.model import Course
from grader.course.stored_key import is_kit
from grader.report.console import make_console
from grader.sandbox.host.launcher import Launcher
from grader.student.check import Checker, read_work
from grader.student.progress import (
    Entry,
    Step,
    Tag,
    is_solved,
    progress_file,
    solution_digest,
    still_to_master,
    updating,
)
from grader.submission.code import SubmittedCode
from grader.text import Language, Text, UserError, listed, printable

_TAGS: dict[Tag | None, Text] = {
    "alone": Text("done alone", "独立完成"),
    "references": Text("with references", "查阅后完成"),
    "not-yet": Text("not yet done", "尚未完成"),
    None: Text("-"),
}
_STEPS: dict[Step, Text] = {
    "pass": Text("pass {}", "通过 {}"),
    "tag": Text("tag {} as alone", "把 {} 自评为 alone"),
    "retry": Text("retry {}", "重做 {}"),
}


def _tags(
    _: click.Context, __: click.Parameter, given: tuple[tuple[str, str], ...]
) -> list[tuple[str, Tag]]:
    """A tag may also be typed as the table shows it."""
    known = {word: tag for tag, text in _TAGS.items() if tag for word in (tag, text.en, text.zh)}
    for _id, word in given:
        if word.lower() not in known:
            tags = listed(get_args(Tag))
            raise UserError(
                f"There is no tag {word!r}. Choose from {tags.en}.",
                f"没有 {word!r} 这种自评。可选：{tags.zh}。",
            )
    return [(id, known[word.lower()]) for id, word in given]


@click.command(
    help=helping(
        "Check the work at PATH, record what passes, and show mastery by topic.",
        "检查 PATH 处的作业，记下通过的项目，并显示各知识点的掌握情况。",
    )
)
@click.argument("path", type=PATH, default=".")
@click.option(
    "--tag",
    "tags",
    type=(str, str),
    multiple=True,
    callback=_tags,
    metavar="ID alone|references|not-yet",
    help=helping("Say how you did an assignment. May be repeated.", "给一项作业自评。可以重复。"),
)
@click.option(
    "--note", help=helping("With --tag: where you got stuck.", "与 --tag 同用：卡在了哪里。")
)
@click.option(
    "--retry",
    is_flag=True,
    help=helping(
        "Check the assignments that are due, on other inputs.", "换一组输入，检查到期的重做。"
    ),
)
@timeout_option
@course_option
@lang_option
def progress(
    path: Path,
    tags: list[tuple[str, Tag]],
    note: str | None,
    retry: bool,
    timeout: float,
    course_root: Path | None,
    language: Language,
) -> None:
    if note is not None and len(tags) != 1:
        raise UserError(
            "--note goes with one --tag ID TAG.", "--note 需要与一个 --tag ID TAG 一起使用。"
        )
    course, now = chosen_course(course_root, language), datetime.now(UTC)
    work = read_work(path, course)
    tagged = {course.select([id])[0].id: tag for id, tag in tags}
    seed = _other_seed(course) if retry else defaults.SEED
    with Launcher() as launcher:
        results = Checker(course, launcher, seed, timeout).check(work).result.assignments
    results = [result for result in results if result.possible]
    code = SubmittedCode(work.files, course)
    solved = {
        result.id: solution_digest(code, course, result.id, result.file)
        for result in results
        if result.file and is_solved(result)
    }
    with updating(progress_file(path)) as entries:
        was_due = any(entry.is_due(now) for entry in entries.values())
        for id, tag in tagged.items():
            entry = entries.get(id, Entry())
            entries[id] = replace(entry, tag=tag, note=entry.note if note is None else note)
        for id, digest in solved.items():
            entries[id] = entries.get(id, Entry()).having_passed(now, seed, digest)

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
        state = _retry_state(entry, now, seed if retry else None, solved.get(result.id))
        table.add_row(
            result.id, score, _TAGS[entry.tag][language], state[language], printable(entry.note)
        )
    make_console().print("", table, "", _topics(course, entries, language))
    if untagged := [
        id for id, entry in entries.items() if entry.next_step == "tag" and not entry.tag
    ]:
        command = f"grader progress --tag {untagged[0]} alone"
        advice = Text(
            f"Mastery needs a tag. If you did it alone: {command}",
            f"掌握还需要自评。如果是独立完成的：{command}",
        )
        click.echo(f"\n {advice[language]}")
    if retry and not was_due:
        nothing = Text("No retry is due yet.", "还没有到期的重做。")
        click.echo(f"\n {nothing[language]}")


def _other_seed(course: Course) -> int:
    seeds = defaults.PRACTICE_SEEDS if is_kit(course) else range(100_000)
    return random.choice(seeds[defaults.SEED + 1 :])


def _retry_state(entry: Entry, now: datetime, tried: int | None, solution: str | None) -> Text:
    if entry.retry:
        return Text("passed", "已通过")
    if entry.is_due(now) and tried and solution:
        return Text("due: the code is unchanged, write it again", "已到期：代码没有变，请重写")
    if entry.is_due(now) and tried:
        return Text(f"failed: see check --seed {tried}", f"未通过：见 check --seed {tried}")
    if entry.is_due(now):
        return Text("due: write it again, then --retry", "已到期：重写后加 --retry")
    if entry.retry_from:
        when = f"{entry.retry_from.astimezone():%Y-%m-%d %H:%M}"
        return Text(f"from {when}", f"{when} 起")
    return Text("-")


def _topics(course: Course, entries: dict[str, Entry], language: Language) -> Table:
    table = Table(Text("topic", "知识点")[language], "", box=None, header_style="dim")
    for topic, waiting in still_to_master(course, entries).items():
        steps = [
            words[language].format(listed(ids)[language])
            for step, words in _STEPS.items()
            if (ids := [id for id in waiting if entries.get(id, Entry()).next_step == step])
        ]
        to_do = Text("to do: " + "; ".join(steps), "还需：" + "；".join(steps))
        state = to_do if waiting else Text("mastered", "已掌握")
        title = course.settings.topics[topic][language]
        table.add_row(title, state[language], style="" if waiting else "green")
    return table

"""Options that several commands share."""

from __future__ import annotations

import math
import re
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from grader import defaults
from grader.text import Language, Text, UserError, default_language

if TYPE_CHECKING:
    from grader.course.model import Course

PATH = click.Path(path_type=Path)


def helping(en: str, zh: str) -> str:
    """A line of `--help`, which is settled before any option is read."""
    return Text(en, zh)[default_language()]


def _language(ctx: click.Context, _: click.Parameter, value: str | None) -> str:
    ctx.meta["language"] = language = value or ctx.meta.get("language") or default_language()
    return language


def given_or(remembered: Language, given: Language) -> Language:
    """A class's own language, unless --lang says otherwise."""
    context = click.get_current_context()
    sources = (each.get_parameter_source("language") for each in (context, context.find_root()))
    is_given = ParameterSource.COMMANDLINE in sources
    context.meta["language"] = language = given if is_given else remembered
    return language


def split_ids(text: str) -> list[str]:
    return re.findall(r"[^,，、\s]+", text)


def _ids(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    ids = tuple(id for value in values for id in split_ids(value))
    if values and not ids:
        raise UserError("--only is empty. Name an assignment.", "--only 为空。请指定作业。")
    return ids


def _seconds(_: click.Context, __: click.Parameter, value: float) -> float:
    if math.isnan(value) or not 0.01 <= value <= 3600:
        raise UserError(
            "--timeout takes 0.01 to 3600 seconds.", "--timeout 的范围是 0.01 到 3600 秒。"
        )
    return value


lang_option = click.option(
    "--lang",
    "language",
    type=click.Choice(["en", "zh"], case_sensitive=False),
    callback=_language,
    is_eager=True,
    help=helping("English or Chinese. Default: the kit's, or the locale's.", "英文或中文。"),
)
course_option = click.option(
    "--course",
    "course_root",
    type=PATH,
    metavar="DIR",
    help=helping(
        "A folder with assignments/ and reference/. Default: the bundled course.",
        "含有 assignments/ 和 reference/ 的目录。默认为自带的课程。",
    ),
)
only_option = click.option(
    "--only",
    multiple=True,
    callback=_ids,
    metavar="IDS",
    help=helping("Assignments, separated by commas.", "作业，用逗号分隔。"),
)
seed_option = click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=defaults.SEED,
    help=helping("Draw other fresh inputs.", "换一组随机输入。"),
)
timeout_option = click.option(
    "--timeout",
    type=float,
    default=defaults.TIMEOUT,
    callback=_seconds,
    show_default=True,
    metavar="SECONDS",
    help=helping("CPU time for each call.", "每次调用的 CPU 时间上限。"),
)


paths_argument = click.argument("paths", metavar="[PATH]", type=PATH, nargs=-1)


def path_or_ids(
    paths: tuple[Path, ...], only: tuple[str, ...], course: Course
) -> tuple[Path, tuple[str, ...]]:
    """`check hw04 hw05` is short for `check . --only hw04,hw05`, unless `hw04` holds code."""
    ids = [id for path in paths for id in split_ids(str(path))]
    series = {_series(id) for id in course.assignments}
    if ids and all(_series(id) in series for id in ids) and not any(map(_holds_code, paths)):
        return Path(), (*only, *(item.id for item in course.select(ids)))
    if len(paths) > 1:
        raise UserError(
            "Give one folder or file. To choose among its assignments, add --only.",
            "只能指定一个目录或文件。要选择其中的几项作业，请加上 --only。",
        )
    return paths[0] if paths else Path(), only


def _series(id: str) -> str:
    """`hw4` is of the same series as `hw01`, even before it is released."""
    return re.sub(r"\d+", "0", id.lower())


def _holds_code(path: Path) -> bool:
    from grader.submission.read import is_code

    return any(is_code(file.name) for file in path.rglob("*"))

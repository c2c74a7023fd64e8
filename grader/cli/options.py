"""Options that several commands share."""

from __future__ import annotations

import math
import re
from pathlib import Path

import click
from click.core import ParameterSource

from grader import defaults
from grader.text import Language, UserError, default_language

PATH = click.Path(path_type=Path)


def _language(ctx: click.Context, _: click.Parameter, value: str | None) -> str:
    ctx.meta["language"] = language = value or default_language()
    return language


def given_or(remembered: Language, given: Language) -> Language:
    """A class's own language, unless --lang says otherwise."""
    context = click.get_current_context()
    is_given = context.get_parameter_source("language") is ParameterSource.COMMANDLINE
    context.meta["language"] = language = given if is_given else remembered
    return language


def _ids(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    ids = tuple(id for value in values for id in re.split(r"[,，、\s]+", value) if id)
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
    help="English or Chinese. Default: from the locale.",
)
course_option = click.option(
    "--course",
    "course_root",
    type=PATH,
    metavar="DIR",
    help="A folder with assignments/ and reference/. Default: the bundled course.",
)
only_option = click.option(
    "--only", multiple=True, callback=_ids, metavar="IDS", help="Assignments, separated by commas."
)
seed_option = click.option(
    "--seed", type=click.IntRange(min=0), default=defaults.SEED, help="Draw other fresh inputs."
)
timeout_option = click.option(
    "--timeout",
    type=float,
    default=defaults.TIMEOUT,
    callback=_seconds,
    show_default=True,
    metavar="SECONDS",
    help="CPU time for each call.",
)


def staff_only(name: str) -> click.Command:
    """Stands in for a command that the student kit leaves out."""

    @click.command(name, context_settings={"ignore_unknown_options": True})
    @click.argument("ignored", nargs=-1)
    @lang_option
    def command(**_: object) -> None:
        """For course staff; not in the student kit."""
        raise UserError(
            f"`{name}` is not in the student kit. For the full install, run `pip install .` "
            "in the course staff's ridge-grader repository.",
            f"学生版不含 `{name}`。完整版：在课程组的 ridge-grader 仓库中运行 `pip install .`。",
        )

    return command

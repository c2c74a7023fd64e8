"""`grader check`."""

from __future__ import annotations

import contextlib
import os
import sys
from pathlib import Path

import click

from grader.cli.options import (
    PATH,
    course_option,
    helping,
    lang_option,
    only_option,
    path_or_ids,
    paths_argument,
    seed_option,
    timeout_option,
)
from grader.cli.which_course import chosen_course
from grader.files import write_atomically
from grader.report.record import to_json
from grader.report.screen import current_screen, echo
from grader.report.self_check import SelfCheck
from grader.report.terminal import TerminalReport
from grader.sandbox.host.launcher import Launcher
from grader.student.check import Checker, NoScore, read_work
from grader.submission.read import is_code
from grader.submission.written import kind_of
from grader.text import Language, UserError


def _may_be_work(name: str) -> bool:
    return is_code(name) or (kind_of(name) is not None and not name.endswith(".txt"))


def _report_file(_: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    if path and path.is_dir():
        raise UserError(
            f"{option.opts[0]} takes a file's name, and {path} is a folder.",
            f"{option.opts[0]} 需要文件名，而 {path} 是目录。",
        )
    if path and path.exists() and _may_be_work(path.name):
        raise UserError(
            f"{option.opts[0]} would overwrite {path}. Follow it with a new file's name.",
            f"{option.opts[0]} 会覆盖 {path}。请在它后面写一个新的文件名。",
        )
    return path


@click.command(
    help=helping(
        "Grade the folder or file at PATH. An assignment's id, in its place, grades that one here.",
        "检查 PATH 处的目录或文件。把 PATH 换成作业编号，则只检查当前目录中的这一项。",
    )
)
@paths_argument
@only_option
@click.option(
    "--debug",
    is_flag=True,
    help=helping(
        "Replay the first failing call, with your prints and breakpoints.",
        "重放第一个出错的调用，保留你的 print 和断点。",
    ),
)
@click.option("--watch", is_flag=True, help=helping("Check on each save.", "每次保存后重新检查。"))
@click.option(
    "--json",
    "json_file",
    type=PATH,
    metavar="FILE",
    callback=_report_file,
    help=helping("Write the result as JSON.", "把结果写成 JSON。"),
)
@click.option(
    "--junit",
    "junit_file",
    type=PATH,
    metavar="FILE",
    callback=_report_file,
    help=helping("Write JUnit XML.", "把结果写成 JUnit XML。"),
)
@seed_option
@timeout_option
@course_option
@lang_option
@click.pass_obj
def check(
    started: Launcher | None,
    paths: tuple[Path, ...],
    only: tuple[str, ...],
    debug: bool,
    watch: bool,
    json_file: Path | None,
    junit_file: Path | None,
    seed: int,
    timeout: float,
    course_root: Path | None,
    language: Language,
) -> None:
    if debug and watch:
        raise UserError("Give --debug or --watch, not both.", "--debug 和 --watch 只能选一个。")
    with contextlib.nullcontext(started) if started else Launcher() as launcher:
        course = chosen_course(course_root, language)
        path, only = path_or_ids(paths, only, course)
        checker = Checker(course, launcher, seed, timeout)
        is_github = os.environ.get("GITHUB_ACTIONS") == "true"

        def check_once() -> bool:
            work = read_work(path, course)
            try:
                outcome = checker.check(work, only)
            except NoScore as error:
                if is_github:
                    from grader.report.github import report_no_score

                    report_no_score(error.text, language)
                raise
            with contextlib.ExitStack() as stack:
                if is_github:
                    from grader.report.github import github_report

                    stack.enter_context(github_report(outcome, path, language))
                if watch:
                    click.clear()
                screen = current_screen(reserved=2 if watch else 1)
                screen = screen._replace(height=None) if debug else screen
                echo(TerminalReport(outcome, language, screen).lines())
                _write_files(outcome, json_file, junit_file, language)
                if debug:
                    from grader.student.debug import debug_saved

                    debug_saved(course, work, outcome, language)
            return outcome.passed

        if watch:
            from grader.cli.watch import on_each_save

            on_each_save(path, check_once, language)
        elif not check_once():
            sys.exit(1)


def _write_files(
    outcome: SelfCheck, json_file: Path | None, junit_file: Path | None, language: Language
) -> None:
    if json_file:
        write_atomically(json_file, to_json(outcome.result, language))
    if junit_file:
        from grader.report.junit import to_junit

        write_atomically(junit_file, to_junit(outcome.result, outcome.judged, language))

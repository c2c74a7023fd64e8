"""`grader batch` and `grader export`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import click
from msgspec.structs import replace
from rich.console import Console

from grader.classroom.batch import Batch, Done, grade_class
from grader.classroom.export import Export, fill_in
from grader.classroom.folder import ClassFolder
from grader.classroom.gradebook import write_gradebook
from grader.classroom.linking import link
from grader.classroom.pool import usable_cores
from grader.classroom.summary import print_people, print_summary, summarise
from grader.cli.options import (
    PATH,
    course_option,
    given_or,
    lang_option,
    only_option,
    timeout_option,
)
from grader.cli.preload import preloading
from grader.course.load import load_course
from grader.files import write_atomically
from grader.lms.download import read_download
from grader.lms.roster import Lms, read_roster
from grader.report.console import make_console
from grader.sandbox.guest.confine import why_unavailable
from grader.text import Language, Text, UserError, printable

_MAX_NAMES = 10


@click.command()
@click.argument("source", metavar="SRC", type=PATH)
@click.option("--out", metavar="DIR", type=PATH, required=True, help="The class's folder.")
@click.option("--roster", "roster_file", metavar="FILE", type=PATH, help="CSV or XLSX.")
@click.option("--jobs", metavar="N", type=click.IntRange(min=1), help="Default: one a core.")
@click.option("--unconfined", is_flag=True, help="Grade even where code cannot be confined.")
@only_option
@timeout_option
@course_option
@lang_option
def batch(
    source: Path,
    out: Path,
    roster_file: Path | None,
    jobs: int | None,
    unconfined: bool,
    only: tuple[str, ...],
    timeout: float,
    course_root: Path | None,
    language: Language,
) -> None:
    """Grade a class from the LMS's download.

    SRC is the zip or folder as it came. Running again resumes, regrades or adds new work.
    """
    # Everything that can be refused is read before anything is written.
    confined = _is_confined(or_else_refuse=not unconfined)
    if source.resolve() == out.resolve():
        raise UserError(
            "--out must not be SRC itself. Give --out another folder.",
            "--out 不能是 SRC 本身。请为 --out 指定另一个目录。",
        )
    earlier = None if course_root else ClassFolder.find(out)
    course = earlier.course if earlier else load_course(course_root)
    assignments = course.select(only)
    roster = read_roster(roster_file) if roster_file else None
    download = read_download(source, course, skip=out)

    with ClassFolder.for_batch(out, language) as folder:
        language = given_or(folder.language, language)
        root = str(course.root) if course_root else folder.settings.course
        folder = folder.with_settings(replace(folder.settings, course=root, language=language))
        tasks = link(folder, roster, download.hand_ins)
        run = Batch(folder, download.path, assignments, timeout, confined)
        with grade_class(run, tasks, jobs or usable_cores()) as finished, preloading("openpyxl"):
            done = list(_with_progress(finished, len(tasks), language))
        write_gradebook(folder)

    console, graded = make_console(), sum(item.was_graded for item in done)
    count = Text(
        f"Students: {len(tasks)}. Graded now: {graded}. Unchanged: {len(tasks) - graded}.",
        f"共 {len(tasks)} 名学生：本次评分 {graded} 人，无变化 {len(tasks) - graded} 人。",
    )
    console.print(count[language], style="bold")
    print_summary(console, summarise(folder, assignments), course, language)
    console.print()
    if changes := sorted(change for item in done for change in item.changes):
        changed = Text("Earlier scores that this run changed", "本次运行改变了原有分数")
        print_people(console, {changed: changes}, language)
    if download.strays:
        skipped = Text("Skipped, as nobody's work", "已跳过（不属于任何学生）")
        print_people(console, {skipped: download.strays}, language, limit=_MAX_NAMES)
    if not confined:
        _warn(console, Text("Students' code ran unconfined.", "学生代码运行时未隔离。"), language)
    where = Text("Gradebook: ", "成绩册：") + Text(f"{folder.gradebook_csv} (.xlsx)")
    console.print(printable(where[language]), soft_wrap=True)


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@click.argument("file", type=PATH)
@click.option("--for", "lms", type=click.Choice(["canvas", "moodle"]), required=True)
@click.option("--column", metavar="NAME", help="The Canvas assignment to fill in.")
@click.option("--automatic-only", is_flag=True, help="Leave the written points out.")
@click.option("--out", metavar="FILE", type=PATH, help="Write here, and leave FILE as it is.")
@only_option
@lang_option
def export(
    root: Path,
    file: Path,
    lms: Lms,
    column: str | None,
    automatic_only: bool,
    out: Path | None,
    only: tuple[str, ...],
    language: Language,
) -> None:
    """Fill scores into a Canvas gradebook or a Moodle worksheet.

    The score is the sum of the assignments in --only, or else of the required ones.
    """
    folder = ClassFolder.open(root)
    language = given_or(folder.language, language)
    folder.require_finished()
    if column and lms != "canvas":
        raise UserError(
            "A Moodle worksheet has one column for grades. Leave out --column.",
            "Moodle 评分表只有一列成绩。请去掉 --column。",
        )
    filled = fill_in(folder, file, lms, only=only, column=column, automatic_only=automatic_only)
    out = out or (file.with_suffix(".csv") if file.suffix.lower() == ".xlsx" else file)
    write_atomically(out, filled.data)
    _print_export(make_console(), filled, out, language)


def _is_confined(or_else_refuse: bool) -> bool:
    reason = why_unavailable()
    if reason and or_else_refuse:
        raise UserError(
            f"Students' code cannot be confined here: {reason.en}. Grade on a current Linux, "
            "or add --unconfined to run it with all your own rights.",
            f"无法在本机隔离运行学生代码：{reason['zh']}。请在较新的 Linux 上评分，"
            "或加 --unconfined，以你的全部权限运行学生代码。",
        )
    return reason is None


def _with_progress(finished: Iterator[Done], count: int, language: Language) -> Iterator[Done]:
    console = make_console(stderr=True)
    if not console.is_terminal:
        yield from finished
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    title = Text("Grading", "评分中")[language]
    columns = title, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, refresh_per_second=4) as progress:
        yield from progress.track(finished, total=count)


def _print_export(console: Console, filled: Export, out: Path, language: Language) -> None:
    ids = " + ".join(filled.assignments)
    done = Text(
        f"Scores filled in: {filled.filled} ({ids}, out of {filled.possible}), "
        f"under {filled.column!r} in {out}",
        f"已填入 {filled.filled} 个分数（{ids}，满分 {filled.possible}）："
        f"{out} 的 {filled.column!r} 列",
    )
    console.print(printable(done[language]), style="bold", soft_wrap=True)
    if filled.worth is not None and filled.worth != filled.possible:
        mismatch = Text(
            f"The LMS has this column out of {filled.worth:g}. Scores are not scaled: "
            "check --only and the column before you upload.",
            f"教学平台中该列的满分是 {filled.worth:g}。分数未作换算，"
            "上传前请核对 --only 和所选的列。",
        )
        _warn(console, mismatch, language)
    print_people(console, filled.remarks, language)


def _warn(console: Console, text: Text, language: Language) -> None:
    console.print(text[language], style="yellow")

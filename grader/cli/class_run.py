"""Runs `batch` or `regrade`, and prints one screen on what came of it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from grader.cli.class_summary import print_summary
from grader.cli.class_text import Printer, who
from grader.cli.options import given_or
from grader.cli.which_course import mention_course
from grader.gradebook.book import Gradebook
from grader.gradebook.changes import shown
from grader.gradebook.facts import Job
from grader.gradebook.scores import Answer, Entry
from grader.ledger.batch import Request, Run, run
from grader.ledger.intake import Intake
from grader.report.console import make_console
from grader.text import Language, Text, listed

_MAX_NAMES = 10
_MAX_QUESTIONS = 10


def run_and_report(course_root: Any, language: Language, timeout: float, **options: Any) -> None:
    request = Request(
        course=course_root,
        language=language if _is_given("language") else None,
        timeout=timeout if _is_given("timeout") else None,
        **options,
    )
    trunk = click.get_current_context().obj
    with run(request, _with_progress, lambda known: given_or(known, language), trunk) as done:
        language = given_or(done.ledger.language, language)
        if not request.course:
            mention_course(done.course, language)
        _report(Printer(language), request, done)


def _is_given(option: str) -> bool:
    source = click.get_current_context().get_parameter_source(option)
    return source is ParameterSource.COMMANDLINE


def _report(out: Printer, request: Request, run: Run) -> None:
    book = run.ledger.numbered()
    count, graded = len(book.rows), len(run.graded)
    others = (row for id, row in book.rows.items() if id not in run.graded)
    same = sum(any(map(shown, row.scores.values())) for row in others)
    headline = Text(
        f"Students: {count}. Graded now: {graded}. Unchanged: {same}.",
        f"共 {count} 名学生：本次评分 {graded} 人，无变化 {same} 人。",
    )
    if rest := count - graded - same:
        headline += Text(f" With no score yet: {rest}.", f"另有 {rest} 人尚无分数。")
    out.heading(headline, gap=False)
    for line in _circumstances(request, run):
        out.line(line)
    print_summary(run.ledger, book, run.assignments, out.language)
    if changes := [it for it in run.changes if it.before]:
        verb = Text("would change", "将改变") if request.dry_run else Text("changed", "改变了")
        out.heading(Text(f"Earlier scores that this run {verb.en}", f"本次运行{verb.zh}原有分数"))
        for change in changes:
            out.line(change.text, indent=2)
    if request.dry_run and run.intake:
        out.hand_ins(book, run.intake.new)
    out.remarks(book, _in_play(book, run.intake) if run.intake else None)
    if run.intake:
        _report_the_idle(out, book, run.intake)
    if run.intake and run.intake.strays:
        out.heading(Text("Skipped, as nobody's work", "已跳过（不属于任何学生）"))
        out.names(run.intake.strays, _MAX_NAMES, indent=2)
    out.questions(book.questions, str(request.root), _MAX_QUESTIONS, not request.dry_run)
    click.echo()
    if not run.confined:
        out.warn(Text("Students' code ran unconfined.", "学生代码运行时未隔离。"))
    for warning in run.warnings:
        out.warn(warning)
    if request.dry_run:
        out.warn(Text("A dry run: nothing was saved.", "这是试运行，未保存任何内容。"))
    else:
        out.line(
            Text("Gradebook: ", "成绩册：") + Text(f"{request.root / 'gradebook.csv'} (.xlsx)")
        )


def _in_play(book: Gradebook, intake: Intake) -> set[str]:
    """The assignments that the download has attempts at. Other weeks' notes are no news."""
    bindings = (book.record.bindings[number] for number in intake.hand_ins)
    return {it.assignment for binding in bindings for it in binding.attempts if not it.aside}


def _report_the_idle(out: Printer, book: Gradebook, intake: Intake) -> None:
    """Students who are in the download, and whose cells do not show it."""
    present, people = set(intake.hand_ins), defaultdict(list)
    for row in book.rows.values():
        own = [book.record.bindings[it.number] for it in row.hand_ins if it.number in present]
        if not own or any(it.hand_in in present for it in row.questions):
            continue
        held = {id for it in own for id in (*it.about, *(made.assignment for made in it.attempts))}
        if intake.about and held.isdisjoint(intake.about):
            ids = listed(intake.about)
            why = Text(f"no work on {ids.en} in it", f"其中没有 {ids.zh}")
            people[why].append(who(row.student))
        for id, score in row.scores.items():
            came = [it for it in score.attempts if it.hand_in.number in present]
            if came and score.counted and _is_replaced(came[-1], score.counted):
                why = Text(
                    f"{id}: a later attempt counts, unless you `decide count` this one",
                    f"{id}：现计的是更晚的提交；如需改计这一次，请用 `decide count`",
                )
                people[why].append(who(row.student))
    if people:
        out.heading(Text("In this download, and not counted", "在这次下载中，但未计分"))
    out.by_reason(people)


def _is_replaced(entry: Entry, counted: Entry) -> bool:
    """A later attempt that only adds to it, as a report sent apart does, replaces nothing."""
    old, new = entry.attempt, counted.attempt
    reports = {it.digest for it in new.reports.values()}
    has_reports = reports.issuperset(it.digest for it in old.reports.values())
    return entry.number < counted.number and not (has_reports and old.code in ("", new.code))


def _circumstances(request: Request, run: Run) -> Iterator[Text]:
    settings, title = run.ledger.settings, run.course.settings.title
    if settings.course and (run.has_new_course or not request.course):
        origin = settings.course_origin
        if run.has_new_course:
            yield Text(
                f"Course: “{title['en']}”, taken afresh from {origin}, since it differs.",
                f"课程：“{title['zh']}”。{origin} 中的课程与此前不同，已重新取用。",
            )
        else:
            yield Text(
                f"Course: “{title['en']}”, the class's own copy of {origin}.",
                f"课程：“{title['zh']}”，即班级目录中保存的 {origin} 的副本。",
            )
    if not run.intake:
        return
    if run.intake.sets:
        ids = listed(run.intake.sets)
        yield Text(f"This download sets {ids.en}.", f"这次下载布置了 {ids.zh}。")
    if request.source:
        yield from _slips_in_only(request.root, request.source, run.assignments, run.intake)
    if request.at and not run.intake.is_dated:
        yield Text(
            "--at changed nothing: these hand-ins came before, or have a time. To correct an "
            "earlier --at, undo that decision (see `grader status`) and run this again.",
            "--at 未起作用：这些提交此前已收到，或已有时间。"
            "如需更正先前的 --at，请撤销那条决定（见 `grader status`）后重新运行。",
        )


def _slips_in_only(root: Path, source: Path, ids: list[str], intake: Intake) -> Iterator[Text]:
    unset = listed(intake.unset_work)
    for id in ids:
        if id in intake.absent:
            says = Text(f"No hand-in has code for {id}.", f"没有一份提交含有 {id} 的代码。")
        elif unset.en:
            says = Text(
                f"New hand-ins have code for {unset.en}, which was not graded.",
                f"新的提交中含有 {unset['zh']} 的代码，本次未评分。",
            )
        else:
            continue
        says += Text(" If --only was a slip, take it back: ", "如果 --only 写错了，可以撤回：")
        yield says + Text(Answer(says, ["retract", source.resolve().name, id]).line(str(root)))


def _with_progress(finished: Iterator[Job], count: int) -> Iterator[Job]:
    console = make_console(stderr=True)
    if not console.is_terminal:
        yield from finished
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    yield next(finished)  # the workers are forked by now, which no thread should witness
    title = Text("Grading", "评分中")[click.get_current_context().meta["language"]]
    columns = title, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, refresh_per_second=4) as progress:
        yield from progress.track(finished, total=count, completed=1)

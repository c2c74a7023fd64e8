"""`grader review`, `grader mark` and `grader feedback`."""

from __future__ import annotations

import contextlib
import signal
import threading
import time
import webbrowser
from pathlib import Path

import click

from grader.classroom.current import standings
from grader.classroom.folder import ClassFolder
from grader.classroom.gradebook import write_gradebook
from grader.classroom.importing import import_marks
from grader.cli.options import PATH, given_or, lang_option
from grader.files import write_atomically
from grader.text import Language, Text, printable


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@lang_option
def review(root: Path, port: int, no_browser: bool, language: Language) -> None:
    """Mark the written work in a browser."""
    from grader.pages.server import serving

    folder, language = _open(root, language)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # it ends as tidily as Ctrl-C does
    with (
        serving(folder, port, language, warn=lambda text: _say(text, language, err=True)) as url,
        contextlib.suppress(KeyboardInterrupt),
    ):
        _say(Text(f"Mark at {url}", f"批改地址：{url}"), language)
        hint = Text("Marks are saved as you go. Ctrl-C stops.", "评分随时保存。按 Ctrl-C 结束。")
        _say(hint, language)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        while True:
            time.sleep(3600)
    _say(Text("Gradebook: ", "成绩册：") + Text(f"{folder.gradebook_csv} (.xlsx)"), language)


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@click.argument("file", type=PATH)
@lang_option
def mark(root: Path, file: Path, language: Language) -> None:
    """Take written marks from a spreadsheet.

    FILE is a CSV or XLSX with the columns id, assignment, points and, optionally, comment.
    """
    folder, language = _open(root, language)
    done = import_marks(folder, file)
    count = Text(
        f"New marks: {done.new}. Replaced: {done.replaced}. Unchanged: {done.unchanged}.",
        f"新增 {done.new} 个评分，替换 {done.replaced} 个，无变化 {done.unchanged} 个。",
    )
    _say(count, language)
    write_gradebook(folder)
    _say(Text("Gradebook: ", "成绩册：") + Text(f"{folder.gradebook_csv} (.xlsx)"), language)


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@lang_option
def feedback(root: Path, language: Language) -> None:
    """Write a page for each student, and one about the class."""
    from grader.pages.feedback import feedback_page
    from grader.pages.overview import Overview

    folder, language = _open(root, language)
    folder.require_finished()
    overview = Overview(folder.course)
    students, pending, doubted = folder.students(), 0, 0
    for student in students:
        own = list(standings(folder, student).values())
        page = feedback_page(folder.course, student, own, language)
        write_atomically(folder.feedback_page(student.id), page)
        overview.add(own)
        pending += sum(bool(item.result.started and item.result.pending) for item in own)
        doubted += sum(any([*item.written_doubts, *item.override_doubts]) for item in own)
    write_atomically(folder.class_page, overview.page(language))

    pages = folder.root / "students" / "<id>" / "feedback.html"
    written = Text(
        f"Feedback pages: {len(students)}, at {pages}", f"已生成 {len(students)} 份反馈：{pages}"
    )
    _say(written, language)
    _say(Text("Class report: ", "班级报告：") + Text(str(folder.class_page)), language)
    if pending or doubted:
        unfinished = Text(
            f"Still to mark: {pending}. Changed since marking: {doubted}. "
            "Run this again after `grader review`.",
            f"尚有 {pending} 份未批改，{doubted} 份在批改后有变化。"
            "请在 `grader review` 之后重新运行本命令。",
        )
        _say(unfinished, language)


def _open(root: Path, given: Language) -> tuple[ClassFolder, Language]:
    """The class, and its own language unless --lang says otherwise."""
    folder = ClassFolder.open(root)
    return folder, given_or(folder.language, given)


def _say(text: Text, language: Language, err: bool = False) -> None:
    click.echo(printable(text[language]), err=err)

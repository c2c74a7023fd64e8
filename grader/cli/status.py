"""`grader status`."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

import click

from grader.cli.class_text import Printer, who
from grader.cli.options import PATH, given_or, lang_option
from grader.files import write_atomically
from grader.gradebook.book import Gradebook
from grader.gradebook.changes import shown
from grader.gradebook.facts import Explanation, Mark
from grader.gradebook.history import describe, history
from grader.gradebook.notes import for_student, remarks
from grader.gradebook.scores import Entry, Row, Score
from grader.gradebook.times import show_time
from grader.gradebook.verbs import find_assignment, find_student
from grader.ledger.evidence import copy_files, lost_checks, status_json
from grader.ledger.ledger import Ledger
from grader.ledger.opening import open_class
from grader.ledger.outputs import write_outputs
from grader.text import Language, Text, UserError, listed

_RECENT_DECISIONS = 10


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@click.argument("student", required=False)
@click.argument("assignment", required=False)
@click.option("--json", "json_file", metavar="FILE", type=PATH, help="Write the questions here.")
@click.option("--files", metavar="OUT", type=PATH, help="Copy the student's files, as graded.")
@lang_option
def status(
    root: Path,
    student: str | None,
    assignment: str | None,
    json_file: Path | None,
    files: Path | None,
    language: Language,
) -> None:
    """Show the open questions, or one student's attempts and history.

    With ASSIGNMENT, it also shows each lost check, with any hidden case that failed.
    """
    with open_class(root) as ledger:
        out = Printer(given_or(ledger.language, language))
        is_writable = os.access(ledger.database.path, os.W_OK)  # an archived class may not be
        book = ledger.numbered() if is_writable else ledger.gradebook()
        row = None if student is None else book.row(find_student(book, student))
        id = assignment and find_assignment(assignment, ledger.settings.outlines)
        if files and not row:
            raise UserError(
                "--files needs a student: grader status DIR STUDENT [ASSIGNMENT] --files OUT",
                "--files 需要指定学生：grader status DIR 学号 [作业] --files OUT",
            )
        warnings = write_outputs(ledger) if is_writable else []
        questions = [it for it in (row or book).questions if not id or it.concerns(id)]
        if json_file:
            write_atomically(json_file, status_json(questions, out.language, str(root)))
        copied = copy_files(ledger, row, id or None, files) if row and files else None
        if row:
            _print_student(out, ledger, book, row, id or None)
        else:
            _print_class(out, book)
        out.questions(questions, str(root))
        if not questions:
            out.heading(Text("No open questions.", "没有待处理的问题。"))
        if copied is not None:
            out.line(
                Text(f"Files copied to {files}: {copied}", f"已复制 {copied} 个文件到 {files}")
            )
        for warning in warnings:
            out.warn(warning)


def _print_class(out: Printer, book: Gradebook) -> None:
    rows = book.rows.values()
    out.heading(Text(f"Students: {len(rows)}", f"共 {len(rows)} 名学生"), gap=False)
    for id in book.graded:
        scores = [row.scores[id] for row in rows]
        scored = sum(score.points is not None for score in scores)
        if not (scored or book.is_set(id)):
            continue
        state = Text("open", "进行中") if book.is_set(id) else Text("not set", "尚未布置")
        text = Text(f"{id}  ") + (Text("closed", "已结算") if book.is_closed(id) else state)
        text += Text(f", {scored} with a score", f"，{scored} 人有分数")
        if unmarked := sum(score.pending > 0 for score in scores):
            text += Text(f", {unmarked} to mark", f"，{unmarked} 人待批改")
        if due := show_time(book.policy.due.get(id, "")):
            text += Text(f", due {due}", f"，截止 {due}")
        out.line(text, indent=2)
    out.remarks(book)
    decisions = [it for it in book.record.decisions if not isinstance(it, Mark | Explanation)]
    if decisions:
        out.heading(Text("Latest decisions", "最近的决定"))
    for decision in decisions[-_RECENT_DECISIONS:]:
        out.line(describe(book, decision), indent=2)


def _print_student(out: Printer, ledger: Ledger, book: Gradebook, row: Row, id: str | None) -> None:
    out.heading(Text(f"{who(row.student)} {row.student.section}".strip()), gap=False)
    for remark in remarks(book, row, with_changes=False):
        out.line(remark, indent=2)
    if row.final_percent is not None:
        out.line(Text("final_percent: ", "总评：") + Text(f"{row.final_percent:g}"), indent=2)
    for score in [row.scores[id]] if id else row.scores.values():
        if id or score.attempts or shown(score) or book.is_set(score.outline.id):
            out.heading(_headline(book, score))
            for line in _about(ledger, score):
                out.line(line, indent=2)
    if id:
        for title, lines in lost_checks(ledger, row.scores[id]):
            out.heading(title)
            for line in lines:
                out.line(line, indent=2)
    if events := history(book, row.student.id, id):
        out.heading(Text("History (UTC)", "历史（UTC）"))
    for event in events:
        out.line(Text(f"{show_time(event.at[:16])}  ") + event.text, indent=2)
        for change in event.changes:
            out.warn(change.step, indent=20)


def _headline(book: Gradebook, score: Score) -> Text:
    outline = score.outline
    text = Text(f"{outline.id}  {shown(score) or '-'}/{outline.possible:g}")
    if score.automatic is not None and outline.written:
        written = Text("to mark", "待批改") if score.written is None else Text(f"{score.written:g}")
        text += Text(
            f" (automatic {score.automatic:g}, written {written.en})",
            f"（自动 {score.automatic:g}，书面 {written['zh']}）",
        )
    if score.due:
        text += Text(f", due {show_time(score.due)}", f"，截止 {show_time(score.due)}")
    return text + Text(", closed", "，已结算") if book.is_closed(outline.id) else text


def _about(ledger: Ledger, score: Score) -> Iterator[Text]:
    for entry in score.attempts:
        yield _attempt(entry, entry is score.counted)
    if not score.attempts:
        yield Text("no attempt", "没有提交")
    if score.counted:
        yield Text("files: ", "文件：") + listed(ledger.tree(score.counted.attempt.tree))
    yield from for_student(score)


def _attempt(entry: Entry, counts: bool) -> Text:
    number, hand_in = entry.number, entry.hand_in
    earned = f"{entry.result.earned:g}" if entry.result else "-"
    text = Text(
        f"attempt {number}: {earned} automatic, from hand-in {hand_in.number} ({hand_in.name})",
        f"第 {number} 次：自动评分 {earned}，来自第 {hand_in.number} 份提交（{hand_in.name}）",
    )
    for applies, words in [
        (entry.time, Text(show_time(entry.time))),
        (entry.is_late, Text("late", "迟交")),
        (entry.held, Text("held", "暂未计入")),
        (counts, Text("counts", "计入成绩")),
    ]:
        text += Text(", ", "，") + words if applies else Text("")
    return text

"""`grader decide`."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.class_options import unconfined_option
from grader.cli.class_text import Printer
from grader.cli.options import PATH, given_or, lang_option
from grader.gradebook.history import describe
from grader.gradebook.notes import for_student
from grader.ledger import decisions
from grader.ledger.opening import open_class
from grader.text import Language, Text

if TYPE_CHECKING:
    from grader.ledger.workers import Workers
    from grader.sandbox.host.launcher import Launcher


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@click.argument("words", metavar="VERB ...", nargs=-1, required=True)
@click.option("--as", "assignments", metavar="ID", multiple=True, help="assign: what it is for.")
@click.option("--at", metavar="TIME", help="assign: when it was handed in.")
@click.option("--by", metavar="POINTS", help="adjust: the points to add.")
@click.option("--reason", metavar="TEXT", default="", help="Kept on record.")
@unconfined_option
@lang_option
def decide(
    root: Path,
    words: tuple[str, ...],
    assignments: tuple[str, ...],
    at: str | None,
    by: str | None,
    reason: str,
    unconfined: bool,
    language: Language,
) -> None:
    """Answer a question, or change a grade, on record.

    \b
    assign HAND_IN STUDENT... [--as ID] [--at TIME]   say whose a hand-in is
    count STUDENT ID N               make attempt N count
    reopen ID                        release held attempts, and let later ones count
    retract DOWNLOAD ID              take back a mistyped `batch --only ID`
    extend STUDENT ID TIME           give a later deadline
    excuse STUDENT ID                leave it out of the totals
    adjust STUDENT ID --by POINTS    add to the final score
    drop STUDENT                     take away the row
    dismiss QUESTION                 leave things as they are
    undo DECISION                    take a decision back

    The student sees the reason for `adjust` and `excuse`.
    """
    options = [*(("--as", id) for id in assignments), ("--at", at), ("--by", by)]
    given = [word for flag, value in options if value is not None for word in (flag, value)]
    with _early_worker(click.get_current_context().obj) as workers, open_class(root) as ledger:
        out = Printer(given_or(ledger.language, language))
        known = len(ledger.record.question_ids)
        outcome = decisions.decide(ledger, [*words, *given], reason, unconfined, workers)
        book = ledger.numbered()
        recorded = describe(book, book.record.decisions[outcome.decision - 1])
        out.heading(Text("Recorded ", "已记录") + recorded, gap=False)
        for change in outcome.changes:
            out.line(change.text, indent=2)
            if (row := book.find(change.student)) and row.scores[change.assignment].penalty:
                for note in for_student(row.scores[change.assignment]):
                    out.line(note, indent=4)
        if not outcome.changes:
            out.line(Text("No score changed.", "分数没有变化。"), indent=2)
        questions = book.questions
        title = Text("New questions", "新的问题")
        out.questions([it for it in questions if it.id > known], str(root), title=title)
        if questions:
            count = len(questions)
            out.line(Text(f"Open questions: {count}.", f"待处理的问题：{count} 个。"))
        for warning in outcome.warnings:
            out.warn(warning)


def _early_worker(trunk: Launcher | None) -> AbstractContextManager[Workers | None]:
    """Forked before the record is read, or this process would copy each page that it touches."""
    if not trunk:
        return nullcontext()
    from grader.ledger.workers import Workers

    return Workers(None, 1, trunk)

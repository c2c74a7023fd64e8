"""`grader feedback`."""

from __future__ import annotations

from pathlib import Path

import click

from grader.cli.class_text import Printer
from grader.cli.options import PATH, given_or, lang_option, only_option
from grader.gradebook.book import Gradebook
from grader.ledger.opening import open_class
from grader.ledger.outputs import close, write_outputs
from grader.pages import handing_back
from grader.text import Language, Text, UserError, listed

_MAX_NAMES = 12


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@only_option
@click.option(
    "--for",
    "route",
    type=click.Choice(["moodle", "files"], case_sensitive=False),
    help="Also write a zip for Moodle, or a flat folder of id-name.html.",
)
@click.option("--out", type=PATH, metavar="PATH", help="Where that zip or folder goes.")
@lang_option
def feedback(
    root: Path, only: tuple[str, ...], route: str | None, out: Path | None, language: Language
) -> None:
    """Write a page for each student, and one about the class.

    This closes the assignments that it covers: later resubmissions are held for your decision.
    """
    with open_class(root) as ledger:
        language = given_or(ledger.language, language)
        printer = Printer(language)
        _check_destination(route, out)
        course = ledger.course
        ledger.require_finished()
        book = ledger.numbered()
        ids = [item.id for item in course.select(only) if item.id in book.outlines]
        if only and (ungraded := listed(id for id in ids if id not in book.graded)).en:
            raise UserError(
                f"Nothing has been graded for {ungraded.en}. Run `grader batch` first.",
                f"{ungraded.zh} 还没有评分结果。请先运行 `grader batch`。",
            )
        moodle = handing_back.moodle_target(book, ids) if route == "moodle" else None

        handing_back.write_pages(ledger, book, ids, language)
        count, pages = len(book.rows), root / "students" / "<id>" / handing_back.PAGE
        printer.line(
            Text(f"Feedback pages: {count}, at {pages}", f"已生成 {count} 份反馈：{pages}")
        )
        printer.line(Text("Class report: ", "班级报告：") + Text(str(ledger.class_page)))
        if out and moodle:
            handing_back.write_moodle_zip(ledger, book, moodle, out)
            printer.line(_about_the_zip(book, moodle, out))
        elif out:
            handing_back.copy_pages(ledger, book, out)
            printer.line(
                Text(
                    f"Copies to send, one for each student: {out}",
                    f"可分发的副本（每人一份）：{out}",
                )
            )

        printer.closed(close(ledger, ids, by="feedback"))
        for warning in write_outputs(ledger):
            printer.warn(warning)
        if unsettled := _unsettled(ledger.gradebook(), ids):
            printer.line(unsettled)


def _check_destination(route: str | None, out: Path | None) -> None:
    if (route is None) != (out is None):
        raise UserError(
            "--for and --out go together: `--for moodle --out feedback.zip`, or "
            "`--for files --out FOLDER`.",
            "--for 和 --out 须同时给出：`--for moodle --out feedback.zip` 或 "
            "`--for files --out 目录`。",
        )
    if out and route == "moodle" and (out.is_dir() or (out.exists() and out.suffix != ".zip")):
        raise UserError(
            f"{out} exists and is not a zip. Give --out a name such as feedback.zip.",
            f"{out} 已存在且不是 zip 文件。请为 --out 指定 feedback.zip 这样的文件名。",
        )
    if out and route == "files" and out.is_file():
        raise UserError(
            f"{out} is a file. Give --out a folder.", f"{out} 是文件。请为 --out 指定目录。"
        )


def _about_the_zip(book: Gradebook, moodle: handing_back.MoodleTarget, out: Path) -> Text:
    id, count = moodle.assignment, len(moodle.participants)
    text = Text(
        f"Pages for Moodle: {count}, in {out}. Upload it to the Moodle assignment that {id} came "
        'from, and to no other, with "Upload multiple feedback files in a zip".',
        f"供 Moodle 使用的反馈共 {count} 份：{out}。请在 {id} 所在的那个 Moodle 作业中"
        "用“上传多个反馈文件的 zip 包”上传，不要传到别的作业。",
    )
    if not (others := [student for student in book.rows if student not in moodle.participants]):
        return text
    names = listed([*others[:_MAX_NAMES], *["…"] * (len(others) > _MAX_NAMES)])
    return text + Text(
        f"\nNot in it, as they have no hand-in of their own there ({len(others)}): {names.en}",
        f"\n以下 {len(others)} 人在那里没有个人提交，未包含在内：{names.zh}",
    )


def _unsettled(book: Gradebook, ids: list[str]) -> Text | None:
    pending = sum(bool(row.scores[id].pending) for row in book.rows.values() for id in ids)
    asked = sum(any(map(question.concerns, ids)) for question in book.questions)
    if not (pending or asked):
        return None
    return Text(
        f"Still to mark: {pending}. Open questions: {asked}. The pages show the scores as they "
        "stand. Run this again after `grader review`.",
        f"尚有 {pending} 份未批改，{asked} 个问题待处理。反馈页显示的是目前的分数，"
        "请在 `grader review` 之后重新运行本命令。",
    )

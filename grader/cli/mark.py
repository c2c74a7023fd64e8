"""`grader mark`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import click

from grader.cli.class_text import Printer
from grader.cli.options import PATH, given_or, lang_option, only_option
from grader.ledger.ledger import Ledger
from grader.ledger.merge import merge_marks
from grader.ledger.opening import open_class
from grader.ledger.outputs import write_outputs
from grader.ledger.sheets import import_marks, write_sheet
from grader.text import Language, Text, UserError, listed


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@click.argument("source", metavar="[FILE | OTHER_DIR]", type=PATH, required=False)
@click.option("--sheet", metavar="FILE", type=PATH, help="Write a CSV or XLSX sheet to fill in.")
@only_option
@lang_option
def mark(
    root: Path, source: Path | None, sheet: Path | None, only: tuple[str, ...], language: Language
) -> None:
    """Take written marks from a spreadsheet, or from another TA's copy of the class folder.

    FILE has the columns id, assignment, points and, optionally, comment; or id and a column for
    each assignment. --sheet writes one to fill in, for the assignments in --only or for all.
    """
    with open_class(root) as ledger:
        language = given_or(ledger.language, language)
        if sheet and not source:
            lines = [_written(write_sheet(ledger, sheet, only), root, sheet)]
        elif source and not source.exists():
            raise UserError(
                f"There is no file or class folder {source}. Check its name.",
                f"没有名为 {source} 的文件或班级目录。请检查名称。",
            )
        elif source and not (sheet or only):
            lines = [*(_merged if source.is_dir() else _imported)(ledger, source)]
            lines += write_outputs(ledger)
            lines.append(
                Text("Gradebook: ", "成绩册：") + Text(f"{root / 'gradebook.csv'} (.xlsx)")
            )
        else:
            raise UserError(
                "Give either a sheet or a folder to take marks from, or --sheet FILE to write a "
                "sheet. --only goes with --sheet.",
                "请指定要导入的评分表或目录，或用 --sheet FILE 生成评分表，二者只能选一。"
                "--only 只用于 --sheet。",
            )
        disputes = [it for it in ledger.numbered().questions if it.kind == "marks"]
    printer = Printer(language)
    for line in lines:
        printer.line(line)
    printer.questions(disputes, str(root))


def _written(rows: int, root: Path, sheet: Path) -> Text:
    return Text(
        f"Answers listed in {sheet}: {rows}. Fill in points and comment, "
        f"then run: grader mark {root} {sheet}",
        f"已在 {sheet} 中列出 {rows} 份作业。请填写 points 和 comment 两列，"
        f"然后运行：grader mark {root} {sheet}",
    )


def _imported(ledger: Ledger, path: Path) -> Iterator[Text]:
    done = import_marks(ledger, path)
    yield Text(
        f"New marks: {done.new}. Replaced: {done.replaced}. Unchanged: {done.unchanged}.",
        f"新增 {done.new} 个评分，替换 {done.replaced} 个，无变化 {done.unchanged} 个。",
    )
    if done.overtaken:
        rows = listed(done.overtaken)
        yield Text(
            f"Old rows left out, since a later mark stands: {rows.en}. "
            "To go back to one, use `grader review` or a new sheet from --sheet.",
            f"以下旧行未导入，因为之后已有新的评分：{rows.zh}。"
            "如要改回，请用 `grader review`，或用 --sheet 生成新的评分表。",
        )


def _merged(ledger: Ledger, other: Path) -> Iterator[Text]:
    done = merge_marks(ledger, other)
    yield Text(
        f"Answers with new marks or overrides from {other}: {done.answers}.",
        f"已从 {other} 合并 {done.answers} 份作业的评分或改分。",
    )
    if done.explanations:
        yield Text(f"Explanations: {done.explanations}.", f"另有 {done.explanations} 条讲解。")
    if done.strangers:
        cells = listed(done.strangers)
        yield Text(
            f"Left out, since this folder lacks the student or has not graded the work: {cells.en}."
            " Run `grader batch` here, then merge again.",
            f"以下评分未合并，因为本目录没有该学生或尚未评该作业：{cells.zh}。"
            "请先在本目录运行 `grader batch`，再重新合并。",
        )
    if done.other_decisions:
        yield Text(
            f"Decisions made with `grader decide` or --at in that copy are not taken in: "
            f"{done.other_decisions}. Make any that should hold again here.",
            f"该副本中用 `grader decide` 或 --at 作出的 {done.other_decisions} 个决定不会合并。"
            "如需生效，请在本目录重新作出。",
        )

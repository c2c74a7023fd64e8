"""`grader export`."""

from __future__ import annotations

from pathlib import Path

import click

from grader.cli.class_text import Printer
from grader.cli.options import PATH, given_or, lang_option, only_option
from grader.ledger.export import Export, Options, export_scores
from grader.ledger.opening import open_class
from grader.ledger.outputs import write_outputs
from grader.lms.columns import Target
from grader.text import Language, Text, listed


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@click.argument("file", type=PATH)
@click.option("--for", "target", type=click.Choice(["canvas", "moodle", "table"]), required=True)
@click.option("--column", metavar="NAME", help="The Canvas assignment, or the table's column.")
@click.option("--automatic-only", is_flag=True, help="Leave the written points out.")
@click.option("--overwrite", is_flag=True, help="Also replace cells that someone else typed.")
@click.option("--final", is_flag=True, help="Enter the policy's final_percent.")
@click.option("--out", metavar="FILE", type=PATH, help="Write here, and leave FILE as it is.")
@only_option
@lang_option
def export(
    root: Path,
    file: Path,
    target: Target,
    column: str | None,
    automatic_only: bool,
    overwrite: bool,
    final: bool,
    out: Path | None,
    only: tuple[str, ...],
    language: Language,
) -> None:
    """Fill scores into a Canvas gradebook, a Moodle worksheet or any table with student numbers.

    The score is the sum of the assignments in --only, or else of the required ones set so far,
    scaled to the column's maximum. Those assignments are then closed.
    """
    with open_class(root) as ledger:
        language = given_or(ledger.language, language)
        options = Options(only, column, automatic_only, overwrite, out, final)
        done = export_scores(ledger, file, target, options)
        held = write_outputs(ledger)
    printer = Printer(language)
    printer.heading(_summary(done), gap=False)
    if len(done.named_in_title) == 1 and done.named_in_title != done.scale.assignments:
        (id,) = done.named_in_title
        mismatch = Text(
            f"That column's title names {id}. Check --only and --column before you upload.",
            f"该列的标题指的是 {id}。上传前请核对 --only 和 --column。",
        )
        printer.warn(mismatch)
    if done.came_with and {*done.came_with}.isdisjoint(done.scale.assignments):
        ids = listed(done.came_with)
        other = Text(
            f"This worksheet's participants handed in {ids.en}. Check that it is the right one.",
            f"这份评分表中的参与者提交的是 {ids.zh}。上传前请核对是否用错了评分表。",
        )
        printer.warn(other)
    if done.ungraded:
        ids = listed(done.ungraded)
        zeros = Text(
            f"Due, never graded, and so counted as 0: {ids.en}. Check that before you upload.",
            f"{ids.zh} 已截止但从未评分，因此按 0 分计入。上传前请核对。",
        )
        printer.warn(zeros)
    for reason, people in done.remarks.items():
        printer.warn(reason, indent=2)
        for person in people:
            printer.line(Text(" ".join(person.split())), indent=4)
    if done.has_stale_totals:
        totals = Text(
            "Open the workbook and save it once before you upload, so that its formulas are worked "
            "out again.",
            "上传前请用电子表格打开并保存一次，让其中的公式重新计算。",
        )
        printer.warn(totals)
    for warning in held:
        printer.warn(warning)
    printer.closed(done.closed)


def _summary(done: Export) -> Text:
    scale = done.scale
    name = "final_percent" if scale.final else " + ".join(scale.assignments)
    what = Text(f"{name}, out of {scale.possible:g}", f"{name}，满分 {scale.possible:g}")
    if scale.maximum and scale.maximum != scale.possible:
        what += Text(f", scaled to {scale.maximum:g}", f"，已换算为 {scale.maximum:g} 分制")
    return Text(
        f"Scores filled in: {done.filled} ({what.en}), under {done.column.title!r} in {done.out}",
        f"已填入 {done.filled} 个分数（{what.zh}）：{done.out} 的 {done.column.title!r} 列",
    )

"""`grader similar`."""

from __future__ import annotations

from pathlib import Path

import click
import msgspec

from grader.cli.class_text import Printer, who
from grader.cli.options import PATH, given_or, lang_option, only_option
from grader.files import write_atomically
from grader.ledger.opening import open_class
from grader.ledger.similar import find_similar
from grader.text import Language, Text, listed

_NOTHING = Text("No pair stands out in this class.", "本班没有明显异常相似的代码。")
_CAVEAT = Text(
    "A match is a reason to look, and proves nothing. `grader review` shows each pair side by "
    "side. No grade has changed.",
    "相似只是值得一看的线索，不能作为结论。`grader review` 可以并排查看每一对。成绩没有任何改变。",
)


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@only_option
@click.option("--json", "json_file", metavar="FILE", type=PATH, help="Write the pairs here.")
@lang_option
def similar(root: Path, only: tuple[str, ...], json_file: Path | None, language: Language) -> None:
    """List the pairs of students whose code is unusually alike, likeliest first."""
    with open_class(root) as ledger:
        out, book = Printer(given_or(ledger.language, language)), ledger.gradebook()
        matches = find_similar(ledger, book, ledger.course.select(only))
    if json_file:
        pairs = [
            {"students": pair.students, "assignment": id, "score": pair.score}
            for id, pair, _ in matches
        ]
        write_atomically(json_file, msgspec.json.encode({"pairs": pairs}))
    for id, pair, _ in matches:
        names = listed(who(book.row(student).student) for student in pair.students)
        out.line(Text(f"{id}  ") + names, bold=True)
        out.line(pair.summary, indent=2)
    out.line(_CAVEAT if matches else _NOTHING)

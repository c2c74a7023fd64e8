"""The tables that follow a batch: the scores, the hardest checks and the commonest mistakes."""

from __future__ import annotations

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable

from rich.padding import Padding
from rich.table import Table
from rich.text import Text as Styled

from grader.gradebook.book import Gradebook
from grader.ledger.ledger import Ledger
from grader.report.console import make_console
from grader.results import BANDS, count_by_band
from grader.text import Language, Text

_TOP = 5


def print_summary(ledger: Ledger, book: Gradebook, ids: list[str], language: Language) -> None:
    scores: dict[str, list[float]] = defaultdict(list)
    lost: Counter[tuple[str, str]] = Counter()  # by assignment and check
    made: Counter[tuple[str, str]] = Counter()  # by assignment and mistake
    for score in (row.scores[id] for row in book.rows.values() for id in ids):
        id, result = score.outline.id, score.counted and score.counted.result
        if result and score.automatic is not None and score.outline.automatic:
            scores[id].append(score.automatic)
            if result.earned < score.outline.automatic:
                checks = ledger.details(result).checks
                lost.update((id, check.id) for check in checks if check.status != "passed")
                made.update({(id, mistake) for check in checks for mistake in check.mistakes})

    def ranked(counts: Counter[tuple[str, str]], verb: Text, by_share: bool) -> Table:
        def rank(key: tuple[str, str]) -> tuple[float, tuple[str, str]]:
            return -counts[key] / (len(scores[key[0]]) if by_share else 1), key

        def words(key: tuple[str, str]) -> str:
            count, of = counts[key], len(scores[key[0]])
            return Text(f"{verb.en} {count} of {of}", f"{of} 人中 {count} {verb.zh}")[language]

        return _grid((*key, words(key)) for key in sorted(counts, key=rank)[:_TOP])

    sections = {
        Text("Automatic points", "自动评分"): _distribution(book, scores, language),
        Text("Hardest checks", "失分最多的检查"): ranked(lost, Text("lost by", "人失分"), True),
        Text("Commonest mistakes", "最常见的错误"): ranked(made, Text("made by", "人"), False),
    }
    console = make_console()
    for title, table in sections.items():
        if table.row_count:
            console.print()
            console.print(title[language], style="bold")
            console.print(Padding(table, (0, 0, 0, 2), expand=False))


def _distribution(book: Gradebook, scores: dict[str, list[float]], language: Language) -> Table:
    table = Table(box=None, padding=(0, 1, 0, 0), header_style="dim")
    table.add_column()
    for title in (Text("students", "人数"), Text("median", "中位数"), *map(Text, BANDS)):
        table.add_column(title[language], justify="right")
    for id, earned in sorted(scores.items()):
        possible = book.outlines[id].automatic
        median = f"{statistics.median(earned):g}/{possible:g}"
        counts = (str(count or "-") for count in count_by_band(earned, possible))
        table.add_row(id, str(len(earned)), median, *counts)
    return table


def _grid(rows: Iterable[tuple[str, ...]]) -> Table:
    table = Table.grid(padding=(0, 2))
    for row in rows:
        table.add_row(*map(Styled, row))
    return table

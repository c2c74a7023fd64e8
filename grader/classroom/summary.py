"""One screen about a class: the scores, what went wrong most, and who needs a person's eye."""

from __future__ import annotations

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text as Styled

from grader.classroom.current import current_result
from grader.classroom.flags import flags, handed_in
from grader.classroom.folder import ClassFolder
from grader.classroom.student import Student
from grader.course.model import Assignment, Course
from grader.results import BANDS, AssignmentResult, count_by_band
from grader.text import Language, Text, listed, printable

_TOP = 5
_MAX_REASONS = 20
_MAX_NAMES = 8


@dataclass
class Summary:
    scores: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    lost: Counter[tuple[str, str]] = field(default_factory=Counter)  # by assignment and check
    mistakes: Counter[tuple[str, str]] = field(default_factory=Counter)  # by assignment and id
    flagged: dict[Text, list[str]] = field(default_factory=lambda: defaultdict(list))

    def count(self, row: AssignmentResult) -> None:
        self.scores[row.id].append(row.earned)
        self.lost.update((row.id, check.id) for check in row.checks if check.status != "passed")
        self.mistakes.update({(row.id, id) for check in row.checks for id in check.mistakes})


def summarise(folder: ClassFolder, assignments: list[Assignment]) -> Summary:
    ids = {assignment.id for assignment in assignments}
    summary = Summary()
    for student in folder.students():
        result = current_result(folder, student)
        for row in handed_in(result):
            if row.id in ids:
                summary.count(row)
        for flag in flags(student, result, folder.course):
            summary.flagged[flag].append(_who(student))
    return summary


def print_summary(console: Console, summary: Summary, course: Course, language: Language) -> None:
    sections = {
        Text("Automatic points", "自动评分"): _distribution(summary, course, language),
        Text("Hardest checks", "失分最多的检查"): _grid(_hardest(summary, language)),
        Text("Commonest mistakes", "最常见的错误"): _grid(_commonest(summary, language)),
    }
    for title, table in sections.items():
        if table.row_count:
            _print_section(console, title[language], table)
    if summary.flagged:
        # The rarest reasons come first: one student's broken zip matters more than forty late ones.
        reasons = sorted(summary.flagged.items(), key=lambda pair: len(pair[1]))
        if len(reasons) > _MAX_REASONS:
            rest = sorted({who for _, people in reasons[_MAX_REASONS:] for who in people})
            more = Text("other reasons: see the gradebook's notes", "其他原因：见成绩册的备注")
            reasons = [*reasons[:_MAX_REASONS], (more, rest)]
        console.print()
        console.print(Text("Need a person's eye", "需要人工查看")[language], style="bold")
        print_people(console, dict(reasons), language, limit=_MAX_NAMES)


def print_people(
    console: Console, reasons: dict[Text, list[str]], language: Language, limit: int | None = None
) -> None:
    """Each reason, with the people that it is about."""
    for reason, people in reasons.items():
        names = listed(people[:limit])
        if limit and len(people) > limit:
            names += Text(f" and {len(people) - limit} more", f" 等 {len(people)} 人")
        console.print(_indented(Styled(printable(reason[language]), style="yellow"), 2))
        console.print(_indented(Styled(printable(names[language])), 4))


def _who(student: Student) -> str:
    return student.id if student.name in student.id else f"{student.id} {student.name}"


def _distribution(summary: Summary, course: Course, language: Language) -> Table:
    table = Table(box=None, padding=(0, 1, 0, 0), header_style="dim")
    table.add_column()
    for title in (Text("students", "人数"), Text("median", "中位数"), *map(Text, BANDS)):
        table.add_column(title[language], justify="right")
    for id, scores in sorted(summary.scores.items()):
        possible = course.assignments[id].spec.automatic_points
        median = f"{statistics.median(scores):g}/{possible:g}"
        counts = (str(count or "-") for count in count_by_band(scores, possible))
        table.add_row(id, str(len(scores)), median, *counts)
    return table


def _hardest(summary: Summary, language: Language) -> Iterator[tuple[str, ...]]:
    shares = {key: count / len(summary.scores[key[0]]) for key, count in summary.lost.items()}
    for id, check in sorted(shares, key=lambda key: (-shares[key], key))[:_TOP]:
        count, of = summary.lost[id, check], len(summary.scores[id])
        yield id, check, Text(f"lost by {count} of {of}", f"{of} 人中 {count} 人失分")[language]


def _commonest(summary: Summary, language: Language) -> Iterator[tuple[str, ...]]:
    ranked = sorted(summary.mistakes, key=lambda key: (-summary.mistakes[key], key))
    for id, mistake in ranked[:_TOP]:
        count, of = summary.mistakes[id, mistake], len(summary.scores[id])
        yield id, mistake, Text(f"made by {count} of {of}", f"{of} 人中 {count} 人")[language]


def _grid(rows: Iterator[tuple[str, ...]]) -> Table:
    table = Table.grid(padding=(0, 2))
    for row in rows:
        table.add_row(*map(Styled, row))
    return table


def _print_section(console: Console, title: str, body: RenderableType) -> None:
    console.print()
    console.print(title, style="bold")
    console.print(_indented(body, 2))


def _indented(body: RenderableType, by: int) -> Padding:
    return Padding(body, (0, 0, 0, by), expand=False)

"""The report that a student reads: a line for each assignment, then what to fix."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.text import Text as Styled

from grader.report.problems import Problem, problems
from grader.results import GROUP_TITLES, AssignmentResult, Failure, Note, Total, totals_by_group
from grader.text import Language, Text, listed, printable

_BAR_CELLS = 8
_PRINTED_LINES = 6
_GUTTER = "   "
_WORD = re.compile(r"(?:[\u4e00-\u9fff]|[^ \u4e00-\u9fff]+)[，。、；：？！）”]* *| +")


class TerminalReport:
    def __init__(self, console: Console, language: Language) -> None:
        self._console = console
        self._language = language
        self._width = min(console.width, 100)
        self._is_unicode = console.encoding.startswith("utf")

    def print(self, shown: Sequence[AssignmentResult], judged: Sequence[AssignmentResult]) -> None:
        """`shown` get a line each; failures are explained for those in `judged`."""
        self._scores(shown)
        if len(judged) > 1 and not any(item.started for item in judged):
            self._line()
            self._wrapped(self._say(_nothing_started(judged)), "bold", " ")
            judged = [item for item in judged if item.needs_a_person][:1]
        told = []
        for problem in problems(judged):
            self._problem(problem, {check.function for item in shown for check in item.checks})
            told += problem.failure.traceback[-1:]
        for note in dict.fromkeys(note for item in shown for note in item.notes):
            if note.place not in told:
                self._note(note)
        if len(shown) == 1 and shown[0].plots:
            from grader.report.plots import print_plot

            for plot in shown[0].plots:
                print_plot(self._console, plot, self._language)

    def _scores(self, assignments: Sequence[AssignmentResult]) -> None:
        id_cells = max(len(item.id) for item in assignments)
        has_bars = self._width >= 76
        room = self._width - id_cells - 28 - _BAR_CELLS * has_bars
        title_cells = min(max(cell_len(self._say(item.title)) for item in assignments), room)
        title_cells = max(title_cells, 8)
        self._line()
        for group, total in totals_by_group(assignments).items():
            for item in (item for item in assignments if item.group == group):
                title = _fitted(self._say(item.title), title_cells)
                bar = self._bar(item) if has_bars else ""
                self._line(
                    (f" {item.id:<{id_cells}}  ", "bold"), f"{title}  ", bar, self._score(item)
                )
            if len(assignments) > 1:
                cells = id_cells + title_cells + 4 + _BAR_CELLS * has_bars
                label = _fitted(self._say(GROUP_TITLES[group]), cells)
                self._line((f" {label}", "bold"), self._points(total, "bold"))
        files: dict[str, list[str]] = {}
        for item in assignments:
            if item.started and item.file and item.file != f"{item.id}.py":
                files.setdefault(item.file, []).append(item.id)
        for file, ids in files.items():
            which = self._say(listed(ids)) if len(ids) <= 3 else f"{ids[0]} … {ids[-1]}"
            self._wrapped(
                self._say(Text(f"{which}: graded {file}", f"{which}：评分文件为 {file}")),
                "dim",
                " ",
            )

    def _bar(self, item: AssignmentResult) -> Styled:
        filled = int(_BAR_CELLS * item.earned / item.possible)
        full, empty = "━─" if self._is_unicode else "#-"
        return Styled.assemble(
            (full * filled, _colour(item)), (empty * (_BAR_CELLS - filled), "dim")
        )

    def _score(self, item: AssignmentResult) -> Styled:
        if not item.started:
            return Styled(self._say(Text("  not started", "  尚未开始")), "dim")
        return self._points(item, _colour(item))

    def _points(self, item: AssignmentResult | Total, style: str) -> Styled:
        pending = Text(f"+ {item.pending:g} written", f"+ {item.pending:g} 书面分待评")
        return Styled.assemble(
            (f"{item.earned:>4g} / {item.possible:<2g}", style),
            (f"  {self._say(pending)}" if item.pending else "", "dim"),
        )

    def _problem(self, problem: Problem, checked: set[str]) -> None:
        failure = problem.failure
        heading = "" if problem.is_about_a_file else failure.call or problem.check.function
        where = self._say(failure.place.label) if failure.place else ""
        title = Styled.assemble(
            (f" {'✗' if self._is_unicode else 'x'} ", "bold red"),
            (f"{problem.assignment} (-{problem.points:g})  {printable(heading)}".rstrip(), "bold"),
        )
        self._line()
        if title.cell_len + cell_len(where) + 2 <= self._width:
            self._line(title, (printable(f"  {where}".rstrip()), "dim"))
        else:
            first, *rest = _wrap(title.plain[3:], self._width - 3)
            self._line(title[:3], (first, "bold"))
            self._wrapped(" ".join(rest), "bold")
            self._wrapped(where, "dim")
        for name, value in failure.arguments:
            self._wrapped(f"{name} = {value}", "dim", _GUTTER + "  ")
        self._differences(failure)
        for place in failure.traceback:
            self._wrapped(f"{self._say(place.label)}  {place.code}", "dim", _GUTTER + "  ")
        self._wrapped(self._say(failure.what))
        for cause in failure.causes:
            for text in filter(None, (cause.says, cause.detail)):
                self._wrapped(self._say(text), "bold yellow")
        for finding in failure.findings:
            self._wrapped(self._say(finding), "yellow")
        for cause in failure.causes:
            self._wrapped(self._say(Text("Hint: ", "提示：") + cause.hint), "cyan")
        if consequences := problem.consequences:
            self._wrapped(self._say(consequences))
        if unchecked := sorted(set(failure.uses) - checked):
            names = listed(unchecked)
            calls = Text(
                f"It calls {names.en}, which this run did not check.",
                f"它调用了 {names.zh}，而本次没有检查该函数。",
            )
            self._wrapped(self._say(calls))
        if lines := failure.printed.splitlines():
            self._wrapped(self._say(Text("It printed:", "它打印了：")), "dim")
            for line in lines[:_PRINTED_LINES] + ["…"] * (len(lines) > _PRINTED_LINES):
                self._wrapped(line[:200], "dim", _GUTTER + "| ")

    def _differences(self, failure: Failure) -> None:
        if not any(row.field or row.expected.startswith("[") for row in failure.differences):
            return  # a single value, which the sentence below gives
        labels = self._say(Text("expected", "期望")), self._say(Text("got", "实际"))
        rows = [
            (printable(row.field), row.expected, printable(row.got)) for row in failure.differences
        ]
        cells = [
            max(cell_len(row[column]) for row in [("", *labels), *rows]) for column in range(3)
        ]
        if sum(cells) + 11 <= self._width:
            styled = [
                (("", *labels), ("", "dim", "dim")),
                *((row, ("", "green", "red")) for row in rows),
            ]
            for row, styles in styled:
                parts = zip(row, (cells[0] + 3, cells[1] + 3, 0), styles, strict=True)
                self._line(_GUTTER + "  ", *((_fitted(t, n) if n else t, s) for t, n, s in parts))
            return
        for name, expected, got in rows:
            if name:
                self._wrapped(name, indent=_GUTTER + "  ")
            for label, value, style in zip(labels, (expected, got), ("green", "red"), strict=True):
                self._wrapped(_fitted(label, 10) + value, style, _GUTTER + "    ")

    def _note(self, note: Note) -> None:
        where = f"{self._say(note.place.label)}  {note.place.code}" if note.place else ""
        self._line()
        self._line((" ! ", "bold yellow"), printable(where))
        self._wrapped(self._say(note.text), "dim")

    def _say(self, text: Text) -> str:
        return text[self._language]

    def _line(self, *parts: str | Styled | tuple[str, str]) -> None:
        self._console.print(Styled.assemble(*parts), width=self._width)

    def _wrapped(self, text: str, style: str = "", indent: str = _GUTTER) -> None:
        for paragraph in printable(text).expandtabs(4).split("\n"):
            for line in _wrap(paragraph, max(self._width - len(indent), 10)):
                self._line(indent, (line, style))


def _wrap(text: str, cells: int) -> list[str]:
    """Rich breaks lines at spaces only, and Chinese has none."""
    lines = [""]
    for word in _WORD.findall(text):
        for piece in chop_cells(word, cells):
            if cell_len(lines[-1] + piece.rstrip()) > cells:
                lines.append("")
            lines[-1] += piece
    return [line.rstrip() for line in lines if line.strip()]


def _nothing_started(assignments: Sequence[AssignmentResult]) -> Text:
    id = assignments[0].id
    return Text(
        f"Nothing is started. `grader show {id}` gives the first functions to write, in {id}.py.",
        f"还没有开始任何作业。`grader show {id}` 会列出最先要写的函数，请写在 {id}.py 中。",
    )


def _colour(item: AssignmentResult) -> str:
    return "green" if item.earned == item.possible else "yellow" if item.earned else "red"


def _fitted(text: str, cells: int) -> str:
    styled = Styled(text)
    styled.truncate(cells, overflow="ellipsis", pad=True)
    return styled.plain

"""The report that a student reads: a line for each assignment, then what to fix."""

from __future__ import annotations

from collections.abc import Sequence

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.text import Text as Styled

from grader.report.problems import Problem, problems
from grader.results import GROUP_TITLES, AssignmentResult, Failure, Note, Total, totals_by_group
from grader.text import Language, Text, printable

_BAR_CELLS = 8
_PRINTED_LINES = 6
_GUTTER = "   "


class TerminalReport:
    def __init__(self, console: Console, language: Language) -> None:
        self._console = console
        self._language = language
        self._width = min(console.width, 100)
        self._is_unicode = console.encoding.startswith("utf")

    def print(self, shown: Sequence[AssignmentResult], judged: Sequence[AssignmentResult]) -> None:
        """`shown` get a line each; failures are explained for those in `judged`."""
        self._scores(shown)
        told = []
        for problem in problems(judged):
            self._problem(problem)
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
            which = ", ".join(ids) if len(ids) <= 3 else f"{ids[0]} … {ids[-1]}"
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

    def _problem(self, problem: Problem) -> None:
        failure = problem.failure
        heading = failure.call or problem.check.function
        where = f"  {self._say(failure.place.label)}" if failure.place else ""
        self._line()
        self._line(
            (f" {'✗' if self._is_unicode else 'x'} ", "bold red"),
            (f"{problem.assignment}  {printable(heading)}", "bold"),
            (printable(where), "dim"),
        )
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
        room = max(self._width - len(indent), 10)
        for paragraph in printable(text).expandtabs(4).split("\n"):
            # Chinese breaks anywhere; rich would break it only at its few spaces.
            is_wide = cell_len(paragraph) > 1.3 * len(paragraph)
            lines = (
                chop_cells(paragraph, room)
                if is_wide
                else Styled(paragraph).wrap(self._console, room)
            )
            for line in lines:
                self._line(indent, (str(line).rstrip(), style))


def _colour(item: AssignmentResult) -> str:
    return "green" if item.earned == item.possible else "yellow" if item.earned else "red"


def _fitted(text: str, cells: int) -> str:
    styled = Styled(text)
    styled.truncate(cells, overflow="ellipsis", pad=True)
    return styled.plain

"""The report that a student reads: a line for each assignment, then what to fix."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msgspec import Struct

from grader.report.problems import Problem
from grader.report.screen import Screen, cells, fitted, styled, wrapped
from grader.report.self_check import Role, SelfCheck, needs_a_table, to_be_marked
from grader.results import GROUP_TITLES, AssignmentResult, Failure, Total, add, totals_by_group
from grader.text import Language, Text, listed, printable

_BAR_CELLS = 8
_PRINTED_LINES = 6
_GUTTER = "   "
_INSET = _GUTTER + "  "
_STYLES: dict[Role, str] = {
    "plain": "",
    "cause": "bold yellow",
    "finding": "yellow",
    "hint": "cyan",
}


class TerminalReport(Struct, frozen=True):
    check: SelfCheck
    language: Language
    screen: Screen

    def lines(self) -> list[str]:
        """From the top down, unless the first thing to fix would then scroll off the screen."""
        scores, notes, plots = [*self._scores()], [*self._notes()], [*self._plots()]
        first, *later = [self._problem(problem) for problem in self.check.problems] or [[]]
        below = [*first, *(line for lines in later for line in lines), *notes, *plots]
        height = self.screen.height
        if not height or self.screen.rows([*scores, *below]) <= height:
            return [*scores, *below]
        above = [*plots, *notes, *(line for lines in reversed(later) for line in lines)]
        if not first:
            return [*above, *scores]
        label = Text("Fix this first:", "请先改这一处：")
        if later:
            label = Text(
                f"Fix this first ({len(later)} more above):",
                f"请先改这一处（上方还有 {len(later)} 处）：",
            )
        first = self._problem(self.check.problems[0], height - 1)
        return [*above, *scores, "", *self._paragraph(label, "bold", " "), *first[1:]]

    def _scores(self) -> Iterator[str]:
        assignments = self.check.result.assignments
        id_cells = max(len(item.id) for item in assignments)
        bar_cells = _BAR_CELLS if self.screen.width >= 76 else 0
        room = self.screen.width - id_cells - bar_cells - 35
        longest = max(cells(item.title[self.language]) for item in assignments)
        title_cells = max(min(longest, room), 8)
        yield ""
        for group, total in totals_by_group(assignments).items():
            items = [item for item in assignments if item.group == group]
            for item in items:
                id = styled(item.id.ljust(id_cells), "bold")
                title = fitted(item.title[self.language], title_cells)
                yield f" {id}  {title}  {self._bar(item, bar_cells)}{self._score(item)}"
            if len(assignments) > 1:
                width = id_cells + title_cells + bar_cells + 4
                label = styled(fitted(GROUP_TITLES[group][self.language], width), "bold")
                yield f" {label}{self._total(total, items)}"
        for text in self.check.graded_files():
            yield from self._paragraph(text, "dim", " ")
        for text in self.check.lacking():
            yield from self._paragraph(text, "yellow", " ")
        if self.check.nothing_started:
            yield ""
            yield from self._paragraph(self.check.nothing_started, "bold", " ")

    def _bar(self, item: AssignmentResult, width: int) -> str:
        if not item.possible:
            return " " * width
        filled = int(width * item.earned / item.possible)
        full, empty = "━─" if self.screen.is_unicode else "#-"
        return styled(full * filled, _colour(item)) + styled(empty * (width - filled), "dim")

    def _score(self, item: AssignmentResult) -> str:
        if item.possible and not item.started:
            return styled(Text("  not started", "  尚未开始")[self.language], "dim")
        return self._points(item, _colour(item), *self.check.written_points(item))

    def _total(self, total: Total, items: list[AssignmentResult]) -> str:
        """Its written points are those that the lines above show as waiting for a mark."""
        shown = (item for item in items if item.started or not item.possible)
        waiting = add(item.pending for item in shown if not self.check.written_points(item)[1])
        return self._points(total, "bold", to_be_marked(waiting), False)

    def _points(
        self, item: AssignmentResult | Total, style: str, written: Text, is_missing: bool
    ) -> str:
        points = styled(f"{item.earned:>4g} / {item.possible:<2g}", style)
        if not written.en:
            return points
        return points + styled(f"  {written[self.language]}", "yellow" if is_missing else "dim")

    def _problem(self, problem: Problem, height: int | None = None) -> list[str]:
        """To fit `height`, it loses the lines to paste, then its prints, then values and frames."""
        failure = problem.failure
        heading = ["", *self._heading(problem)]
        remarks = [
            line
            for text, role in self.check.remarks(problem)
            for line in self._paragraph(text, _STYLES[role])
        ]
        evidence = [*self._differences(failure), *self._traceback(failure)]
        printed, script = [*self._printed(failure)], [*self._script(failure)]
        lines = [*heading, *evidence, *remarks, *printed, *script]
        if height is None or self.screen.rows(lines) <= height:
            return lines
        id = problem.assignment
        command = (
            f'check("{id}", debug=True)' if self.check.is_live else f"grader check {id} --debug"
        )
        rest = self._paragraph(Text(f"In full: {command}", f"完整内容：{command}"), "dim")
        room = max(height - len(heading) - len(remarks) - len(rest), 0)
        kept = evidence[-room:] if failure.traceback and room else evidence[:room]
        return [*heading, *kept, *remarks, *printed[: room - len(kept)], *rest]

    def _heading(self, problem: Problem) -> list[str]:
        failure = problem.failure
        call = "" if problem.is_about_a_file else failure.call or problem.check.function
        ids = listed(problem.assignments)[self.language]
        title = printable(f"{ids} (-{problem.points:g})  {call}".rstrip())
        where = printable(failure.place.label[self.language]) if failure.place else ""
        mark = styled(f" {'✗' if self.screen.is_unicode else 'x'} ", "bold red")
        if len(_GUTTER) + cells(f"{title}  {where}") <= self.screen.width:
            return [mark + styled(title, "bold") + styled(f"  {where}".rstrip(), "dim")]
        first, *rest = self._paragraph(title, "bold")
        return [mark + first.removeprefix(_GUTTER), *rest, *self._paragraph(where, "dim")]

    def _differences(self, failure: Failure) -> Iterator[str]:
        if not needs_a_table(failure):
            return
        labels = Text("expected", "期望")[self.language], Text("got", "实际")[self.language]
        rows = [("", *labels)]
        rows += ((row.field, row.expected, row.got) for row in failure.differences)
        rows = [(printable(field), expected, printable(got)) for field, expected, got in rows]
        widths = [max(map(cells, column)) + 3 for column in zip(*rows, strict=True)]
        is_flat = not any("\n" in text for row in rows for text in row)
        if is_flat and len(_INSET) + sum(widths) - 3 <= self.screen.width:
            for index, (field, expected, got) in enumerate(rows):
                yield (
                    f"{_INSET}{fitted(field, widths[0])}"
                    + styled(fitted(expected, widths[1]), "green" if index else "dim")
                    + styled(got, "red" if index else "dim")
                )
            return
        for field, *values in rows[1:]:
            yield from self._paragraph(field, "", _INSET)
            for label, value, style in zip(labels, values, ("green", "red"), strict=True):
                # A matrix has a line for each row, and those stay in one column.
                first, *rest = self._paragraph(value, style, _INSET + " " * 12) or [""]
                yield f"{_INSET}  {styled(fitted(label, 10), 'dim')}{first.lstrip(' ')}"
                yield from rest

    def _traceback(self, failure: Failure) -> Iterator[str]:
        for place in dict.fromkeys(failure.traceback):
            yield from self._paragraph(place.label + Text(f"  {place.code}"), "dim", _INSET)

    def _printed(self, failure: Failure) -> Iterator[str]:
        if lines := failure.printed.splitlines():
            yield from self._paragraph(Text("It printed:", "它打印了："), "dim")
            for line in lines[:_PRINTED_LINES] + ["…"] * (len(lines) > _PRINTED_LINES):
                yield from self._paragraph(line[:200], "dim", _GUTTER + "| ")

    def _script(self, failure: Failure) -> Iterator[str]:
        """Not indented, and broken only inside brackets, so that it can be pasted as it is."""
        if failure.arguments:
            yield from self._paragraph(Text("To try it, paste:", "粘贴下面几行即可重现："), "dim")
            for line in "\n".join(failure.script).split("\n"):
                pieces = _broken_at_commas(printable(line), self.screen.width)
                yield from (styled(piece, "dim") for piece in pieces)

    def _notes(self) -> Iterator[str]:
        for text in self.check.credits:
            yield from self._marked(styled(" > ", "bold green"), self._paragraph(text))
        for note in self.check.notes:
            where = note.place.label + Text(f"  {note.place.code}") if note.place else ""
            lines = [*self._paragraph(where), *self._paragraph(note.text, "dim")]
            yield from self._marked(styled(" ! ", "bold yellow"), lines)

    def _plots(self) -> Iterator[str]:
        if self.check.plots:
            from grader.report.plots import plot_lines

            for plot in self.check.plots:
                yield from plot_lines(plot, self.language, self.screen)

    def _marked(self, mark: str, lines: list[str]) -> list[str]:
        return ["", mark + lines[0].removeprefix(_GUTTER), *lines[1:]]

    def _paragraph(self, text: Text | str, style: str = "", indent: str = _GUTTER) -> list[str]:
        plain = printable(text if isinstance(text, str) else text[self.language]).expandtabs(4)
        width = max(self.screen.width - len(indent), 10)
        lines = (line for part in plain.split("\n") for line in wrapped(part, width))
        return [indent + styled(line, style) for line in lines]


def _broken_at_commas(code: str, width: int) -> list[str]:
    """One line of Python, broken only inside brackets and outside strings."""
    first, *pieces = code.split(", ")
    lines = [first]
    depth, quote = 0, ""
    for before, piece in zip([first, *pieces], pieces, strict=False):
        for character in re.sub(r"\\.", "", before):
            if character in "'\"" and quote in ("", character):
                quote = "" if quote else character
            elif not quote:
                depth += (character in "([{") - (character in ")]}")
        if depth > 0 and not quote and cells(lines[-1] + piece) + 3 > width:
            lines[-1] += ","
            lines.append(f"    {piece}")
        else:
            lines[-1] += f", {piece}"
    return lines


def _colour(item: AssignmentResult) -> str:
    return "green" if item.earned == item.possible else "yellow" if item.earned else "red"

"""What a student is told after checking their own work, whichever way it is then laid out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct

from grader.report.problems import Problem, follow_throughs, problems
from grader.results import AssignmentResult, Failure, Note, Plot, Result
from grader.submission.written_parts import Finding, WrittenPart
from grader.text import Text, listed

Role = Literal["plain", "cause", "finding", "hint"]


class SelfCheck(Struct, frozen=True, dict=True):
    result: Result
    judged: list[AssignmentResult]  # those whose lost checks fail the run: all, if none is started
    written: dict[str, WrittenPart] = {}  # by assignment
    is_live: bool = False  # whether it was of live functions, and not of files

    @property
    def passed(self) -> bool:
        return all(item.earned == item.possible for item in self.judged)

    @cached_property
    def problems(self) -> list[Problem]:
        """The one to fix first comes first."""
        if self.nothing_started:
            return problems([item for item in self.judged if item.needs_a_person][:1])
        return problems(self.judged)

    @property
    def nothing_started(self) -> Text | None:
        if len(self.judged) < 2 or any(item.started for item in self.judged):
            return None
        id = self.judged[0].id
        return Text(
            f"Nothing is started. `grader show {id}` gives the first functions to write, "
            f"in {id}.py.",
            f"还没有开始任何作业。`grader show {id}` 会列出最先要写的函数，请写在 {id}.py 中。",
        )

    @property
    def credits(self) -> list[Text]:
        """Which checks kept their points by follow-through, and from which mistake."""
        return follow_throughs(self.result.assignments)

    @property
    def notes(self) -> list[Note]:
        """Without those about a line that a problem already points to."""
        told = [place for problem in self.problems for place in problem.failure.traceback[-1:]]
        notes = dict.fromkeys(note for item in self.result.assignments for note in item.notes)
        return [note for note in notes if note.place not in told]

    @property
    def plots(self) -> list[Plot]:
        """Those of a single assignment, once each function that is written gives an answer."""
        first, *others = self.result.assignments
        has_crashed = any(check.status in ("error", "timeout") for check in first.checks)
        return [] if others or has_crashed else first.plots

    def remarks(self, problem: Problem) -> Iterator[tuple[Text, Role]]:
        """What went wrong, why, and what to do about it."""
        failure = problem.failure
        yield failure.what, "plain"
        for cause in failure.causes:
            yield from ((text, "cause") for text in (cause.says, cause.detail) if text)
        yield from ((finding, "finding") for finding in failure.findings)
        yield from ((Text("Hint: ", "提示：") + cause.hint, "hint") for cause in failure.causes)
        if problem.consequences:
            yield problem.consequences, "plain"
        checked = {check.function for item in self.result.assignments for check in item.checks}
        if (names := listed(sorted(set(failure.uses) - checked))).en:
            calls = Text(
                f"It calls {names.en}, whose own points belong to another assignment.",
                f"它调用了 {names.zh}，该函数本身的分数属于另一项作业。",
            )
            yield calls, "plain"

    def graded_files(self) -> Iterator[Text]:
        """Which file counted, where it is not the one named after the assignment."""
        files: dict[str, list[str]] = {}
        for item in self.result.assignments:
            if item.started and not self.is_live and item.file not in (None, f"{item.id}.py"):
                files.setdefault(str(item.file), []).append(item.id)
        for file, ids in files.items():
            which = listed(ids) if len(ids) <= 3 else Text(f"{ids[0]} … {ids[-1]}")
            yield which + Text(f": graded {file}", f"：评分文件为 {file}")

    def written_points(self, item: AssignmentResult) -> tuple[Text, bool]:
        """What is said of them beside the score, and whether the written part is missing."""
        part = self.written.get(item.id)
        if part and part.text.is_lacking:
            return Text(f"{item.pending:g} written: missing", f"书面 {item.pending:g} 分未写"), True
        return to_be_marked(item.pending), False

    def lacking(self) -> Iterator[Text]:
        """The written parts and figures that are not there. They never fail a run."""
        parts = self.written.items()
        if (ids := listed(id for id, part in parts if part.text.is_lacking)).en:
            if len(parts) > 1:
                yield Text(f"Written part missing: {ids.en}.", f"缺少书面部分：{ids.zh}。")
            else:
                yield _no_written_part(ids.en, self.written[ids.en].text)
        figures = (item for _, part in parts for item in part.figures.items())
        if (names := listed(name for name, finding in figures if finding.is_lacking)).en:
            yield Text(f"Figure missing: {names.en}.", f"缺少插图：{names.zh}。")


def to_be_marked(points: float) -> Text:
    return Text(f"+ {points:g} written", f"+ {points:g} 书面分待评") if points else Text()


def needs_a_table(failure: Failure) -> bool:
    """Whether the values differ in more than one number, which the sentence about them gives."""
    return any(row.field or row.expected.startswith("[") for row in failure.differences)


def _no_written_part(id: str, finding: Finding) -> Text:
    if finding.state == "template":
        return Text(
            f"Written part missing: {finding.file}, as saved, has only its headings.",
            f"缺少书面部分：已保存的 {finding.file} 中只有标题。",
        )
    return Text(f"Written part missing: write it in {id}.md.", f"缺少书面部分：请写在 {id}.md 中。")

"""Each folder of `submissions_example/` gets the verdict that its `verdict.yaml` declares."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from grader.course.model import Assignment
from grader.course.yaml_file import read_yaml
from grader.judge.grade import Grader
from grader.submission.read import read_folder
from grader.text import Text


class _Score(Struct, forbid_unknown_fields=True):
    earned: float
    mistakes: list[str] = []


# Assignments that it does not list are not started.
_Verdict = dict[str, Literal["right"] | _Score]


def example_flaws(grader: Grader, assignments: Sequence[Assignment], file: Path) -> Iterator[Text]:
    if not file.is_file():
        yield Text("this example declares no verdict", "该示例没有声明应得的结果")
        return
    verdict = read_yaml(file, _Verdict)
    for id in verdict.keys() - grader.course.assignments.keys():
        yield Text(f"there is no assignment {id}", f"没有名为 {id} 的作业")
    for result in grader.grade(read_folder(file.parent), assignments):
        mistakes = sorted({id for check in result.checks for id in check.mistakes})
        got = _wording(_Score(result.earned, mistakes) if result.started else None)
        declared = verdict.get(result.id)
        expected = _wording(_Score(result.possible) if isinstance(declared, str) else declared)
        if result.no_verdict:
            yield result.no_verdict
        elif got != expected:
            text = Text(
                f"{result.id} should get {expected}, and gets {got}",
                f"{result.id} 应得 {expected}，实际是 {got}",
            )
            follows = any(check.follows for check in result.checks)
            yield text + Text(", with follow-through credit", "（含连带分）") if follows else text


def _wording(score: _Score | None) -> str:
    return f"{score.earned:g} {sorted(score.mistakes)}" if score else "'not started'"

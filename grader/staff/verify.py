"""Holds a course's specs, reference, starters, mistakes and examples to one another."""

from __future__ import annotations

import ast
import contextlib
import copy
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import UNSET, Struct

from grader.course.compile import CompiledKey, case_arguments, variants_of
from grader.course.model import Assignment, Course
from grader.course.spec import CaseSpec, Check
from grader.course.yaml_file import read_yaml
from grader.judge.compare import pair_up
from grader.judge.display import show
from grader.judge.grade import Grader
from grader.results import AssignmentResult
from grader.sandbox.host.launcher import Launcher
from grader.staff.mutation import mutation_faults
from grader.submission.read import read_folder
from grader.text import Text
from grader.values.plain import plain
from grader.values.reading import Broken


class Flaw(NamedTuple):
    file: Path
    text: Text


class Tally(NamedTuple):
    assignments: int
    pinned_values: int
    variants: int
    examples: int


class _Lost(Struct, forbid_unknown_fields=True):
    earned: float
    mistakes: list[str] = []


# An example's verdict.yaml. Assignments that it does not list are not started.
_Verdict = dict[str, Literal["right"] | _Lost]


def verify(
    course: Course, assignments: Sequence[Assignment], launcher: Launcher, seed: int, timeout: float
) -> tuple[list[Flaw], Tally]:
    key = CompiledKey(seed)
    grader = Grader(course, key, launcher, timeout)
    solutions = {
        f"reference/{path.name}": path.read_bytes() for path in course.root.glob("reference/*.py")
    }
    flaws = []
    for item, reference in zip(assignments, grader.grade(solutions, assignments), strict=True):
        texts = [
            *_points(item),
            *_pinned_values(key, item),
            *_repeatable(key, CompiledKey(seed), item),
            *_reference(reference),
            *_starters(grader, item),
            *mutation_faults(course, key, item),
        ]
        flaws += [Flaw(item.folder / "spec.yaml", text) for text in texts]
    examples = sorted(path for path in course.root.glob("submissions_example/*") if path.is_dir())
    for example in examples:
        file = example / "verdict.yaml"
        flaws += [Flaw(file, text) for text in _example(grader, assignments, file)]
    pinned = sum(len(list(_pinned_cases(item))) for item in assignments)
    variants = sum(len(variants_of(item)) for item in assignments)
    return flaws, Tally(len(assignments), pinned, variants, len(examples))


def _points(assignment: Assignment) -> Iterator[Text]:
    spec = assignment.spec
    for name, parts, declared in (
        ("automatic", spec.automatic_points, spec.points.automatic),
        ("written", spec.written_points, spec.points.written),
    ):
        if parts != declared:
            yield Text(
                f"the {name} points add up to {parts:g}, not {declared:g}",
                f"{name} 各项分数之和是 {parts:g}，而不是 {declared:g}",
            )


def _pinned_cases(assignment: Assignment) -> Iterator[tuple[Check, int, CaseSpec]]:
    seen = set()
    for check in assignment.spec.checks:
        for number, case in enumerate(check.cases, start=1):
            if id(case) not in seen and (case.expect is not UNSET or case.raises):
                yield check, number, case
            seen.add(id(case))


def _pinned_values(key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    for check, number, case in _pinned_cases(assignment):
        args = copy.deepcopy(case_arguments(assignment, check.function, case))
        try:
            answer = plain(key.solution(assignment, check.function)(*args.values()))
        except Exception:
            continue  # compiling the key has shown that it is the exception which the case names
        try:
            fields = pair_up(case.expect, answer, assignment.spec.functions[check.function])
            wrong = [(f"{f.name} {show(f.want)}", show(f.got)) for f in fields if not f.is_right]
        except Broken:
            wrong = [(show(case.expect), show(answer)[:200])]
        if case.raises:
            wrong = [(" or ".join(case.exceptions), show(answer)[:200])]
        for pinned, given in wrong:
            yield Text(
                f"check {check.id}, case {number} expects {pinned.strip()}; "
                f"the reference gives {given}",
                f"检查 {check.id} 的用例 {number} 期望 {pinned.strip()}，参考答案却是 {given}",
            )


def _reference(result: AssignmentResult) -> Iterator[Text]:
    for check in result.checks:
        if check.failure:
            lead = Text(
                f"the reference loses check {check.id}: ", f"参考答案未通过检查 {check.id}："
            )
            yield lead + check.failure.what


def _starters(grader: Grader, assignment: Assignment) -> Iterator[Text]:
    assignment.statement("en")
    assignment.starter("en")
    for path in sorted(assignment.folder.glob("starter.*.py")):
        starter = path.read_text("utf-8-sig")
        for signature in map(assignment.spec.signature, assignment.spec.functions):
            if signature not in _signatures(starter):
                yield Text(
                    f"{path.name} lacks def {signature}", f"{path.name} 缺少 def {signature}"
                )
        edited = f"{starter}\n# so that it is run, and not just recognised\n"
        [result] = grader.grade({f"{assignment.id}.py": edited.encode()}, [assignment])
        if result.earned or result.started:
            yield Text(
                f"{path.name} earns {result.earned:g} and counts as started; each of "
                "its functions should only raise NotImplementedError",
                f"{path.name} 得了 {result.earned:g} 分并被视为已开始；"
                "其中每个函数都应当只抛出 NotImplementedError",
            )


def _signatures(source: str) -> Iterator[str]:
    with contextlib.suppress(SyntaxError):
        for node in ast.parse(source).body:
            if isinstance(node, ast.FunctionDef):
                yield f"{node.name}({', '.join(argument.arg for argument in node.args.args)})"


def _repeatable(key: CompiledKey, again: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    inputs = [
        [
            plain(case.args)
            for cases in each.cases(assignment).values()
            for case in cases
            if case.fresh
        ]
        for each in (key, again)
    ]
    if repr(inputs[0]) != repr(inputs[1]):
        yield Text(
            "one seed gives different inputs each time; a draw may use only its `rng`",
            "同一种子每次给出的输入不同；draw 只能使用传入的 `rng`",
        )


def _example(grader: Grader, assignments: Sequence[Assignment], file: Path) -> Iterator[Text]:
    if not file.is_file():
        yield Text("this example declares no verdict", "该示例没有声明应得的结果")
        return
    verdict = read_yaml(file, _Verdict)
    for id in verdict.keys() - grader.course.assignments.keys():
        yield Text(f"there is no assignment {id}", f"没有名为 {id} 的作业")
    for result in grader.grade(read_folder(file.parent), assignments):
        mistakes = sorted({id for check in result.checks for id in check.mistakes})
        got = _wording(_Lost(result.earned, mistakes) if result.started else None)
        declared = verdict.get(result.id)
        expected = _wording(_Lost(result.possible) if isinstance(declared, str) else declared)
        if got != expected:
            yield Text(
                f"{result.id} should get {expected}, and gets {got}",
                f"{result.id} 应得 {expected}，实际是 {got}",
            )


def _wording(verdict: _Lost | None) -> str:
    return f"{verdict.earned:g} {sorted(verdict.mistakes)}" if verdict else "'not started'"

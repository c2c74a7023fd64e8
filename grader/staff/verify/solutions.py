"""Handed in as a student's work, the reference earns every point, and a starter none."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from msgspec.structs import replace

from grader.course.key import Case
from grader.course.model import Assignment
from grader.course.outline import derived_starter, parameters
from grader.judge.grade import Grader
from grader.results import AssignmentResult
from grader.submission.read import Files, read_file
from grader.text import Language, Text


def reference_flaws(grader: Grader, assignment: Assignment) -> Iterator[Text]:
    """It gets half the time limit, since right work may be slower, and so may its machine."""
    if not assignment.spec.checks:
        return
    paths = (path for path in assignment.reference.parent.glob("[!.]*") if path.is_file())
    files = {f"reference/{path.name}": read_file(path) for path in paths}
    hurried = replace(grader, timeout=grader.timeout / 2)
    result = _graded(hurried, assignment, files, f"reference/{assignment.reference.name}")
    if result.no_verdict:
        yield result.no_verdict
        return
    for check in result.checks:
        if check.status == "timeout":
            yield Text(
                f"the reference needs over half the time limit on check {check.id}, so right "
                "work could run out of time; use smaller inputs, or raise --timeout here and "
                "wherever you grade",
                f"参考答案在检查 {check.id} 上用时超过时限的一半，正确的解答也可能超时；"
                "请缩小输入，或在这里和评分时都调大 --timeout",
            )
        elif check.failure:
            lead = Text(
                f"the reference loses check {check.id}: ", f"参考答案未通过检查 {check.id}："
            )
            yield lead + check.failure.what


def starter_flaws(grader: Grader, assignment: Assignment, starter: str) -> Iterator[Text]:
    try:
        tree = ast.parse(starter)
    except SyntaxError as error:
        yield Text(
            f"line {error.lineno} of the starter is not Python: {error.msg}",
            f"起始代码第 {error.lineno} 行不是合法的 Python：{error.msg}",
        )
        return
    for wanted in _lacking(assignment, tree, grader.key.cases(assignment)):
        yield Text(f"the starter lacks {wanted}", f"起始代码缺少 {wanted}")
    file = f"{assignment.id}.py"
    result = _graded(grader, assignment, {file: starter.encode()}, file)
    if result.earned:
        yield Text(
            f"the starter earns {result.earned:g} as it is; leave its functions unwritten",
            f"起始代码不作改动就能得 {result.earned:g} 分；请把其中的函数留空",
        )


class _WithBareStarter(Assignment, frozen=True):
    """Against this, a given starter counts as work, so it is run and not just recognised."""

    def starter(self, language: Language) -> str:
        names = [name for names in self.names.values() for name in names]
        return derived_starter(self.reference, names, language)


def _graded(grader: Grader, assignment: Assignment, files: Files, file: str) -> AssignmentResult:
    bare = _WithBareStarter(assignment.spec, assignment.folder, assignment.packages)
    course = replace(grader.course, assignments=grader.course.assignments | {bare.id: bare})
    return replace(grader, course=course).grade(files, [bare], file)[0]


def _lacking(
    assignment: Assignment, tree: ast.Module, cases: dict[str, list[Case]]
) -> Iterator[str]:
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    bound = {node.name for node in tree.body if isinstance(node, ast.ClassDef)} | set(functions)
    bound |= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for name, function in assignment.spec.functions.items():
        calls = [function.args, *(list(case.args) for case in cases[name])]
        if function.driver:
            yield from (each for each in assignment.names[name] if each not in bound)
        elif name not in functions or not all(_takes(functions[name], each) for each in calls):
            yield f"def {assignment.spec.signature(name)}"


def _takes(function: ast.FunctionDef, args: list[str]) -> bool:
    required, optional = parameters(function)
    return len(required) <= len(args) and (required + optional)[: len(args)] == args

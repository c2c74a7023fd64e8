"""A starter has the graded names with the right arguments, and earns nothing."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import replace

from grader.course.key import Case
from grader.course.model import Assignment
from grader.course.outline import derived_starter, parameters
from grader.judge.grade import Grader
from grader.text import Language, Text


class _WithBareStarter(Assignment):
    """Against this, a given starter counts as work, so it is run and not just recognised."""

    def starter(self, language: Language) -> str:
        names = [name for names in self.names.values() for name in names]
        return derived_starter(self.reference, names, language)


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
    bare = _WithBareStarter(assignment.spec, assignment.folder, assignment.packages)
    course = replace(grader.course, assignments=grader.course.assignments | {bare.id: bare})
    [result] = replace(grader, course=course).grade({f"{bare.id}.py": starter.encode()}, [bare])
    if result.earned:
        yield Text(
            f"the starter earns {result.earned:g} as it is; leave its functions unwritten",
            f"起始代码不作改动就能得 {result.earned:g} 分；请把其中的函数留空",
        )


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

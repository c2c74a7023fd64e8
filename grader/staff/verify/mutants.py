"""Makes small changes to the reference, one at a time, and finds those that no check catches."""

from __future__ import annotations

import ast
import contextlib
import inspect
import time
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from grader.course.code import course_module
from grader.course.compile import CompiledKey
from grader.course.model import Arguments, Assignment
from grader.course.outline import Definition
from grader.judge.reference import ReferenceRunner, is_caught
from grader.sandbox.wire import Returned
from grader.staff.verify.edits import edits_of, with_abs
from grader.staff.verify.watchdog import Overrun, watching
from grader.text import UserError
from grader.values.compare import matches
from grader.values.rules import Rules, Tolerance
from grader.values.tables import is_pandas


class Mutant(NamedTuple):
    line: int
    before: str
    after: str
    is_caught: bool


def try_mutants(key: CompiledKey, assignment: Assignment) -> list[Mutant]:
    if not assignment.spec.checks:
        return []
    start = time.process_time()
    _is_caught(key, assignment)  # compiles the right answers, before anything is changed
    # A change can make a loop endless.
    with watching(assignment.root, max(0.5, 10 * (time.process_time() - start))):
        return list(_mutants(key, assignment))


def _mutants(key: CompiledKey, assignment: Assignment) -> Iterator[Mutant]:
    module = course_module(assignment, f"reference.{assignment.id}")
    tree = ast.parse(assignment.reference.read_bytes())
    signs = _SignProbe(key, assignment)
    for top, definition, function in _functions(assignment, tree, module):
        answers = set(_answers(definition))
        for parent, node in list(_expressions(definition)):
            absolute = with_abs(node, node in answers)
            for edit in filter(None, [*edits_of(node), absolute]):
                with _replaced(parent, node, edit):
                    code = _compiled(top, function.__code__)
                with _running(function, code):
                    caught = _is_caught(key, assignment)
                    if not caught and edit is absolute and signs.is_unchanged():
                        continue
                yield Mutant(node.lineno, ast.unparse(node), ast.unparse(edit), caught)


class _SignProbe:
    """Tells `abs` of a value that cannot be negative, which is no mistake, from a real gap.

    It tries the first case of each function with one argument at a time negated or enlarged.
    """

    def __init__(self, key: CompiledKey, assignment: Assignment) -> None:
        self._runner = ReferenceRunner(assignment)
        calls = [
            (function, case.args | {name: _scaled(value, factor)})
            for function, cases in key.cases(assignment).items()
            for case in cases[:1]
            for name, value in case.args.items()
            for factor in (-1, 100)
        ]
        answers = ((call, self._answer(*call)) for call in calls)
        self._known = [(call, answer) for call, answer in answers if answer is not None]

    def is_unchanged(self) -> bool:
        rules = Rules(tolerance=Tolerance(absolute=0))
        same = (matches(was, self._answer(*call), rules) for call, was in self._known)
        return bool(self._known) and all(same)

    def _answer(self, function: str, args: Arguments) -> Any:
        with contextlib.suppress(Overrun):
            if isinstance(outcome := self._runner.call("", function, args), Returned):
                return outcome.value
        return None


def _scaled(value: Any, factor: int) -> Any:
    """Whole numbers are only negated, since a larger count could take all the memory."""
    if isinstance(value, dict):
        return {name: _scaled(part, factor) for name, part in value.items()}
    if isinstance(value, list):
        return [_scaled(item, factor) for item in value]
    if is_pandas(value) and value.ndim == 2:
        return value.apply(_scaled, factor=factor)
    kind = value.dtype.kind if hasattr(value, "dtype") else {int: "i", float: "f"}.get(type(value))
    return value * factor if kind == "f" or (kind == "i" and factor == -1) else value


def _is_caught(key: CompiledKey, assignment: Assignment) -> bool:
    try:
        return is_caught(key, assignment, ReferenceRunner(assignment))
    except (Overrun, UserError):  # the latter where a property itself uses the changed function
        return True


def _functions(
    assignment: Assignment, tree: ast.Module, module: Any
) -> Iterator[tuple[Definition, ast.FunctionDef, FunctionType]]:
    """The functions and methods that graded ones use. Most changes to an open one are right too."""
    tops = {node.name: node for node in tree.body if isinstance(node, Definition)}
    closed = (name for name, function in assignment.spec.functions.items() if not function.open)
    reached = [name for each in closed for name in assignment.names[each] if name in tops]
    for name in reached:
        used = {node.id for node in ast.walk(tops[name]) if isinstance(node, ast.Name)}
        reached += (used & tops.keys()) - set(reached)
    for top in (node for name, node in tops.items() if name in reached):
        is_class = isinstance(top, ast.ClassDef)
        namespace = vars(getattr(module, top.name) if is_class else module)
        for node in top.body if is_class else [top]:
            if isinstance(node, ast.FunctionDef):
                found = namespace[node.name]
                function = inspect.unwrap(getattr(found, "fget", found))  # a property's getter
                if isinstance(function, FunctionType):
                    yield top, node, function


def _expressions(node: ast.AST) -> Iterator[tuple[ast.AST, ast.expr | ast.stmt]]:
    """Each node below this one that does some of the work, with its parent."""
    children = node.body if isinstance(node, ast.FunctionDef) else ast.iter_child_nodes(node)
    for child in children:
        if not isinstance(child, ast.Raise | ast.Assert):
            if isinstance(child, ast.expr | ast.stmt):
                yield node, child
            yield from _expressions(child)


def _answers(definition: ast.FunctionDef) -> Iterator[ast.expr]:
    """What it returns or, of a tuple or a dict, each part."""
    values = [node.value for node in ast.walk(definition) if isinstance(node, ast.Return)]
    for value in values:
        if isinstance(value, ast.Tuple | ast.Dict):
            values += value.elts if isinstance(value, ast.Tuple) else value.values
        elif value:
            yield value


@contextlib.contextmanager
def _replaced(parent: ast.AST, node: ast.AST, edit: ast.AST) -> Iterator[None]:
    fields = dict(ast.iter_fields(parent))
    for name, value in fields.items():
        if isinstance(value, list):
            setattr(parent, name, [edit if item is node else item for item in value])
        elif value is node:
            setattr(parent, name, edit)
    try:
        yield
    finally:
        vars(parent).update(fields)


def _compiled(top: Definition, like: CodeType) -> CodeType:
    module = ast.fix_missing_locations(ast.Module([top], []))
    found = [compile(module, like.co_filename, "exec")]
    for code in found:
        found += (each for each in code.co_consts if isinstance(each, CodeType))
    return next(code for code in found if code.co_qualname == like.co_qualname)


@contextlib.contextmanager
def _running(function: FunctionType, code: CodeType) -> Iterator[None]:
    """Swapping its code changes the function for every module that has imported it."""
    original, function.__code__ = function.__code__, code
    try:
        yield
    finally:
        function.__code__ = original

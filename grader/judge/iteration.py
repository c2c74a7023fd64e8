"""Finds a loop that improves an answer step by step, and ends before it has settled.

The failing call is made again with more rounds added to the loop. Nothing is said unless they
bring the answer closer to the right one, or drive numbers that have blown up further still.
"""

from __future__ import annotations

import ast
import contextlib
import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from grader.judge.run import Miss, Run
from grader.sandbox.wire import Edit, Line, NoVerdict, Returned
from grader.submission.source import Source
from grader.text import Text
from grader.values.compare import pair_up
from grader.values.fields import Field, Numbers
from grader.values.reading import WrongAnswer

_COUNTERS = {"range", "trange", "count"}
_MORE_ROUNDS = 200
_MAX_STEPS = 2_000_000
_PROGRESS = 1e-3  # the share of the error that the added rounds must remove
_BLOWN_UP = 100  # times the size of the right answer

_STOPS_SHORT = Text(
    "This loop ends before it has converged: more rounds still change the answer.",
    "这个循环还没有收敛就结束了：再多迭代几轮，结果仍在变化。",
)
_DIVERGES = Text(
    "This loop diverges: the numbers have blown up, and more rounds make them larger still. "
    "Its step is too large for these data, or goes the wrong way.",
    "这个循环发散了：数值已经极大，而且越迭代越大。它的步长对这组数据来说太大，或者方向不对。",
)


class Unsettled(NamedTuple):
    line: Line
    diverges: bool

    @property
    def text(self) -> Text:
        return _DIVERGES if self.diverges else _STOPS_SHORT


def unsettled_loop(
    run: Run, function: str, miss: Miss, sources: Mapping[str, Source]
) -> Unsettled | None:
    wrong = {field.name for field in miss.fields if _is_real(field) and not field.is_right}
    found = next(_iterations(run, function, miss, sources), None) if wrong else None
    if not found:
        return None
    line, edit = found
    before = _distance(miss.fields, wrong)
    size = math.hypot(*(want for one in miss.fields if one.name in wrong for want in one.want))
    is_huge = before > _BLOWN_UP * size
    with contextlib.suppress(NoVerdict, WrongAnswer):
        outcome = run.runner.call(run.file, function, miss.args, inspect=edit)
        if isinstance(outcome, Returned):
            rules = run.assignment.spec.functions[function]
            after = math.inf
            with contextlib.suppress(*[WrongAnswer] * is_huge):  # it has overflowed by now
                after = _distance(pair_up(miss.case.want, outcome.value, rules), wrong)
            if after < (1 - _PROGRESS) * before or (is_huge and after > 2 * before):
                return Unsettled(line, diverges=after > before)
    return None


def _is_real(field: Field) -> bool:
    return isinstance(field, Numbers) and field.is_real


def _distance(fields: list[Field], names: set[str]) -> float:
    return math.hypot(*(math.dist(one.want, one.got) for one in fields if one.name in names))


def _iterations(
    run: Run, function: str, miss: Miss, sources: Mapping[str, Source]
) -> Iterator[tuple[Line, Edit]]:
    """Each iteration in the code that ran, with the edit that makes it go on."""
    ran = {(file, name.partition(".")[0]) for file, name in run.traced(function, miss.index)}
    for file, name in sorted(ran):
        for part in sources[file].parts_defining(name) if file in sources else ():
            if isinstance(root := part.statement, ast.FunctionDef | ast.ClassDef):
                for at, node in enumerate(ast.walk(root)):
                    if isinstance(node, ast.For | ast.While) and _iterates(node):
                        edit = Edit((file, root.lineno), [(at, _prolonged(node))], _MAX_STEPS)
                        yield (file, node.lineno), edit


def _iterates(loop: ast.For | ast.While) -> bool:
    """Whether it takes a step such as `w -= rate * slope`, and is no walk through rows."""
    if isinstance(loop, ast.For) and not _names(loop.iter) & _COUNTERS:
        return False
    nodes = list(ast.walk(loop))
    indices = {
        name
        for node in nodes
        if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load)
        for name in _names(node.slice)
    }
    if isinstance(loop, ast.For) and _names(loop.target) & indices:
        return False
    return any(map(_is_step, nodes))


def _is_step(node: ast.AST) -> bool:
    match node:
        case ast.AugAssign(_, ast.Add() | ast.Sub(), step) | ast.BinOp(
            ast.Name() | ast.Attribute() | ast.Subscript(), ast.Add() | ast.Sub(), step
        ):
            return isinstance(step, ast.BinOp) and isinstance(step.op, ast.Mult | ast.Div)
    return False


def _prolonged(loop: ast.For | ast.While) -> str:
    """The loop, and then more rounds of its body that no `break` cuts short."""
    once = ast.For(ast.Name("__once__"), _range(1), loop.body, [], lineno=0)
    more = ast.For(ast.Name("__more__"), _range(_MORE_ROUNDS), [once], [], lineno=0)
    return ast.unparse(ast.If(ast.Constant(True), [loop, more], []))


def _range(rounds: int) -> ast.expr:
    return ast.Constant(" " * rounds)  # the student may have taken the name `range`


def _names(tree: ast.AST) -> set[str]:
    names = (getattr(node, "id", None) or getattr(node, "attr", "") for node in ast.walk(tree))
    return set(filter(None, names))

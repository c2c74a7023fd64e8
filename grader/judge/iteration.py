"""Finds a loop that improves an answer step by step, and ends before it has settled.

The failing call is made again with more rounds added to the loop, to see if its answer moves.
"""

from __future__ import annotations

import ast
import copy
import math
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from grader.judge.run import Miss, Run
from grader.sandbox.wire import Edit, Line, NoVerdict, Returned
from grader.submission.source import Source
from grader.text import Text
from grader.values.compare import pair_up
from grader.values.fields import RELATIVE, Field, Numbers
from grader.values.reading import WrongAnswer

_COUNTERS = {"range", "trange", "count"}
_MORE_ROUNDS = 200
_MAX_STEPS = 2_000_000
_BLOWN_UP = 100  # times the size of the right answer

_STOPS_SHORT = Text(
    "This loop ends before it has converged: more rounds still change the answer. "
    "Until it converges, the answer cannot show whether the rest is right.",
    "这个循环还没有收敛就结束了：再多迭代几轮，结果仍在变化。"
    "在它收敛之前，无法从结果判断其余部分是否正确。",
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
    got, want = _entries(miss.fields, wrong, "got"), _entries(miss.fields, wrong, "want")
    size = math.hypot(*got)
    is_huge = size > _BLOWN_UP * math.hypot(*want)
    try:
        outcome = run.runner.call(run.file, function, miss.args, inspect=edit)
        if not isinstance(outcome, Returned):
            return None
        fields = pair_up(miss.case.want, outcome.value, run.assignment.spec.functions[function])
    except NoVerdict:  # the verdict stands without this
        return None
    except WrongAnswer:
        return Unsettled(line, diverges=True) if is_huge else None  # it has overflowed
    later = _entries(fields, wrong, "got")
    if math.dist(got, later) <= RELATIVE * size:
        return None
    return Unsettled(line, diverges=is_huge and math.hypot(*later) > size)


def _is_real(field: Field) -> bool:
    return isinstance(field, Numbers) and field.is_real


def _entries(fields: list[Field], names: set[str], side: str) -> list[float]:
    return [entry for field in fields if field.name in names for entry in getattr(field, side)]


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
    steps = [(node, moved) for node in nodes if (moved := _moved_by(node)) and _name(moved)]
    # A running total is moved in the same way, but is not read to work out the next step.
    reads = Counter(_name(node) for node in nodes if isinstance(getattr(node, "ctx", 0), ast.Load))
    return any(reads[_name(moved)] > (not isinstance(node, ast.AugAssign)) for node, moved in steps)


def _moved_by(node: ast.AST) -> ast.expr | None:
    """`w`, for `w -= rate * slope`, `w[j] - rate * slope` and `w[j] = pull / size`."""
    match node:
        case ast.AugAssign(moved, ast.Add() | ast.Sub(), step) | ast.BinOp(
            moved, ast.Add() | ast.Sub(), step
        ) if isinstance(getattr(step, "op", None), ast.Mult | ast.Div):
            return moved.value if isinstance(moved, ast.Subscript) else moved
        case ast.Assign([ast.Subscript(moved)], ast.BinOp(op=ast.Div())):  # one entry at a time
            return moved
    return None


class _WithoutBreaks(ast.NodeTransformer):
    def visit_Break(self, node: ast.Break) -> ast.AST:
        return ast.Pass()

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        return node  # an inner loop's are its own

    visit_While = visit_For


def _prolonged(loop: ast.For | ast.While) -> str:
    """The loop, and then more rounds of its body."""
    body = [_WithoutBreaks().visit(statement) for statement in copy.deepcopy(loop.body)]
    rounds = ast.Constant(" " * _MORE_ROUNDS)  # the student may have taken the name `range`
    more = ast.For(ast.Name("__round__"), rounds, body, [], lineno=0)
    return ast.unparse(ast.If(ast.Constant(True), [loop, more], []))


def _name(node: ast.AST) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _names(tree: ast.AST) -> set[str]:
    return set(filter(None, map(_name, ast.walk(tree))))

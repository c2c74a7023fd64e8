"""The small changes that `verify --mutate` makes to an expression, each a slip that people make."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from typing import Any

_OPERATORS: dict[type[ast.AST], Any] = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.Mult,
    ast.FloorDiv: ast.Div, ast.Mod: ast.FloorDiv, ast.Pow: ast.Mult, ast.MatMult: ast.Mult,
    ast.And: ast.Or, ast.Or: ast.And, ast.BitAnd: ast.BitOr,
    ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE,
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In,
    ast.Is: ast.IsNot, ast.IsNot: ast.Is,
}  # fmt: skip
_BOUNDARIES: dict[type[ast.AST], Any] = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt,
}  # fmt: skip
_NAMESAKES = {
    "min": "max", "max": "min", "argmin": "argmax", "argmax": "argmin", "mean": "sum",
    "sum": "mean", "median": "mean", "std": "var", "var": "std", "any": "all", "all": "any",
    "floor": "ceil", "ceil": "floor", "log": "log2", "log2": "log", "sin": "cos", "cos": "sin",
}  # fmt: skip
_FORGOTTEN_CALLS = {"abs", "sqrt", "exp", "log", "square", "sorted", "sort", "round"}
_FORGOTTEN_KEYWORDS = {"axis", "ddof", "replace", "reverse", "ascending", "key", "how"}


def edits_of(node: ast.AST) -> Iterator[ast.AST]:
    """What may stand in the node's place."""
    match node:
        case ast.BinOp(left, operator, right):
            yield from _with_other_operator(node)
            if isinstance(operator, ast.Add | ast.Sub | ast.Mult | ast.Div | ast.Pow):
                yield left
            if isinstance(operator, ast.Add | ast.Mult):
                yield right
        case ast.AugAssign() | ast.BoolOp():
            yield from _with_other_operator(node)
            yield from node.values if isinstance(node, ast.BoolOp) else ()
        case ast.Compare():
            yield from _other_comparisons(node)
        case ast.UnaryOp(ast.USub() | ast.Not() | ast.Invert(), operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield ast.Constant(value + 1 if isinstance(value, int) or not value else 2 * value)
        case ast.Call():
            yield from _other_calls(node)


def with_abs(node: ast.AST, is_answer: bool) -> ast.Call | None:
    """For a difference, or for what a function returns."""
    is_difference = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub)
    if isinstance(node, ast.expr) and (is_answer or is_difference):
        return ast.Call(ast.Name("abs", ast.Load()), [node], [])
    return None


def _changed(node: ast.AST, **fields: Any) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _with_other_operator(node: ast.BinOp | ast.AugAssign | ast.BoolOp) -> Iterator[ast.AST]:
    if other := _OPERATORS.get(type(node.op)):
        yield _changed(node, op=other())


def _other_comparisons(node: ast.Compare) -> Iterator[ast.AST]:
    """`<` becomes `<=` only beside a whole number, since measured values seldom tie."""
    is_whole = any(
        _callee(side) == "len" or (isinstance(side, ast.Constant) and type(side.value) is int)
        for side in (node.left, *node.comparators)
    )
    for at, operator in enumerate(node.ops):
        for table in (_OPERATORS, _BOUNDARIES)[: 1 + is_whole]:
            if other := table.get(type(operator)):
                yield _changed(node, ops=[*node.ops[:at], other(), *node.ops[at + 1 :]])


def _other_calls(node: ast.Call) -> Iterator[ast.AST]:
    name = _callee(node)
    if name in _NAMESAKES:
        field = "attr" if isinstance(node.func, ast.Attribute) else "id"
        yield _changed(node, func=_changed(node.func, **{field: _NAMESAKES[name]}))
    if name in _FORGOTTEN_CALLS and node.args:
        yield node.args[0]
    for keyword in node.keywords:
        if keyword.arg in _FORGOTTEN_KEYWORDS:
            yield _changed(node, keywords=[each for each in node.keywords if each is not keyword])


def _callee(node: ast.AST) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""

"""Small changes to an expression or a statement, each of which undoes a common slip.

Nothing is said of one unless the judge finds that it makes every answer right.
"""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple

from grader.sandbox.guest.clues.site import called_name, code
from grader.sandbox.guest.clues.watch import Seen

_REDUCTIONS = {"mean", "sum", "std", "var", "min", "max", "argmin", "argmax", "median", "norm"}
_REDUCTIONS |= {"average", "prod", "cumsum", "any", "all", "sort", "argsort", "diff"}
_CONFUSED = [
    *(("sum", "mean"), ("min", "max"), ("argmin", "argmax"), ("min", "argmin"), ("max", "argmax")),
    *(("std", "var"), ("mean", "median"), ("any", "all"), ("zeros", "ones"), ("empty", "zeros")),
    *(("sort", "argsort"), ("hstack", "vstack"), ("floor", "ceil"), ("log", "log10")),
    *(("maximum", "minimum"), ("append", "extend"), ("stdev", "pstdev"), ("rand", "randn")),
    *(("variance", "pvariance"), ("abs", "square"), ("sqrt", "square"), ("dot", "outer")),
    *(("zeros_like", "ones_like"), ("max", "mean"), ("keys", "values"), ("round", "int")),
]
_NEEDLESS = ("abs", "sqrt", "round", "int", "sorted", "sort", "square", "unique", "set", "fabs")
_OPERATORS: dict[type, list[type[ast.operator]]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Pow: [ast.Mult],
}
_BOUNDARY: dict[type, type[ast.cmpop]] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
}
_REVERSED: dict[type, type[ast.cmpop]] = {
    ast.Lt: ast.Gt,
    ast.LtE: ast.GtE,
    ast.Gt: ast.Lt,
    ast.GtE: ast.LtE,
}
_REVERSED |= {ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is}
_REVERSED |= {ast.In: ast.NotIn, ast.NotIn: ast.In}


class Change(NamedTuple):
    kind: str  # of the slip that it would undo
    node: ast.expr | ast.stmt
    text: str  # to stand in the node's place
    facts: dict[str, str]
    family: str = ""  # changes of one kind and family are also tried all at once


def changes(seen: Seen, node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right):
            yield from _shapes(seen, node, left, op, right)
            yield from _arithmetic(node, left, op, right)
        case ast.Call():
            yield from _axes(seen, node)
            yield from _calls(seen, node)
        case ast.Compare(left, [comparison], [right]):
            yield from _comparisons(node, left, comparison, right)
        case ast.BoolOp(op, values):
            other = ast.Or() if isinstance(op, ast.And) else ast.And()
            yield change("and-or", node, ast.BoolOp(other, values))
        case ast.UnaryOp(ast.USub() | ast.Not(), operand):
            yield change("sign", node, operand)
        case ast.Attribute(value, "T"):
            yield change("transpose", node, value)
        case ast.Subscript(_, index):
            for part in index.elts if isinstance(index, ast.Tuple) else [index]:
                yield from _positions(node, part)
            if isinstance(index, ast.Tuple) and len(index.elts) == 2:
                yield change(
                    "rows-and-columns",
                    node,
                    replaced(node, slice=replaced(index, elts=index.elts[::-1])),
                )


def change(
    kind: str, node: ast.expr | ast.stmt, new: ast.AST | str, family: str = "", /, **facts: object
) -> Change:
    text = new if isinstance(new, str) else ast.unparse(new)
    texts = {
        name: code(fact) if isinstance(fact, ast.AST) else str(fact) for name, fact in facts.items()
    }
    return Change(kind, node, text, {"it": code(node)} | texts, family)


def replaced(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def parenthesised(node: ast.AST) -> str:
    return f"({ast.unparse(node)})"


def _shapes(
    seen: Seen, node: ast.BinOp | ast.AugAssign, left: ast.expr, op: ast.operator, right: ast.expr
) -> Iterator[Change]:
    first, second = seen.shape(left), seen.shape(right)
    facts = {"left": left, "right": right, "left_shape": first, "right_shape": second}
    is_pair = isinstance(node, ast.BinOp)
    for side, other in ((left, second), (right, first)):
        is_list = seen.kinds.get(side, ("",))[0] == "list"
        if is_pair and is_list and isinstance(op, ast.Add | ast.Mult) and other is not None:
            yield change("list-joins", side, f"__np__.array{parenthesised(side)}", "all")
    if isinstance(op, ast.Mult) and (first is None or second is None or (first and second)):
        is_known = first and second
        kind = "star" if is_known else "star-unseen"
        yield change(kind, node, replaced(node, op=ast.MatMult()), "all", **facts)
    if not first or not second:
        return
    if isinstance(op, ast.MatMult):
        yield change("at-for-star", node, replaced(node, op=ast.Mult()), **facts)
        yield change("product-order", node, replaced(node, left=right, right=left), **facts)
        for side in (left, right):
            yield change("transpose", side, f"{parenthesised(side)}.T", "", it=node)
        return
    for side, own, other in ((left, first, second), (right, second, first)):
        if side is left and not is_pair:
            continue
        if len(own) == 2 and own[1] == 1 and other == own[:1] and own[0] > 1:
            yield change(
                "column", side, f"__np__.ravel{parenthesised(side)}", "all", **facts, size=own[0]
            )
        if len(own) == 1 and len(other) == 2 and own[0] == other[0]:
            kind = "column" if other[1] == 1 else "row-broadcast"
            new = f"__np__.asarray{parenthesised(side)}[:, None]"
            yield change(kind, side, new, "none", **facts, size=own[0])


def _arithmetic(
    node: ast.BinOp | ast.AugAssign, left: ast.expr, op: ast.operator, right: ast.expr
) -> Iterator[Change]:
    if isinstance(op, ast.FloorDiv):
        yield change("floor-division", node, replaced(node, op=ast.Div()), "all")
    if isinstance(op, ast.BitXor):
        yield change("xor", node, replaced(node, op=ast.Pow()), "all")
    for other in _OPERATORS.get(type(op), []):
        yield change(
            "operator", node, replaced(node, op=other()), f"{op.__class__}{other}{code(right)}"
        )
    if isinstance(node, ast.AugAssign):
        yield change("accumulates", node, f"{code(left)} = {parenthesised(right)}")
        return
    if isinstance(op, ast.Mult) and code(right) == "2":
        yield change("times-for-power", node, replaced(node, op=ast.Pow()), "all")
    if isinstance(op, ast.Sub | ast.Div):
        yield change("order", node, replaced(node, left=right, right=left), "all")
    if isinstance(left, ast.BinOp):
        inner = ast.BinOp(left.right, op, right)
        yield change("brackets", node, ast.BinOp(left.left, left.op, inner), "left")
    if isinstance(right, ast.BinOp):
        inner = ast.BinOp(left, op, right.left)
        yield change("brackets", node, ast.BinOp(inner, right.op, right.right), "right")
    if isinstance(op, ast.Pow) and isinstance(left, ast.Call) and left.args:
        inside = replaced(left, args=[ast.BinOp(left.args[0], op, right), *left.args[1:]])
        yield change("brackets", node, inside, "power")
    yield change("extra-term", node, left, code(right), term=right)
    if isinstance(op, ast.Add | ast.Mult):
        yield change("extra-term", node, right, code(left), term=left)
    if isinstance(op, ast.Div):
        for step in ("- 1", "+ 1"):
            yield change("divisor", right, f"{parenthesised(right)} {step}", step)
    if isinstance(op, ast.Pow) and not isinstance(right, ast.Constant):
        yield from _off_by_one(right, right)


def _axes(seen: Seen, node: ast.Call) -> Iterator[Change]:
    name = called_name(node)
    if name not in _REDUCTIONS or not isinstance(node.func, ast.Attribute):
        return
    is_method = seen.shape(node.func.value) is not None
    data = node.func.value if is_method or not node.args else node.args[0]
    given = node.args[: 0 if is_method else 1]
    keywords = [keyword for keyword in node.keywords if keyword.arg != "axis"]
    has_axis = len(node.args) > len(given) or len(keywords) < len(node.keywords)
    facts = {"data": data, "data_shape": seen.shape(data)}
    if len(seen.shape(data) or ()) > 1:
        kind = "wrong-axis" if has_axis else "no-axis"
        for axis in [*range(len(seen.shape(data) or ())), *[None] * has_axis]:
            along = [*keywords, ast.keyword("axis", ast.Constant(axis))]
            yield change(kind, node, replaced(node, args=given, keywords=along), str(axis), **facts)
    if name in ("std", "var"):
        others = [keyword for keyword in node.keywords if keyword.arg != "ddof"]
        sample = [ast.keyword("ddof", ast.Constant(1))] * (len(others) == len(node.keywords))
        yield change("ddof", node, replaced(node, keywords=others + sample), "all")


def _calls(seen: Seen, node: ast.Call) -> Iterator[Change]:
    name, args = called_name(node), node.args
    key = "attr" if isinstance(node.func, ast.Attribute) else "id"
    for other in (pair[pair[0] == name] for pair in _CONFUSED if name in pair):
        new = replaced(node.func, **{key: other})
        if key == "id" and other not in ("min", "max", "sum", "any", "all", "round", "int"):
            new = ast.Attribute(ast.Name("__np__"), other)
        yield change("function", node, replaced(node, func=new), name + other, name=name)
    if name in _NEEDLESS and args:
        yield change("needless-call", node, args[0], name, name=name)
    if name in ("abs", "fabs") and args:
        yield change("function", node, f"{parenthesised(args[0])} ** 2", name, name=name)
    if name in ("range", "arange") and args:
        ends = [ast.Constant(0), *args] if len(args) == 1 else args
        for steps in ((0, 1), (1, 0), (1, 1), (0, -1), (-1, 0), (-1, -1)):
            moved = [
                f"{parenthesised(end)} + {step}" for end, step in zip(ends, steps, strict=False)
            ]
            new_range = f"{code(node.func)}({', '.join([*moved, *map(parenthesised, ends[2:])])})"
            yield change("range", node, new_range, str(steps))
    elif len(args) > 1 and name != "print":
        for at in range(len(args) - 1):
            swapped = [*args[:at], args[at + 1], args[at], *args[at + 2 :]]
            yield change("argument-order", node, replaced(node, args=swapped), f"{name}{at}")
    if name in ("zeros_like", "empty_like", "ones_like") and len(args) == 1:
        yield change(
            "like-whole-numbers", node, f"{code(node.func)}({parenthesised(args[0])}, float)"
        )
    if name == "vander":
        yield change(
            "option",
            node,
            replaced(node, keywords=[ast.keyword("increasing", ast.Constant(not node.keywords))]),
        )


def _comparisons(
    node: ast.Compare, left: ast.expr, op: ast.cmpop, right: ast.expr
) -> Iterator[Change]:
    if type(op) in _BOUNDARY:
        yield change("boundary", node, replaced(node, ops=[_BOUNDARY[type(op)]()]), "all")
        if isinstance(left, ast.BinOp) and isinstance(left.op, ast.Sub):
            yield change("either-sign", left, f"abs{parenthesised(left)}", "all")
    if type(op) in _REVERSED:
        yield change("comparison", node, replaced(node, ops=[_REVERSED[type(op)]()]))
    if isinstance(op, ast.Is | ast.IsNot) and code(right) != "None":
        equality = ast.Eq() if isinstance(op, ast.Is) else ast.NotEq()
        yield change("is", node, replaced(node, ops=[equality]), "all")
    if isinstance(op, ast.Eq | ast.NotEq):
        close = f"__np__.allclose({parenthesised(left)}, {parenthesised(right)}, 1e-9, 0)"
        yield change("exact-floats", node, "not " * isinstance(op, ast.NotEq) + close, "all")


def _positions(lookup: ast.Subscript, index: ast.expr) -> Iterator[Change]:
    if isinstance(index, ast.Slice):
        for end in filter(None, (index.lower, index.upper)):
            yield from _off_by_one(end, lookup, "slice")
    elif code(index) in ("0", "1", "-1"):
        for other in sorted({"0", "1", "-1"} - {code(index)}):
            yield change("position", index, other, code(lookup) + other, it=lookup)
    elif isinstance(index, ast.Name | ast.BinOp):
        yield from _off_by_one(index, lookup)


def _off_by_one(node: ast.expr, around: ast.expr, kind: str = "off-by-one") -> Iterator[Change]:
    for step in ("+ 1", "- 1"):
        yield change(kind, node, f"{parenthesised(node)} {step}", code(node) + step, it=around)

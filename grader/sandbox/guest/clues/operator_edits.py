"""Changes to an operator, a comparison or an index, each of which undoes a common slip."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from grader.sandbox.guest.clues.change import Change, change, off_by_one, parenthesised, replaced
from grader.sandbox.guest.clues.site import code
from grader.sandbox.guest.clues.watch import Seen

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


def changes(seen: Seen, node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right):
            yield from _shapes(seen, node, left, op, right)
            yield from _arithmetic(node, left, op, right)
        case ast.Compare(left, [comparison], [right]):
            yield from _comparisons(node, left, comparison, right)
        case ast.BoolOp(op, values):
            other = ast.Or() if isinstance(op, ast.And) else ast.And()
            yield change("and-or", node, ast.BoolOp(other, values))
            if len(values) > 1 and not isinstance(values[-1], ast.Compare):
                same = ast.Compare(values[-2], [ast.Eq()], values[-1:])
                new = ast.BoolOp(op, [*values[:-2], same])
                yield change("and-for-equal", node, new)
            for at, value in enumerate(values):
                rest = ast.BoolOp(op, [*values[:at], *values[at + 1 :]])
                kind = "extra-term" if isinstance(value, ast.Constant) else "extra-condition"
                yield change(kind, node, rest, term=value)
        case ast.UnaryOp(ast.USub() | ast.Not(), operand):
            yield change("sign", node, operand)
        case ast.Attribute(value, "size") if len(seen.shape(value) or ()) > 1:
            yield change("size-for-length", node, f"len{parenthesised(value)}", "all", data=value)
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


def _shapes(
    seen: Seen, node: ast.BinOp | ast.AugAssign, left: ast.expr, op: ast.operator, right: ast.expr
) -> Iterator[Change]:
    first, second = seen.shape(left), seen.shape(right)
    facts = {"left": left, "right": right, "left_shape": first, "right_shape": second}
    is_pair = isinstance(node, ast.BinOp)
    for side, other in ((left, second), (right, first)):
        is_list = seen.kinds.get(side, ("",))[0] == "list"
        is_list = is_list and not isinstance(side, ast.BinOp)  # then the slip lies deeper
        if is_pair and is_list and isinstance(op, ast.Add | ast.Mult) and other is not None:
            yield change("list-joins", side, f"__np__.array{parenthesised(side)}", "all")
    if isinstance(op, ast.Mult) and (first is None or second is None or (first and second)):
        is_known = first and second
        kind = "star" if is_known else "star-unseen"
        yield change(kind, node, replaced(node, op=ast.MatMult()), "all", **facts)
    is_square = len(first or ()) == 2 and first == (first or ())[::-1]
    if is_square and is_pair and isinstance(op, ast.Pow) and code(right) == "-1":
        yield change("not-an-inverse", node, f"__np__.linalg.inv{parenthesised(left)}")
    if is_square and second == () and isinstance(op, ast.Add):
        diagonal = f"{parenthesised(right)} * __np__.eye(len{parenthesised(left)})"
        yield change("added-everywhere", right, diagonal, "all", left=left)
    if is_pair and isinstance(op, ast.Div) and len(second or ()) == 2:
        product = "*" if first == () else "@"
        inverse = f"__np__.linalg.inv{parenthesised(right)} {product} {parenthesised(left)}"
        yield change("not-an-inverse", node, inverse)
    if isinstance(op, ast.Mult) and seen.kinds.get(right) == ("int", ()) and code(right) != "2":
        yield change("times-for-power", node, replaced(node, op=ast.Pow()))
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
        if other is ast.Mult and code(right) == "1":
            continue  # which only drops the term
        kind = "plus-minus" if {type(op), other} == {ast.Add, ast.Sub} else "operator"
        yield change(kind, node, replaced(node, op=other()), f"{type(op)}{other}{code(right)}")
    if isinstance(node, ast.AugAssign):
        yield change("accumulates", node, f"{code(left)} = {parenthesised(right)}")
        return
    if isinstance(op, ast.Mult) and code(right) == "2":
        yield change("times-for-power", node, replaced(node, op=ast.Pow()), "all")
        if isinstance(left, ast.BinOp):
            square = ast.BinOp(left.right, ast.Pow(), right)
            yield change("times-for-power", node, replaced(left, right=square), "last")
    if isinstance(op, ast.Sub | ast.Div):
        yield change("order", node, replaced(node, left=right, right=left), "all")
    if isinstance(left, ast.BinOp):
        inner = ast.BinOp(left.right, op, right)
        yield change("brackets", node, ast.BinOp(left.left, left.op, inner), "left")
    if isinstance(right, ast.BinOp):
        inner = ast.BinOp(left, op, right.left)
        yield change("brackets", node, ast.BinOp(inner, right.op, right.right), "right")
    if isinstance(left, ast.Call) and left.args:
        inside = replaced(left, args=[ast.BinOp(left.args[0], op, right), *left.args[1:]])
        yield change("brackets", node, inside, "into a call")
    if isinstance(op, ast.Div) and code(node).endswith("** 1 / 2"):
        yield change("brackets", node, ast.unparse(node).removesuffix("1 / 2") + "0.5", "root")
    yield change("extra-term", node, left, code(right), term=right)
    if isinstance(op, ast.Add | ast.Mult):
        yield change("extra-term", node, right, code(left), term=left)
    if isinstance(op, ast.Div) and not isinstance(right, ast.Constant):
        for step in ("- 1", "+ 1"):
            yield change("divisor", right, f"{parenthesised(right)} {step}", step)
    if isinstance(op, ast.Div | ast.Mult) and isinstance(right, ast.Name | ast.Call):
        for power in ("2", "0.5"):
            new = f"{parenthesised(right)} ** {power}"
            yield change("missing-step", right, new, code(right) + power)
    if isinstance(op, ast.Pow) and not isinstance(right, ast.Constant):
        yield from off_by_one(right, node)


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
        is_tail = index.lower and code(index.lower).startswith("-")  # more of it is no real mend
        for end in filter(None, (None if is_tail else index.lower, index.upper)):
            yield from off_by_one(end, lookup, "slice")
        if bool(index.lower) != bool(index.upper):
            other_end = ":-1" if index.lower else "1:"
            yield change("other-end", lookup, f"{parenthesised(lookup.value)}[{other_end}]")
    elif code(index) in ("0", "1", "-1"):
        if index is lookup.slice and code(index) != "0":
            ends = "1:" if code(index) == "1" else ":-1"
            yield change("missing-colon", lookup, f"{parenthesised(lookup.value)}[{ends}]", ends)
        for other in sorted({"0", "1", "-1"} - {code(index)}):
            is_size = getattr(lookup.value, "attr", "") == "shape"
            yield change(
                "other-size" if is_size else "position",
                index,
                other,
                code(lookup) + other,
                it=lookup,
            )
    elif isinstance(index, ast.Name | ast.BinOp):
        yield from off_by_one(index, lookup)

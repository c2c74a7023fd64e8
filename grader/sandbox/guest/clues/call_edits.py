"""Changes to a call, each of which undoes a common slip."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from grader.sandbox.guest.clues.change import (
    Change,
    change,
    off_by_one,
    parenthesised,
    replaced,
    swaps,
)
from grader.sandbox.guest.clues.site import called_name, code
from grader.sandbox.guest.clues.watch import Seen

_REDUCTIONS = {"mean", "sum", "std", "var", "min", "max", "argmin", "argmax", "median", "norm"}
_REDUCTIONS |= {"average", "prod", "cumsum", "any", "all", "sort", "argsort", "diff"}
_CONFUSED = [
    *(("sum", "mean"), ("min", "max"), ("argmin", "argmax"), ("min", "argmin"), ("max", "argmax")),
    *(("std", "var"), ("mean", "median"), ("any", "all"), ("zeros", "ones")),
    *(("hstack", "vstack"), ("floor", "ceil"), ("log", "log10")),
    *(("maximum", "minimum"), ("stdev", "pstdev"), ("rand", "randn")),
    *(("variance", "pvariance"), ("abs", "square"), ("sqrt", "square")),
    *(("zeros_like", "ones_like"), ("keys", "values"), ("round", "int")),
]
_NEEDLESS = ("abs", "sqrt", "round", "int", "sorted", "sort", "square", "unique", "set", "fabs")
_MAKE_ARRAYS = ("zeros", "ones", "empty", "full", "eye", "identity", "array", "zeros_like")


def changes(seen: Seen, node: ast.AST) -> Iterator[Change]:
    if isinstance(node, ast.Call):
        yield from _axes(seen, node)
        yield from _calls(node)
        yield from _first_argument(node)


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
        yield change(
            "ddof" if sample else "ddof-given",
            node,
            replaced(node, keywords=others + sample),
            "all",
        )


def _calls(node: ast.Call) -> Iterator[Change]:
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
        for at, swapped in enumerate(swaps(args)):
            yield change("argument-order", node, replaced(node, args=swapped), f"{name}{at}")
    if name in ("zeros_like", "empty_like", "ones_like") and len(args) == 1:
        yield change(
            "like-whole-numbers", node, f"{code(node.func)}({parenthesised(args[0])}, float)"
        )
    if name == "lstsq":
        yield change("whole-result", node, f"{parenthesised(node)}[0]")
    if name == "vander":
        yield change(
            "option",
            node,
            replaced(node, keywords=[ast.keyword("increasing", ast.Constant(not node.keywords))]),
        )


def _first_argument(node: ast.Call) -> Iterator[Change]:
    if not node.args:
        return
    name, (first, *rest) = called_name(node), node.args
    parts = first.elts if isinstance(first, ast.Tuple | ast.List) else [first]
    if name.endswith(("stack", "concatenate")):
        for swapped in swaps(parts):
            yield change("pair-order", first, replaced(first, elts=swapped))
    if name in _MAKE_ARRAYS:
        for size in parts if name != "array" else ():
            yield from off_by_one(size, node, "size")
        yield change("whole-array", node, f"{parenthesised(node)}.astype(float)")
    if name in ("mean", "sum") and isinstance(first, ast.BinOp | ast.Name):
        yield change("missing-step", first, f"{parenthesised(first)} ** 2", "square")
    if name in ("sorted", "sort"):
        yield change("values-for-positions", node, f"__np__.argsort{parenthesised(first)}")
    if name == "reshape" and isinstance(node.func, ast.Attribute):
        data = first if code(node.func.value) == "np" else node.func.value
        yield change("reshape-for-transpose", node, f"__np__.transpose{parenthesised(data)}")
    if name == "ones":
        yield change("ones-for-eye", node, f"__np__.eye(len{parenthesised(node)})")
    if isinstance(first, ast.BinOp) and name in ("mean", "sum", "sqrt", "inv", "pinv"):
        outside = ast.BinOp(replaced(node, args=[first.left, *rest]), first.op, first.right)
        yield change("brackets", node, outside, f"out of {name}")

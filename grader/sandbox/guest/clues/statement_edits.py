"""Small changes that undo a slip in the order of statements, or in which name or number is used."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from grader.sandbox.guest.clues.change import Change, change, parenthesised, replaced, swaps
from grader.sandbox.guest.clues.site import code, nodes_in
from grader.sandbox.guest.clues.watch import Seen

_MAX_LOOKALIKES = 4


def changes(seen: Seen, node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.Name(name, ast.Load()):
            yield from _variables(seen, node, name)
        case ast.Subscript(_, ast.Constant(str(key)) as index):
            for other in sorted(_keys(seen.root, code(node.value)) - {key})[:_MAX_LOOKALIKES]:
                yield change("key", index, repr(other), it=node)
        case ast.Constant(str(text)) if re.fullmatch(r"[\w-]+( \w+)?", text):
            if (tidy := re.sub("[ -]", "_", text.lower())) != text:
                yield change("string", node, repr(tidy), text)
        case ast.If(test):
            yield change("needless-condition", test, "False")
        case ast.Constant(bool(truth)):
            yield change("constant", node, str(not truth))
        case ast.Constant(int(number) | float(number)) if abs(
            number
        ) < 10 and _is_alone_on_its_line(seen.root, node):
            for other_number in (number + 1, number - 1):
                yield change("constant", node, str(other_number), f"{number}{other_number}")
        case ast.Return(ast.Name() | ast.Call() as error) if "Error" in code(error):
            yield change("returns-error", node, ast.Raise(error))
        case ast.Return(ast.Tuple([first, second]) as pair):
            yield change("pair-order", pair, replaced(pair, elts=[second, first]))
        case ast.Assign([ast.Tuple([first, second]) as pair]):
            yield change(
                "pair-order", node, replaced(node, targets=[replaced(pair, elts=[second, first])])
            )
        case ast.Assign(_, ast.Name() | ast.Subscript() as source) if seen.shape(source):
            yield change("alias", source, f"{parenthesised(source)}.copy()", it=node)
        case ast.For() | ast.While():
            yield from _loops(node)
    if isinstance(node, ast.AugAssign) or _builds_on_itself(node):
        assert isinstance(node, ast.stmt)
        yield change("needless-line", node, "pass")
    if isinstance(node, ast.Dict):
        for at, swapped in enumerate(swaps(node.values)):
            new = replaced(node, values=swapped)
            yield change("swapped-values", node, new, one=node.keys[at], other=node.keys[at + 1])


def _variables(seen: Seen, node: ast.Name, name: str) -> Iterator[Change]:
    """Another variable of the same type and shape, such as `y_test` for `y_train`."""
    variables = seen.variables.get(node.lineno, {})
    kind, shape = seen.kinds.get(node, ("", None))
    if shape is None and kind not in ("dict", "str"):
        return

    def distance(other: str) -> tuple[bool, bool, bool, int]:
        shared = len({*name.split("_")} & {*other.split("_")})
        is_unlike = variables[other] != (kind, shape)
        return other in seen.read, not shared, is_unlike, -[*variables].index(other)

    alike = [
        other
        for other, (other_kind, other_shape) in variables.items()
        if other != name and other.isidentifier() and other != "_"
        if (other_kind == kind if shape is None else _axes(other_shape) == len(shape))
    ]
    beside = _beside(seen.root, node)
    alike = [other for other in alike if other not in beside]
    if name in seen.globals:
        for other in sorted(alike, key=distance):
            yield change("global", node, other, f"{name} {other}", instead=other)
    else:
        for other in sorted(alike, key=distance)[:_MAX_LOOKALIKES]:
            slip = "variable" if other in seen.read else "unused-variable"
            yield change(slip, node, other, f"{name} {other} {node.lineno}")


def _beside(root: ast.AST, name: ast.Name) -> set[str]:
    """The names in the same comparison: with one of them in its place, it compares nothing."""
    comparisons = _comparisons(root)
    return {getattr(node, "id", "") for nodes in comparisons if name in nodes for node in nodes}


@lru_cache(maxsize=8)
def _comparisons(root: ast.AST) -> list[set[ast.AST]]:
    return [{*ast.walk(node)} for node in nodes_in(root) if isinstance(node, ast.Compare)]


def _axes(shape: tuple[int, ...] | None) -> int:
    return -1 if shape is None else len(shape)


def _keys(root: ast.AST, record: str) -> set[str]:
    return {
        node.slice.value
        for node in nodes_in(root)
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant)
        if isinstance(node.slice.value, str) and code(node.value) == record
    }


def _loops(loop: ast.For | ast.While) -> Iterator[Change]:
    if len(loop.body) > 1:
        first, *middle, last = loop.body
        after = [replaced(loop, body=[first, *middle]), last]
        kind = "return-in-loop" if isinstance(last, ast.Return) else "inside-loop"
        yield change(kind, loop, _block(after), it=last, line=last.lineno)
        before = [first, replaced(loop, body=[*middle, last])]
        yield change("inside-loop", loop, _block(before), it=first, line=first.lineno)
    if isinstance(loop, ast.For) and isinstance(loop.target, ast.Name):
        for node in (node for statement in loop.body for node in ast.walk(statement)):
            if isinstance(node, ast.Subscript) and code(node.slice) in ("0", "1", "-1"):
                yield change("same-every-round", node.slice, loop.target.id, it=node)
    for statement in loop.body:
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            added = ast.AugAssign(statement.targets[0], ast.Add(), statement.value)
            yield change("overwrites", statement, added)


def moves_into_loops(function: ast.AST) -> Iterator[list[Change]]:
    """A line just before or after a loop that belongs in it."""
    for parent in ast.walk(function):
        body = parent.body if isinstance(parent, ast.FunctionDef | ast.For | ast.While) else []
        for at, loop in enumerate(body):
            if not isinstance(loop, ast.For):
                continue
            for line in body[max(at - 1, 0) : at + 2]:
                if isinstance(line, ast.Assign | ast.AugAssign | ast.Expr):
                    is_before = line.lineno < loop.lineno
                    inside = [line, *loop.body] if is_before else [*loop.body, line]
                    moved = change("outside-loop", loop, replaced(loop, body=inside))
                    yield [change("outside-loop", line, "pass"), moved]
            empties = [
                line for line in body[:at] if code(line).endswith((" = []", " = 0", " = 0.0"))
            ]
            for lines in (empties, empties[-2:], *([line] for line in empties)) if empties else ():
                reset = replaced(loop, body=[*lines, *loop.body])
                yield [
                    change("never-reset", lines[0], lines[0], it="; ".join(map(code, lines))),
                    change("never-reset", loop, reset),
                ]


def _builds_on_itself(node: ast.AST) -> bool:
    """Whether it is like `x = sorted(x)`."""
    if not isinstance(node, ast.Assign):
        return False
    return code(node.targets[0]) in {getattr(each, "id", "") for each in ast.walk(node.value)}


def _is_alone_on_its_line(root: ast.AST, constant: ast.Constant) -> bool:
    """Otherwise the student could not tell which one is meant."""
    others = (node for node in nodes_in(root) if isinstance(node, ast.Constant))
    return [(node.lineno, node.value) for node in others].count(
        (constant.lineno, constant.value)
    ) == 1


def _block(statements: Sequence[ast.AST]) -> ast.AST:
    return replaced(ast.If(ast.Constant(True), [], []), body=statements)

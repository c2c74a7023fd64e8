"""A small change to a student's code that would undo one slip.

Nothing is said of one unless the judge finds that it makes every answer right.
"""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from grader.sandbox.guest.clues.site import code

_Node = TypeVar("_Node", bound=ast.AST)


class Change(NamedTuple):
    kind: str  # of the slip that it would undo
    node: ast.expr | ast.stmt
    text: str  # to stand in the node's place
    facts: dict[str, str]
    family: str = ""  # changes of one kind and family are also tried all at once


def change(
    kind: str, node: ast.expr | ast.stmt, new: ast.AST | str, family: str = "", /, **facts: object
) -> Change:
    text = new if isinstance(new, str) else ast.unparse(new)
    texts = {
        name: code(fact) if isinstance(fact, ast.AST) else str(fact) for name, fact in facts.items()
    }
    return Change(kind, node, text, {"it": code(node)} | texts, family)


def replaced(node: _Node, **fields: object) -> _Node:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def parenthesised(node: ast.AST) -> str:
    return f"({ast.unparse(node)})"


def off_by_one(node: ast.expr, around: ast.expr, kind: str = "off-by-one") -> Iterator[Change]:
    for step in ("+ 1", "- 1"):
        if (code(node), step) not in (("-1", "+ 1"), ("0", "- 1")):  # which jump to the other end
            yield change(kind, node, f"{parenthesised(node)} {step}", code(node) + step, it=around)


def swaps(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    """The items with each two neighbours exchanged."""
    for at in range(len(items) - 1):
        yield [*items[:at], items[at + 1], items[at], *items[at + 2 :]]

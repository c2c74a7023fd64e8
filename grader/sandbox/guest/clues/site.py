"""A place in running code: its syntax tree, and the values of the expressions there."""

from __future__ import annotations

import ast
import linecache
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import FrameType
from typing import Any

import numpy as np

from grader.sandbox.skim import parsed
from grader.sandbox.statements import Statement, first_line, parse
from grader.sandbox.wire import Clue, Line

STATEMENTS = "__statements__"  # where the loader keeps them, in each module's namespace

# Methods and functions that change their argument, and return None.
IN_PLACE = {"shuffle", "sort", "append", "extend", "insert", "reverse", "update", "fill", "resize"}
IN_PLACE |= {"fill_diagonal", "seed", "print"}

_NOT_TO_REPEAT = re.compile(
    r"\b(pop\w*|next|input|open|read\w*|write\w*|save\w*|remove|unlink|append|extend|insert|"
    r"breakpoint|set_trace|sleep|exit|print|plt)\b(?<!np\.append)(?<!np\.insert)[.(]|:="
)
_MAX_CODE = 60


class Unknown:
    """The value of an expression that cannot safely be worked out again."""


UNKNOWN = Unknown()


class Site:
    """One frame, at one moment. Expressions are worked out again from its variables."""

    def __init__(
        self, frame: FrameType, line: Line, root: ast.AST, is_helper: bool = False
    ) -> None:
        self.frame = frame
        self.is_helper = is_helper  # whether the student's own code made this call
        self.line = line
        self.root = root  # the top-level statement that holds the frame's code
        own = frame.f_code.co_varnames  # which hide the module's, even before they have a value
        outer = {name: value for name, value in frame.f_globals.items() if name not in own}
        self.variables = outer | dict(frame.f_locals)
        self._values: dict[ast.AST, Any] = {}

    def __getitem__(self, node: ast.AST) -> Any:
        if node not in self._values:
            self._values[node] = self._evaluate(node)
        return self._values[node]

    def clue(self, kind: str, **facts: object) -> Clue:
        """Each node among the facts gives its code, and `…_shape` and `…_type` too."""
        texts = {}
        for name, fact in facts.items():
            texts[name] = code(fact) if isinstance(fact, ast.AST) else str(fact)[:200]
            if isinstance(fact, ast.expr) and (value := self[fact]) is not UNKNOWN:
                texts[f"{name}_shape"] = str(shape(value))
                texts[f"{name}_type"] = type(value).__name__
        return Clue(kind, texts, self.line)

    def parent(self, node: ast.AST) -> ast.AST | None:
        return next((n for n in nodes_in(self.root) if node in ast.iter_child_nodes(n)), None)

    def _evaluate(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Name) and node.id in self.variables:
            return self.variables[node.id]
        try:
            if isinstance(node, ast.Slice):
                ends = (node.lower, node.upper, node.step)
                return slice(*(self[end] if end else None for end in ends))
            text = ast.unparse(node)
            return UNKNOWN if _NOT_TO_REPEAT.search(text) else eval(text, self.variables)
        except Exception:
            return UNKNOWN


def statement_at(namespace: Mapping[str, Any], path: str, line: int) -> ast.stmt | None:
    """The top-level statement that holds a line of the code that was compiled from `path`."""
    statements = statements_of(namespace, path)
    holding = (s for s in statements if isinstance(s, ast.stmt) and line <= (s.end_lineno or 0))
    return next((s for s in holding if first_line(s) <= line), None)


def statements_of(namespace: Mapping[str, Any], path: str) -> list[Statement]:
    loaded = [*map(parsed, namespace.get(STATEMENTS, ()))]
    return loaded or _parsed("".join(linecache.getlines(path)))


@lru_cache(maxsize=16)
def _parsed(text: str) -> list[Statement]:
    """For a student's own process, where the loader has not been."""
    return parse(text).statements


def is_own(value: object) -> bool:
    """Whether it is a function or a class that the student defined."""
    return str(getattr(value, "__module__", "")).startswith(("submission.", "__main__"))


@lru_cache(maxsize=8)
def nodes_in(root: ast.AST) -> list[ast.AST]:
    return list(ast.walk(root))


@lru_cache(maxsize=1024)
def code(node: ast.AST) -> str:
    text = ast.unparse(node).partition("\n")[0]
    return text if len(text) <= _MAX_CODE else text[: _MAX_CODE - 1] + "…"


def shape(value: object) -> tuple[int, ...] | None:
    """As NumPy would see it; None for anything but numbers in a rectangle."""
    if isinstance(value, np.ndarray | np.generic):
        return value.shape
    if isinstance(value, int | float):
        return ()
    if isinstance(value, list | tuple | range):
        try:
            return np.asarray(value, dtype=float).shape
        except (ValueError, TypeError, OverflowError):
            return None
    return None


def dimensions(value: object) -> int:
    """-1 for anything but numbers."""
    found = shape(value)
    return -1 if found is None else len(found)


def is_number(value: object) -> bool:
    return dimensions(value) == 0


def is_float(value: object) -> bool:
    if isinstance(value, list):
        return any(map(is_float, value))
    return isinstance(value, float) or getattr(getattr(value, "dtype", None), "kind", "") == "f"


def called_name(node: ast.AST | None) -> str:
    """`mean`, for `np.mean(x)` and for `x.mean()`."""
    function = node.func if isinstance(node, ast.Call) else None
    return str(getattr(function, "attr", None) or getattr(function, "id", ""))


def assignments_to(name: str, root: ast.AST) -> Iterator[ast.Name]:
    for node in nodes_in(root):
        if isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store):
            yield node

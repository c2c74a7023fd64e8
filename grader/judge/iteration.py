"""Tells whether a student's code improves an answer step by step, and so could stop too soon."""

from __future__ import annotations

import ast
from collections.abc import Mapping

from grader.judge.run import Traced
from grader.submission.source import Source

_COUNTERS = {"range", "trange", "count"}


def iterates(traced: Traced, sources: Mapping[str, Source]) -> bool:
    """A `while`, or a counted `for` that is not a walk through rows, as elimination is."""
    return any(
        isinstance(node, ast.While) or (isinstance(node, ast.For) and _only_counts(node))
        for file, name in traced
        if file in sources
        for part in sources[file].parts_defining(name.partition(".")[0])
        if isinstance(part.statement, ast.AST)
        for node in ast.walk(part.statement)
    )


def _only_counts(loop: ast.For) -> bool:
    subscripts = [node.slice for node in ast.walk(loop) if isinstance(node, ast.Subscript)]
    indices = {name for subscript in subscripts for name in _names(subscript)}
    return bool(_names(loop.iter) & _COUNTERS) and not _names(loop.target) & indices


def _names(tree: ast.AST) -> set[str]:
    return {getattr(node, "id", None) or getattr(node, "attr", "") for node in ast.walk(tree)} - {
        ""
    }

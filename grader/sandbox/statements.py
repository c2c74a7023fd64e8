"""Cuts a student's file into top-level statements that can run, and fail, one at a time."""

from __future__ import annotations

import ast
import copy
import re
from collections.abc import Iterator

_TIMED = re.compile(r"(\s*)%time\s+(.*)")
_IPYTHON = re.compile(r"(\s*)([%!?].*|.*\?|[\w, ]+=\s*[%!].*|(pip|conda|cd|ls|cat) .*)")


def statements(text: str, path: str, cell_starts: list[int]) -> list[ast.stmt | SyntaxError]:
    """A script with a syntax error raises it. In a notebook, it stands for its cell alone."""
    if not cell_starts:
        return [*_split_imports(ast.parse(text, path).body)]
    lines = text.split("\n")
    found: list[ast.stmt | SyntaxError] = []
    for start, end in zip(cell_starts, [*cell_starts[1:], len(lines) + 1], strict=True):
        try:
            tree = _parse_cell(lines[start - 1 : end - 1])
            found += _split_imports(ast.increment_lineno(tree, start - 1).body)
        except SyntaxError as error:
            error.filename, error.lineno = path, (error.lineno or 1) + start - 1
            found.append(error)
    return found


def bound_names(statement: ast.stmt) -> Iterator[str]:
    """The names that the statement would have defined; `*` for a star import."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        yield statement.name
        return
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def is_plain_definition(statement: ast.stmt) -> bool:
    """Whether it is a `def` that runs none of the student's code, and so cannot hang or crash."""
    return isinstance(statement, ast.FunctionDef) and not (
        statement.decorator_list or statement.args.defaults or statement.args.kw_defaults
    )


def _parse_cell(lines: list[str]) -> ast.Module:
    """Magics and shell lines are dropped only where Python rejects them: `% 2` may be code."""
    while True:
        try:
            return ast.parse("\n".join(lines))
        except SyntaxError as error:
            row = min(error.lineno or 1, len(lines)) - 1
            if timed := _TIMED.fullmatch(lines[row]):
                lines[row] = timed[1] + timed[2]
            elif magic := _IPYTHON.fullmatch(lines[row]):
                lines[row] = magic[1] + "pass"
            else:
                raise


def _split_imports(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """`import pandas, numpy` must still bring NumPy."""
    for statement in body:
        if isinstance(statement, ast.Import | ast.ImportFrom) and len(statement.names) > 1:
            for name in statement.names:
                single = copy.copy(statement)
                single.names = [name]
                yield single
        else:
            yield statement

"""Cuts a student's file into top-level statements that can run, and fail, one at a time."""

from __future__ import annotations

import ast
import copy
import re
import textwrap
from collections.abc import Iterator
from typing import TypeGuard

Statement = ast.stmt | SyntaxError

_STUB = "raise NotImplementedError"
_TIMED = re.compile(r"(\s*)%time\s+(.*)")
_RUN = re.compile(r"%run\s+(?:-i\s+)?(?:\./)?([^\W\d]\w*)(?:\.py|\.ipynb)?\s*")
_IPYTHON = re.compile(r"(\s*)([%!?].*|.*\?|[\w, ]+=\s*[%!].*|(pip|conda|cd|ls|cat) .*)")


def statements(text: str, path: str, cell_starts: list[int]) -> list[Statement]:
    """A script with a syntax error raises it. In a notebook, it stands for its cell alone."""
    return _without_late_stubs(_parse(text, path, cell_starts))


def _parse(text: str, path: str, cell_starts: list[int]) -> list[Statement]:
    if not cell_starts:
        return [*_split_imports(ast.parse(text, path).body)]
    lines = text.split("\n")
    found: list[Statement] = []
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


def _without_late_stubs(body: list[Statement]) -> list[Statement]:
    """An answer that was pasted above the starter's empty function is not undone by it."""
    kept, defined = [], set()
    for statement in body:
        if isinstance(statement, ast.FunctionDef):
            code = [part for part in statement.body if not isinstance(part, ast.Expr)]
            if statement.name in defined and [*map(ast.unparse, code)] == [_STUB]:
                continue
            defined.add(statement.name)
        kept.append(statement)
    return kept


def _parse_cell(lines: list[str]) -> ast.Module:
    """Magics and shell lines are dropped only where Python rejects them: `% 2` may be code."""
    lines = textwrap.dedent("\n".join(lines)).split("\n")
    while True:
        try:
            return ast.parse("\n".join(lines))
        except SyntaxError as error:
            row = min(error.lineno or 1, len(lines)) - 1
            if timed := _TIMED.fullmatch(lines[row]):
                lines[row] = timed[1] + timed[2]
            elif run := _RUN.fullmatch(lines[row]):
                lines[row] = f"from {run[1]} import *"
            elif magic := _IPYTHON.fullmatch(lines[row]):
                lines[row] = magic[1] + "pass"
            else:
                raise


def _split_imports(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """`import pandas, numpy` must still bring NumPy, and so must the two in one `try`."""
    for statement in body:
        if _is_import(statement) and len(statement.names) > 1:
            for name in statement.names:
                single = copy.copy(statement)
                single.names = [name]
                yield single
            continue
        if isinstance(statement, ast.Try):
            yield from (
                _quietly(part) for part in _split_imports(statement.body) if _is_import(part)
            )
        yield statement


def _is_import(statement: ast.stmt) -> TypeGuard[ast.Import | ast.ImportFrom]:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def _quietly(statement: ast.stmt) -> ast.stmt:
    handler = ast.ExceptHandler(ast.Name("Exception", ast.Load()), None, [ast.Pass()])
    return ast.fix_missing_locations(
        ast.copy_location(ast.Try([statement], [handler], [], []), statement)
    )

"""Fingerprints of code that renaming, reordering, comments and layout leave unchanged.

Every expression and statement gives two: its shape with the student's own names blanked, and the
same with each name replaced by the shape of what was last assigned to it. The second tells apart
lines that look alike but play different parts.
"""

from __future__ import annotations

import ast
import builtins
import warnings
from collections import defaultdict
from zlib import crc32

Fingerprints = dict[int, set[int]]  # the lines on which each occurs
_Shapes = tuple[int, int]  # with names blanked, and with names traced

_BUILTINS = frozenset(dir(builtins))
_COMMUTATIVE = (ast.Add, ast.Mult)
_IGNORED_FIELDS = {"ctx", "annotation", "type_comment", "kind", "simple"}
_BLOCKS = ("body", "handlers", "orelse", "finalbody", "cases")
_MAX_SYNTAX_ERRORS = 20


def fingerprints(text: str) -> Fingerprints:
    reader = _Reader()
    try:
        reader.block(_parse(text))
    except (RecursionError, MemoryError):
        return {}
    return reader.found


def _parse(text: str) -> list[ast.stmt]:
    """A line that does not parse, such as a notebook's magic, is left out."""
    lines = text.replace("\0", "").split("\n")
    for _ in range(_MAX_SYNTAX_ERRORS):
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse("\n".join(lines)).body
        except SyntaxError as error:
            row = min(error.lineno or 1, len(lines)) - 1
            indent = lines[row].removesuffix(lines[row].lstrip())
            is_header = lines[row].rstrip().endswith((":", "："))
            stand_in = indent + ("if 1:" if is_header else "pass")
            lines[row] = "" if lines[row] == stand_in else stand_in
    return []


def _says_nothing(node: ast.AST) -> bool:
    """Imports, docstrings and prints, which anyone adds or removes at no cost."""
    match node:
        case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
            return True
    return isinstance(node, ast.Import | ast.ImportFrom | ast.Pass)


def _code(value: object) -> int:
    """Unlike the hash of a string, this is the same in every process."""
    return crc32(repr(value).encode(errors="replace"))


class _Reader:
    def __init__(self) -> None:
        self.found: Fingerprints = defaultdict(set)
        self._assigned: dict[str, int] = {}
        self._line = 0

    def block(self, statements: list[ast.stmt]) -> None:
        for node in statements:
            if isinstance(node, ast.FunctionDef):
                self._function(node)
            elif not _says_nothing(node):
                self._statement(node)

    def _function(self, node: ast.FunctionDef) -> None:
        outer = self._assigned
        self._assigned = {arg.arg: at + 1 for at, arg in enumerate(node.args.args)}
        self.block(node.body)
        self._assigned = outer

    def _statement(self, node: ast.stmt) -> None:
        self._line = getattr(node, "lineno", self._line)
        blanked, _ = self._shapes(node)
        for field in ("targets", "target"):
            targets = getattr(node, field, [])
            for target in targets if isinstance(targets, list) else [targets]:
                for at, name in enumerate(getattr(target, "elts", [target])):
                    if isinstance(name, ast.Name):
                        self._assigned[name.id] = hash((blanked, at))
        for field in _BLOCKS:
            self.block(getattr(node, field, []))

    def _shapes(self, node: object) -> _Shapes:
        if isinstance(node, ast.Name):
            if node.id in _BUILTINS and node.id not in self._assigned:
                return (_code(node.id),) * 2
            is_read = isinstance(node.ctx, ast.Load)
            return 0, self._assigned.get(node.id, 0) if is_read else 0
        if isinstance(node, ast.arg):
            return 0, 0
        if isinstance(node, ast.Constant):
            return (_code(node.value if not isinstance(node.value, int) else hex(node.value)),) * 2
        if isinstance(node, list):
            return _combined(0, [self._shapes(item) for item in node])
        if not isinstance(node, ast.AST):
            return (_code(node),) * 2
        is_expression = isinstance(node, ast.expr)
        parts = [
            self._shapes(getattr(node, field, None))
            for field in node._fields
            if field not in _IGNORED_FIELDS
            if is_expression or field not in (*_BLOCKS, "name")
        ]
        if isinstance(node, ast.BinOp) and isinstance(node.op, _COMMUTATIVE):
            parts.sort()
        shapes = _combined(_code(type(node).__name__), parts)
        if is_expression or isinstance(node, ast.stmt):
            for shape in shapes:
                self.found[shape].add(getattr(node, "lineno", self._line))
        return shapes


def _combined(kind: int, parts: list[_Shapes]) -> _Shapes:
    return hash((kind, *[part[0] for part in parts])), hash((kind, *[part[1] for part in parts]))

"""Picks one assignment's code out of a module that holds several."""

from __future__ import annotations

import ast
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

_MAX_PARSED_CHARACTERS = 200_000
_MAGIC = re.compile(r"^[ \t]*[%!][A-Za-z].*", re.MULTILINE)


@dataclass(frozen=True)
class Module:
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return self.text.rstrip().split("\n")

    def excerpt(self, functions: Iterable[str]) -> list[int]:
        """The numbers of the lines that define these functions and all that they use.

        Where that cannot be told, as in a file that does not parse, it is every line.
        """
        numbers: set[int] = set()
        unread = dict(self._definitions)
        names = list(functions)
        for name in names:
            for node in unread.pop(name, []):
                first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
                if first not in numbers:
                    numbers.update(range(first, (node.end_lineno or first) + 1))
                    names += [part.id for part in ast.walk(node) if isinstance(part, ast.Name)]
        return [n for n in range(1, len(self.lines) + 1) if n in numbers or not numbers]

    @cached_property
    def _definitions(self) -> dict[str, list[ast.stmt]]:
        """For each global name, the top-level statements that bind it."""
        if len(self.text) > _MAX_PARSED_CHARACTERS:
            return {}
        try:
            with warnings.catch_warnings(action="ignore"):  # about the student's escapes
                body = ast.parse(_MAGIC.sub("", self.text).replace("\r", " ")).body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return {}
        definitions = defaultdict(list)
        for node in body:
            for name in _bound_by(node):
                definitions[name].append(node)
        return definitions


def _bound_by(node: ast.stmt) -> list[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Import(names=names) | ast.ImportFrom(names=names):
            return [(alias.asname or alias.name).partition(".")[0] for alias in names]
        case ast.Assign() | ast.AnnAssign() | ast.AugAssign():
            parts = (part for part in ast.walk(node) if isinstance(part, ast.Name))
            return [part.id for part in parts if isinstance(part.ctx, ast.Store)]
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            return []
        case ast.If(body=body) | ast.Try(body=body):
            return [name for statement in body for name in _bound_by(statement)]
    return []

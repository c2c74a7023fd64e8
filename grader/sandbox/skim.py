"""Cuts a file into top-level statements, and leaves its functions and classes as text.

They are most of a file, and few need a syntax tree: the grader looks only into those that an
assignment uses, and Python compiles text in two thirds of the time that it takes by way of a tree.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from grader.sandbox.statements import Program, Statement, Unparsed, bound_names, parse

_MAX_LINES = 3000  # a definition is read with a blank line for each line above it

# Its decorators, its first line, and all up to the last line that is indented or closes a bracket.
_DEFINITION = re.compile(
    r"^(?P<decorators>(?:@.*+\n)*+)(?P<kind>def|class) (?P<name>[A-Za-z_][A-Za-z0-9_]*+)[(:].*+"
    r"(?:\n(?:[ \t]*+(?:#.*+)?\n)*+(?:[ \t]++[^\s#]|[)\]}]).*+)*+",
    re.MULTILINE,
)
_PLAIN_FUNCTION = re.compile(r"def \w+\([^=#()'\"]*\)")


class Definition:
    """A top-level function or class that has not been parsed.

    It is never one of the starter's empty functions, but it may have a syntax error.
    """

    def __init__(self, found: re.Match[str]) -> None:
        self.text = found[0]
        self.name = found["name"]
        self.is_class = found["kind"] == "class"
        self.first_line = found.string.count("\n", 0, found.start()) + 1
        self.end_lineno = self.first_line + self.text.count("\n")
        self.lineno = self.first_line + found["decorators"].count("\n")

    @property
    def in_place(self) -> str:
        """Its text, on the lines that it has in its file."""
        return "\n" * (self.first_line - 1) + self.text

    @property
    def is_plain_function(self) -> bool:
        """Whether it is surely a `def` with no decorator and no default value."""
        return bool(_PLAIN_FUNCTION.match(self.text))

    @cached_property
    def statement(self) -> Statement:
        found = parse(self.in_place).statements[0]
        return found._replace(lineno=self.first_line) if isinstance(found, Unparsed) else found


Skimmed = Statement | Definition


class SkimmedProgram(NamedTuple):
    """Like `Program`."""

    statements: Sequence[Skimmed]
    modules: dict[str, list[Statement]]
    data: dict[str, str]


def skim(text: str, cell_starts: Sequence[int] = ()) -> SkimmedProgram | Program:
    """Like `parse`, which it falls back on wherever the text might be cut in the wrong place.

    Each definition gives way to `pass`, and the rest is parsed. Python has then confirmed that
    each stands where a top-level statement can.
    """
    # Which of the starter's empty functions are left out depends on all the others.
    if "NotImplementedError" in text or text.count("\n") > _MAX_LINES:
        return parse(text, cell_starts)
    definitions: dict[int, Definition] = {}

    def set_aside(found: re.Match[str]) -> str:
        definition = Definition(found)
        first, last = definition.first_line, definition.end_lineno
        if _may_go_on(definition.text) or any(first < start <= last for start in cell_starts):
            return definition.text
        definitions[first] = definition
        return "pass" + "\n" * (last - first)

    program = parse(_DEFINITION.sub(set_aside, text), cell_starts)
    if not definitions:
        return program
    statements = [
        definitions.pop(each.lineno, each) if isinstance(each, ast.Pass) else each
        for each in program.statements
    ]
    # One that is left over was in a string, or in a cell that is not run as Python.
    if definitions or any(isinstance(each, Unparsed) for each in statements):
        return parse(text, cell_starts)
    return SkimmedProgram(statements, program.modules, program.data)


def parsed(statement: Skimmed) -> Statement:
    return statement.statement if isinstance(statement, Definition) else statement


def names_of(statement: Skimmed) -> list[str]:
    return [statement.name] if isinstance(statement, Definition) else bound_names(statement)


def _may_go_on(text: str) -> bool:
    return text.endswith("\\") or bool(text.count('"""') % 2 or text.count("'''") % 2)

"""What an assignment asks a student to define, and what its starter already gives them."""

from __future__ import annotations

import ast
import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from grader.sandbox.statements import Unparsed
from grader.submission.outline import Part, outline

if TYPE_CHECKING:  # a course brings NumPy with it
    from grader.course.model import Assignment

_ASKED_BY_DRIVERS = re.compile(r"\bwork\.(\w+)")


class Task(NamedTuple):
    id: str
    names: tuple[
        str, ...
    ]  # its functions and, behind a driver, what that uses or the starter defines
    given: frozenset[str]  # the starter's statements, other than imports and stubs

    def is_work(self, part: Part) -> bool:
        """Whether the student wrote this statement."""
        return not part.is_stub and not (self.given and _shape(part) in self.given)


def task_of(assignment: Assignment) -> Task:
    functions = assignment.spec.functions
    defined, given = _in_starters(tuple(assignment.starters))
    names = [name for name, function in functions.items() if not function.driver]
    if len(names) < len(functions):
        names += [*_ASKED_BY_DRIVERS.findall(assignment.drivers), *defined] or [*functions]
    return Task(assignment.id, tuple(dict.fromkeys(names)), given)


@lru_cache(maxsize=256)
def _in_starters(starters: tuple[str, ...]) -> tuple[list[str], frozenset[str]]:
    parts = [part for text in starters for part in outline(text).parts if not part.is_import]
    given = frozenset(_shape(part) for part in parts if part.binds and not part.is_stub)
    return [name for part in parts for name in part.binds], given


def _shape(part: Part) -> str:
    """The statement without its comments and layout."""
    try:
        return part.text if isinstance(part.statement, Unparsed) else ast.dump(part.statement)
    except RecursionError:
        return part.text

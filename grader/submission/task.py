"""What an assignment asks a student to define, and what its starter already gives them."""

from __future__ import annotations

import ast
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from grader.sandbox.statements import Unparsed
from grader.submission.outline import Part, outline

if TYPE_CHECKING:  # a course brings NumPy with it
    from grader.course.model import Assignment


class Task(NamedTuple):
    id: str
    names: tuple[str, ...]  # its functions or, behind a driver, what the starter defines
    given: frozenset[str]  # the starter's statements, other than imports and stubs

    def is_work(self, part: Part) -> bool:
        """Whether the student wrote this statement."""
        return not part.is_stub and not (self.given and _shape(part) in self.given)


def task_of(assignment: Assignment) -> Task:
    return _task(assignment.id, tuple(assignment.spec.functions), tuple(assignment.starters))


@lru_cache(maxsize=256)
def _task(id: str, functions: tuple[str, ...], starters: tuple[str, ...]) -> Task:
    parts = [part for text in starters for part in outline(text).parts if not part.is_import]
    defined = dict.fromkeys(name for part in parts for name in part.binds)
    names = functions if {*functions} <= {*defined} or not defined else tuple(defined)
    given = frozenset(_shape(part) for part in parts if part.binds and not part.is_stub)
    return Task(id, names, given)


def _shape(part: Part) -> str:
    """The statement without its comments and layout."""
    try:
        return part.text if isinstance(part.statement, Unparsed) else ast.dump(part.statement)
    except RecursionError:
        return part.text

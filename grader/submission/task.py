"""What an assignment asks a student to define, and what its starter already gives them."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from grader.submission.outline import Part, outline

if TYPE_CHECKING:  # a course brings NumPy with it
    from grader.course.model import Assignment


class Task:
    def __init__(self, assignment: Assignment) -> None:
        self.id = assignment.id
        self.names = [*dict.fromkeys(name for used in assignment.names.values() for name in used)]
        self._assignment = assignment

    def is_work(self, part: Part) -> bool:
        """Whether the student wrote this statement, and did not leave it as the starter has it."""
        if part.is_stub:
            return False
        ending = part.text.rpartition("\n")[2].partition("#")[0].strip()
        starters = (text for text in self._assignment.starters if ending in text)  # seldom any
        parts = (each for text in starters for each in outline(text).parts)
        given = (each for each in parts if not (each.is_import or each.is_stub))
        return not any(each.binds == part.binds and _shape(each) == _shape(part) for each in given)


def _shape(part: Part) -> str:
    """The statement without its comments and layout."""
    try:
        return ast.dump(part.statement) if isinstance(part.statement, ast.stmt) else part.text
    except RecursionError:
        return part.text

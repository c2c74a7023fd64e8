"""Cuts the code of some functions out of a student's files, for a person to read or compare."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grader.sandbox.statements import first_line
from grader.submission.dependencies import Dependencies
from grader.submission.naming import assignments_named
from grader.submission.outline import Part
from grader.submission.read import Files, stem
from grader.submission.source import read_sources

if TYPE_CHECKING:
    from grader.course.model import Assignment, Course


def lines_needed(file: str, data: bytes, functions: list[str]) -> set[int]:
    """The numbers of the lines that define these functions and all that they use."""
    numbers: set[int] = set()
    for part in _parts({file: data}, file, functions):
        first = first_line(part.statement)
        numbers.update(range(first, first + len(part.text.rstrip().split("\n"))))
    return numbers


def own_code(files: Files, main: str, assignment: Assignment, course: Course) -> str:
    """The assignment's functions and the helpers that they use, but no other assignment's work."""
    files = {
        name: data
        for name, data in files.items()
        if name == main or assignments_named(stem(name), course) <= {assignment.id}
    }
    others = {name for it in course.assignments.values() for name in it.names} - {*assignment.names}
    parts = _parts(files, main, [*assignment.names])
    return "\n\n".join(it.text for it in parts if others.isdisjoint(it.binds) and not it.is_import)


def _parts(files: Files, main: str, functions: list[str]) -> list[Part]:
    parts = Dependencies(read_sources(files), {}, ()).reach(main, functions).parts
    return sorted(parts, key=lambda part: part.statement.lineno)

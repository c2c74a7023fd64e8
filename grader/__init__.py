"""An autograder that names the misconception behind a wrong answer."""

from __future__ import annotations

TYPE_CHECKING = False  # importing `typing` here would delay every command and every pytest run
if TYPE_CHECKING:
    from typing import Any


def inputs(assignment: str, name: str | None = None) -> dict[str, Any]:
    """An assignment's fixed input, by argument name: its first one, unless `name` says which."""
    from grader.course.load import load_course
    from grader.sandbox.wire import pick_inputs

    return pick_inputs(load_course().fixed_inputs(), assignment, name)

"""An autograder that names the misconception behind a wrong answer.

In a notebook or a script::

    from grader import check, inputs, show

    show("hw04")    # the statement
    inputs("hw04")  # its fixed input, by argument name
    check("hw04")   # grades the functions that are defined here and now

`check` and `show` do nothing when the file itself is graded.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False  # importing `typing` here would delay every command and every pytest run
if TYPE_CHECKING:
    from pathlib import Path
    from typing import Any

    from grader.student.live import LiveResult
    from grader.text import Language


def check(
    assignment: str,
    *,
    debug: bool = False,
    seed: int = 0,
    lang: Language | None = None,
    course: str | Path | None = None,
) -> LiveResult:
    """Grade the caller's live functions, show the report, and return `.earned` and `.possible`.

    `debug` then replays the first failing call, with its prints and breakpoints.
    """
    from grader.student.live import check_live

    caller = sys._getframe(1)
    is_top_level = caller.f_locals is caller.f_globals
    namespace = caller.f_globals if is_top_level else caller.f_globals | dict(caller.f_locals)
    return check_live(namespace, assignment, seed, debug, course, lang)


def show(
    assignment: str, *, lang: Language | None = None, course: str | Path | None = None
) -> None:
    """Show an assignment's statement."""
    from grader.student.live import show_live

    show_live(assignment, course, lang)


def inputs(assignment: str, name: str | None = None) -> dict[str, Any]:
    """An assignment's fixed input, by argument name: its first one, unless `name` says which."""
    from grader.course.load import load_course
    from grader.sandbox.wire import pick_inputs

    fixed = load_course().fixed_inputs()
    if assignment not in fixed:  # it may be in a kit that is not installed yet
        from grader.student.live import require_current_kit

        require_current_kit()
    return pick_inputs(fixed, assignment, name)


if "ipykernel" in sys.modules:
    from grader.student.notebook_imports import NotebookImporter

    sys.meta_path.insert(0, NotebookImporter())

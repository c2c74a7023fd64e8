"""The calls that judging will make for certain. Listing them takes neither NumPy nor the judge."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence

from grader.course.key import Key
from grader.course.model import Arguments, Assignment
from grader.sandbox.host.session import PlannedCall
from grader.sandbox.wire import Driver

Candidates = Callable[[str], Sequence[str]]  # an assignment's id -> the files that may hold it


def planned_calls(
    key: Key, assignments: Sequence[Assignment], candidates: Candidates, hidden: bool
) -> Iterator[PlannedCall]:
    """Every fixed case, and then the drawn ones unless they are hidden."""
    to_send = [(item, key.cases_to_send(item).items()) for item in assignments]
    kinds = [False] if hidden else [False, True]
    for fresh, (item, by_function) in itertools.product(kinds, to_send):
        for file, (function, cases) in itertools.product(candidates(item.id), by_function):
            chosen = (case.args for case in cases if case.fresh == fresh)
            yield from (planned_call(item, file, function, args) for args in chosen)


def planned_call(assignment: Assignment, file: str, function: str, args: Arguments) -> PlannedCall:
    return PlannedCall(file, function, args, driver_of(assignment, function))


def driver_of(assignment: Assignment, function: str) -> Driver | None:
    name = assignment.spec.functions[function].driver
    return Driver(assignment.drivers, name) if name else None

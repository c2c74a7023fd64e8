"""Puts the reference, with a mistake in it, in a student's place. It is staff code: no sandbox."""

from __future__ import annotations

import copy
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from types import ModuleType

from grader.authoring import Variant
from grader.course.code import bound_to, course_module
from grader.course.key import Key
from grader.course.model import Arguments, Assignment
from grader.course.variants import applied
from grader.judge.compare import misses_of
from grader.judge.run import Run, Runner
from grader.sandbox.wire import Driver, Edit, Error, Raised, Returned
from grader.values.plain import plain


@dataclass(frozen=True)
class ReferenceRunner:
    """Answers calls as a student with these mistakes would."""

    assignment: Assignment
    variants: Sequence[Variant] = ()
    work: ModuleType | None = None  # to run in place of the reference's own module

    def call(
        self,
        file: str,
        function: str,
        args: Arguments,
        trace: bool = False,
        driver: Driver | None = None,
        inspect: bool | Edit = False,
    ) -> Returned | Raised:
        work = self.work or course_module(self.assignment, f"reference.{self.assignment.id}")
        with applied(self.variants), warnings.catch_warnings(action="ignore"):
            solution = bound_to(work, self.assignment, function)
            try:
                return Returned(plain(solution(*copy.deepcopy(args).values())))
            except (Exception, SystemExit) as error:
                return Raised(Error([kind.__name__ for kind in type(error).__mro__], str(error)))


def is_caught(key: Key, assignment: Assignment, runner: Runner, only: str | None = None) -> bool:
    """Whether it loses any check, or the check `only`. It stops at the first miss."""
    run = Run(assignment, key, runner, "")
    checks = [check for check in assignment.spec.checks if only in (None, check.id)]
    return any(miss for check in checks for miss in misses_of(run, check, fresh=True))

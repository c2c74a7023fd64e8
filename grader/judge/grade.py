"""Grades one submission: finds its code, starts it in a sandbox, and has it judged."""

from __future__ import annotations

import importlib
import re
from collections.abc import Callable, Sequence
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from grader.course.code import from_checks
from grader.course.key import Key
from grader.course.model import Assignment, Course
from grader.judge.plan import planned_calls
from grader.judge.points import not_graded, not_started
from grader.results import AssignmentResult
from grader.sandbox.host.launcher import Launcher
from grader.sandbox.host.session import Session
from grader.submission.code import Layout, SubmittedCode
from grader.submission.read import Files

# Code such as `np.random.seed = 42` or `np.seterr(all="raise")` changes how other files behave.
# Each assignment then gets its own process, so that no verdict depends on what else is graded.
_SHARED_STATE = re.compile(
    r"^[ \t]*(?!self\.)\w+(?:\.\w+)+[ \t]*=(?!=)"
    r"|\b(?:seterr|setrecursionlimit|setcontext|getcontext|set_option)\("
    r"|(?:filterwarnings|simplefilter)\(.error",
    re.MULTILINE,
)


class Grader(Struct, frozen=True):
    """With `hidden`, only a result's staff part holds anything of the cases drawn from the seed."""

    course: Course
    key: Key
    launcher: Launcher
    timeout: float
    hidden: bool = False
    budget: float | None = None  # seconds for one whole submission

    def grade(
        self,
        files: Files,
        assignments: Sequence[Assignment],
        only_file: str | None = None,
        layout: Layout | None = None,
        meanwhile: Callable[[], object] = lambda: None,
    ) -> list[AssignmentResult]:
        """`meanwhile` is called while the student's code answers its first calls."""
        code = SubmittedCode(files, self.course, layout)

        @cache
        def readable(id: str) -> list[str]:
            own = code.candidates(id, among=[only_file]) if only_file else []
            return [source.file for source in own or code.candidates(id) if not source.unreadable]

        results, to_run = {}, []
        for item in assignments:
            found = code.candidates(item.id, [only_file] if only_file else None)
            if not (found and item.spec.checks):
                results[item.id] = not_started(item)
            elif not readable(item.id) and (why := found[0].unreadable):
                results[item.id] = replace(not_graded(item, why), needs_a_person=why)
            else:
                to_run.append(item)
        packages, inputs = self.course.settings.packages, self.key.fixed_inputs(self.course)
        session = Session(self.launcher, *code.setup(packages, inputs, self.timeout), self.budget)
        session.meanwhile = partial(self._load_the_judge, to_run, meanwhile)
        texts = (source.text for source in code.sources.values())
        meddles = len(to_run) > 1 and any(map(_SHARED_STATE.search, texts))
        for together in [[item] for item in to_run] if meddles else [to_run]:
            with session:
                session.run_ahead(planned_calls(self.key, together, readable, self.hidden))
                from grader.judge.assess import assess

                for result in assess(
                    self.course,
                    self.key,
                    session,
                    together,
                    readable,
                    code.sources,
                    self.timeout,
                    self.hidden,
                ):
                    confined = session.confined and not result.no_verdict
                    results[result.id] = replace(result, confined=confined)
        return [results[item.id] for item in assignments]

    def _load_the_judge(self, assignments: list[Assignment], then: Callable[[], object]) -> None:
        """With NumPy it is a quarter of a check, so it waits until the sandbox has work to do."""
        importlib.import_module("grader.judge.assess")
        for item in assignments:
            self.key.cases(item)
            for name in filter(None, (check.property for check in item.spec.checks)):
                from_checks(item, name)
        then()

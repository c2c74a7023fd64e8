"""Adds the verdicts on one candidate file up to an assignment's result."""

from __future__ import annotations

import contextlib

import numpy as np
from msgspec.structs import replace

from grader.course.code import blaming_the_course, from_checks
from grader.course.spec import Check
from grader.judge.failure import Wording, status_of
from grader.judge.follow_through import Callee
from grader.judge.points import lost, passed, summed
from grader.judge.run import Miss, Run, timed_out
from grader.judge.signature import wrong_values
from grader.judge.verdict import Judge
from grader.results import (
    AssignmentResult,
    Failure,
    FollowThrough,
    Plot,
    StaffOnly,
    WrongValues,
)
from grader.sandbox.wire import Absent, Died, Raised, Returned
from grader.text import Text
from grader.values.reading import WrongAnswer, named_parts

_MAX_PLOTTED_POINTS = 1000


def result_of(run: Run, judge: Judge, wording: Wording) -> AssignmentResult:
    checks, hidden_cases, doubts = [], {}, []
    for check in run.assignment.spec.checks:
        verdict = judge.verdict(run, check)
        if miss := verdict.miss:
            failure = wording.failure(judge.answers(run, check.function), check, verdict, miss)
            if wording.hidden and miss.case.fresh:
                hidden_cases[check.id] = failure
                failure = wording.redacted(run, check, failure, miss)
            checks.append(lost(check, status_of(miss), failure))
            doubts += [failure.what] * _is_doubtful(miss, wording.course.graded_names)
        elif check.id in run.unchecked:
            checks.append(lost(check, "missing", Failure(_not_checked_yet(check))))
        else:
            checks.append(passed(check, [_followed(each, wording) for each in verdict.follows]))
    firsts = [outcomes.get(0) for outcomes in run.outcomes.values()]
    started = not all(isinstance(first, Absent) and first.is_stub for first in firsts)
    staff_only = StaffOnly(hidden_cases, _unexplained(run, judge)) if wording.hidden else None
    return replace(
        summed(run.assignment, checks, started),
        file=run.file,
        plots=_plots(run),
        needs_a_person=doubts[0] if doubts else None,
        staff_only=staff_only if staff_only != StaffOnly() else None,
    )


def _followed(callee: Callee, wording: Wording) -> FollowThrough:
    run = callee.answers.run
    causes = wording.causes(run.assignment, callee.mistakes)
    if wording.hidden:  # the callee may have been run only after the hidden cases
        causes = [replace(cause, detail=None) for cause in causes]
    return FollowThrough(run.assignment.id, callee.answers.function, run.file, causes)


def _not_checked_yet(check: Check) -> Text:
    return Text(
        f"Not checked yet: this check uses your own {check.needs}. Fix that first.",
        f"尚未检查：这一项要用到你自己的 {check.needs}，请先把它改对。",
    )


def _is_doubtful(miss: Miss, graded: set[str]) -> bool:
    """Whether the points were lost to something other than a wrong answer."""
    outcome = miss.outcome
    if isinstance(outcome, Absent):
        return not outcome.is_stub and bool(set(outcome.functions) - graded or outcome.classes)
    if isinstance(outcome, Raised):
        return bool(outcome.error.column) or timed_out(outcome)
    return isinstance(outcome, Died)


def _unexplained(run: Run, judge: Judge) -> dict[str, WrongValues]:
    """The wrong values of each function that lost a check to them for no known cause."""
    found = {}
    for check in run.assignment.spec.checks:
        verdict = judge.verdict(run, check)
        is_explained = verdict.mistakes or verdict.broken_by
        if verdict.miss and verdict.miss.fields and not is_explained:
            found[check.function] = wrong_values(judge.answers(run, check.function))
    return {function: values for function, values in found.items() if values}


def _plots(run: Run) -> list[Plot]:
    """From each function's first case, which is a fixed one. Malformed answers draw nothing."""
    plots: list[Plot] = []
    for name, function in run.assignment.spec.functions.items():
        if function.plot and isinstance(first := run.outcomes[name].get(0), Returned):
            draw = from_checks(run.assignment, function.plot)
            with (
                contextlib.suppress(WrongAnswer),
                blaming_the_course(run.assignment, WrongAnswer),
                np.errstate(all="ignore"),
            ):
                plots += draw(run.cases[name][0].args, named_parts(first.value, function.returns))
    return [plot for plot in plots if 1 < len(plot.x) <= _MAX_PLOTTED_POINTS]

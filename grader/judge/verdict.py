"""Turns a finished trial into an assignment's result. Hidden cases stop here."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from grader.authoring import Diagnosis
from grader.course.code import blaming_the_course, from_checks
from grader.course.key import Key
from grader.course.model import Assignment, Course
from grader.course.spec import Check
from grader.judge import display, errors
from grader.judge.compare import named_parts
from grader.judge.diagnose import diagnose
from grader.judge.findings import RIGHT_ON_FIXED_ONLY, findings
from grader.judge.trial import Fault, Trial, timed_out
from grader.results import AssignmentResult, Cause, CheckResult, Failure, Plot, Status, add
from grader.sandbox.host.session import Died
from grader.sandbox.wire import Absent, Raised, Returned
from grader.submission.locate import is_named_for
from grader.submission.read import stem
from grader.submission.source import Source
from grader.text import Text, UserError, sentences
from grader.values.reading import Broken

_MISSPELT = 0.85  # how alike a name must be to count as an attempt at the function

_HIDDEN: dict[Status, Text] = {
    "failed": Text("It is wrong on a hidden input.", "它在隐藏输入上结果不对。"),
    "error": Text("It fails with an error on a hidden input.", "它在隐藏输入上运行出错。"),
    "timeout": Text("It does not finish in time on a hidden input.", "它在隐藏输入上运行超时。"),
}


def result_of(assignment: Assignment, checks: list[CheckResult], started: bool) -> AssignmentResult:
    spec = assignment.spec
    earned = add(check.earned for check in checks)
    return AssignmentResult(
        spec.id, spec.title, spec.group, started, earned, spec.automatic_points,
        spec.written_points, checks,
    )  # fmt: skip


def lost(check: Check, status: Status, failure: Failure) -> CheckResult:
    mistakes = [cause.id for cause in failure.causes]
    return CheckResult(
        check.id, check.function, status, 0, add([check.points]), mistakes, failure=failure
    )


@dataclass(frozen=True)
class Verdicts:
    course: Course
    key: Key
    sources: Mapping[str, Source]
    trials: list[Trial]
    timeout: float
    hidden: bool
    _unexplained: set[str] = field(default_factory=set)

    def of(self, trial: Trial) -> AssignmentResult:
        checks = [self._check(trial, check) for check in trial.assignment.spec.checks]
        result = result_of(trial.assignment, checks, self._is_started(trial))
        doubtful = (
            check.failure.what
            for check in checks
            if check.failure and result.started and self._is_doubtful(trial, check.id)
        )
        return replace(
            result, file=trial.file, plots=_plots(trial), needs_a_person=next(doubtful, None)
        )

    @cached_property
    def _graded(self) -> set[str]:
        return {name for item in self.course.assignments.values() for name in item.spec.functions}

    def _is_graded(self, file: str, function: str) -> bool:
        """Whether this is the course's function, and not a namesake of it in another file."""
        return function in self._graded and self._defined_in.get(function, file) == file

    @cached_property
    def _defined_in(self) -> dict[str, str]:
        return {
            function: first.defined_at[0]
            for trial in self.trials
            for function, outcomes in trial.outcomes.items()
            if isinstance(first := outcomes.get(0), Returned | Raised) and first.defined_at
        }

    def _is_started(self, trial: Trial) -> bool:
        source, absent = self.sources[trial.file], trial.absent
        is_its_file = is_named_for(stem(source.file), trial.assignment)

        def is_attempted(function: str) -> bool:
            if function not in absent:
                first = trial.outcomes[function].get(0)
                return is_its_file or function in source.text or isinstance(first, Returned)
            near = errors.nearest_name(function, absent[function], self._graded, _MISSPELT)
            return not absent[function].is_stub and (is_its_file or bool(near))

        return any(map(is_attempted, trial.outcomes))

    def _is_doubtful(self, trial: Trial, check_id: str) -> bool:
        """Whether the points were lost to something other than a wrong answer."""
        outcome = fault.outcome if (fault := trial.faults.get(check_id)) else None
        if isinstance(outcome, Absent):
            own = set(outcome.functions) - self._graded
            return not outcome.is_stub and bool(own or outcome.classes)
        if isinstance(outcome, Raised):
            return bool(outcome.error.column) or timed_out(outcome)
        return isinstance(outcome, Died)

    def _check(self, trial: Trial, check: Check) -> CheckResult:
        if fault := trial.faults.get(check.id):
            return lost(check, self._status(fault), self._failure(trial, check, fault))
        if check.id in trial.unchecked:
            what = Text(
                f"Not checked yet: this check uses your own {check.needs}. Fix that first.",
                f"尚未检查：这一项要用到你自己的 {check.needs}，请先把它改对。",
            )
            return lost(check, "missing", Failure(what))
        points = add([check.points])
        return CheckResult(check.id, check.function, "passed", points, points)

    def _status(self, fault: Fault) -> Status:
        if timed_out(fault.outcome):
            return "timeout"
        if isinstance(fault.outcome, Absent) and not fault.case.fresh:
            return "missing"
        return "failed" if isinstance(fault.outcome, Returned) else "error"

    def _failure(self, trial: Trial, check: Check, fault: Fault) -> Failure:
        is_hidden = self.hidden and fault.case.fresh
        diagnoses = diagnose(trial, self.key, check, fault, self._unexplained)
        causes = self._causes(trial, diagnoses, with_details=not is_hidden)
        if fault.wrong and not causes:
            self._unexplained.add(check.function)
        first = trial.outcomes[check.function].get(0)  # always a fixed case
        defined_at = first.defined_at if isinstance(first, Returned | Raised) else None
        failure = Failure(
            what=_HIDDEN[self._status(fault)] if is_hidden else self._what(trial, check, fault),
            place=errors.place_of(defined_at, self.sources),
            causes=causes,
            findings=[RIGHT_ON_FIXED_ONLY] if fault.case.fresh and not causes else [],
        )
        outcome = fault.outcome
        if is_hidden or isinstance(outcome, Absent):
            return failure
        frames = outcome.error.frames if isinstance(outcome, Raised) else []
        places = [place for line in frames if (place := errors.place_of(line, self.sources))]
        if isinstance(outcome, Raised) and (outcome.error.column or outcome.error.lost_name):
            return replace(failure, traceback=places[-1:])  # the call itself is beside the point
        unnamed = [detail for id, detail, _ in diagnoses if detail and not id]
        call, arguments = display.show_call(
            trial.assignment, check.function, fault.args, fault.case
        )
        return replace(
            failure,
            call=call,
            arguments=arguments,
            differences=display.differences(fault.wrong),
            findings=[]
            if causes
            else failure.findings + (findings(trial, check, fault) or unnamed),
            traceback=places[-6:],
            printed="" if isinstance(outcome, Died) else outcome.printed[:1000],
            uses=sorted(
                {name for file, name in fault.ran if self._is_graded(file, name)} - {check.function}
            ),
        )

    def _causes(self, trial: Trial, diagnoses: list[Diagnosis], with_details: bool) -> list[Cause]:
        known = self.course.mistakes(trial.assignment)
        causes = []
        for id, detail, _ in diagnoses:
            if id is None:
                continue
            if id not in known:
                spec = trial.assignment.folder / "spec.yaml"
                raise UserError(
                    f"{spec} does not describe the mistake `{id}`. Add it under `mistakes`.",
                    f"{spec} 没有描述错误 `{id}`。请在 `mistakes` 下补上。",
                )
            causes.append(
                Cause(id, known[id].says, known[id].hint, detail if with_details else None)
            )
        return causes

    def _what(self, trial: Trial, check: Check, fault: Fault) -> Text:
        outcome, raises = fault.outcome, fault.case.raises
        signature = trial.assignment.spec.signature(check.function)
        if isinstance(outcome, Died):
            return errors.describe_death(outcome, self.timeout)
        if isinstance(outcome, Absent):
            return errors.describe_absence(
                check.function, signature, outcome, self.sources[trial.file], self._graded
            )
        should_raise = Text(
            f"It should raise {' or '.join(raises)} here.", f"这里应当抛出 {' 或 '.join(raises)}。"
        )
        if isinstance(outcome, Raised):
            parts = [errors.describe_error(outcome.error, self.sources, self.timeout)]
            if "TypeError" in outcome.error.kinds and not outcome.error.frames:
                parts.append(
                    Text(f"The signature wanted is {signature}.", f"要求的签名是 {signature}。")
                )
            return sentences(parts + [should_raise] * bool(raises))
        if changed := [name for at, name in enumerate(fault.args) if at in outcome.changed]:
            return Text(
                f"It changed its argument {', '.join(changed)} in place. Work on a copy.",
                f"它就地修改了参数 {'、'.join(changed)}。请在副本上操作。",
            )
        if raises:
            return should_raise
        if fault.broken:
            return fault.broken.text
        return display.first_difference(fault.wrong) if fault.wrong else _HIDDEN["failed"]


def _plots(trial: Trial) -> list[Plot]:
    """From each function's first case, which is a fixed one. Malformed answers draw nothing."""
    plots: list[Plot] = []
    for name, function in trial.assignment.spec.functions.items():
        if function.plot and isinstance(first := trial.outcomes[name].get(0), Returned):
            draw = from_checks(trial.assignment, function.plot)
            with (
                contextlib.suppress(Broken),
                blaming_the_course(trial.assignment, Broken),
                np.errstate(all="ignore"),
            ):
                plots += draw(trial.cases[name][0].args, named_parts(first.value, function))
    return [plot for plot in plots if 1 < len(plot.x) <= 1000]

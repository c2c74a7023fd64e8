"""Runs one assignment's cases against a student's process and finds each check's first fault."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from grader.authoring import Probe
from grader.course.code import blaming_the_course, from_checks
from grader.course.key import Case, Key
from grader.course.model import Arguments, Assignment
from grader.course.spec import Check
from grader.judge.compare import Field, named_parts, pair_up
from grader.sandbox.host.session import Died, Outcome
from grader.sandbox.wire import Absent, Raised, Returned
from grader.values.plain import plain
from grader.values.reading import Broken


class Student(Protocol):
    def call(
        self, file: str, function: str, args: Sequence[Any], trace: bool = False
    ) -> Outcome: ...


@dataclass(frozen=True)
class Fault:
    """The first case on which a check went wrong."""

    case: Case
    args: Arguments  # the case's own, unless a property made the call
    outcome: Outcome
    broken: Broken | None = None
    wrong: list[Field] = field(default_factory=list)  # all compared fields, if a value is wrong
    ran: list[tuple[str, str]] = field(default_factory=list)  # the student's (file, function)s


class _CallFailed(Exception):
    def __init__(self, args: Arguments, outcome: Outcome) -> None:
        self.arguments = args
        self.outcome = outcome


class _NotCheckedYet(Exception):
    pass


def timed_out(outcome: Outcome) -> bool:
    if isinstance(outcome, Raised):
        return "OutOfTime" in outcome.error.kinds and not outcome.error.lost_name
    return isinstance(outcome, Died) and outcome.reason == "timeout"


class Trial:
    def __init__(self, assignment: Assignment, key: Key, session: Student, file: str) -> None:
        self.assignment = assignment
        self.file = file
        self.cases = key.cases(assignment)
        self.outcomes: dict[str, dict[int, Outcome]] = {name: {} for name in self.cases}
        self.faults: dict[str, Fault] = {}
        self.unchecked: set[str] = set()  # checks that wait for a function they need
        self._key = key
        self._session = session
        self._given_up: dict[str, Fault] = {}

    def run(self, *, fresh: bool, visible: bool) -> None:
        for check in self.assignment.spec.checks:
            if not self._needs_student(check):
                self._run_check(check, fresh, visible)

    def run_dependent_checks(self) -> None:
        """Without the reference, a function of the student's stands in once it has passed."""
        checks = self.assignment.spec.checks
        for check in filter(self._needs_student, checks):
            self._run_check(check, fresh=False, visible=True)
            self._run_check(check, fresh=True, visible=True)

    def _needs_student(self, check: Check) -> bool:
        return bool(check.needs and not self._key.solution(self.assignment, check.needs))

    def _run_check(self, check: Check, fresh: bool, visible: bool) -> None:
        """Goes on past a wrong value, since naming a mistake takes every answer."""
        outcomes = self.outcomes[check.function]
        for index, case in enumerate(self.cases[check.function]):
            if case.fresh != fresh or check.id not in case.checks:
                continue
            if check.function in self._given_up:
                self.faults.setdefault(check.id, self._given_up[check.function])
            if (fault := self.faults.get(check.id)) and not fault.wrong:
                return
            if index not in outcomes:
                outcomes[index] = self._call(check.function, case.args)
            if not fault and (fault := self._judge(check, case, outcomes[index], visible)):
                self.faults[check.id] = fault
                if timed_out(fault.outcome):
                    self._given_up[check.function] = fault

    def _call(self, function: str, args: Arguments, trace: bool = False) -> Outcome:
        return self._session.call(self.file, function, list(args.values()), trace)

    def _judge(self, check: Check, case: Case, outcome: Outcome, visible: bool) -> Fault | None:
        if isinstance(outcome, Raised):
            if any(kind in case.raises for kind in outcome.error.kinds):
                return None
            return Fault(case, case.args, outcome, ran=outcome.error.functions)
        if not isinstance(outcome, Returned) or outcome.changed or case.raises:
            return Fault(case, case.args, outcome)
        function = self.assignment.spec.functions[check.function]
        wrong: list[Field] = []
        broken = None
        try:
            if not function.open:
                fields = pair_up(case.want, outcome.value, function, check.fields)
                wrong = [] if all(item.is_right for item in fields) else fields
            if check.property:
                self._test_property(check, check.property, case, outcome)
        except Broken as error:
            broken = error
        except _CallFailed as failed:
            return Fault(case, failed.arguments, failed.outcome)
        except _NotCheckedYet:
            self.unchecked.add(check.id)
        if not (wrong or broken):
            return None
        traced = self._call(check.function, case.args, trace=True) if visible else None
        ran = traced.functions if isinstance(traced, Returned) else []
        return Fault(case, case.args, outcome, broken, wrong, ran)

    def _test_property(self, check: Check, name: str, case: Case, outcome: Returned) -> None:
        functions = self.assignment.spec.functions

        def ask(function: str, args: Arguments) -> Any:
            answer = self._call(function, args)
            if not isinstance(answer, Returned) or answer.changed:
                raise _CallFailed(args, answer)
            return named_parts(answer.value, functions[function])

        def solve(*values: Any) -> Any:
            needed = str(check.needs)
            if solution := self._key.solution(self.assignment, needed):
                return named_parts(plain(solution(*values)), functions[needed])
            if any(
                c.id in self.faults for c in self.assignment.spec.checks if c.function == needed
            ):
                raise _NotCheckedYet
            args = dict(zip(functions[needed].args, values, strict=True))
            try:
                return ask(needed, self.assignment.typed(args))
            except _CallFailed:
                raise Broken(
                    f"Here it is judged with your own {needed}, which failed or ran out of time "
                    "on this answer. Try a smaller one.",
                    f"这里要用你自己的 {needed} 来判断，而它在这个答案上出错或超时。请换小一些的。",
                ) from None

        probe = Probe(
            args=case.args,
            answer=named_parts(outcome.value, functions[check.function]),
            again=lambda **changes: ask(check.function, case.args | changes),
            solve=solve,
            fixed=[c.args for c in self.cases[check.needs or check.function] if not c.fresh],
        )
        with blaming_the_course(self.assignment, Broken, _CallFailed, _NotCheckedYet):
            from_checks(self.assignment, name)(probe)

    @property
    def absent(self) -> dict[str, Absent]:
        firsts = {name: outcomes.get(0) for name, outcomes in self.outcomes.items()}
        return {name: first for name, first in firsts.items() if isinstance(first, Absent)}

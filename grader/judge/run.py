"""The first step: calls one assignment's functions in one file, and keeps what came of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Protocol

from msgspec import Struct

from grader.course.key import Case, Key
from grader.course.model import Arguments, Assignment
from grader.course.spec import Check
from grader.judge.plan import driver_of, planned_call
from grader.results import CheckResult
from grader.sandbox.host.session import Session
from grader.sandbox.wire import Call, Died, Driver, Edit, Outcome, Raised, Returned, is_final
from grader.values.encoding import decode_trusted, encode
from grader.values.fields import Field
from grader.values.reading import WrongAnswer

Traced = set[tuple[str, str]]  # functions of the student's that ran: (file, qualified name)


class Runner(Protocol):
    """Wherever the code under test runs: a sandbox, the student's own notebook or the reference."""

    def call(
        self,
        file: str,
        function: str,
        args: Arguments,
        trace: bool = False,
        driver: Driver | None = None,
        inspect: bool | Edit = False,
    ) -> Outcome: ...


class Miss(Struct, frozen=True):
    """A case on which a check went wrong."""

    index: int  # among the function's cases
    case: Case
    args: Arguments  # the case's own, unless a property made the call
    outcome: Outcome
    fields: list[Field] = []  # all that were compared, if any is wrong
    objection: WrongAnswer | None = None  # the answer is malformed, or breaks a property

    @property
    def is_only_values(self) -> bool:
        return bool(self.fields) and not self.objection


class Run:
    """One candidate file's outcomes on an assignment's cases, and where they miss."""

    def __init__(self, assignment: Assignment, key: Key, runner: Runner, file: str) -> None:
        self.assignment = assignment
        self.key = key
        self.file = file
        self.cases = key.cases(assignment)
        self.outcomes: dict[str, dict[int, Outcome]] = {name: {} for name in self.cases}
        self.compared: dict[str, dict[int, Miss | None]] = {
            check.id: {} for check in assignment.spec.checks
        }
        self.timeouts: dict[str, Miss] = {}  # by function, which is not called again
        self.unchecked: set[str] = set()  # checks that wait for a function that they need
        self.runner = runner
        self.second_answers: dict[tuple[str, int], Returned] = {}  # of the cases that were traced
        self._traces: dict[tuple[str, int], Traced] = {}

    def run_ahead(self, calls: Iterable[tuple[str, Arguments]]) -> None:
        """Has a sandbox answer these in one exchange."""
        if isinstance(self.runner, Session):
            self.runner.run_ahead(planned_call(self.assignment, self.file, *call) for call in calls)

    def call(self, function: str, args: Arguments, **options: bool) -> Outcome:
        driver = driver_of(self.assignment, function)
        return self.runner.call(self.file, function, args, driver=driver, **options)

    def outcome(self, function: str, index: int) -> Outcome:
        """Of one case, which is called once however many checks use it."""
        outcomes = self.outcomes[function]
        if index not in outcomes:
            outcomes[index] = self.call(function, self.cases[function][index].args)
        return outcomes[index]

    def cases_of(self, check: Check) -> Iterator[tuple[int, Case]]:
        cases = enumerate(self.cases[check.function])
        return ((index, case) for index, case in cases if check.id in case.checks)

    def checks_of(self, function: str) -> list[Check]:
        return [check for check in self.assignment.spec.checks if check.function == function]

    def misses(self, check: Check) -> list[Miss]:
        """In the order of the cases, so those on fixed cases come first."""
        return [miss for miss in self.compared[check.id].values() if miss]

    def traced(self, function: str, index: int = 0) -> Traced:
        """What ran on one case. Tracing slows code down, so it takes a call of its own."""
        if (function, index) not in self._traces:
            outcome = self.outcomes[function].get(index)
            names = outcome.error.functions if isinstance(outcome, Raised) else []
            if outcome and not is_final(outcome):
                again = self.call(function, self.cases[function][index].args, trace=True)
                names = names + (again.functions if isinstance(again, Returned | Raised) else [])
                if isinstance(again, Returned):
                    self.second_answers[function, index] = again
            self._traces[function, index] = set(names)
        return self._traces[function, index]

    def has_traced(self, code: tuple[str, str]) -> bool:
        """Whether it is known to have run. Only functions that miss are ever traced."""
        return any(code in traced for traced in self._traces.values())


def timed_out(outcome: Outcome) -> bool:
    if isinstance(outcome, Raised):
        return "OutOfTime" in outcome.error.kinds and not outcome.error.lost_name
    return isinstance(outcome, Died) and outcome.reason == "timeout"


def replay_of(assignment: Assignment, check: CheckResult) -> Call | None:
    """The call that lost a check in a student's own run, with its exact arguments."""
    if not check.failure or not check.failure.encoded_args:
        return None
    args = [encode(arg) for arg in decode_trusted(check.failure.encoded_args)]
    names = assignment.spec.functions[check.function].parameters[: len(args)]
    return Call("", check.function, args, names=names, driver=driver_of(assignment, check.function))

"""Decides each check of a submission: run, compare, follow through, diagnose."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from msgspec import Struct

from grader.authoring import Diagnosis
from grader.course.key import Key
from grader.course.model import Assignment, Course
from grader.course.spec import Check
from grader.judge.compare import changed_arguments, compare_fixed_cases, compare_other_cases
from grader.judge.diagnose import Answers, diagnose
from grader.judge.follow_through import Callee, Caller, Inheritance
from grader.judge.plan import Candidates
from grader.judge.run import Miss, Run, Runner, Traced
from grader.sandbox.wire import Raised, Returned


class Verdict(Struct, frozen=True):
    """How one check came out. It is lost if there is a miss."""

    miss: Miss | None = None  # the one to show
    diagnoses: list[Diagnosis] = []
    follows: list[Callee] = []  # whose mistakes it keeps its points under
    broken_by: list[str] = []  # functions that are known to be the cause
    suspects: list[str] = []  # functions that may be
    may_follow: bool = False  # the full install may yet give the points

    @property
    def mistakes(self) -> list[Diagnosis]:
        return [item for item in self.diagnoses if item.mistake]


class Judge:
    """One submission's verdicts, each reached once and only when it is asked for.

    A verdict asks for those of the functions that it calls, in whatever assignment they are. So
    none depends on which assignments are being graded.
    """

    def __init__(
        self,
        course: Course,
        key: Key,
        runner: Runner,
        candidates: Candidates,
    ) -> None:
        self._course = course
        self._key = key
        self._runner = runner
        self._candidates = candidates
        self.runs: dict[tuple[str, str], Run] = {}
        self._answers: dict[tuple[Run, str], Answers] = {}
        self._callers: dict[tuple[Answers, ...], Caller] = {}
        self._verdicts: dict[tuple[Run, str], Verdict] = {}

    def begin(self, assignment: Assignment, file: str) -> Run:
        """Runs a candidate on the fixed cases alone."""
        if (assignment.id, file) not in self.runs:
            run = Run(assignment, self._key, self._runner, file)
            compare_fixed_cases(run)
            self.runs[assignment.id, file] = run
        return self.runs[assignment.id, file]

    def finish(self, assignment: Assignment) -> list[Run]:
        """Runs every candidate on all the cases."""
        runs = [self.begin(assignment, file) for file in self._candidates(assignment.id)]
        for run in runs:
            compare_other_cases(run)
        return runs

    def decide(self, assignment: Assignment) -> list[Run]:
        """Reaches every verdict on every candidate."""
        runs = self.finish(assignment)
        for run, check in itertools.product(runs, assignment.spec.checks):
            self.verdict(run, check)
        return runs

    def verdict(self, run: Run, check: Check) -> Verdict:
        if (entry := (run, check.id)) not in self._verdicts:
            self._verdicts[entry] = Verdict()  # so that functions which call each other end
            try:
                self._verdicts[entry] = self._decide(run, check)
            except BaseException:
                del self._verdicts[entry]
                raise
        return self._verdicts[entry]

    def answers(self, run: Run, function: str) -> Answers:
        if (run, function) not in self._answers:
            self._answers[run, function] = Answers(run, function)
        return self._answers[run, function]

    def _decide(self, run: Run, check: Check) -> Verdict:
        misses = run.misses(check)
        if not misses:
            return Verdict()
        answers = self.answers(run, check.function)
        wrong = [miss for miss in misses if miss.fields]
        misshapen = [it for it in misses if not it.fields and it.index in answers.misshapen]
        if not (wrong := wrong or misshapen):
            return self._apart_from_values(run, check, misses)
        traced = run.traced(check.function, wrong[0].index)
        callees = list(self._wrong_callees(run, check.function, traced))
        # A function's checks share its calls, and so share the work of explaining them.
        called = (answers, *(callee.answers for callee in callees))
        caller = self._callers.setdefault(called, Caller(answers, callees))
        inherited = caller.inheritance(check) if callees else Inheritance()
        others = [miss for miss in misses if not miss.is_only_values]
        if inherited.explains_forms:
            others = [
                it
                for it in others
                if _has_changed(run, check, it) or it.index not in answers.misshapen
            ]
        if inherited.carries and check.follow_through:
            follows = Verdict(follows=inherited.sources)
            return self._apart_from_values(run, check, others) if others else follows

        diagnoses = _diagnoses(answers, check, callees, inherited)
        if not (diagnoses or wrong[0].fields):
            return self._apart_from_values(run, check, misses)
        # A named mistake is shown on a call that displays it, if a fixed one does.
        is_named = any(item.mistake for item in diagnoses)
        telling = wrong if is_named else [miss for miss in misses if _revealed([miss])]
        shown = next((miss for miss in telling[:1] if not miss.case.fresh), misses[0])
        if shown is not wrong[0]:
            diagnoses = [item._replace(detail=None) for item in diagnoses if item.mistake]
        suspects = inherited.sources if inherited.is_settled else callees
        could_carry = check.follow_through and all(callee.carries for callee in callees)
        return Verdict(
            shown,
            _distinct([*diagnoses, *_revealed(misses)]),
            broken_by=[one.answers.function for one in inherited.sources if shown.is_only_values],
            suspects=[one.answers.function for one in suspects if shown.is_only_values],
            may_follow=could_carry and not others and not inherited.is_settled,
        )

    def _apart_from_values(self, run: Run, check: Check, misses: list[Miss]) -> Verdict:
        """The verdict where the values are not in question: on crashes, forms and properties."""
        miss, suspects = misses[0], []
        if isinstance(miss.outcome, Raised):
            frames = set(miss.outcome.error.functions)
            called = self._called(run, check.function, run.traced(check.function, miss.index))
            suspects = [name for theirs, name in called if _could_crash_it(theirs, name, frames)]
        return Verdict(miss, _distinct(_revealed(misses)), suspects=suspects)

    def _wrong_callees(self, run: Run, caller: str, traced: Traced) -> Iterator[Callee]:
        for theirs, function in self._called(run, caller, traced):
            checks = theirs.checks_of(function)
            lost = [one for check in checks if (one := self.verdict(theirs, check)).miss]
            mistakes = _distinct([item for verdict in lost for item in verdict.mistakes])
            has_values = any(miss.fields for one in checks for miss in theirs.misses(one))
            if not lost or not (
                has_values or (mistakes and self.answers(theirs, function).variants)
            ):
                continue
            described = self._course.mistakes(theirs.assignment)
            carries = bool(mistakes) and all(
                item.carries and item.mistake in described and described[item.mistake].carries
                for item in mistakes
            )
            # If another candidate has it right, that one may count, and nothing be charged for it.
            rivals = [] if theirs is run else self.finish(theirs.assignment)
            is_charged = all(any(map(rival.misses, checks)) for rival in rivals)
            yield Callee(self.answers(theirs, function), mistakes, carries and is_charged)

    def _called(self, run: Run, caller: str, traced: Traced) -> Iterator[tuple[Run, str]]:
        """The other graded functions that ran, and that miss. A namesake elsewhere is not one."""
        names = {name.partition(".")[0] for _, name in traced}
        for assignment in self._course.assignments.values():
            for function, defined in assignment.names.items():
                is_here = assignment.id == run.assignment.id
                if (is_here and function == caller) or not names & set(defined):
                    continue
                for theirs in [run] if is_here else self.finish(assignment):
                    if not any(map(theirs.misses, theirs.checks_of(function))):
                        continue
                    own, entries = _entries(run, caller), _entries(theirs, function)
                    is_mutual = own and own <= theirs.traced(function)  # two drivers on one class
                    # A function may use only some of the methods that a class's driver does.
                    is_user = any(name.partition(".")[0] not in defined for _, name in own)
                    shared = any(not name.endswith(".__init__") for _, name in entries & traced)
                    is_called = (entries and entries <= traced) or (
                        is_user and shared and self.answers(theirs, function).variants
                    )
                    if is_called and not is_mutual:
                        yield theirs, function
                        break


def _entries(run: Run, function: str) -> Traced:
    """Where grading a function enters the student's code: itself, or what its driver uses."""
    defined = run.assignment.names[function]
    return {
        (file, name)
        for file, name in run.traced(function)
        if name.partition(".")[0] in defined and "<" not in name
    }


def _has_changed(run: Run, check: Check, miss: Miss) -> bool:
    function, outcome = run.assignment.spec.functions[check.function], miss.outcome
    return isinstance(outcome, Returned) and bool(changed_arguments(function, outcome))


def _could_crash_it(run: Run, function: str, frames: Traced) -> bool:
    """A crash inside a callee that crashes by itself, or after one that returns the wrong form."""
    misses = [miss for check in run.checks_of(function) for miss in run.misses(check)]
    if _entries(run, function) <= frames:
        return any(not isinstance(miss.outcome, Returned) for miss in misses)
    return any(miss.objection and not miss.fields for miss in misses)


def _diagnoses(
    answers: Answers, check: Check, callees: list[Callee], inherited: Inheritance
) -> list[Diagnosis]:
    if not (inherited.sources or inherited.own):
        # Beside an unknown slip in a callee, a pair of known mistakes is too unlikely to seek.
        return diagnose(answers, check, combine=all(callee.mistakes for callee in callees))
    theirs = [item for callee in inherited.sources or callees for item in callee.mistakes]
    # A callee's details are figures from its own cases, and not from this one.
    return [*inherited.own, *(item._replace(detail=None) for item in theirs)]


def _revealed(misses: list[Miss]) -> list[Diagnosis]:
    """The mistakes that broken properties name."""
    objections = (miss.objection for miss in misses if miss.objection)
    return [Diagnosis(objection.mistake) for objection in objections if objection.mistake]


def _distinct(diagnoses: list[Diagnosis]) -> list[Diagnosis]:
    first: dict[str | None, Diagnosis] = {}
    for item in diagnoses:
        first.setdefault(item.mistake, item)
    return list(first.values())

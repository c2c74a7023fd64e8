"""Grades one submission: finds its code, has it judged in a sandbox, and keeps the best file."""

from __future__ import annotations

import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from msgspec.structs import replace

from grader.course.key import Key
from grader.course.model import Assignment, Course
from grader.judge import errors
from grader.judge.failure import Wording
from grader.judge.result import not_graded, not_started, result_of
from grader.judge.run import Runner
from grader.judge.verdict import Candidates, Judge
from grader.results import AssignmentResult, Note
from grader.sandbox.host.launcher import Launcher
from grader.sandbox.host.session import Session
from grader.sandbox.wire import NoVerdict
from grader.submission.code import Layout, SubmittedCode
from grader.submission.read import Files
from grader.submission.source import Source
from grader.text import Text, listed
from grader.values.encoding import encode

_Notes = dict[str, list[Note]]  # by candidate file

# Code such as `np.random.seed = 42` or `np.seterr(all="raise")` changes how other files behave.
# Each assignment then gets its own process, so that no verdict depends on what else is graded.
_SHARED_STATE = re.compile(
    r"^[ \t]*(?!self\.)\w+(?:\.\w+)+[ \t]*=(?!=)"
    r"|\b(?:seterr|setrecursionlimit|setcontext|getcontext|set_option)\("
    r"|(?:filterwarnings|simplefilter)\(.error",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Grader:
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
    ) -> list[AssignmentResult]:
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
        setup = code.setup(self.course.settings.packages, self._fixed_inputs, self.timeout)
        session = Session(self.launcher, *setup, self.budget)
        session.chores = map(self.key.cases, to_run[1:])
        meddles = any(_SHARED_STATE.search(source.text) for source in code.sources.values())
        for together in [[item] for item in to_run] if meddles else [to_run]:
            with session:
                results |= self._in_one_process(session, together, readable, code.sources)
        return [results[item.id] for item in assignments]

    def _in_one_process(
        self,
        session: Session,
        assignments: list[Assignment],
        candidates: Candidates,
        sources: Mapping[str, Source],
    ) -> dict[str, AssignmentResult]:
        judge = Judge(self.course, self.key, session, candidates)
        wording = Wording(self.course, sources, self.timeout, self.hidden)
        notes: dict[str, _Notes] = {}
        results: dict[str, AssignmentResult] = {}

        def begin(item: Assignment) -> None:
            notes[item.id] = self._begin(judge, session, item, candidates(item.id), sources)

        def report(item: Assignment) -> None:
            best = _best(judge, item, wording)
            own = [*best.notes, *notes[item.id].get(best.file or "", [])]
            results[item.id] = replace(best, notes=own, confined=session.confined)

        # Every fixed case is run before the first hidden one is sent, and every verdict is reached
        # before the first explanation is sought, which takes a new process.
        for step, item in itertools.product((begin, judge.decide, report), assignments):
            try:
                if item.id not in results:
                    step(item)
            except NoVerdict as failure:
                results[item.id] = _without_verdict(item, failure)
        return results

    def _begin(
        self,
        judge: Judge,
        session: Session,
        item: Assignment,
        files: Sequence[str],
        sources: Mapping[str, Source],
    ) -> _Notes:
        """Makes the calls on fixed cases, and notes the statements that were skipped on the way."""
        notes = {}
        for file in files:
            earlier = set(session.failed_statements)
            run = judge.begin(item, file)
            skipped = {
                line: problem
                for line, problem in session.failed_statements.items()
                if line not in earlier or line[0] == file
            }
            outcomes = [each for by_case in run.outcomes.values() for each in by_case.values()]
            notes[file] = errors.skipped_notes(skipped, outcomes, sources, self.timeout)
        return notes

    @cached_property
    def _fixed_inputs(self) -> bytes:
        return encode(self.course.fixed_inputs())


def judge(
    course: Course,
    key: Key,
    runner: Runner,
    assignments: Sequence[Assignment],
    candidates: Candidates,
    sources: Mapping[str, Source] | None = None,
    timeout: float = 5,
) -> list[AssignmentResult]:
    """Grades code that is already loaded: a student's live functions, or a changed reference."""
    verdicts = Judge(course, key, runner, candidates)
    wording = Wording(course, sources or {}, timeout, hidden=False)
    results = []
    for assignment in assignments:
        try:
            results.append(_best(verdicts, assignment, wording))
        except NoVerdict as failure:
            results.append(_without_verdict(assignment, failure))
    return results


def _best(judge: Judge, assignment: Assignment, wording: Wording) -> AssignmentResult:
    """Of several candidate files the best counts, and on a tie the likeliest."""
    runs = judge.decide(assignment) if assignment.spec.checks else []
    results = [result_of(run, judge, wording) for run in runs]
    if not results:
        return not_started(assignment)
    best = max(results, key=lambda result: result.earned)
    if not (others := [run.file for run in runs if run.file != best.file]):
        return best
    names = listed(others)
    said = Text(
        f"Several files hold {assignment.id}. {best.file} counts, as {names.en} did no better.",
        f"有多个文件含有 {assignment.id}。以 {best.file} 为准，{names.zh} 的得分不比它高。",
    )
    return replace(best, notes=[Note(said)])


def _without_verdict(assignment: Assignment, failure: NoVerdict) -> AssignmentResult:
    return replace(not_graded(assignment, failure.text), no_verdict=failure.text)

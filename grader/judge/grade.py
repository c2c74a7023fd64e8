"""Grades one submission: finds its code, has it judged in a sandbox, and keeps the best file."""

from __future__ import annotations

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
from grader.submission.code import SubmittedCode
from grader.submission.read import Files
from grader.submission.source import Source
from grader.text import Text, listed
from grader.values.encoding import encode

_Notes = dict[str, list[Note]]  # by candidate file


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
        self, files: Files, assignments: Sequence[Assignment], only_file: str | None = None
    ) -> list[AssignmentResult]:
        code = SubmittedCode(files, self.course)

        @cache
        def found(id: str) -> list[Source]:
            own = code.candidates(id, among=[only_file]) if only_file else []
            return own or code.candidates(id)

        def readable(id: str) -> list[str]:
            return [source.file for source in found(id) if not source.unreadable]

        begun = [
            item
            for item in assignments
            if item.spec.checks and code.candidates(item.id, [only_file] if only_file else None)
        ]
        results = {item.id: not_started(item) for item in assignments if item not in begun}
        setup = code.setup(self.course.settings.packages, self._fixed_inputs, self.timeout)
        wording = Wording(self.course, code.sources, self.timeout, self.hidden)
        with Session(self.launcher, *setup, self.budget) as session:
            judge = Judge(self.course, self.key, session, readable, code.sources)
            notes: dict[str, _Notes] = {}
            # All that a student will be shown is collected before the first hidden call is sent.
            for item in begun:
                if not readable(item.id) and (why := found(item.id)[0].unreadable):
                    results[item.id] = replace(not_graded(item, why), needs_a_person=why)
                    continue
                try:
                    notes[item.id] = self._begin(judge, session, item, readable(item.id), wording)
                except NoVerdict as failure:
                    results[item.id] = _without_verdict(item, failure)
            for item in (item for item in begun if item.id in notes):
                result = _best(judge, item, wording)
                own = notes[item.id].get(result.file or "", [])
                results[item.id] = replace(
                    result, notes=[*result.notes, *own], confined=session.confined
                )
        return [results[item.id] for item in assignments]

    def _begin(
        self, judge: Judge, session: Session, item: Assignment, files: list[str], wording: Wording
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
            notes[file] = errors.skipped_notes(skipped, outcomes, wording.sources, self.timeout)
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
    verdicts = Judge(course, key, runner, candidates, sources or {})
    wording = Wording(course, sources or {}, timeout, hidden=False)
    return [_best(verdicts, assignment, wording) for assignment in assignments]


def _best(judge: Judge, assignment: Assignment, wording: Wording) -> AssignmentResult:
    """Of several candidate files the best counts, and on a tie the likeliest."""
    try:
        runs = judge.finish(assignment) if assignment.spec.checks else []
        results = [result_of(run, judge, wording) for run in runs]
    except NoVerdict as failure:
        return _without_verdict(assignment, failure)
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
    return replace(best, other_files=others, notes=[Note(said)])


def _without_verdict(assignment: Assignment, failure: NoVerdict) -> AssignmentResult:
    return replace(not_graded(assignment, failure.text), no_verdict=failure.text)

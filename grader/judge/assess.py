"""Has each candidate file of some assignments judged, and keeps the best."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from grader.course.key import Key
from grader.course.model import Assignment, Course
from grader.judge import errors
from grader.judge.failure import Wording
from grader.judge.plan import Candidates
from grader.judge.points import not_graded, not_started
from grader.judge.result import result_of
from grader.judge.run import Run, Runner
from grader.judge.verdict import Judge
from grader.results import AssignmentResult, Note
from grader.sandbox.host.session import Session
from grader.sandbox.wire import NoVerdict
from grader.submission.source import Source
from grader.text import Text, listed


def assess(
    course: Course,
    key: Key,
    runner: Runner,
    assignments: Sequence[Assignment],
    candidates: Candidates,
    sources: Mapping[str, Source] | None = None,
    timeout: float = 5,
    hidden: bool = False,
) -> list[AssignmentResult]:
    """The code runs in a sandbox, or is a student's live functions or a changed reference."""
    judge = Judge(course, key, runner, candidates)
    wording = Wording(course, sources or {}, timeout, hidden, judge.runs.values())
    notes: dict[tuple[str, str | None], list[Note]] = {}  # by assignment and file
    results = {item.id: not_started(item) for item in assignments if not item.spec.checks}

    def begin(item: Assignment) -> None:
        for file in candidates(item.id):
            notes[item.id, file] = _skipped_statements(judge.begin(item, file), wording)

    def report(item: Assignment) -> None:
        best = _best(judge, item, wording)
        results[item.id] = replace(best, notes=best.notes + notes.get((item.id, best.file), []))

    # Every fixed case is run before the first hidden one is sent, and every verdict is reached
    # before the first explanation is sought, which takes a new process.
    for step, item in itertools.product((begin, judge.decide, report), assignments):
        try:
            if item.id not in results:
                step(item)
        except NoVerdict as failure:
            results[item.id] = replace(not_graded(item, failure.text), no_verdict=failure.text)
    return [results[item.id] for item in assignments]


def _skipped_statements(run: Run, wording: Wording) -> list[Note]:
    if not isinstance(run.runner, Session):
        return []
    skipped = run.runner.skipped(run.file, run.cases)
    outcomes = [each for by_case in run.outcomes.values() for each in by_case.values()]
    return errors.skipped_notes(skipped, outcomes, wording.sources, wording.timeout)


def _best(judge: Judge, assignment: Assignment, wording: Wording) -> AssignmentResult:
    """Of several candidate files the best counts, and on a tie the likeliest."""
    runs = judge.decide(assignment)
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

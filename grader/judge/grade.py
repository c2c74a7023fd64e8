"""Grades one submission: finds the code, runs the visible cases and then the rest, and judges."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from grader.course.key import Key
from grader.course.model import Assignment, Course
from grader.judge import errors
from grader.judge.trial import Trial
from grader.judge.verdict import Verdicts, lost, result_of
from grader.results import AssignmentResult, Failure, Note, Status
from grader.sandbox import wire
from grader.sandbox.host.launcher import Launcher
from grader.sandbox.host.session import Died, Session
from grader.submission.locate import candidates
from grader.submission.read import Files
from grader.submission.source import Source, read_sources
from grader.text import Text, sentences
from grader.values.encoding import encode

_NOTES_PER_ASSIGNMENT = 8

_Problems = Mapping[wire.Line, wire.Error | Died]


@dataclass(frozen=True)
class Grader:
    """With `hidden`, nothing in a result comes from the cases that were drawn from the seed."""

    course: Course
    key: Key
    launcher: Launcher
    timeout: float
    hidden: bool = False

    def grade(
        self, files: Files, assignments: Sequence[Assignment], only_file: str | None = None
    ) -> list[AssignmentResult]:
        sources = read_sources(files)
        found = candidates(sources.values(), self.course)
        aliases = {id: options[0].file for id, options in found.items() if len(options) == 1}
        if only_file:
            found = candidates([sources[only_file]], self.course)
            aliases |= {id: only_file for id in aliases if sources[only_file] in found[id]}
        results = {item.id: _without_running(item, found[item.id]) for item in assignments}
        to_run = [item for item in assignments if results[item.id] is None]

        texts = {name: source.text.encode(errors="replace") for name, source in sources.items()}
        with Session(self.launcher, files | texts, self._setup(sources, aliases)) as session:
            trials = [Trial(item, self.key, session, found[item.id][0].file) for item in to_run]
            notes = self._run(trials, session, sources)

        verdicts = Verdicts(self.course, self.key, sources, trials, self.timeout, self.hidden)
        for trial in trials:
            id = trial.assignment.id
            results[id] = replace(verdicts.of(trial), notes=notes[id], confined=session.confined)
        return [result for result in results.values() if result]

    def _run(
        self, trials: list[Trial], session: Session, sources: Mapping[str, Source]
    ) -> dict[str, list[Note]]:
        """All that a student will be shown is collected before the first hidden call is sent."""
        notes = {}
        for trial in trials:
            earlier = set(session.failed_statements)
            trial.run(fresh=False, visible=True)
            own = {
                line: problem
                for line, problem in session.failed_statements.items()
                if line not in earlier or line[0] == trial.file
            }
            notes[trial.assignment.id] = self._notes(own, sources)
        for trial in trials:
            trial.run(fresh=True, visible=not self.hidden)
            trial.run_dependent_checks()
        return notes

    def _notes(self, problems: _Problems, sources: Mapping[str, Source]) -> list[Note]:
        skipped = Text("Skipped, at no cost.", "已跳过，不扣分。")
        notes = []
        for line, problem in problems.items():
            if isinstance(problem, Died):
                why = errors.describe_death(problem, self.timeout)
            elif not problem.lost_name:  # else it only follows from a failure told already
                why = errors.describe_error(problem, sources, self.timeout)
            else:
                continue
            notes.append(Note(sentences([skipped, why]), errors.place_of(line, sources)))
        return notes[:_NOTES_PER_ASSIGNMENT]

    def _setup(self, sources: Mapping[str, Source], aliases: dict[str, str]) -> wire.Setup:
        cells = {name: [first for first, _ in source.cells] for name, source in sources.items()}
        packages = self.course.settings.packages
        return wire.Setup(b"", cells, aliases, [], packages, self._fixed_inputs, self.timeout)

    @cached_property
    def _fixed_inputs(self) -> bytes:
        return encode(self.course.fixed_inputs())


def _without_running(assignment: Assignment, options: list[Source]) -> AssignmentResult | None:
    """The result where there is not exactly one file that can be read."""
    problem = options[0].unreadable if options else None
    if len(options) > 1:
        problem = errors.describe_clash(assignment.id, options)
    elif options and not problem:
        return None
    status: Status = "error" if problem else "missing"
    checks = []
    for check in assignment.spec.checks:
        signature = assignment.spec.signature(check.function)
        not_started = Text(
            f"Not started: write {signature} in {assignment.id}.py.",
            f"尚未开始：请在 {assignment.id}.py 中编写 {signature}。",
        )
        checks.append(lost(check, status, Failure(problem or not_started)))
    return replace(result_of(assignment, checks, started=bool(problem)), needs_a_person=problem)

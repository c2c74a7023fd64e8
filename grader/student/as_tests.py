"""Shows each check to pytest as a test, in place of the tests that it would have collected."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from grader.course.load import load_course
from grader.course.model import Course
from grader.defaults import SEED, TIMEOUT
from grader.judge.run import replay_of
from grader.report.record import with_messages
from grader.report.self_check import SelfCheck
from grader.results import AssignmentResult, CheckResult
from grader.sandbox.host.launcher import Launcher
from grader.student.check import Checker, NoScore, Work, read_work
from grader.student.debug import loaded
from grader.text import Language, UserError, default_language, printable


@dataclass(frozen=True)
class _Run:
    course: Course
    work: Work
    outcome: SelfCheck
    language: Language


_RUN = pytest.StashKey[_Run]()


class CheckItem(pytest.Item):
    def __init__(
        self, *, assignment: AssignmentResult, check: CheckResult, message: str, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self._assignment, self._check, self._message = assignment, check, message

    def runtest(self) -> None:
        if self._check.status == "passed":
            return
        failure = pytest.fail.Exception(self._message, pytrace=False)
        run = self.config.stash[_RUN]
        assignment = run.course.assignments[self._assignment.id]
        has_call = self._check.failure and self._check.failure.call
        call = replay_of(assignment, self._check) if has_call else None
        if call and self.config.getoption("usepdb", False):
            with loaded(run.course, run.work, str(self._assignment.file)) as student:
                # The debugger stops at the traceback's end: where their code raised or returned.
                failure = failure.with_traceback(student.replay(assignment, call).stop)
        raise failure

    def reportinfo(self) -> tuple[Path, int, str]:
        place = self._check.failure.place if self._check.failure else None
        return self.path, place.line - 1 if place else 0, self.name


@pytest.hookimpl(tryfirst=True)
def pytest_make_collect_report(collector: pytest.Collector) -> pytest.CollectReport | None:
    if not isinstance(collector, pytest.Session):
        return None
    collector.config.stash[_RUN] = run = _check(collector.config)
    # An editor runs one test by passing its id.
    wanted = {
        argument.rpartition("::")[2] for argument in collector.config.args if "::" in argument
    }
    items = [item for item in _items(collector, run) if not wanted or item.name in wanted]
    return pytest.CollectReport(collector.nodeid, "passed", None, list(items))


def pytest_terminal_summary(
    terminalreporter: pytest.TerminalReporter, config: pytest.Config
) -> None:
    """What belongs to no failing test: the files that counted, follow-through, written parts."""
    if run := config.stash.get(_RUN, None):
        outcome = run.outcome
        notes = [note.text for note in outcome.notes if not note.place]
        for text in (*outcome.graded_files(), *notes, *outcome.credits, *outcome.lacking()):
            terminalreporter.write_line(printable(text[run.language]))


def _check(config: pytest.Config) -> _Run:
    option = config.option
    language = option.grade_lang or default_language()
    only = option.grade_only.replace(",", " ").split()
    seed = SEED if option.grade_seed is None else abs(option.grade_seed)
    try:
        with Launcher() as launcher:
            course = load_course(Path(option.grade_course) if option.grade_course else None)
            work = read_work(Path(option.grade).resolve(), course)
            outcome = Checker(course, launcher, seed, TIMEOUT).check(work, only)
    except NoScore as error:
        pytest.exit(error.text[language], returncode=2)
    except UserError as error:
        raise pytest.UsageError(error.text[language]) from None
    return _Run(course, work, outcome, language)


def _items(session: pytest.Session, run: _Run) -> Iterator[pytest.Item]:
    result = run.outcome.result
    worded = with_messages(result, run.language).assignments
    for assignment, with_words in zip(result.assignments, worded, strict=True):
        name = run.work.only_file or assignment.file or f"{assignment.id}.py"
        file = run.work.folder / name
        shown = Path(os.path.relpath(file, session.config.rootpath)).as_posix()
        for check, told in zip(assignment.checks, with_words.checks, strict=True):
            name = f"{assignment.id}-{check.id}"
            item = CheckItem.from_parent(
                session,
                name=name,
                nodeid=f"{shown}::{name}",
                path=file,
                assignment=assignment,
                check=check,
                message=told.message,
            )
            if assignment not in run.outcome.judged:
                item.add_marker(pytest.mark.skip(reason=told.message))
            yield item

"""Shows each check to pytest as a test, in place of the tests that it would have collected."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import pytest

from grader.course.load import load_course
from grader.defaults import SEED, TIMEOUT
from grader.report.record import with_messages
from grader.results import CheckResult
from grader.sandbox.host.launcher import Launcher
from grader.student.check import self_check
from grader.text import UserError, default_language


class CheckItem(pytest.Item):
    def __init__(self, *, check: CheckResult, counts: bool, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._check = check
        if not counts:
            self.add_marker(pytest.mark.skip(reason=check.message))

    def runtest(self) -> None:
        if self._check.status != "passed":
            pytest.fail(self._check.message, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        place = self._check.failure.place if self._check.failure else None
        return self.path, place.line - 1 if place else 0, self.name


@pytest.hookimpl(tryfirst=True)
def pytest_make_collect_report(collector: pytest.Collector) -> pytest.CollectReport | None:
    if not isinstance(collector, pytest.Session):
        return None
    # An editor runs one test by passing its id.
    wanted = {
        argument.rpartition("::")[2] for argument in collector.config.args if "::" in argument
    }
    items = [item for item in _items(collector) if not wanted or item.name in wanted]
    return pytest.CollectReport(collector.nodeid, "passed", None, list(items))


def _items(session: pytest.Session) -> list[pytest.Item]:
    option = session.config.option
    language = option.grade_lang or default_language()
    path = Path(option.grade).resolve()
    only = option.grade_only.replace(",", " ").split()
    seed = SEED if option.grade_seed is None else abs(option.grade_seed)
    try:
        with Launcher() as launcher:
            course = load_course(Path(option.grade_course) if option.grade_course else None)
            outcome = self_check(course, path, launcher, only, seed, TIMEOUT)
    except UserError as error:
        raise pytest.UsageError(error.text[language]) from None
    counting = {assignment.id for assignment in outcome.judged}
    items: list[pytest.Item] = []
    for assignment in with_messages(outcome.result, language).assignments:
        file = path if path.is_file() else path / (assignment.file or f"{assignment.id}.py")
        shown = Path(os.path.relpath(file, session.config.rootpath)).as_posix()
        for check in assignment.checks:
            name = f"{assignment.id}-{check.id}"
            items.append(
                CheckItem.from_parent(
                    session,
                    name=name,
                    nodeid=f"{shown}::{name}",
                    path=file,
                    check=check,
                    counts=assignment.id in counting,
                )
            )
    return items

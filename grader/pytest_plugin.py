"""`pytest --grade PATH`. Every pytest run loads this file, so it imports nothing until asked."""

from __future__ import annotations

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("grader", "homework checks")
    group.addoption("--grade", metavar="PATH", help="run the checks of this submission as tests")
    group.addoption("--grade-only", metavar="IDS", default="", help="as `grader check --only`")
    group.addoption("--grade-seed", type=int, metavar="N", help="as `grader check --seed`")
    group.addoption("--grade-lang", choices=["en", "zh"], help="as `grader check --lang`")
    group.addoption("--grade-course", metavar="DIR", help="as `grader check --course`")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("grade"):
        config.pluginmanager.import_plugin("grader.student.as_tests")

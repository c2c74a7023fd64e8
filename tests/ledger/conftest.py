import contextlib

import pytest

from tests.ledger.classes import Class, write_two_written_parts


@pytest.fixture(scope="session")
def arithmetic(tmp_path_factory):
    return write_two_written_parts(tmp_path_factory.mktemp("course"))


@pytest.fixture
def term(tmp_path, arithmetic, launcher, monkeypatch):
    """A class with nothing in it yet. Its runs share one fork server, which is slow to start."""
    shared = contextlib.nullcontext(launcher)
    monkeypatch.setattr("grader.sandbox.host.launcher.Launcher", lambda: shared)
    return Class(tmp_path, arithmetic)

"""Calls that are sent together come out as they would one at a time."""

import pytest

from grader.sandbox.host.launcher import Launcher
from grader.sandbox.host.session import Session
from grader.sandbox.wire import Died, Raised, Setup

CODE = """
import os
seen = []
def note(x):
    seen.append(x)
    if x == "exit": os._exit(3)
    if x == "recurse": raise RecursionError
    if x == "raise": raise ValueError
    return seen
def long(x): return x
"""


@pytest.fixture(scope="module", params=[True, False], ids=["default", "spawned"])
def launcher(request):
    with Launcher() if request.param else Launcher(fork=False) as launcher:
        yield launcher


@pytest.fixture
def session(launcher):
    setup = Setup(b"", {"a.py": []}, {}, [], [], b"", 5, {"a.py": CODE})
    with Session(launcher, {"a.py": CODE.encode()}, setup) as session:
        yield session


def queued(session, *values, function="note"):
    return [session.queue("a.py", function, {"x": value}, None) for value in values]


def test_they_run_in_order_and_past_an_ordinary_error(session):
    first, second, third = queued(session, 1, "raise", 3)
    assert third().value == [1, "raise", 3]
    assert first().value == [1]
    assert isinstance(second(), Raised)


def test_a_later_input_waits_until_all_that_was_sent_is_answered(session):
    first, second = queued(session, 1, 2)
    first()
    [hidden] = queued(session, "exit")
    assert isinstance(hidden(), Died)
    assert second().value == [1, 2]


def test_those_after_a_costly_failure_run_only_if_they_are_asked_for(session):
    failing, _, last = queued(session, "recurse", 2, 3)
    assert isinstance(failing(), Raised)
    assert last().value == ["recurse", 3]


def test_a_death_is_charged_to_its_own_call(session):
    before, fatal, after = queued(session, 1, "exit", 3)
    assert (before().value, fatal(), after().value) == ([1], Died("exit", 3), [3])


def test_more_than_a_pipe_holds_goes_each_way(session):
    texts = [letter * 500_000 for letter in "abc"]
    outcomes = queued(session, *texts, function="long")
    assert outcomes[0]().value == texts[0]
    assert session.call("a.py", "long", [texts[1]]).value == texts[1]
    assert outcomes[2]().value == texts[2]

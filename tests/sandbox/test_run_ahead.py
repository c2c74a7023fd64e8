"""Calls that are sent together come out as they would one at a time."""

import pytest

from grader.sandbox.host.launcher import Launcher
from grader.sandbox.host.session import PlannedCall, Session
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
def also(x): return note(x)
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


def run_ahead(session, *values, function="note"):
    session.run_ahead(PlannedCall("a.py", function, {"x": value}, None) for value in values)


def ask(session, value, function="note"):
    return session.call("a.py", function, {"x": value})


def test_they_run_in_order_and_past_an_ordinary_error(session):
    run_ahead(session, 1, "raise", 3)
    assert ask(session, 3).value == [1, "raise", 3]
    assert ask(session, 1).value == [1]
    assert isinstance(ask(session, "raise"), Raised)


def test_each_outcome_is_given_once_and_a_repeat_is_a_new_call(session):
    run_ahead(session, 1, 2)
    run_ahead(session, 1, 2)
    assert [ask(session, 1).value for _ in range(2)] == [[1], [1, 2, 1]]


def test_a_later_input_cannot_touch_what_was_run_ahead(session):
    run_ahead(session, 1, 2)
    assert isinstance(ask(session, "exit"), Died)
    assert ask(session, 2).value == [1, 2]


def test_those_after_a_costly_failure_run_only_if_they_are_asked_for(session):
    calls = [("note", "recurse"), ("note", 2), ("also", 4)]
    session.run_ahead(PlannedCall("a.py", function, {"x": x}, None) for function, x in calls)
    run_ahead(session, 2, 3)
    assert isinstance(ask(session, "recurse"), Raised)
    assert ask(session, 3).value == ["recurse", 4, 3]
    assert ask(session, 4, "also").value == ["recurse", 4]


def test_a_death_is_charged_to_its_own_call(session):
    run_ahead(session, 1, "exit", 3)
    outcomes = [ask(session, value) for value in (1, "exit", 3)]
    assert (outcomes[0].value, outcomes[1], outcomes[2].value) == ([1], Died("exit", 3), [3])


def test_more_than_a_pipe_holds_goes_each_way(session):
    texts = [letter * 500_000 for letter in "abc"]
    run_ahead(session, *texts, function="long")
    assert [ask(session, text, "long").value for text in texts] == texts

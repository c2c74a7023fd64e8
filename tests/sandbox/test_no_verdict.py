"""What the machine does to a student's process is never held against their code."""

import contextlib
import errno
import os
import signal
import sys
import threading
import time
from pathlib import Path

import pytest

from grader.sandbox.host import watchdog
from grader.sandbox.host.launcher import Launcher
from grader.sandbox.host.session import Session
from grader.sandbox.wire import Died, NoVerdict, Returned, Setup
from tests.support import HW04

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

CODE = """
import os, time
def pid(): return os.getpid()
def wait(): time.sleep(1000)
def hang_up(): os.closerange(3, 64); time.sleep(1000)
def write(): raise OSError(28, "No space left on device")
"""


def session(launcher, code=CODE, timeout=5, budget=None):
    setup = Setup(b"", {"a.py": []}, {}, [], [], b"", timeout, {"a.py": code})
    return Session(launcher, {"a.py": code.encode()}, setup, budget)


@contextlib.contextmanager
def soon(pid, number):
    timer = threading.Timer(0.1, os.kill, [pid, number])
    timer.start()
    yield
    timer.join()


@on_linux
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGINT"])
@pytest.mark.parametrize("fork", [True, False])
def test_a_process_that_is_killed_from_outside(name, fork):
    with Launcher(fork=fork) as launcher, session(launcher) as running:
        pid = running.call("a.py", "pid", []).value
        with soon(pid, getattr(signal, name)), pytest.raises(NoVerdict, match=name):
            running.call("a.py", "wait", [])
        assert isinstance(running.call("a.py", "pid", []), Returned)


@on_linux
def test_branches_work_side_by_side_and_one_whose_server_is_killed_starts_its_own():
    code = CODE + "def server(): return os.getppid()"
    with (
        Launcher() as trunk,
        Launcher(trunk=trunk) as left,
        Launcher(trunk=trunk) as right,
        session(left, code) as one,
        session(right, code) as other,
    ):
        killed, kept = (it.call("a.py", "server", []).value for it in (one, other))
        with soon(killed, signal.SIGKILL), pytest.raises(NoVerdict, match="SIGKILL"):
            one.call("a.py", "wait", [])
        assert one.call("a.py", "server", []).value not in (killed, kept)
        assert other.call("a.py", "server", []).value == kept


@on_linux
def test_code_that_hangs_up_does_not_pass_for_that(launcher):
    with session(launcher) as running:
        assert running.call("a.py", "hang_up", []) == Died("exit", 0)


@on_linux
def test_a_process_that_gets_no_cpu_is_not_timed_out(launcher, monkeypatch):
    monkeypatch.setattr(watchdog, "wall_clock", lambda timeout: 0.15)
    with session(launcher) as running:
        os.kill(running.call("a.py", "pid", []).value, signal.SIGSTOP)
        time.sleep(0.05)
        with pytest.raises(NoVerdict, match="too busy"):
            running.call("a.py", "pid", [])
        assert running.call("a.py", "wait", []).reason == "timeout"


def test_a_full_disk(grade, launcher, monkeypatch):
    with session(launcher) as running, pytest.raises(NoVerdict, match="temporary folder"):
        running.call("a.py", "write", [])

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        assert "No space left" in grade(HW04).no_verdict.en
    assert grade(HW04).earned == 8


def test_a_budget_ends_a_submission_of_many_sleeps(launcher):
    with session(launcher, CODE + "wait()\n" * 25, budget=0.5) as running:
        for function in ("pid", "wait"):
            with pytest.raises(NoVerdict) as spent:
                running.call("a.py", function, [])
            assert spent.value.out_of_budget

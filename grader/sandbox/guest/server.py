"""The interpreter that students' processes come from. It never sees the course or a seed.

On Linux it stays, and forks once for each process. Elsewhere it becomes the one process itself.
"""

from __future__ import annotations

import contextlib
import gc
import os
import signal
import socket
import sys
import time
from pathlib import Path
from typing import NoReturn

import msgspec
import numpy as np

from grader.sandbox import channel
from grader.sandbox.guest import habits, worker
from grader.sandbox.guest.packages import Gate
from grader.sandbox.guest.resources import limit_resources
from grader.sandbox.limits import BRANCH, SECONDS_TO_EXIT
from grader.sandbox.wire import Start, Started

# Often imported by students, and slow enough to be worth loading once for all their processes.
_COMMON = ["numpy.ma", "numpy.polynomial", "numpy.typing", "dataclasses", "statistics"]


def become_worker() -> NoReturn:
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    _silence_standard_streams()
    gate = Gate()
    habits.install()
    start = msgspec.msgpack.decode(channel.receive(reader), type=Start)
    _load_packages(start, gate)
    _enter_scratch(start)
    limit_resources()
    channel.send(writer, Started(os.getpid(), confined=False))
    worker.serve(reader, writer, gate)


if sys.platform == "linux":
    from grader.sandbox.guest.confine import Jail

    def fork_workers(for_many: bool) -> NoReturn:
        """For each request: fork, wait for the word to stop, and report the exit code."""
        # Whatever the grader's shell left open. Conda's Python closes a range one by one.
        os.closerange(3, max(int(it.name) for it in Path("/proc/self/fd").iterdir()) + 1)
        control = socket.socket(fileno=os.dup(0))
        _silence_standard_streams()
        os.setsid()
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
        np.linalg.solve(np.eye(2), np.random.default_rng(0).normal(size=2))  # loads them, once
        if for_many:
            for module in _COMMON:
                __import__(module)
            from grader.sandbox.guest.rehearsal import rehearse

            rehearse()
        jail = Jail()
        gate = Gate()
        habits.install()
        start: Start | None = None
        with contextlib.suppress(ConnectionError):
            while (request := socket.recv_fds(control, 1 << 16, 1))[0]:
                message, (descriptor,), *_ = request
                if message != BRANCH:
                    start = msgspec.msgpack.decode(message, type=Start)
                    _load_packages(start, gate)
                    _run_worker(start, descriptor, control, jail, gate)
                    continue
                if os.fork() == 0:  # a branch goes on in this loop, for another grader process
                    os.dup2(descriptor, control.fileno(), inheritable=False)
                os.close(descriptor)
        if start and (folder := Path(os.fsdecode(start.scratch))).exists():
            # The grader was killed, and could not tidy up.
            from grader.sandbox.scratch import remove

            remove(folder)
        with contextlib.suppress(ChildProcessError):
            while os.wait():
                pass
        os._exit(0)

    def _run_worker(
        start: Start, descriptor: int, control: socket.socket, jail: Jail, gate: Gate
    ) -> None:
        jail.prepare(os.fsdecode(start.scratch), gate.packages.paths, start.system_calls)
        gc.freeze()  # or the child's first collection would copy every page
        if (pid := os.fork()) == 0:
            try:
                control.close()
                _enter_child(start, descriptor, jail, gate)
            finally:
                os._exit(1)
        os.close(descriptor)
        try:
            has_ended = control.recv(1) == b"?" and _ends_by_itself(pid)
        finally:
            for kill in (os.kill, os.killpg):
                with contextlib.suppress(ProcessLookupError):
                    kill(pid, signal.SIGKILL)
            status = os.waitpid(pid, 0)[1]
        control.send(str(os.waitstatus_to_exitcode(status) if has_ended else 0).encode())

    def _ends_by_itself(pid: int) -> bool:
        """Only then is its exit code its own, and not that of our signal."""
        deadline = time.monotonic() + SECONDS_TO_EXIT
        while not os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
            if time.monotonic() > deadline:
                return False
            time.sleep(0.001)
        return True

    def _enter_child(start: Start, descriptor: int, jail: Jail, gate: Gate) -> NoReturn:
        reader, writer = os.fdopen(descriptor, "rb"), os.fdopen(descriptor, "wb", closefd=False)
        os.setpgid(0, 0)
        _enter_scratch(start)
        limit_resources()
        jail.enter(start.user)
        channel.send(writer, Started(os.getpid(), jail.is_complete))
        worker.serve(reader, writer, gate)


def _silence_standard_streams() -> None:
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)
    os.close(null)


def _load_packages(start: Start, gate: Gate) -> None:
    gate.allow(start.packages)
    if start.inspects:  # under confinement, none of the grader's own files can be read
        __import__("grader.sandbox.guest.clues.repairs")
    for package in start.preload:
        if habits.is_preloaded(package, start.packages):
            with contextlib.suppress(ImportError):  # the grader hears of it by being asked again
                habits.preload(package)


def _enter_scratch(start: Start) -> None:
    folder = os.fsdecode(start.scratch)
    os.chdir(folder)
    os.environ.update(HOME=folder, TMPDIR=folder)
    if tempfile := sys.modules.get("tempfile"):
        vars(tempfile)["tempdir"] = folder
    sys.dont_write_bytecode = True

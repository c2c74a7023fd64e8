"""The interpreter that students' processes come from. It never sees the course or a seed.

On Linux it stays, and forks once for each process. Elsewhere it becomes the one process itself.
"""

from __future__ import annotations

import contextlib
import gc
import importlib
import os
import signal
import socket
import sys
from pathlib import Path
from typing import NoReturn

import msgspec
import numpy as np

from grader.sandbox import channel
from grader.sandbox.guest import worker
from grader.sandbox.limits import limit_resources
from grader.sandbox.wire import Start

# What students use of a package, where importing the package alone does not bring it.
_MODULES = {"matplotlib": ["matplotlib.pyplot", "matplotlib.backends.backend_agg", "fontTools"]}
# Often imported by students, and slow enough to be worth loading once for a whole class.
_COMMON = ["numpy.ma", "numpy.polynomial", "numpy.typing", "statistics"]


def become_worker() -> NoReturn:
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    _silence_standard_streams()
    start = msgspec.msgpack.decode(channel.receive(reader), type=Start)
    _preload(start.packages)
    _enter_scratch(start)
    limit_resources()
    channel.send(writer, False)
    worker.serve(reader, writer)


if sys.platform == "linux":
    from grader.sandbox.guest import confine

    def fork_workers() -> NoReturn:
        """For each request: fork, wait for the word to stop, and report the exit code."""
        control = socket.socket(fileno=os.dup(0))
        _silence_standard_streams()
        np.linalg.solve(np.eye(2), np.random.default_rng(0).normal(size=2))  # loads them, once
        jail = None if confine.why_unavailable() else confine.Jail()
        start = None
        with contextlib.suppress(ConnectionError):
            while (request := socket.recv_fds(control, 1 << 16, 1))[0]:
                if start:  # not before the first, which is all that `check` waits for
                    _preload(_COMMON)
                start = msgspec.msgpack.decode(request[0], type=Start)
                _run_worker(start, request[1][0], control, jail)
        if start:  # the grader was killed, and could not tidy up
            from grader.sandbox.host.scratch import remove

            remove(Path(os.fsdecode(start.scratch)))
        os._exit(0)

    def _run_worker(
        start: Start, descriptor: int, control: socket.socket, jail: confine.Jail | None
    ) -> None:
        _preload(start.packages)
        if jail:
            jail.prepare(os.fsdecode(start.scratch))
        gc.freeze()  # or the child's first collection would copy every page
        if (pid := os.fork()) == 0:
            try:
                control.close()
                _enter_child(start, descriptor, jail)
            finally:
                os._exit(1)
        os.close(descriptor)
        try:
            control.recv(1)
        finally:
            for kill in (os.kill, os.killpg):
                with contextlib.suppress(ProcessLookupError):
                    kill(pid, signal.SIGKILL)
            status = os.waitpid(pid, 0)[1]
        control.send(str(os.waitstatus_to_exitcode(status)).encode())

    def _enter_child(start: Start, descriptor: int, jail: confine.Jail | None) -> NoReturn:
        reader, writer = os.fdopen(descriptor, "rb"), os.fdopen(descriptor, "wb", closefd=False)
        os.setsid()
        _enter_scratch(start)
        limit_resources()
        if start.user is not None and not jail:
            os.setgroups([])
            os.setgid(start.user)
            os.setuid(start.user)
        confine.die_with_parent()
        if jail:
            jail.enter()
        channel.send(writer, bool(jail))
        worker.serve(reader, writer)


def _silence_standard_streams() -> None:
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)
    os.close(null)


def _preload(packages: list[str]) -> None:
    for package in packages:
        for module in _MODULES.get(package, [package]):
            importlib.import_module(module)


def _enter_scratch(start: Start) -> None:
    folder = os.fsdecode(start.scratch)
    os.chdir(folder)
    os.environ.update(HOME=folder, TMPDIR=folder)
    if tempfile := sys.modules.get("tempfile"):
        vars(tempfile)["tempdir"] = folder
    sys.dont_write_bytecode = True

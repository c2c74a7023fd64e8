"""Starts and stops students' processes."""

from __future__ import annotations

import contextlib
import os
import selectors
import signal
import socket
import subprocess
import sys
from collections.abc import Callable
from typing import IO, NamedTuple, Self

from grader.sandbox.host.interpreter import ForkServer, command, environment
from grader.sandbox.limits import BRANCH, SECONDS_TO_EXIT

_KILLED = -9


class Process(NamedTuple):
    reader: IO[bytes]
    writer: IO[bytes]
    interrupt: Callable[[], object]  # safe from another thread; ends a blocked read or write
    # Kills what is left of it. If told that it is ending by itself, waits for its own exit code.
    reap: Callable[[bool], int]


class Launcher:
    """Runs one student's process at a time.

    `user` is a user id for root to fall back on where there is no confinement. `server` is one
    that was started already.

    With a `trunk`, its server is a fork of that launcher's, and need not start Python and NumPy
    again. A trunk must run no student's code itself, so that all its branches start out alike.
    """

    def __init__(
        self,
        user: int | None = None,
        *,
        fork: bool = sys.platform == "linux",
        server: ForkServer | None = None,
        trunk: Launcher | None = None,
    ) -> None:
        self.user = user
        self._fork = fork
        self._server: ForkServer | None = None  # a branch is the trunk's child
        self._worker: subprocess.Popen[bytes] | None = None  # in place of a server
        if not fork:
            self._worker = _waiting_worker()
        elif trunk:
            self._branch_from(trunk)
        else:
            self._connect(server or ForkServer())
        from grader.sandbox.scratch import Scratch  # only now, so that Python starts sooner

        self.scratch = Scratch()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._worker:
            with contextlib.suppress(OSError), self._worker:  # closes its pipes, and waits
                self._worker.kill()
        if self._server:
            self._server.end()
        self.scratch.discard()
        if self._fork:
            self._control.close()

    def start(self, request: bytes) -> Process:
        if not self._fork:
            return self._spawned(request)
        if self._hangs_up(within=0):
            self._control.close()
            if self._server:
                self._server.end()
            self._connect(ForkServer())
        return self._forked(request)

    def wait_for_branches(self) -> None:
        """Lets a trunk's server collect them as they end, so that none is left an orphan."""
        with contextlib.suppress(OSError):
            self._control.shutdown(socket.SHUT_WR)
            self._hangs_up(within=SECONDS_TO_EXIT)

    def _hangs_up(self, within: float) -> bool:
        with selectors.DefaultSelector() as selector:  # between requests it has nothing to say
            selector.register(self._control, selectors.EVENT_READ)
            return bool(selector.select(within))

    def _connect(self, server: ForkServer) -> None:
        self._server, self._control = server, socket.socket(fileno=server.control)

    def _branch_from(self, trunk: Launcher) -> None:
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs, contextlib.suppress(OSError):  # `start` will find that it has no server
            socket.send_fds(trunk._control, [BRANCH], [theirs.fileno()])

    def _forked(self, request: bytes) -> Process:
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._control, [request], [theirs.fileno()])

        def reap(is_ending: bool) -> int:
            ours.close()
            with contextlib.suppress(OSError, ValueError):
                self._control.send(b"?" if is_ending else b"!")
                return int(self._control.recv(16))
            return self._server.end() if self._server else _KILLED

        reader, writer = ours.makefile("rb"), ours.makefile("wb")
        return Process(reader, writer, lambda: ours.shutdown(socket.SHUT_RDWR), reap)

    def _spawned(self, request: bytes) -> Process:
        if not self._worker or self._worker.poll() is not None:
            self._worker = _waiting_worker()
        child = self._worker
        assert child.stdin and child.stdout
        child.stdin.write(len(request).to_bytes(4, "little") + request)
        child.stdin.flush()

        def kill() -> None:
            if sys.platform != "win32":
                with contextlib.suppress(OSError):
                    os.killpg(child.pid, signal.SIGKILL)
            child.kill()

        def reap(is_ending: bool) -> int:
            code = 0
            with contextlib.suppress(subprocess.TimeoutExpired):
                code = child.wait(SECONDS_TO_EXIT) if is_ending else 0
            kill()
            child.wait()
            return code

        return Process(child.stdout, child.stdin, kill, reap)


def _waiting_worker() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command("become_worker()"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment(),
        cwd=os.path.splitdrive(sys.executable)[0] + os.sep,
        start_new_session=True,
    )

"""Starts and stops students' processes. Light to import, so that it can start them early."""

from __future__ import annotations

import contextlib
import os
import selectors
import signal
import socket
import subprocess
import sys

from grader.sandbox.limits import BRANCH, SECONDS_TO_EXIT

TYPE_CHECKING = False  # `typing` would hold the server's start up
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO, Any, Self

_BOOT = (
    "import gc, sys; gc.disable(); _, own, *paths = sys.argv; "
    "sys.path[:0] = [own] * (own not in sys.path + paths); "
    "sys.path += [path for path in paths if path not in sys.path]; "
    "from grader.sandbox.guest import server; server.{}"
)
_KILLED = -9
_WINDOWS_NEEDS = ("SYSTEMROOT", "WINDIR", "PATH", "USERPROFILE", "LOCALAPPDATA", "TEMP")


class Process:
    def __init__(
        self,
        reader: IO[bytes],
        writer: IO[bytes],
        interrupt: Callable[[], object],
        reap: Callable[[bool], int],
    ) -> None:
        self.reader, self.writer = reader, writer
        self.interrupt = interrupt  # safe from another thread; ends a blocked read or write
        # Kills what is left of it. If told that it is ending by itself, waits for its exit code.
        self.reap = reap


class Launcher:
    """Runs one student's process at a time.

    `user` is a user id for root to fall back on where there is no confinement. `for_many`
    starts more slowly, so that each process then has less to import.

    With a `trunk`, its server is a fork of that launcher's, and need not start Python and NumPy
    again. A trunk must run no student's code itself, so that all its branches start out alike.
    """

    def __init__(
        self,
        user: int | None = None,
        *,
        fork: bool = sys.platform == "linux",
        for_many: bool = True,
        trunk: Launcher | None = None,
    ) -> None:
        self.user = user
        self._fork = fork
        self._for_many = for_many
        self._server: subprocess.Popen[bytes] | None = None  # a branch is the trunk's child
        self._boot(trunk)
        from grader.sandbox.scratch import Scratch  # only now, so that the server starts sooner

        self.scratch = Scratch()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._server:
            with contextlib.suppress(OSError), self._server:  # closes its pipes, and waits
                self._server.kill()
        self.scratch.discard()
        if self._fork:
            self._control.close()

    def start(self, request: bytes) -> Process:
        if self._has_lost_its_server():
            self._boot()
        return self._forked(request) if self._fork else self._spawned(request)

    def wait_for_branches(self) -> None:
        """Lets a trunk's server collect them as they end, so that none is left an orphan."""
        assert self._server
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            self._control.shutdown(socket.SHUT_RDWR)
            self._server.wait(SECONDS_TO_EXIT)

    def _has_lost_its_server(self) -> bool:
        if self._server:
            return self._server.poll() is not None
        with selectors.DefaultSelector() as selector:  # between requests it has nothing to say
            selector.register(self._control, selectors.EVENT_READ)
            return bool(selector.select(0))

    def _boot(self, trunk: Launcher | None = None) -> None:
        if not self._fork:
            self._server = _interpreter("become_worker()", subprocess.PIPE, subprocess.PIPE)
            return
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            if trunk:
                with contextlib.suppress(OSError):  # `start` will find that it has no server
                    socket.send_fds(trunk._control, [BRANCH], [theirs.fileno()])
            else:
                entry = f"fork_workers({self._for_many})"
                self._server = _interpreter(entry, theirs, subprocess.DEVNULL)

    def _forked(self, request: bytes) -> Process:
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._control, [request], [theirs.fileno()])

        def reap(is_ending: bool) -> int:
            ours.close()
            with contextlib.suppress(OSError, ValueError):
                self._control.send(b"?" if is_ending else b"!")
                return int(self._control.recv(16))
            return self._server.wait() if self._server else _KILLED

        reader, writer = ours.makefile("rb"), ours.makefile("wb")
        return Process(reader, writer, lambda: ours.shutdown(socket.SHUT_RDWR), reap)

    def _spawned(self, request: bytes) -> Process:
        child = self._server
        assert child and child.stdin and child.stdout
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


def _interpreter(entry: str, stdin: Any, stdout: int) -> subprocess.Popen[bytes]:
    """A new Python that inherits nothing which could hold a secret or change a verdict."""
    environment = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    environment |= {
        "PYTHONHASHSEED": "0",
        "MPLBACKEND": "Agg",
        "TQDM_DISABLE": "1",  # its bars would crowd out the student's own prints
        # Kept between runs, because Matplotlib takes seconds to list the fonts.
        "MPLCONFIGDIR": os.path.expanduser("~/.cache/ridge-grader/matplotlib"),  # noqa: PTH111
    }
    kept = _WINDOWS_NEEDS if sys.platform == "win32" else ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")
    environment |= {name: os.environ[name] for name in kept if name in os.environ}
    own = os.path.realpath(f"{__file__}/../../../..")
    return subprocess.Popen(
        [
            sys.executable,
            "-P",
            "-X",
            "utf8",
            "-c",
            _BOOT.format(entry),
            own,
            *filter(None, sys.path),
        ],
        stdin=stdin,
        stdout=stdout,
        env=environment,
        cwd=os.path.splitdrive(sys.executable)[0] + os.sep,
        start_new_session=True,
    )

"""The grader's side of one submission: calls go in, outcomes come out, whatever the code does."""

from __future__ import annotations

import contextlib
import os
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self

import msgspec
from msgspec import Struct

from grader.sandbox import channel, wire
from grader.sandbox.host.launcher import Launcher, Process
from grader.sandbox.host.scratch import is_overfull
from grader.sandbox.limits import TIMED_OUT
from grader.sandbox.wire import Absent, Error, Line, Raised, Returned, Setup, Start
from grader.text import UserError
from grader.values.encoding import encode

MAX_FATAL_STATEMENTS = 20

_MAX_FAILED_STATEMENTS = 200
_MAX_MESSAGES_PER_CALL = 100_000
_WALL_CLOCKS_PER_CALL = 10
_TICK_SECONDS = 0.1


class Died(Struct, frozen=True):
    reason: Literal["timeout", "disk", "exit"]
    code: int = 0  # negative for a signal


Outcome = Returned | Raised | Absent | Died


def wall_clock(timeout: float) -> float:
    """For code that waits and so uses no CPU time. Generous, as a busy machine stretches it."""
    return max(4 * timeout, timeout + 4)


class Session:
    """A scratch copy of a submission, and a process on it that is replaced whenever it dies."""

    def __init__(self, launcher: Launcher, files: Mapping[str, bytes], setup: Setup) -> None:
        self.confined = False
        self.failed_statements: dict[Line, Error | Died] = {}
        self._launcher = launcher
        self._files = files
        self._setup = setup
        self._packages: list[str] = []
        self._fatal: list[Line] = []
        self._running: tuple[Process, _Watchdog] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def call(self, file: str, function: str, args: Sequence[Any], trace: bool = False) -> Outcome:
        call = wire.Call(file, function, [encode(arg) for arg in args], trace)
        while (outcome := self._attempt(call)) is None:
            pass
        if isinstance(outcome, Raised) and "MemoryError" in outcome.error.kinds:
            self._stop()  # it may still hold the memory
        return outcome

    def _attempt(self, call: wire.Call) -> Outcome | None:
        """The outcome, or None where a new process will get further than this one did."""
        process, watchdog = self._running or self._start()
        statement = None
        watchdog.start()
        with contextlib.suppress(
            EOFError, OSError, ValueError, RecursionError, msgspec.DecodeError
        ):
            channel.send(process.writer, call)
            for _ in range(_MAX_MESSAGES_PER_CALL):
                reply = channel.decode_reply(channel.receive(process.reader))
                if isinstance(reply, wire.Running):
                    statement = reply.line
                    watchdog.renew()
                elif isinstance(reply, wire.StatementFailed):
                    self._note(reply.line, reply.error)
                elif not isinstance(reply, wire.NeedsPackage):
                    watchdog.pause()
                    return reply
                elif reply.name in set(self._setup.packages) - set(self._packages):
                    self._packages.append(reply.name)
                    self._stop()
                    return None
        code = self._stop()
        died = Died(watchdog.reason or ("timeout" if code == TIMED_OUT else "exit"), code)
        if statement is None or len(self._fatal) >= MAX_FATAL_STATEMENTS:
            return died
        self._fatal.append(statement)
        self._note(statement, died)
        return None

    def _note(self, line: Line, problem: Error | Died) -> None:
        if len(self.failed_statements) < _MAX_FAILED_STATEMENTS:
            self.failed_statements.setdefault(line, problem)
        if isinstance(problem, Error) and "OutOfTime" in problem.kinds:
            self._fatal.append(line)  # not worth waiting for again after a restart

    def _start(self) -> tuple[Process, _Watchdog]:
        folder, user = self._launcher.scratch.folder, self._launcher.user
        root = os.fsencode(folder)
        process = self._launcher.start(encode(Start(root, self._packages, user)))
        self._running = process, _Watchdog(process, folder, wall_clock(self._setup.timeout))
        self._launcher.scratch.fill(self._files, user)
        try:
            self.confined = msgspec.msgpack.decode(channel.receive(process.reader), type=bool)
            setup = msgspec.structs.replace(self._setup, root=root, fatal=self._fatal)
            channel.send(process.writer, setup)
        except (EOFError, OSError):
            raise UserError(
                "The process that runs student code could not start. Check that "
                f"`python -c 'import {', '.join(self._setup.packages)}'` works, then try again.",
                "运行学生代码的进程无法启动。请确认 "
                f"`python -c 'import {', '.join(self._setup.packages)}'` 能正常运行后重试。",
            ) from None
        return self._running

    def _stop(self) -> int:
        code = 0
        if self._running:
            process, watchdog = self._running
            self._running = None
            watchdog.end()
            code = process.reap()
            for stream in (process.writer, process.reader):
                with contextlib.suppress(OSError):
                    stream.close()
            if self.confined:
                self._launcher.scratch.empty()
            else:  # the process may have changed the folder itself, or left another one in it
                self._launcher.scratch.discard()
        return code


class _Watchdog:
    """Interrupts a process that keeps the grader waiting, or that fills the disk.

    It counts its own ticks and not the time of day, so a suspended laptop times nobody out.
    """

    def __init__(self, process: Process, folder: Path, seconds: float) -> None:
        self.reason: Literal["timeout", "disk"] | None = None
        self._patience = seconds / _TICK_SECONDS
        self._ticks = 0
        self._deadline = self._last_deadline = float("inf")
        self._ended = threading.Event()
        threading.Thread(target=self._watch, args=(process, folder), daemon=True).start()

    def start(self) -> None:
        self._last_deadline = self._ticks + _WALL_CLOCKS_PER_CALL * self._patience
        self.renew()

    def renew(self) -> None:
        self._deadline = min(self._ticks + self._patience, self._last_deadline)

    def pause(self) -> None:
        self._deadline = float("inf")

    def end(self) -> None:
        self._ended.set()

    def _watch(self, process: Process, folder: Path) -> None:
        while not self._ended.wait(_TICK_SECONDS):
            self._ticks += 1
            if (late := self._ticks > self._deadline) or is_overfull(folder):
                self.reason = "timeout" if late else "disk"
                with contextlib.suppress(OSError):
                    process.interrupt()
                return

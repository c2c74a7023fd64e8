"""The grader's side of one submission: calls go in, outcomes come out, whatever the code does."""

from __future__ import annotations

import contextlib
import math
import os
import time
import zlib
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Self

import msgspec

from grader.sandbox import channel, wire
from grader.sandbox.host import no_verdict
from grader.sandbox.host.launcher import Launcher, Process
from grader.sandbox.host.watchdog import Watchdog
from grader.sandbox.limits import TIMED_OUT
from grader.sandbox.wire import (
    Died,
    Driver,
    Edit,
    Error,
    Line,
    NoVerdict,
    Outcome,
    Raised,
    Setup,
    Start,
    Started,
)
from grader.values.encoding import encode

MAX_FATAL_STATEMENTS = 20

_MAX_FAILED_STATEMENTS = 200
_MAX_MESSAGES_PER_CALL = 100_000
_FROM_OUTSIDE = {-1: "SIGHUP", -2: "SIGINT", -9: "SIGKILL", -15: "SIGTERM"}


class _Request:
    def __init__(self, call: wire.Call) -> None:
        self.call = call
        self.outcome: Outcome | None = None


class Session:
    """A scratch copy of a submission, and a process on it that is replaced whenever it dies.

    `budget` is the seconds that the whole submission may take.
    """

    def __init__(
        self,
        launcher: Launcher,
        files: Mapping[str, bytes],
        setup: Setup,
        budget: float | None = None,
    ) -> None:
        self.confined = False
        self.failed_statements: dict[Line, Error | Died] = {}
        self.chores: Iterator[object] = iter(())  # one is done each time that calls are sent
        self._launcher = launcher
        self._files = files
        self._setup = setup
        self._budget = budget or math.inf
        self._end = time.monotonic() + self._budget
        self._preload: list[str] = []
        self._fatal: list[Line] = []
        self._called: set[tuple[str, str, bool]] = set()
        self._repeats: Counter[tuple[str, int, bool]] = Counter()
        self._is_inspecting = False
        self._queue: deque[_Request] = deque()  # those that have no outcome yet
        self._is_sent = False  # whether the running process has the queue
        self._running: tuple[Process, Watchdog] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._queue.clear()
        self._stop()

    def call(
        self,
        file: str,
        function: str,
        args: Sequence[Any] | Mapping[str, Any],
        trace: bool = False,
        driver: Driver | None = None,
        inspect: bool | Edit = False,
    ) -> Outcome:
        """Raises `NoVerdict` where what happened is not the doing of the student's code.

        An inspection starts in a new process, which knows no hidden input, and nothing that is
        graded runs in that process afterwards.
        """
        return self._outcome(self._request(file, function, args, trace, driver, inspect))

    def queue(
        self, file: str, function: str, args: Mapping[str, Any], driver: Driver | None
    ) -> Callable[[], Outcome]:
        """Like `call`, but gives a way to get the outcome. Calls queued together go together."""
        request = self._request(file, function, args, False, driver, False)
        self._enqueue(request)
        return partial(self._outcome, request)

    def _request(
        self,
        file: str,
        function: str,
        args: Sequence[Any] | Mapping[str, Any],
        trace: bool,
        driver: Driver | None,
        inspect: bool | Edit,
    ) -> _Request:
        names, values = ([*args], [*args.values()]) if isinstance(args, Mapping) else ([], args)
        encoded = [encode(value) for value in values]
        seed = self._seed(file, function, encoded, bool(inspect))
        return _Request(wire.Call(file, function, encoded, trace, driver, inspect, names, seed))

    def _enqueue(self, request: _Request) -> None:
        """All that was sent is answered first, so no earlier answer can know of this input."""
        while self._is_sent:
            self._receive()
        inspect = request.call.inspect
        if inspect is True or bool(inspect) != self._is_inspecting:
            self._queue.clear()
            self._stop()
        self._is_inspecting = bool(inspect)
        self._queue.append(request)

    def _outcome(self, request: _Request) -> Outcome:
        while request.outcome is None:
            if request not in self._queue:
                self._enqueue(request)
            self._receive()
        return request.outcome

    def _receive(self) -> None:
        """The next outcome. After a final one, both sides drop the rest of the queue."""
        try:
            while (outcome := self._attempt()) is None:
                pass
        except NoVerdict:
            self._queue.clear()
            self._stop()
            raise
        self._queue.popleft().outcome = outcome
        if wire.is_final(outcome):
            self._queue.clear()
        self._is_sent = bool(self._queue)
        if isinstance(outcome, Raised) and "MemoryError" in outcome.error.kinds:
            self._stop()  # it may still hold the memory

    def _seed(self, file: str, function: str, args: list[bytes], inspect: bool) -> int:
        """Unseeded code draws the same numbers on every run, but others if a call is repeated."""
        if (file, function, inspect) not in self._called:
            self._called.add((file, function, inspect))
            return 0
        checksum = zlib.crc32(b"".join([function.encode(), *args]))
        self._repeats[file, checksum, inspect] += 1
        return (checksum + self._repeats[file, checksum, inspect]) % 2**32

    def _attempt(self) -> Outcome | None:
        """The outcome, or None where a new process will get further than this one did."""
        if time.monotonic() > self._end:
            raise no_verdict.out_of_budget(self._budget)
        process, watchdog = self._running or self._start()
        statement = None
        is_ending = False
        watchdog.start()
        try:
            if not self._is_sent:
                channel.send(process.writer, [request.call for request in self._queue])
                watchdog.pause()
                next(self.chores, None)
                watchdog.start()
            for _ in range(_MAX_MESSAGES_PER_CALL):
                reply = channel.decode_reply(channel.receive(process.reader))
                if isinstance(reply, wire.StatementFailed | Raised) and reply.error.is_disk_full:
                    raise no_verdict.no_scratch("No space left on device")
                if isinstance(reply, wire.Running):
                    statement = reply.line
                    watchdog.renew()
                elif isinstance(reply, wire.StatementFailed):
                    self._note(reply.line, reply.error)
                elif not isinstance(reply, wire.NeedsPackage):
                    watchdog.pause()
                    return reply
                elif reply.name in (*self._setup.packages, "matplotlib"):
                    self._restart_with(reply.name)
                    return None
        except (EOFError, OSError):
            is_ending = watchdog.reason is None
        except (ValueError, RecursionError, msgspec.DecodeError):
            pass  # the student's code wrote to the channel
        died = self._cause_of_death(watchdog, self._stop(is_ending))
        if statement is None or len(self._fatal) >= MAX_FATAL_STATEMENTS:
            return died
        self._fatal.append(statement)
        self._note(statement, died)
        return None

    def _cause_of_death(self, watchdog: Watchdog, code: int) -> Died:
        if watchdog.reason == "budget":
            raise no_verdict.out_of_budget(self._budget)
        if watchdog.reason == "starved":
            raise NoVerdict(
                "The machine was too busy to run this code. Try again when it is quieter.",
                "机器过于繁忙，这份代码没能运行完。请在空闲时重试。",
            )
        if name := _FROM_OUTSIDE.get(code):
            raise NoVerdict(
                f"Something else on the machine ended the process that ran this code ({name}). "
                "Check that it has memory to spare, and try again.",
                f"运行这份代码的进程被机器上的其他程序终止（{name}）。请确认内存充足后重试。",
            )
        return Died(watchdog.reason or ("timeout" if code == TIMED_OUT else "exit"), code)

    def _restart_with(self, package: str) -> None:
        if package in self._preload:
            raise no_verdict.cannot_import([package])
        self._preload.append(package)
        self._stop()

    def _note(self, line: Line, problem: Error | Died) -> None:
        if len(self.failed_statements) < _MAX_FAILED_STATEMENTS:
            self.failed_statements.setdefault(line, problem)
        if isinstance(problem, Error) and "OutOfTime" in problem.kinds:
            self._fatal.append(line)  # not worth waiting for again after a restart

    def _start(self) -> tuple[Process, Watchdog]:
        setup, scratch, user = self._setup, self._launcher.scratch, self._launcher.user
        try:
            scratch.fill(self._files, user)
            root = os.fsencode(scratch.folder)
        except OSError as error:
            scratch.discard()
            raise no_verdict.no_scratch(error.strerror or "") from None
        process = None
        try:
            process = self._launcher.start(encode(Start(root, setup.packages, self._preload, user)))
            started = msgspec.msgpack.decode(channel.receive(process.reader), type=Started)
            channel.send(
                process.writer, msgspec.structs.replace(setup, root=root, fatal=self._fatal)
            )
        except BaseException as error:
            if process:
                process.reap(False)
            scratch.discard()
            if isinstance(error, EOFError | OSError):
                raise no_verdict.cannot_import(setup.packages) from None
            raise
        self.confined = started.confined
        watchdog = Watchdog(
            process.interrupt, started.pid, scratch.folder, setup.timeout, self._end
        )
        self._running = process, watchdog
        return self._running

    def _stop(self, is_ending: bool = False) -> int:
        code = 0
        self._is_sent = False
        if self._running:
            process, watchdog = self._running
            self._running = None
            watchdog.end()
            code = process.reap(is_ending)
            for stream in (process.writer, process.reader):
                with contextlib.suppress(OSError):
                    stream.close()
            if self.confined:
                self._launcher.scratch.empty()
            else:  # the process may have changed the folder itself, or left another one in it
                self._launcher.scratch.discard()
        return code

"""The grader's side of one submission: calls go in, outcomes come out, whatever the code does."""

from __future__ import annotations

import contextlib
import itertools
import math
import os
import time
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from grader.sandbox import channel, wire
from grader.sandbox.host import no_verdict
from grader.sandbox.host.launcher import Launcher, Process
from grader.sandbox.host.system_calls import seccomp_filter
from grader.sandbox.host.watchdog import Watchdog
from grader.sandbox.limits import TIMED_OUT
from grader.sandbox.wire import (
    Call,
    Died,
    Driver,
    Edit,
    Error,
    Function,
    Line,
    NoVerdict,
    Outcome,
    Raised,
    Setup,
    Start,
    Started,
)
from grader.values.encoding import decode_ext, encode

MAX_FATAL_STATEMENTS = 20

_MAX_FAILED_STATEMENTS = 200
_MAX_MESSAGES_PER_CALL = 100_000
_FROM_OUTSIDE = {-1: "SIGHUP", -2: "SIGINT", -9: "SIGKILL", -15: "SIGTERM"}

_decode_reply = msgspec.msgpack.Decoder(wire.Reply, ext_hook=decode_ext).decode


class PlannedCall(NamedTuple):
    """A plain call, as `Session.call` takes it."""

    file: str
    function: str
    args: Mapping[str, Any]
    driver: Driver | None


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
        self.meanwhile: Callable[[], object] = lambda: None  # once the first calls are sent
        self._failed: dict[Line, tuple[Error | Died, Function]] = {}  # and on the way to which call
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
        self._ahead: dict[bytes, Outcome | NoVerdict] = {}  # by call, until it is asked for
        self._ended: set[Function] = set()  # those that a final outcome has ended a run ahead of
        self._is_sent = False  # whether the running process has more calls to answer
        self._running: tuple[Process, Watchdog] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._ahead.clear()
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
        call = _call(file, function, args, driver, trace, inspect)
        outcome = self._ahead.pop(encode(call), None) or self._first_of([self._seeded(call)])
        if isinstance(outcome, NoVerdict):
            raise outcome
        return outcome

    def run_ahead(self, planned: Iterable[PlannedCall]) -> None:
        """Makes many calls in one exchange, and keeps each outcome for when `call` asks for it.

        After a final outcome, the other calls of that function are made only if they are asked for.
        """
        calls = {encode(call): call for call in itertools.starmap(_call, planned)}
        keys = [
            key
            for key, call in calls.items()
            if key not in self._ahead and (call.file, call.function) not in self._ended
        ]
        calls = {key: self._seeded(calls[key]) for key in keys}
        while calls:
            key, call = next(iter(calls.items()))
            self._ahead[key] = outcome = self._first_of(calls.values())
            del calls[key]
            if isinstance(outcome, NoVerdict):
                return
            if wire.is_final(outcome):
                self._ended.add(ended := (call.file, call.function))
                calls = {key: it for key, it in calls.items() if (it.file, it.function) != ended}

    def skipped(self, file: str, functions: Collection[str]) -> dict[Line, Error | Died]:
        """The top-level statements that failed in a file, or on the way to its functions."""
        return {
            line: problem
            for line, (problem, called) in self._failed.items()
            if line[0] == file or (called[0] == file and called[1] in functions)
        }

    def _first_of(self, calls: Collection[Call]) -> Outcome | NoVerdict:
        """The others go along with it. After a final outcome, the process drops them."""
        inspect = next(iter(calls)).inspect
        if inspect is True or bool(inspect) != self._is_inspecting:
            self._stop()
        self._is_inspecting = bool(inspect)
        try:
            while (outcome := self._attempt(calls)) is None:
                pass
        except NoVerdict as failure:
            self._stop()
            return failure
        self._is_sent = len(calls) > 1 and not wire.is_final(outcome)
        if isinstance(outcome, Raised) and "MemoryError" in outcome.error.kinds:
            self._stop()  # it may still hold the memory
        return outcome

    def _seeded(self, call: Call) -> Call:
        """Unseeded code draws the same numbers on every run, but others if a call is repeated."""
        file, inspect = call.file, bool(call.inspect)
        if (file, call.function, inspect) not in self._called:
            self._called.add((file, call.function, inspect))
            return call
        checksum = zlib.crc32(b"".join([call.function.encode(), *call.args]))
        self._repeats[file, checksum, inspect] += 1
        return replace(call, seed=(checksum + self._repeats[file, checksum, inspect]) % 2**32)

    def _attempt(self, calls: Collection[Call]) -> Outcome | None:
        """The first's outcome, or None where a new process will get further than this one did."""
        if time.monotonic() > self._end:
            raise no_verdict.out_of_budget(self._budget)
        process, watchdog = self._running or self._start(calls)
        call, statement = next(iter(calls)), None
        is_ending = False
        watchdog.start()
        try:
            if not self._is_sent:
                channel.send(process.writer, [*calls])
            for _ in range(_MAX_MESSAGES_PER_CALL):
                reply = _decode_reply(channel.receive(process.reader))
                if isinstance(reply, wire.StatementFailed | Raised) and reply.error.is_disk_full:
                    raise no_verdict.no_scratch("No space left on device")
                if isinstance(reply, wire.Running):
                    statement = reply.line
                    watchdog.renew()
                elif isinstance(reply, wire.StatementFailed):
                    self._note(reply.line, reply.error, call)
                elif not isinstance(reply, wire.NeedsPackage):
                    watchdog.pause()
                    return reply
                elif reply.name in (*self._setup.packages, "matplotlib"):
                    self._restart_with(reply.name)
                    return None
        except (EOFError, OSError):
            is_ending = watchdog.reason is None
        except (ValueError, TypeError, RecursionError, msgspec.DecodeError):
            pass  # the student's code wrote to the channel
        died = self._cause_of_death(watchdog, self._stop(is_ending))
        if statement is None or len(self._fatal) >= MAX_FATAL_STATEMENTS:
            return died
        self._fatal.append(statement)
        self._note(statement, died, call)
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

    def _note(self, line: Line, problem: Error | Died, call: Call) -> None:
        if len(self._failed) < _MAX_FAILED_STATEMENTS:
            self._failed.setdefault(line, (problem, (call.file, call.function)))
        if isinstance(problem, Error) and "OutOfTime" in problem.kinds:
            self._fatal.append(line)  # not worth waiting for again after a restart

    def _start(self, calls: Collection[Call]) -> tuple[Process, Watchdog]:
        """A new process, which has these calls."""
        setup, scratch, user = self._setup, self._launcher.scratch, self._launcher.user
        try:
            scratch.fill(self._files, user)
            root = os.fsencode(scratch.folder)
        except OSError as error:
            scratch.discard()
            raise no_verdict.no_scratch(error.strerror or "") from None
        process = None
        try:
            start = Start(
                root, setup.packages, self._preload, user, seccomp_filter(), self._is_inspecting
            )
            process = self._launcher.start(encode(start))
            channel.send(process.writer, replace(setup, root=root, fatal=self._fatal))
            channel.send(process.writer, [*calls])
            meanwhile, self.meanwhile = self.meanwhile, lambda: None
            meanwhile()
            started = msgspec.msgpack.decode(channel.receive(process.reader), type=Started)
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
        self._running, self._is_sent = (process, watchdog), True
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


def _call(
    file: str,
    function: str,
    args: Sequence[Any] | Mapping[str, Any],
    driver: Driver | None,
    trace: bool = False,
    inspect: bool | Edit = False,
) -> Call:
    names, values = ([*args], [*args.values()]) if isinstance(args, Mapping) else ([], args)
    return Call(file, function, [encode(value) for value in values], trace, driver, inspect, names)

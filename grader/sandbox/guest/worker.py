"""Runs inside a student's process: loads their files and answers calls. It holds no secret."""

from __future__ import annotations

import contextlib
import gc
import importlib
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import IO, NoReturn

import msgspec

from grader.sandbox import channel, wire
from grader.sandbox.guest import habits
from grader.sandbox.guest.calling import Caller
from grader.sandbox.guest.exceptions import describe
from grader.sandbox.guest.loading import Loader
from grader.sandbox.guest.packages import Gate
from grader.sandbox.guest.resources import Clock, OutOfTime
from grader.sandbox.wire import Call, Error, Line, Raised, Setup

_decode_calls = msgspec.msgpack.Decoder(list[Call]).decode
_decode_setup = msgspec.msgpack.Decoder(Setup).decode


def serve(reader: IO[bytes], writer: IO[bytes], gate: Gate) -> NoReturn:
    gc.set_threshold(10_000)  # parsing alone would otherwise set off dozens of collections
    gc.enable()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # from outside, so not the student's exception
    try:
        worker = _Worker(_decode_setup(channel.receive(reader, channel.ANY_SIZE)), writer, gate)
        while True:
            for call in _decode_calls(channel.receive(reader, channel.ANY_SIZE)):
                channel.send(writer, outcome := worker.answer(call))
                if wire.is_final(outcome):
                    break
    finally:
        os._exit(1)  # without running the student's exit handlers or waiting for their threads


class _TimedCaller(Caller):
    passes_on = ()
    clock: Clock

    @contextlib.contextmanager
    def timing(self) -> Iterator[None]:
        self.clock.start()
        try:
            yield
        finally:
            self.clock.stop()
        if self.clock.expired:  # the student's code swallowed it
            raise OutOfTime


class _Worker(Loader):
    """A loader that keeps the grader told, and every statement on the clock."""

    passes_on = ()

    def __init__(self, setup: Setup, writer: IO[bytes], gate: Gate) -> None:
        super().__init__(Path(os.fsdecode(setup.root)), setup)
        self._writer = writer
        self._as_loaded: dict[str, Callable[[], None]] = {}
        self._caller = _TimedCaller(self.own_file, f"{self.root}{os.sep}")
        self._clock = self._caller.clock = Clock(setup.timeout)
        self._import_module = importlib.import_module
        vars(importlib)["import_module"] = self._guarded_import_module
        gate.on_import = self._restart_to_preload

    def answer(self, call: Call) -> wire.Outcome:
        try:
            self._enter_folder_of(call.file)
            if call.file not in self._modules:
                habits.reseed(0)
            namespace = vars(self.load(call.file))
            self._clock.stop()
            if call.seed:
                habits.reseed(call.seed)
            else:  # as in the student's own run, which may set a seed at the top
                self._as_loaded[call.file]()
            return self._caller.call(namespace, call)
        except BaseException as error:
            self._clock.stop()
            return Raised(describe(error, self.own_file, f"{self.root}{os.sep}"))

    def load(self, file: str) -> ModuleType:
        is_new = file not in self._modules
        module = super().load(file)
        if is_new:
            self._as_loaded[file] = habits.saved_randomness()
        return module

    def starting(self, line: Line | None) -> None:
        """If the process dies, the grader knows what to leave out of the next one."""
        channel.send(self._writer, wire.Running(line))
        if line:
            self._caller.capture.start()
        self._clock.start()

    def failed(self, line: Line, error: Error) -> None:
        channel.send(self._writer, wire.StatementFailed(line, error))

    def import_library(self, name: str, fromlist: Sequence[str]) -> ModuleType:
        """A library's import takes a time that is the machine's and not the student's."""
        is_loaded = name in sys.modules and not fromlist
        with contextlib.nullcontext() if is_loaded else self._clock.paused():
            module = super().import_library(name, fromlist)
        habits.disarm_debugger()
        return module

    def write_data(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            with contextlib.suppress(OSError, ValueError):
                if Path(name).resolve().is_relative_to(self.root):
                    Path(name).write_text(text, "utf-8")

    def _enter_folder_of(self, file: str) -> None:
        try:
            os.chdir(f"{self.root}/{file.rpartition('/')[0]}")
        except OSError:  # this machine cannot make a folder of that name
            os.chdir(self.root)

    def _restart_to_preload(self, package: str) -> None:
        if habits.is_preloaded(package, self._setup.packages):
            channel.send(self._writer, wire.NeedsPackage(package))
            os._exit(0)

    def _guarded_import_module(self, name: str, package: str | None = None) -> ModuleType:
        if file := self.own_file(sys._getframe(1).f_code.co_filename):
            absolute = name.lstrip(".")
            return self.importer.resolve(file, absolute, ["__name__"], len(name) - len(absolute))
        return self._import_module(name, package)

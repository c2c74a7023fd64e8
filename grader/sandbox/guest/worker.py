"""Runs inside a student's process: loads their files and answers calls. It holds no secret."""

from __future__ import annotations
import __future__

import ast
import dis
import gc
import importlib
import inspect
import os
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import IO, Any, NoReturn

import msgspec
import numpy as np

from grader.sandbox import channel, wire
from grader.sandbox.guest.capture import Capture
from grader.sandbox.guest.imports import Importer, RefusedImport
from grader.sandbox.guest.statements import bound_names, is_plain_definition, statements
from grader.sandbox.limits import Clock, OutOfTime
from grader.sandbox.wire import Absent, Call, Error, Line, Raised, Returned, Setup
from grader.values.encoding import decode_trusted, encode
from grader.values.plain import clean, plain

_MAX_FRAMES = 6
_NOT_THERE_YET = (ImportError, AttributeError, NameError)
# A type hint that names a refused package must not cost the function it decorates.
_LAZY_HINTS = __future__.annotations.compiler_flag
_decode_call = msgspec.msgpack.Decoder(Call).decode
_decode_setup = msgspec.msgpack.Decoder(Setup).decode


def serve(reader: IO[bytes], writer: IO[bytes]) -> NoReturn:
    gc.set_threshold(10_000)  # parsing alone would otherwise set off dozens of collections
    gc.enable()
    try:
        worker = _Worker(_decode_setup(channel.receive(reader)), writer)
        while True:
            channel.send(writer, worker.answer(_decode_call(channel.receive(reader))))
    finally:
        os._exit(1)  # without running the student's exit handlers or waiting for their threads


class _Worker:
    def __init__(self, setup: Setup, writer: IO[bytes]) -> None:
        self._setup = setup
        self._writer = writer
        self._root = Path(setup.root.decode(errors="surrogateescape"))
        self._prefix = f"{self._root}{os.sep}"
        self._file_at = {str(self._root / file): file for file in setup.files}
        self._folder_of = {file: str(Path(path).parent) for path, file in self._file_at.items()}
        self._importer = Importer(setup, self._load, self._need)
        self._clock = Clock(setup.timeout)
        self._capture = Capture()
        self._modules: dict[str, ModuleType] = {}
        self._lost: dict[tuple[str, str], Error] = {}  # (file, name) -> why it was never defined
        self._loading: list[str] = []
        self._is_circular = False
        self._postponed: list[tuple[ast.stmt, ModuleType, str]] = []
        self._running: Line | None = None
        self._import_module = importlib.import_module
        vars(importlib)["import_module"] = self._guarded_import_module
        sys.modules["submission"] = ModuleType("submission")
        sys.argv = ["submission"]
        random.seed(0)  # unseeded code gets the same verdict on every run
        np.random.seed(0)

    def answer(self, call: Call) -> wire.Reply:
        defined_at = None
        try:
            os.chdir(self._folder_of[call.file])
            namespace = vars(self._load(call.file))
            function = namespace.get(call.function)
            if function is None and (why := self._why_lost(call.file, call.function)):
                return Raised(why)
            if not callable(function) or isinstance(function, type):
                return self._absent(namespace, is_stub=False)
            code = getattr(inspect.unwrap(function), "__code__", None)
            if code and _only_raises_not_implemented(code):
                return self._absent(namespace, is_stub=True)
            if code and code.co_filename in self._file_at:
                defined_at = (self._file_at[code.co_filename], code.co_firstlineno)
            return self._call(function, call, defined_at)
        except BaseException as error:
            self._clock.stop()
            return Raised(self._describe(error), defined_at, self._printed())

    def _call(self, function: Callable[..., Any], call: Call, defined_at: Line | None) -> Returned:
        args = [decode_trusted(arg) for arg in call.args]
        ran: set[tuple[str, str]] = set()

        def note_function(frame: FrameType, *_: object) -> None:
            if file := self._file_at.get(frame.f_code.co_filename):
                ran.add((file, frame.f_code.co_name))

        self._capture.start()
        self._clock.start()
        sys.settrace(note_function if call.trace else None)
        try:
            value = plain(function(*args))
        finally:
            sys.settrace(None)
        changed = [at for at, arg in enumerate(args) if not _encodes_to(arg, call.args[at])]
        self._clock.stop()
        if self._clock.expired:
            raise OutOfTime
        return Returned(value, defined_at, changed, self._printed(), sorted(ran))

    def _printed(self) -> str:
        return self._without_root(self._capture.take())

    def _without_root(self, text: str) -> str:
        """Warnings and errors quote the scratch folder, whose name differs from run to run."""
        return text.replace(self._prefix, "")

    def _absent(self, namespace: dict[str, Any], is_stub: bool) -> Absent:
        own = {
            clean(name): item
            for name, item in namespace.items()
            if callable(item) and str(getattr(item, "__module__", "")).startswith("submission.")
        }
        classes = [name for name, item in own.items() if isinstance(item, type)]
        return Absent(is_stub, [name for name in own if name not in classes], classes)

    def _load(self, file: str) -> ModuleType:
        if file in self._modules:
            self._is_circular |= file in self._loading
            return self._modules[file]
        path = str(self._root / file)
        body = statements(Path(path).read_text("utf-8"), path, self._setup.files[file])
        module = ModuleType(f"submission.{file.removesuffix('.py').replace('/', '.')}")
        vars(module).update(__file__=path, __builtins__=self._importer.builtins_for(file))
        self._modules[file] = sys.modules[module.__name__] = module
        importer = self._running
        self._loading.append(file)
        for statement in body:
            self._run(statement, module, file)
        self._loading.pop()
        if not self._loading:
            # Files that import each other can each run as a script, so they must load here too.
            postponed, self._postponed, self._is_circular = self._postponed, [], False
            for waiting in postponed:
                self._run(*waiting)
        self._announce(importer)
        return module

    def _run(self, statement: ast.stmt | SyntaxError, module: ModuleType, file: str) -> None:
        line = (file, statement.lineno or 1)
        if isinstance(statement, SyntaxError):
            error = self._describe(statement)
        elif line in self._setup.fatal:
            error = Error(["Stopped"], frames=[line])
        else:
            try:
                if is_plain_definition(statement):
                    self._clock.stop()
                else:
                    self._announce(line)
                self._capture.start()
                tree = ast.Module([statement], [])
                exec(compile(tree, str(module.__file__), "exec", _LAZY_HINTS, True), vars(module))
                return
            except BaseException as raised:
                self._clock.stop()
                if self._is_circular and isinstance(raised, _NOT_THERE_YET):
                    self._postponed.append((statement, module, file))
                    return
                error = self._describe(raised)
        for name in ["*"] if isinstance(statement, SyntaxError) else bound_names(statement):
            self._lost[file, name] = error
        channel.send(self._writer, wire.StatementFailed(line, error))

    def _announce(self, line: Line | None) -> None:
        """If the process dies, the grader knows what to leave out of the next one."""
        self._running = line
        channel.send(self._writer, wire.Running(line))
        self._clock.start()

    def _need(self, package: str) -> None:
        channel.send(self._writer, wire.NeedsPackage(package))
        os._exit(0)

    def _guarded_import_module(self, name: str, package: str | None = None) -> ModuleType:
        if file := self._file_at.get(sys._getframe(1).f_code.co_filename):
            absolute = name.lstrip(".")
            return self._importer.resolve(file, absolute, ["__name__"], len(name) - len(absolute))
        return self._import_module(name, package)

    def _why_lost(self, file: str, name: str) -> Error | None:
        error = self._lost.get((file, name)) or self._lost.get((file, "*"))
        return error and msgspec.structs.replace(error, lost_name=name)

    def _describe(self, error: BaseException) -> Error:
        own = [
            (self._file_at[frame.f_code.co_filename], line, frame.f_code.co_name)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in self._file_at
        ]
        own = list(dict.fromkeys(own))[-_MAX_FRAMES:]
        name = error.name if isinstance(error, NameError) else None
        if name and own and (why := self._why_lost(own[-1][0], name)):
            return why
        kinds = [clean(kind.__name__) for kind in type(error).__mro__]
        if isinstance(error, SyntaxError) and (file := self._file_at.get(error.filename or "")):
            return Error(kinds, error.msg, [(file, error.lineno or 1)], column=error.offset or 1)
        text = "" if isinstance(error, OutOfTime) else _text_of(error)
        return Error(
            kinds,
            self._without_root(text).replace("'submission.", "'"),
            [(file, line) for file, line, _ in own],
            [(file, name) for file, _, name in own],
            package=error.name if isinstance(error, RefusedImport) else None,
        )


def _only_raises_not_implemented(code: CodeType) -> bool:
    if code.co_names != ("NotImplementedError",):
        return False
    return not any(step.opname.startswith("RETURN") for step in dis.get_instructions(code))


def _text_of(error: BaseException) -> str:
    try:
        return clean(str(error), 300)
    except Exception:
        return ""


def _encodes_to(argument: object, original: bytes) -> bool:
    try:
        return encode(argument) == original
    except Exception:
        return False

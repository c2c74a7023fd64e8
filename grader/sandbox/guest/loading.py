"""Loads a student's files one top-level statement at a time, so that one failure costs little."""

from __future__ import annotations
import __future__

import ast
import builtins
import contextlib
import linecache
import os
import sys
import warnings
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from grader.sandbox.guest.clues.site import STATEMENTS
from grader.sandbox.guest.exceptions import LOST, describe
from grader.sandbox.guest.imports import Importer
from grader.sandbox.guest.stand_ins import NOTEBOOK_BUILTINS
from grader.sandbox.skim import Definition, Skimmed, SkimmedProgram, names_of, parsed, skim
from grader.sandbox.statements import Program, Unparsed, is_optional, parse
from grader.sandbox.wire import Error, Line, Setup

_NOT_THERE_YET = (ImportError, AttributeError, NameError)
# A type hint that names a refused package must not cost the function it decorates.
_FLAGS = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT


class Loader:
    """As it stands, it suits the student's own process. The last methods are for a subclass."""

    passes_on: tuple[type[BaseException], ...] = (KeyboardInterrupt,)

    def __init__(self, root: Path, setup: Setup) -> None:
        self.root = root
        self.failed_statements: dict[Line, Error] = {}
        self._setup = setup
        self._file_at = {str(root / file): file for file in setup.files}
        self._program = cache(self._parse)
        self._compiled: dict[Definition, CodeType] = {}
        self.importer = Importer(setup, self.load, self._load_written, self.import_library)
        self._modules: dict[str, ModuleType] = {}
        self._loading: list[ModuleType] = []
        self._is_circular = False
        self._postponed: list[tuple[Skimmed, ModuleType, str]] = []
        self._running: Line | None = None
        sys.modules.setdefault("submission", ModuleType("submission"))

    def own_file(self, path: str) -> str | None:
        """The submission's name for the file that some code was compiled from."""
        return self._file_at.get(path)

    def load(self, file: str) -> ModuleType:
        return self._load(file, file, self._program(file).statements)

    def _parse(self, file: str) -> SkimmedProgram | Program:
        path = str(self.root / file)
        text = self._setup.texts[file]
        linecache.cache[path] = (len(text), None, [f"{row}\n" for row in text.split("\n")], path)
        program = skim(text, self._setup.files[file])
        try:
            with warnings.catch_warnings(action="ignore"):
                for each in program.statements:
                    if isinstance(each, Definition):
                        self._compiled[each] = compile(each.in_place, path, "exec", _FLAGS, True)
        except (SyntaxError, ValueError, RecursionError, MemoryError):  # or it has a magic in it
            return parse(text, self._setup.files[file])
        return program

    def _load_written(self, name: str, importer: str | None) -> ModuleType | None:
        """The module that a `%%writefile` cell writes, in the importing notebook or in any."""
        for file in [importer] if importer else self._setup.files:
            may_write = importer or f"{name}.py" in self._setup.texts[file]
            if may_write and name in (modules := self._program(file).modules):
                return self._load(f"{file}/{name}", file, modules[name])
        return None

    def _load(self, key: str, file: str, statements: Sequence[Skimmed]) -> ModuleType:
        if module := self._modules.get(key):
            self._is_circular |= module in self._loading
            return module
        module = ModuleType(f"submission.{key.removesuffix('.py').replace('/', '.')}")
        namespace = vars(module)
        namespace.update({LOST: {}, STATEMENTS: statements}, __file__=str(self.root / file))
        namespace["__builtins__"] = self._builtins(file, namespace)
        self._modules[key] = sys.modules[module.__name__] = module
        importer = self._running
        self._loading.append(module)
        if key == file:
            self.write_data(self._program(file).data)
        hidden = _HiddenFunctions(namespace, statements)
        for statement in statements:
            hidden.remember(statement)
            self._run(statement, module, file)
        hidden.restore()
        for name in self._program(file).modules if key == file else ():
            _fill_gaps(namespace, self._load_written(name, file))
        self._loading.pop()
        if not self._loading:
            # Files that import each other can each run as a script, so they must load here too.
            postponed, self._postponed, self._is_circular = self._postponed, [], False
            for waiting in postponed:
                self._run(*waiting)
        self._announce(importer)
        return module

    def _builtins(self, file: str, namespace: dict[str, Any]) -> dict[str, Any]:
        def guarded_import(
            name: str,
            globals: object = None,
            locals: object = None,
            fromlist: Sequence[str] | None = (),
            level: int = 0,
        ) -> ModuleType:
            module = self.importer.resolve(file, name, fromlist or (), level)
            if fromlist and "*" in fromlist:
                namespace[LOST] = vars(module).get(LOST, {}) | namespace[LOST]
            return module

        return NOTEBOOK_BUILTINS | vars(builtins) | {"__import__": guarded_import}

    def _run(self, statement: Skimmed, module: ModuleType, file: str) -> None:
        line = (file, statement.lineno)
        if isinstance(statement, Unparsed):
            statement.error.filename = str(module.__file__)
            error = describe(statement.error, self.own_file)
        elif line in self._setup.fatal:
            error = Error(["Stopped"], frames=[line])
        else:
            try:
                if not _is_plain_definition(statement):
                    self._announce(line)
                _execute(self._code(statement, module), module)
                return
            except self.passes_on:
                raise
            except BaseException as raised:
                self.starting(None)
                if self._is_circular and isinstance(raised, _NOT_THERE_YET):
                    self._postponed.append((statement, module, file))
                    return
                error = describe(raised, self.own_file, f"{self.root}{os.sep}")
        vars(module)[LOST].update(dict.fromkeys(names_of(statement), error))
        if not is_optional(parsed(statement)):
            self.failed(error.frames[-1] if isinstance(statement, Unparsed) else line, error)

    def _code(self, statement: ast.stmt | Definition, module: ModuleType) -> CodeType:
        if isinstance(statement, Definition):
            return self._compiled[statement]
        alone = ast.Module([statement], [])
        code: CodeType = compile(alone, str(module.__file__), "exec", _FLAGS, True)
        return code

    def _announce(self, line: Line | None) -> None:
        self._running = line
        self.starting(line)

    def starting(self, line: Line | None) -> None:
        """Called before each statement that could hang or crash, and with None after the last."""

    def failed(self, line: Line, error: Error) -> None:
        self.failed_statements[line] = error

    def import_library(self, name: str, fromlist: Sequence[str]) -> ModuleType:
        return builtins.__import__(name, fromlist=fromlist)

    def write_data(self, files: dict[str, str]) -> None:
        """Given what a notebook's `%%writefile` cells write. The student's own run has done so."""


class _HiddenFunctions:
    """Gives a function back its name after a later line, such as `mse = result["mse"]`, took it.

    It does so only where no function's body reads that name other than to call it.
    """

    def __init__(self, namespace: dict[str, Any], statements: Sequence[Skimmed]) -> None:
        self._namespace = namespace
        self._statements = statements
        self._earlier: dict[str, Callable[..., Any]] = {}

    def remember(self, statement: Skimmed) -> None:
        is_skimmed_function = isinstance(statement, Definition) and not statement.is_class
        if not (is_skimmed_function or isinstance(statement, ast.FunctionDef)):
            for name in names_of(statement):
                if callable(value := self._namespace.get(name, vars(builtins).get(name))):
                    self._earlier[name] = value

    def restore(self) -> None:
        for name, function in self._earlier.items():
            is_hidden = not callable(self._namespace.get(name, function))
            if is_hidden and not any(_reads_value(each, name) for each in self._statements):
                self._namespace[name] = function


def _reads_value(statement: Skimmed, name: str) -> bool:
    if not isinstance(definition := parsed(statement), ast.FunctionDef | ast.ClassDef):
        return False
    nodes = list(ast.walk(definition))
    uses = {node for node in nodes if isinstance(node, ast.Name) and node.id == name}
    is_local = any(isinstance(node.ctx, ast.Store) for node in uses) or any(
        isinstance(node, ast.arg) and node.arg == name for node in nodes
    )
    return not is_local and bool(uses - {node.func for node in nodes if isinstance(node, ast.Call)})


def _fill_gaps(namespace: dict[str, Any], written: ModuleType | None) -> None:
    """A notebook that writes its answers to a file is graded on them, imported or not."""
    for name, value in vars(written).items():
        namespace.setdefault(name, value)
    namespace[LOST] = vars(written)[LOST] | namespace[LOST]


def _execute(code: CodeType, module: ModuleType) -> None:
    if awaiting := eval(code, vars(module)):
        with contextlib.suppress(StopIteration):
            while True:
                awaiting.send(None)


def _is_plain_definition(statement: ast.stmt | Definition) -> bool:
    """Whether it is a `def` that runs none of the student's code, and so cannot hang or crash."""
    if isinstance(statement, Definition):
        return statement.is_plain_function
    return isinstance(statement, ast.FunctionDef) and not (
        statement.decorator_list or statement.args.defaults or statement.args.kw_defaults
    )

"""Calls a student's functions in their own process: for `check()`, `--debug` and `pytest --pdb`.

Nothing is confined here, and the answer key is in the same process. No grade ever comes from it.
"""

from __future__ import annotations

import contextlib
import linecache
import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import FrameType, FunctionType, ModuleType, TracebackType
from typing import Any, NamedTuple

from grader.course.model import Arguments, Assignment, Course
from grader.sandbox import wire
from grader.sandbox.guest.calling import Caller, Namespace
from grader.sandbox.guest.loading import Loader
from grader.submission.code import SubmittedCode
from grader.submission.source import Source
from grader.submission.task import Task
from grader.values.encoding import encode

_NOT_THE_STUDENTS = (
    f"{Path(contextlib.__file__).parent}{os.sep}",
    f"{Path(__file__).parents[1]}{os.sep}",
    "<frozen",
    "drivers.py",
)


class Replay(NamedTuple):
    value: Any
    error: BaseException | None
    stop: TracebackType | None  # ends in the student's code, where it raised or returned


class InProcess:
    """The judge's runner for one namespace, with the student's own modules that it uses."""

    def __init__(self, namespace: Namespace) -> None:
        self._own_file = cache(self._name_of)
        self._caller = Caller(self._own_file)
        self.namespaces = {_label(each): each for each in _with_own_modules(namespace)}
        # The text of each file and cell is added when code from it runs.
        self.sources = {file: Source(file) for file in self.namespaces}

    def candidates(self, assignment: Assignment) -> list[str]:
        """The nearest namespace that has any of the assignment's functions."""
        names = Task(assignment).names
        return [file for file, each in self.namespaces.items() if each.keys() & names][:1]

    def call(
        self,
        file: str,
        function: str,
        args: Arguments,
        trace: bool = False,
        driver: wire.Driver | None = None,
        inspect: bool | wire.Edit = False,
    ) -> wire.Outcome:
        encoded = [encode(value) for value in args.values()]
        call = wire.Call(file, function, encoded, trace, driver, inspect, names=[*args])
        return self._caller.call(self.namespaces[file], call)

    def replay(self, assignment: Assignment, call: wire.Call) -> Replay:
        """Makes the bare call, so that its prints show and its breakpoints stop."""
        [file] = self.candidates(assignment)
        invoke = self._caller.bind(self.namespaces[file], call)
        returned: TracebackType | None = None

        def note_return(frame: FrameType, event: str, _: object) -> None:
            nonlocal returned
            if event == "return" and is_own(frame.f_code.co_filename):
                returned = TracebackType(None, frame, frame.f_lasti, frame.f_lineno)

        earlier = sys.getprofile()
        sys.setprofile(note_return)
        try:
            return Replay(invoke(), None, returned)
        except BaseException as error:  # Ctrl-C too, which shows where a loop is stuck
            return Replay(None, error, _own_part(error.__traceback__))
        finally:
            sys.setprofile(earlier)

    def _name_of(self, path: str) -> str | None:
        if not is_own(path):
            return None
        name = _cell_name(path) or Path(path).name
        linecache.checkcache(path)
        self.sources[name] = Source(name, "".join(linecache.getlines(path)))
        return name


def load_saved(course: Course, code: SubmittedCode, folder: Path, file: str) -> ModuleType:
    """A saved script or notebook, loaded as for grading but under its real path, for debuggers."""
    _, setup = code.setup(course.settings.packages, encode(course.fixed_inputs()), 0)
    return Loader(folder.resolve(), setup).load(file)


@cache
def is_own(path: str) -> bool:
    """Whether code from this path is the student's, and not Python's, a library's or ours."""
    return not (path.startswith(_NOT_THE_STUDENTS) or is_installed(path))


def is_installed(path: str) -> bool:
    return "site-packages" in path or "dist-packages" in path


def ipython_shell() -> Any:
    """IPython is never imported here: a kernel has done so, and elsewhere it is not needed."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def _with_own_modules(start: Namespace) -> Iterator[Namespace]:
    found = [start]
    for namespace in found:
        yield namespace
        for value in [*namespace.values()]:
            if type(value) not in (ModuleType, FunctionType):
                continue
            other = value.__globals__ if type(value) is FunctionType else vars(value)
            file = other.get("__file__")
            if file and is_own(file) and not any(other is each for each in found):
                found.append(other)


def _label(namespace: Namespace) -> str:
    """A file's name. A notebook's is not known to its kernel."""
    return Path(namespace.get("__file__") or "notebook").name


def _cell_name(path: str) -> str | None:
    """Such as `In[5]`, as IPython's own tracebacks have it."""
    name_of = getattr(getattr(ipython_shell(), "compile", None), "format_code_name", None)
    label = name_of and name_of(path)
    return str(label[1]) if label else None


def _own_part(entry: TracebackType | None) -> TracebackType | None:
    """The traceback with the student's frames alone."""
    entries = []
    while entry:
        entries += [entry] if is_own(entry.tb_frame.f_code.co_filename) else []
        entry = entry.tb_next
    for each in reversed(entries):
        entry = TracebackType(entry, each.tb_frame, each.tb_lasti, each.tb_lineno)
    return entry

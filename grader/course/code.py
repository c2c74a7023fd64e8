"""Imports a course's Python modules, under the names `assignments` and `reference`."""

from __future__ import annotations

import contextlib
import importlib
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.course.model import Assignment
from grader.text import UserError

_PACKAGES = ("assignments", "reference")
_FRAMES_SHOWN = 8

_set_aside: dict[str, dict[str, ModuleType]] = {}  # by the package's folder


def course_module(assignment: Assignment, name: str) -> ModuleType:
    _mount(assignment.root)
    with blaming_the_course(assignment):
        return importlib.import_module(name)


def course_function(assignment: Assignment, module: str, name: str) -> Callable[..., Any]:
    return _function_of(assignment, course_module(assignment, module), name)


def _function_of(assignment: Assignment, module: ModuleType, name: str) -> Callable[..., Any]:
    function: Callable[..., Any] | None = getattr(module, name, None)
    if function is None:
        file = module.__name__.replace(".", "/") + ".py"
        raise UserError(
            f"The spec of {assignment.id} names `{name}`, which {file} does not define. "
            "Mend one of the two.",
            f"{assignment.id} 的 spec 用到了 `{name}`，但 {file} 中没有定义。请修正其中之一。",
        )
    return function


def from_checks(assignment: Assignment, name: str) -> Callable[..., Any]:
    return course_function(assignment, f"assignments.{assignment.id}.checks", name)


def bound_to(work: ModuleType, assignment: Assignment, function: str) -> Callable[..., Any]:
    """The graded function of a reference module: its own, or its driver's use of it."""
    if driver := assignment.spec.functions[function].driver:
        drivers = course_module(assignment, f"assignments.{assignment.id}.drivers")
        return partial(_function_of(assignment, drivers, driver), work)
    return _function_of(assignment, work, function)


@contextlib.contextmanager
def blaming_the_course(assignment: Assignment, *passing: type[Exception]) -> Iterator[None]:
    """An exception in the course's code stops the command. It is never charged to a student."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if isinstance(error, (UserError, *passing)):
            raise
        raise _course_error(assignment, error) from None


def _course_error(assignment: Assignment, error: BaseException) -> UserError:
    own = tuple(str(assignment.root / package) for package in _PACKAGES)
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith(own)]
    where = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else str(assignment.folder)
    what = f"{type(error).__name__}: {error}".splitlines()[0]
    calls = "".join(traceback.format_list(frames[-_FRAMES_SHOWN:])).rstrip()
    return UserError(
        f"{where}: the course's code for {assignment.id} failed ({what}). "
        f"Mend it, or tell the course staff.\n{calls}".rstrip(),
        f"{where}：{assignment.id} 的课程代码出错（{what}）。请修正，或告知课程组。"
        f"\n{calls}".rstrip(),
    )


def _mount(root: Path) -> None:
    """Another course's modules are set aside and not dropped, since a key may still hold them."""
    for package in _PACKAGES:
        folder = f"{root}{os.sep}{package}"
        mounted = list(getattr(sys.modules.get(package), "__path__", []))
        if mounted == [folder]:
            continue
        names = [name for name in sys.modules.copy() if name.partition(".")[0] == package]
        _set_aside["".join(mounted)] = {name: sys.modules.pop(name) for name in names}
        sys.modules.update(_set_aside.pop(folder, {}))
        sys.modules.setdefault(package, ModuleType(package)).__path__ = [folder]

"""Runs a call with a small edit to the student's code in place."""

from __future__ import annotations

import ast
import contextlib
import copy
import inspect
import sys
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from types import CodeType, FrameType, FunctionType
from typing import Any

import numpy as np

from grader.sandbox.guest.clues.site import is_own, statement_at
from grader.sandbox.statements import first_line
from grader.sandbox.wire import Edit, Line

_WRAPPED = ("fget", "__func__", "func")


class TooLong(BaseException):
    """An edit has made a loop run on."""


class Editor:
    """For code that is loaded once. A search tries many edits on the same few functions."""

    def __init__(self, own_file: Callable[[str], str | None]) -> None:
        self._own_file = own_file
        self._found: dict[tuple[int, Line], list[tuple[FunctionType, ast.stmt]]] = {}

    @contextlib.contextmanager
    def applying(self, edit: Edit, namespace: dict[str, Any]) -> Iterator[None]:
        """Swaps the code of the edited functions, and ends the call if it takes too many steps."""
        steps = edit.steps

        def count(frame: FrameType, *_: object) -> Any:
            nonlocal steps
            if (steps := steps - 1) < 0:
                raise TooLong
            return count

        def start(frame: FrameType, *_: object) -> Any:
            return count if self._own_file(frame.f_code.co_filename) else None

        if (entry := (id(namespace), edit.statement)) not in self._found:
            self._found[entry] = [*self._defined_by(edit.statement, namespace)]
        with contextlib.ExitStack() as undo:
            for function, root in self._found[entry]:
                old = function.__code__
                codes = _edited(root, tuple(edit.changes), old.co_filename)
                if new := next((new for new in codes if new.co_qualname == old.co_qualname), None):
                    function.__code__ = new
                    function.__globals__["__np__"] = np
                    undo.callback(setattr, function, "__code__", old)
                    undo.callback(function.__globals__.pop, "__np__", None)
            undo.callback(sys.settrace, sys.gettrace())
            undo.enter_context(np.errstate(all="ignore"))
            sys.settrace(start)
            yield

    def _defined_by(
        self, statement: Line, namespace: dict[str, Any]
    ) -> Iterator[tuple[FunctionType, ast.stmt]]:
        file, line = statement
        for function in _own_functions(namespace, self._own_file):
            path = function.__code__.co_filename
            if self._own_file(path) == file:
                root = statement_at(function.__globals__, path, function.__code__.co_firstlineno)
                if root and root.lineno == line:
                    yield function, root


def _own_functions(
    namespace: dict[str, Any], own_file: Callable[[str], str | None]
) -> list[FunctionType]:
    found: list[FunctionType] = []
    spaces: list[Any] = [namespace]
    classes: dict[type, dict[str, Any]] = {}
    for space in spaces:
        for value in list(space.values()):
            inner = None
            if isinstance(value, property | staticmethod | classmethod | cached_property):
                value = next(filter(None, (getattr(value, name, None) for name in _WRAPPED)), None)
            if callable(value) and is_own(value):
                value = inspect.unwrap(value)
            if isinstance(value, FunctionType) and own_file(value.__code__.co_filename):
                found += [value] * (value not in found)
                inner = value.__globals__
            elif isinstance(value, type) and is_own(value):
                inner = classes.setdefault(value, dict(vars(value)))
            elif inspect.ismodule(value) and own_file(vars(value).get("__file__") or ""):
                inner = vars(value)
            if inner is not None and all(inner is not each for each in spaces):
                spaces.append(inner)
    return found


@lru_cache(maxsize=32)  # for each method of a class, and each case that an edit is tried on
def _edited(root: ast.stmt, changes: tuple[tuple[int, str], ...], path: str) -> list[CodeType]:
    """The code of the functions that the changes touch, with the changes made.

    The tree is changed in place, compiled and put back, which is far cheaper than a copy.
    """
    slots = _slots(root)
    lines = [getattr(slots[position][1], "lineno", 0) for position, _ in changes]
    members = [
        at
        for at, member in enumerate(root.body if isinstance(root, ast.ClassDef) else ())
        if any(first_line(member) <= line <= (member.end_lineno or 0) for line in lines)
    ]
    with contextlib.ExitStack() as undo:
        for position, text in changes:
            put, node = slots[position]
            [new] = ast.parse(text).body
            put(new.value if isinstance(new, ast.Expr) and isinstance(node, ast.expr) else new)
            undo.callback(put, node)
        touched = copy.copy(root)
        if isinstance(touched, ast.ClassDef) and members:
            touched.body = [touched.body[at] for at in members]
        codes = [compile(ast.Module([touched], []), path, "exec", dont_inherit=True)]
    for each in codes:
        codes += [constant for constant in each.co_consts if isinstance(constant, CodeType)]
    return codes


@lru_cache(maxsize=8)
def _slots(root: ast.AST) -> list[tuple[Callable[[ast.AST], None], ast.AST]]:
    """Each node in the order of `ast.walk`, with a way to put another in its place."""
    slots: list[tuple[Callable[[ast.AST], None], ast.AST]] = [(lambda _: None, root)]
    for _, node in slots:
        for name, value in ast.iter_fields(node):
            if isinstance(value, ast.AST):
                slots.append((partial(setattr, node, name), value))
            elif isinstance(value, list):
                items = [(at, item) for at, item in enumerate(value) if isinstance(item, ast.AST)]
                slots += [(partial(value.__setitem__, at), item) for at, item in items]
    return slots

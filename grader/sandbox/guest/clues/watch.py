"""Watches a call line by line, for slips that raise nothing and for the shapes that edits need."""

from __future__ import annotations

import ast
import contextlib
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from types import FrameType
from typing import Any

import numpy as np

from grader.sandbox.guest.clues import silent
from grader.sandbox.guest.clues.site import UNKNOWN, Site, shape, statement_at
from grader.sandbox.wire import Clue

Kind = tuple[str, tuple[int, ...] | None]  # a value's type and shape

_LOOKS_AT_A_LINE = 3
_LARGEST_SIZE = 2000
_OWN_SCOPE = (
    ast.FunctionDef,
    ast.Lambda,
    ast.ListComp,
    ast.SetComp,
    ast.DictComp,
    ast.GeneratorExp,
)


@dataclass
class Seen:
    """What one top-level function or class did."""

    file: str
    root: ast.stmt
    lines: set[int] = field(default_factory=set)
    kinds: dict[ast.AST, Kind] = field(default_factory=dict)  # of operands, when first met
    variables: dict[int, dict[str, Kind]] = field(default_factory=dict)  # by line
    globals: set[str] = field(default_factory=set)  # the data that it read from outside

    @cached_property
    def read(self) -> set[str]:
        """The names that it reads anywhere."""
        names = (node for node in ast.walk(self.root) if isinstance(node, ast.Name))
        return {node.id for node in names if isinstance(node.ctx, ast.Load)}

    def shape(self, node: ast.AST) -> tuple[int, ...] | None:
        return self.kinds.get(node, ("", None))[1]

    def is_integer(self, node: ast.AST) -> bool:
        return self.kinds.get(node, ("", None))[0] in ("int", "seed")


class Watch:
    def __init__(self, own_file: Callable[[str], str | None]) -> None:
        self.steps = 0
        self.seen: dict[ast.stmt, Seen] = {}
        self.clues: dict[tuple[str, object], Clue] = {}
        self._own_file = own_file
        self._looks: Counter[tuple[object, int]] = Counter()

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        earlier = sys.gettrace()
        with np.errstate(divide="call", invalid="call", over="call", call=self._not_finite):
            sys.settrace(self._trace)
            try:
                yield
            finally:
                sys.settrace(earlier)

    def _trace(self, frame: FrameType, event: str, value: object) -> Any:
        file = self._own_file(frame.f_code.co_filename)
        if not file:
            return None
        if event == "line":
            self.steps += 1
            self._looks[frame.f_code, frame.f_lineno] += 1
            if self._looks[frame.f_code, frame.f_lineno] <= _LOOKS_AT_A_LINE:
                with np.errstate(all="ignore"), contextlib.suppress(Exception):
                    self._look(frame, file)
        elif event == "return" and value is None and frame.f_code.co_name.isidentifier():
            self._returning_none(frame, file)
        return self._trace

    def _returning_none(self, frame: FrameType, file: str) -> None:
        """Only the graded function's own None is surely wrong: a helper's may be meant."""
        root = statement_at(frame.f_globals, frame.f_code.co_filename, frame.f_lineno)
        is_outermost = not (frame.f_back and self._own_file(frame.f_back.f_code.co_filename))
        if is_outermost and root:
            site = Site(frame, (file, frame.f_lineno), root)
            if clue := silent.falls_off_the_end(site):
                self.clues[clue.kind, None] = clue

    def _look(self, frame: FrameType, file: str) -> None:
        line = frame.f_lineno
        root = statement_at(frame.f_globals, frame.f_code.co_filename, line)
        if not isinstance(root, ast.FunctionDef | ast.ClassDef):
            return
        seen = self.seen.setdefault(root, Seen(file, root))
        site = Site(frame, (file, line), root)
        if line not in seen.lines:
            seen.variables[line] = {name: _kind(value) for name, value in frame.f_locals.items()}
        seen.lines.add(line)
        for node in _about_to_run(root, frame):
            for operand in _operands(node):
                if operand not in seen.kinds and site[operand] is not UNKNOWN:
                    seen.kinds[operand] = _kind(site[operand])
            if silent.is_global_data(site, node):
                seen.globals.add(ast.unparse(node))
            if clue := silent.slip_at(site, node):
                self.clues.setdefault((clue.kind, clue.line), clue)

    def _not_finite(self, what: str, _: int) -> None:
        """NumPy calls this where an infinity or a NaN is made."""
        frame: FrameType | None = sys._getframe()
        while frame and not self._own_file(frame.f_code.co_filename):
            frame = frame.f_back
        if frame:
            line = (str(self._own_file(frame.f_code.co_filename)), frame.f_lineno)
            kind = {"d": "infinity", "o": "overflow"}.get(what[0], "nan")
            self.clues.setdefault(("not finite", None), Clue(kind, {}, line))


def _kind(value: object) -> Kind:
    if isinstance(value, int | np.integer) and abs(int(value)) > _LARGEST_SIZE:
        return "seed", None  # which no edit may use as the size of an array
    found = shape(value)
    is_number = found == () and not isinstance(value, bool)
    name = type(value).__name__
    return ("int" if "int" in name else "float") if is_number else name, found


def _about_to_run(root: ast.AST, frame: FrameType) -> Iterator[ast.expr | ast.stmt]:
    """The nodes on the frame's line whose variables are the frame's own."""
    name, line = frame.f_code.co_name, frame.f_lineno
    nodes: list[tuple[ast.AST, bool]] = [(root, False)]
    for node, is_inside in nodes:
        if isinstance(node, ast.expr | ast.stmt):
            if not node.lineno <= line <= (node.end_lineno or line):
                continue
            if is_inside and node.lineno == line:
                yield node
        if isinstance(node, _OWN_SCOPE):
            kind = type(node).__name__.lower().replace("generatorexp", "genexpr")
            is_inside = getattr(node, "name", f"<{kind}>") == name
        nodes += [(child, is_inside) for child in ast.iter_child_nodes(node)]


def _operands(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
            return [left, right]
        case ast.Call(ast.Attribute(owner), args):
            return [owner, *args]
        case ast.Call(_, args):
            return args
        case ast.Name(ctx=ast.Load()):
            return [node]
        case ast.Assign(_, ast.Call() | ast.BinOp() | ast.Subscript() as value):
            return [value]
    return []

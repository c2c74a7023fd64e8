"""Lists the edits that are worth trying on a watched call, and runs a call with one in place."""

from __future__ import annotations

import ast
import contextlib
import inspect
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from types import CodeType, FrameType, FunctionType
from typing import Any

import numpy as np

from grader.sandbox.guest.clues import call_edits, operator_edits, silent, statement_edits
from grader.sandbox.guest.clues.change import Change
from grader.sandbox.guest.clues.order import KINDS
from grader.sandbox.guest.clues.site import is_own, statement_at
from grader.sandbox.guest.clues.watch import Seen, Watch
from grader.sandbox.wire import Clue, Edit

# The search is bounded by lines run and not by time, so that it goes the same on any machine.
_STEPS_FOR_ALL = 45_000
_STEPS_TO_MAKE_AN_EDIT = 600
_WRAPPED = ("fget", "__func__", "func")
_EDITS = (operator_edits, call_edits, statement_edits)
_TOUCHES_FILES = {"open", "os", "shutil", "Path", "subprocess", "savefig", "save", "savetxt"}

_Try = tuple[Seen, list[Change]]


class TooLong(BaseException):
    """An edit has made a loop run on."""


def clues_of(watch: Watch) -> list[Clue]:
    """The slips that were seen, and then those that an edit would have to confirm."""
    clues = [*watch.clues.values()]
    tries: list[_Try] = []
    for seen in watch.seen.values():
        nodes = list(ast.walk(seen.root))
        if isinstance(seen.root, ast.FunctionDef):
            clues += silent.slips_in(seen.root, seen.file, seen.globals)
        if any(getattr(node, "id", getattr(node, "attr", "")) in _TOUCHES_FILES for node in nodes):
            return clues
        tries += [(seen, group) for group in _groups(seen, nodes)]
    tries = _likeliest_first(tries)
    count = _STEPS_FOR_ALL // (watch.steps + _STEPS_TO_MAKE_AN_EDIT)
    positions = {node: at for seen in watch.seen for at, node in enumerate(ast.walk(seen))}
    for seen, group in tries[:count]:
        first = group[0]
        changed = [(positions[change.node], change.text) for change in group]
        edit = Edit((seen.file, seen.root.lineno), changed, 20 * watch.steps + 1000)
        line = int(first.facts.get("line", first.node.lineno))
        places = {change.node for change in group if change.family}
        facts = first.facts | {"owner": getattr(seen.root, "name", "")}
        facts |= {"is_repeated": "yes"} if len(places) > 1 else {}
        clues.append(Clue(first.kind, facts, (seen.file, line), edit))
    return clues


def _likeliest_first(tries: list[_Try]) -> list[_Try]:
    """Each further try of one kind ranks lower, so that no kind crowds out the rest."""
    earlier: Counter[str] = Counter()

    def rank(each: _Try) -> int:
        kind = each[1][0].kind
        earlier[kind] += 1
        return KINDS.index(kind) + earlier[kind] - 1

    return sorted(tries, key=rank)


def _groups(seen: Seen, nodes: list[ast.AST]) -> Iterator[list[Change]]:
    """Each change alone, and each family together: a slip is often made on several lines."""
    has_run = {
        line
        for node in nodes
        if isinstance(node, ast.stmt) and node.lineno in seen.lines
        for line in range(node.lineno, (node.end_lineno or 0) + 1)
    }
    families: dict[tuple[str, str], list[Change]] = {}
    for node in nodes:
        if getattr(node, "lineno", 0) in has_run:
            for change in (change for each in _EDITS for change in each.changes(seen, node)):
                if _may_explode(seen, change):
                    continue
                yield [change]
                if change.family:
                    families.setdefault((change.kind, change.family), []).append(change)
    for family in families.values():
        if len(family) > 1:
            yield sorted(family, key=lambda change: change.node.lineno)
    yield from statement_edits.moves_into_loops(seen.root)


def _may_explode(seen: Seen, change: Change) -> bool:
    """A power of an integer could be the size of an array, also in the student's own process."""
    if change.kind == "times-for-power" and not change.text.endswith("** 2"):
        return seen.is_integer(getattr(change.node, "left", change.node))
    return change.text.endswith("** 2") and seen.is_integer(change.node)


@contextlib.contextmanager
def applying(
    edit: Edit, namespace: dict[str, Any], own_file: Callable[[str], str | None]
) -> Iterator[None]:
    """Swaps the code of the edited functions, and ends the call if it takes too many steps."""
    steps = edit.steps

    def count(frame: FrameType, *_: object) -> Any:
        nonlocal steps
        if (steps := steps - 1) < 0:
            raise TooLong
        return count

    def start(frame: FrameType, *_: object) -> Any:
        return count if own_file(frame.f_code.co_filename) else None

    with contextlib.ExitStack() as undo:
        for function in _own_functions(namespace, own_file):
            old = function.__code__
            root = statement_at(function.__globals__, old.co_filename, old.co_firstlineno)
            if root and (own_file(old.co_filename), root.lineno) == edit.statement:
                codes = _edited(root, tuple(edit.changes), old.co_filename)
                function.__code__ = next(new for new in codes if new.co_qualname == old.co_qualname)
                function.__globals__["__np__"] = np
                undo.callback(setattr, function, "__code__", old)
                undo.callback(function.__globals__.pop, "__np__", None)
        undo.callback(sys.settrace, sys.gettrace())
        undo.enter_context(np.errstate(all="ignore"))
        sys.settrace(start)
        yield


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
    """All the code in a statement, with the changes made.

    The tree is changed in place, compiled and put back, which is far cheaper than a copy.
    """
    slots = _slots(root)
    with contextlib.ExitStack() as undo:
        for position, text in changes:
            put, node = slots[position]
            [new] = ast.parse(text).body
            put(new.value if isinstance(new, ast.Expr) and isinstance(node, ast.expr) else new)
            undo.callback(put, node)
        codes = [compile(ast.Module([root], []), path, "exec", dont_inherit=True)]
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

"""Slips that raise nothing, and that are slips whatever else is wrong."""

from __future__ import annotations

import ast
import inspect
import re
from collections.abc import Iterator

import numpy as np

from grader.sandbox.guest.clues.site import (
    IN_PLACE,
    Site,
    assignments_to,
    called_name,
    code,
    is_float,
    is_own,
    shape,
)
from grader.sandbox.wire import Clue

# These return something new, and leave their argument as it was.
_NEW_FROM_NUMPY = {"append", "insert", "delete", "sort", "concatenate", "hstack", "vstack", "abs"}
_NEW_FROM_NUMPY |= {"column_stack", "reshape", "transpose", "sqrt", "array", "asarray"}
_NEW_FROM_ARRAY = ("reshape", "astype", "flatten", "ravel", "transpose", "squeeze", "copy")


def slip_at(site: Site, node: ast.AST) -> Clue | None:
    """For a node that is about to run."""
    match node:
        case ast.BinOp(_, ast.BitXor(), right) if ast.unparse(right)[:2].strip() in ("2", "3"):
            return site.clue("xor")
        case ast.Assign([ast.Subscript(array)], value):
            return _storing(site, array, value)
        case ast.AugAssign(ast.Subscript(array), ast.Add() | ast.Sub(), value):
            return _storing(site, array, value)
        case ast.AugAssign(items, ast.Add(), text) | ast.Call(
            ast.Attribute(items, "extend"), [text]
        ):
            if isinstance(site[items], list) and isinstance(site[text], str) and site[text][1:]:
                return site.clue("extends-with-letters", it=text, items=items)
        case (
            ast.Call(ast.Attribute(attr="fromkeys"), [_, ast.List([])])
            | ast.BinOp(ast.List([ast.List([])]), ast.Mult(), _)
            | ast.Assign([_, _, *_], ast.List([]))
        ) if any(called_name(each) in ("append", "extend") for each in ast.walk(site.root)):
            return site.clue("shared-values", it=code(node))
        case ast.Assign(_, ast.Call() as call) | ast.Return(ast.Call() as call):
            if not is_own(site[call.func]) and _returns_none(site, call) and _is_used(site, node):
                return site.clue("keeps-none", function=code(call.func))
        case ast.Expr(ast.Call() as call) if _is_only_for_its_result(site, call):
            return site.clue("discarded", call=code(call))
        case ast.Expr(ast.Compare(_, [ast.Eq()]) as comparison):
            return site.clue("compares-for-nothing", it=code(comparison))
        case ast.BoolOp(
            ast.Or(), [ast.Compare(_, [ast.Eq()], [ast.Constant()]), ast.Constant(str())]
        ):
            return site.clue("or-constant", it=code(node))
        case ast.For(body=[*_, ast.Return()]) if not _may_go_round(node):
            return site.clue("return-in-loop")
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [ast.Constant(str(wanted))]):
            if isinstance(actual := site[left], str) and _is_misspelt(wanted, actual):
                return site.clue(
                    "string-spelling", it=left, actual=repr(actual), wanted=repr(wanted)
                )
        case ast.Attribute(owner, "mean" | "sum" | "std" | "var" | "min" | "max" | "tolist"):
            is_kept = isinstance(site.parent(node), ast.Dict | ast.Return | ast.Tuple | ast.Assign)
            if is_kept and isinstance(site[owner], np.ndarray):
                return site.clue("method-not-called", it=code(node))
        case ast.If(ast.Name() | ast.Attribute() as test) if inspect.isroutine(site[test]):
            return site.clue("not-called", it=test)
    return None


def slips_in(function: ast.FunctionDef, file: str, read: set[str]) -> Iterator[Clue]:
    """For a function that has run, and that `read` these global variables."""
    names = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    unused = [each.arg for each in function.args.args if each.arg not in names | {"self", "_"}]
    line = (file, function.lineno)
    if unused and not names & {"locals", "vars", "eval"}:
        facts = {"function": function.name, "name": unused[0], "outside": min(read, default="")}
        yield Clue("global-for-argument" if read else "unused-argument", facts, line)


def falls_off_the_end(site: Site) -> Clue | None:
    """For a frame that is returning None."""
    name = site.frame.f_code.co_name
    returns = [node for node in ast.walk(site.root) if isinstance(node, ast.Return)]
    is_explicit = any(node.lineno <= site.line[1] <= (node.end_lineno or 0) for node in returns)
    is_its_own = getattr(site.root, "name", "") == name and isinstance(site.root, ast.FunctionDef)
    return site.clue("no-return", function=name) if is_its_own and not is_explicit else None


def is_global_data(site: Site, node: ast.AST) -> bool:
    """Whether it reads a variable of the file's, other than one that is named as a constant."""
    if not isinstance(node, ast.Name) or node.id in site.frame.f_locals:
        return False
    is_constant = node.id.isupper() and len(node.id) > 1
    is_data = shape(site.frame.f_globals.get(node.id)) is not None and not hasattr(np, node.id)
    return is_data and not is_constant and not any(assignments_to(node.id, site.root))


def _storing(site: Site, array: ast.expr, value: ast.expr) -> Clue | None:
    holder = site[array]
    if isinstance(holder, np.ndarray) and holder.dtype.kind in "iu":
        is_cut = is_float(site[value]) and np.any(
            np.abs(np.round(site[value]) - site[value]) > 1e-6
        )
        return site.clue("truncated", it=array) if is_cut else None
    rows = site[array.value] if isinstance(array, ast.Subscript) else None
    if isinstance(rows, list) and len(rows) > 1 and all(row is holder for row in rows):
        assert isinstance(array, ast.Subscript)
        return site.clue("shared-rows", it=array.value)
    return None


def _returns_none(site: Site, call: ast.Call) -> bool:
    owner = site[call.func.value] if isinstance(call.func, ast.Attribute) else None
    is_method = isinstance(owner, list | dict | np.ndarray) and called_name(call) in IN_PLACE
    return is_method or called_name(call) in ("shuffle", "fill_diagonal", "seed", "print")


def _is_used(site: Site, statement: ast.Assign | ast.Return) -> bool:
    read = {
        node.id
        for node in ast.walk(site.root)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
    }
    return isinstance(statement, ast.Return) or code(statement.targets[0]) in read


def _is_only_for_its_result(site: Site, call: ast.Call) -> bool:
    name = called_name(call)
    if not isinstance(call.func, ast.Attribute):
        return name == "sorted"
    owner = site[call.func.value]
    has_out = any(keyword.arg == "out" for keyword in call.keywords) or (
        name in ("abs", "sqrt") and len(call.args) > 1
    )
    of_numpy = owner is np and name in _NEW_FROM_NUMPY and not has_out
    of_array = isinstance(owner, np.ndarray) and name in _NEW_FROM_ARRAY
    return of_numpy or of_array or name in ("default_rng", "RandomState")


def _is_misspelt(wanted: str, actual: str) -> bool:
    """Whether two strings differ only in case, spaces, hyphens and underscores."""
    first, second = (re.sub(r"[\s_-]", "", text.lower()) for text in (wanted, actual))
    return first == second and wanted != actual and len(first) > 2


def _may_go_round(loop: ast.For) -> bool:
    return any(isinstance(node, ast.Continue) for node in ast.walk(loop))

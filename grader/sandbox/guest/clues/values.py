"""Explains an operand that is the wrong kind of thing, whatever was done with it."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Iterable

import numpy as np

from grader.sandbox.guest.clues.site import (
    IN_PLACE,
    UNKNOWN,
    Site,
    assignments_to,
    called_name,
    code,
    is_number,
    is_own,
    shape,
)
from grader.sandbox.wire import Clue

_MAX_SHOWN = 4


def not_a_value(site: Site, *operands: ast.expr) -> Clue | None:
    """For None, or a function that was never called, where a number or an array is needed."""
    for node in operands:
        if site[node] is None and not isinstance(node, ast.Constant):
            return why_none(site, node)
        if inspect.isroutine(site[node]):
            return site.clue("not-called", it=node)
    return None


def why_none(site: Site, node: ast.expr) -> Clue:
    origin: ast.AST | None = node
    if isinstance(node, ast.Name):
        given = [*assignments_to(node.id, site.root)]
        given = [target for target in given if target.lineno <= site.line[1]]
        arguments = site.frame.f_code.co_varnames[: site.frame.f_code.co_argcount]
        if node.id in arguments and not given:
            if site.is_helper:
                return site.clue("passed-none", it=node, function=site.frame.f_code.co_name)
            return site.clue("argument-none", it=node)
        origins = [getattr(site.parent(target), "value", None) for target in given]
        in_place = [each for each in origins if called_name(each) in IN_PLACE]
        origin = in_place[-1] if in_place else origins[0] if len(origins) == 1 else None
        if node.id in arguments and not in_place:
            origin = None
    if isinstance(origin, ast.Call):
        if called_name(origin) == "get" and len(origin.args) == 1 and site[origin] is None:
            return site.clue("get-none", it=code(origin))
        if is_own(site[origin.func]):
            return site.clue("helper-none", it=code(node), function=code(origin.func))
        if called_name(origin) == "seed":
            return site.clue("seed-none", it=code(node), function=code(origin.func))
        if called_name(origin) in IN_PLACE:
            return site.clue("in-place-none", it=code(node), function=code(origin.func))
    return site.clue("none", it=code(node))


def key_for_value(site: Site, node: ast.AST, error: Exception) -> Clue | None:
    """For an operand that holds a dict's key, because the dict was unpacked or looped over."""
    if not isinstance(node, ast.BinOp | ast.Subscript | ast.Compare):
        return None
    for name in ast.iter_child_nodes(node):
        if isinstance(name, ast.Name) and isinstance(site[name], str):
            for target in assignments_to(name.id, site.root):
                source = _source_of(site, target, loops=not isinstance(error, KeyError))
                if source and isinstance(site[source], dict) and site[name] in site[source]:
                    return site.clue("dict-keys", it=name, key=repr(site[name]), record=source)
    return None


def _source_of(site: Site, target: ast.Name, loops: bool) -> ast.expr | None:
    parent = site.parent(target)
    if isinstance(parent, ast.Tuple):
        return getattr(site.parent(parent), "value", None)
    return parent.iter if loops and isinstance(parent, ast.For) else None


def shown(site: Site, nodes: Iterable[ast.expr]) -> str:
    """What each expression holds, in a notation that suits either language."""
    described = {
        f"`{code(node)}`{summary}": None
        for node in nodes
        if not isinstance(node, ast.Constant) and (summary := _summary(site[node]))
    }
    return "; ".join([*described][:_MAX_SHOWN])


def _summary(value: object) -> str:
    if value is None or (is_number(value) and not isinstance(value, np.ndarray)):
        return f" = {value:.6g}" if isinstance(value, float) else f" = {value}"
    if value is UNKNOWN or callable(value) or inspect.ismodule(value):
        return ""
    if isinstance(value, np.ndarray):
        return f": array, shape {shape(value)}"
    if isinstance(value, list | tuple | dict | set | range):
        return f": {type(value).__name__}, len {len(value)}"
    return f": {type(value).__name__}"

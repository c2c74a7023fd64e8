"""Explains a call that raised an exception, from its arguments."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable, Iterator, KeysView, Mapping, ValuesView

import numpy as np

from grader.sandbox.guest.clues.site import (
    UNKNOWN,
    Site,
    called_name,
    code,
    dimensions,
    is_float,
    is_number,
    is_own,
    shape,
)
from grader.sandbox.guest.clues.values import not_a_value, shown
from grader.sandbox.wire import Clue

_JOINS = ("concatenate", "hstack", "vstack", "stack", "column_stack")
_TAKE_A_SHAPE = ("zeros", "ones", "empty", "full")
_MATHS = ("sqrt", "exp", "log", "log10", "pow", "fabs", "floor", "ceil", "isclose", "isnan", "sin")


def call(site: Site, node: ast.Call, error: Exception) -> Clue | None:
    function, text = site[node.func], str(error)
    if function is UNKNOWN:
        return None
    if not callable(function):
        return _not_callable(site, node.func)
    if is_own(function) and isinstance(error, TypeError):
        return site.clue("own-signature", call=code(node), signature=_signature(function))
    arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
    if isinstance(node.func, ast.Attribute) and isinstance(site[node.func.value], np.ndarray):
        arguments.insert(0, node.func.value)
    if not arguments:
        return None
    records = [each for each in arguments[:2] if isinstance(site[each], Mapping)]
    if records and str(getattr(function, "__module__", "")).startswith("numpy"):
        return site.clue("dict-arithmetic", it=records[0])
    if isinstance(error, TypeError) and (clue := _types(site, node, arguments, text)):
        return clue
    if isinstance(error, np.linalg.LinAlgError):
        return _linear_algebra(site, arguments[0], text)
    return _shapes(site, node, arguments, text) or (
        not_a_value(site, arguments[0]) if "NoneType" in text or "object" in text else None
    )


def matrix_product(site: Site, left: ast.expr, right: ast.expr) -> Clue | None:
    first, second = shape(site[left]), shape(site[right])
    if first is None or second is None:
        return None
    if not first or not second:
        return site.clue("product-with-number", it=right if first else left)
    inner = first[-1], second[-2:][0]
    if inner[0] == inner[1]:
        return None
    return site.clue("product", left=left, right=right, columns=inner[0], rows=inner[1])


def _signature(function: Callable[..., object]) -> str:
    return f"{function.__name__}({', '.join(inspect.signature(function).parameters)})"


def _not_callable(site: Site, function: ast.expr) -> Clue | None:
    if isinstance(function, ast.Attribute) and function.attr in ("shape", "T", "size", "ndim"):
        return site.clue("not-a-method", it=function)
    if isinstance(function, ast.Name):
        outside = site.frame.f_globals.get(function.id, site.frame.f_builtins.get(function.id))
        if callable(outside) or callable(site.frame.f_builtins.get(function.id)):
            return site.clue("hidden-function", it=function)
    if site[function] is np.c_ or site[function] is np.r_:
        return site.clue("square-brackets", it=function)
    if isinstance(site[function], np.ndarray | list | tuple | dict):
        is_product = isinstance(function, ast.BinOp)
        return site.clue("missing-star" if is_product else "round-brackets", it=function)
    return site.clue("missing-star", it=function) if is_number(site[function]) else None


def _types(site: Site, node: ast.Call, arguments: list[ast.expr], text: str) -> Clue | None:
    name, first = called_name(node), arguments[0]
    is_builtin = isinstance(node.func, ast.Name) and name in site.frame.f_builtins
    of_numpy = site[node.func] is getattr(np, name, None)
    if of_numpy and len(node.args) > 1:
        is_sizes = (
            name in _TAKE_A_SHAPE and is_number(site[first]) and is_number(site[node.args[1]])
        )
        is_parts = name in _JOINS and dimensions(site[node.args[1]]) > 0
        if is_sizes or is_parts or (name == "array" and shape(site[node.args[1]]) is not None):
            return site.clue("one-argument", function=code(node.func))
        if name in ("max", "min", "mean", "sum") and not isinstance(site[node.args[1]], int):
            return site.clue("second-is-axis", function=code(node.func), it=node.args[1])
    if is_builtin and any(keyword.arg == "axis" for keyword in node.keywords):
        return site.clue("builtin-has-no-axis", name=name)
    if "keyword argument" in text:
        return site.clue("no-such-keyword", function=code(node.func))
    if "required" in text and "argument" in text:
        return site.clue("too-few-arguments", function=code(node.func))
    if "item assignment" in text and isinstance(site[first], range | tuple):
        return site.clue("unchangeable", it=first)
    if name in ("rand", "randn") and isinstance(site[first], tuple):
        return site.clue("sizes-apart", function=code(node.func))
    is_given_none = "ufunc" in text and site[first] is None
    if is_given_none or "NoneType" in text or "method" in text or "function" in text:
        return not_a_value(site, *arguments)
    if "interpreted as an integer" in text or "scalar index" in text or "sequence of int" in text:
        return _not_whole(site, node, arguments)
    if name == "product" and "iterable" in text and is_number(site[arguments[-1]]):
        return site.clue("product-repeat", it=arguments[-1])
    numbers = [each for each in node.args if is_number(site[each])]
    if numbers and ("len()" in text or "iterable" in text):
        return site.clue("one-number", function=code(node.func), it=numbers[0])
    if isinstance(site[first], Iterator | KeysView | ValuesView | set):
        return site.clue("needs-list", it=first)
    is_scalar_only = is_builtin or getattr(site[node.func], "__module__", "") == "math"
    if is_scalar_only and name in ("float", "int", "round", "abs", *_MATHS) and shape(site[first]):
        return site.clue("needs-one-number", function=code(node.func), it=first)
    return None


def _not_whole(site: Site, node: ast.Call, arguments: list[ast.expr]) -> Clue | None:
    """A size, a count or a seed was not a whole number."""
    name = called_name(node)
    is_all_sizes = name in ("range", "eye", "identity", "reshape", "permutation", *_TAKE_A_SHAPE)
    sizes = [part for each in arguments for part in getattr(each, "elts", [each])]
    sizes = sizes[1:] if name == "reshape" else sizes[:2] if name == "full" else sizes
    floats = [each for each in sizes if is_number(site[each]) and is_float(site[each])]
    if floats and (is_all_sizes or len(floats) == 1):
        return site.clue("float-count", function=code(node.func), it=floats[0])
    several = [each for each in sizes if dimensions(site[each]) > 0]
    if several and name in ("range", "eye", "identity", "arange"):
        return site.clue("needs-a-count", function=code(node.func), it=several[0])
    if several and name in _TAKE_A_SHAPE and is_float(site[several[0]]):
        return site.clue("needs-a-count", function=code(node.func), it=several[0])
    return None


def _linear_algebra(site: Site, matrix: ast.expr, text: str) -> Clue | None:
    if shape(site[matrix]) is None:
        return not_a_value(site, matrix)
    if "Singular" in text:
        return site.clue("singular", it=matrix)
    if "square" in text or "dimensional" in text:
        return site.clue(
            "not-square" if dimensions(site[matrix]) == 2 else "not-a-matrix", it=matrix
        )
    return None


def _shapes(site: Site, node: ast.Call, arguments: list[ast.expr], text: str) -> Clue | None:
    name, first = called_name(node), arguments[0]
    if name in ("dot", "matmul") and len(arguments) == 2:
        return matrix_product(site, *arguments)
    if name == "solve" and len(arguments) == 2 and "mismatch" in text:
        return site.clue("solve", left=first, right=arguments[1])
    if name in (*_JOINS, "append") and ("dimension" in text or "same shape" in text):
        parts = arguments[:2] if name == "append" else getattr(first, "elts", [first])
        if "is out of bounds" not in text:
            return site.clue("join", values=shown(site, parts))
    if shape(site[first]) is None:
        return site.clue("ragged", it=first) if "inhomogeneous" in text else None
    if "is out of bounds for array" in text and shape(site[first]) is not None:
        return site.clue("no-such-axis", it=first)
    if "cannot reshape" in text:
        return site.clue("reshape", it=first, size=np.size(site[first]))
    if ("empty" in text or "zero-size" in text) and not np.size(site[first]):
        return site.clue("empty", it=first)
    if "larger sample" in text or "Sample larger" in text:
        return site.clue("sample-too-large")
    if "math domain" in text or "expected a positive" in text or "expected a nonneg" in text:
        return site.clue("domain", function=code(node.func), values=shown(site, [first]))
    return None

"""Explains an index, a key or an attribute that was not there."""

from __future__ import annotations

import ast
import difflib
import inspect
from collections.abc import Iterable, Mapping

import numpy as np

from grader.sandbox.guest.clues.site import Site, dimensions, is_float, is_number, shape
from grader.sandbox.guest.clues.values import not_a_value, why_none
from grader.sandbox.wire import Clue

# What has taken the place of a name that NumPy dropped, or never had.
_IN_NUMPY = {"float": "float", "int": "int", "NaN": "np.nan", "Inf": "np.inf", "infty": "np.inf"}
_IN_NUMPY |= {"float_": "np.float64", "mat": "np.asmatrix", "product": "np.prod", "len": "len"}
_IN_NUMPY |= {"inverse": "np.linalg.inv", "avg": "np.mean", "range": "np.arange"}
_IN_GENERATOR = {"randn": "standard_normal", "rand": "random", "randint": "integers"}
_IN_CONTAINERS: dict[tuple[type, str], str] = {
    (set, "append"): ".add(…)",
    (list, "add"): ".append(…)",
    (list, "push"): ".append(…)",
    (dict, "append"): "[key] = …",
    (dict, "add"): "[key] = …",
}


def subscript(site: Site, node: ast.Subscript, error: Exception) -> Clue | None:
    it, value, text = node.value, site[node.value], str(error)
    indices = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    if value is None:
        return why_none(site, it)
    if inspect.isroutine(value) or isinstance(value, np.ufunc):
        return site.clue("brackets-on-function", it=it)
    if is_number(value) and getattr(value, "dtype", None) != np.dtype(object):
        return site.clue("index-number", it=it)
    if isinstance(value, Mapping):
        return _key(site, node, value, error)
    if "support item assignment" in text and isinstance(value, tuple | range):
        return site.clue("unchangeable", it=it)
    if "not subscriptable" in text and isinstance(value, Iterable):
        return site.clue("needs-list", it=it)
    if not isinstance(value, np.ndarray | list | tuple | range):
        return None
    if isinstance(error, IndexError | TypeError) and (clue := _kind_of_index(site, it, indices)):
        return clue
    if isinstance(error, TypeError) and not isinstance(value, np.ndarray):
        is_several = len(indices) > 1 or dimensions(site[node.slice]) > 0
        return site.clue("list-index", it=it) if is_several else not_a_value(site, node.slice)
    if "too many indices" in text:
        return site.clue("too-many-indices", it=it)
    if "boolean index did not match" in text:
        return site.clue("mask-length", it=it, index=ast.unparse(node.slice))
    if "out of" in text and isinstance(error, IndexError):
        return _out_of_range(site, node, indices)
    statement = site.parent(node)
    if isinstance(statement, ast.Assign) and isinstance(node.ctx, ast.Store):
        fits_not = "sequence" in text or "broadcast" in text or "scalars" in text
        if fits_not and shape(site[statement.value]) and shape(site[node]) is not None:
            return site.clue("assign-shape", target=node, it=statement.value)
    return None


def _kind_of_index(site: Site, it: ast.expr, indices: list[ast.expr]) -> Clue | None:
    for index in indices:
        ends = [index.lower, index.upper, index.step] if isinstance(index, ast.Slice) else [index]
        for end in filter(None, ends):
            if is_float(site[end]):
                return site.clue("float-index", index=end)
            if isinstance(site[end], str):
                return site.clue("text-index", it=it, index=repr(site[end]))
    return None


def _out_of_range(site: Site, node: ast.Subscript, indices: list[ast.expr]) -> Clue | None:
    value = site[node.value]
    if isinstance(node.value, ast.Attribute) and node.value.attr == "shape":
        return site.clue("no-such-axis", it=node.value.value)
    if isinstance(value, list) and isinstance(node.ctx, ast.Store) and not value:
        return site.clue("fill-empty-list", it=node.value)
    sizes = value.shape if isinstance(value, np.ndarray) else (len(value),)
    for axis, (index, size) in enumerate(zip(indices, sizes, strict=False)):
        if site[index] is None or site[index] is ...:
            break  # the axes no longer line up with the indices
        positions = np.ravel(site[index]) if shape(site[index]) is not None else ()
        if beyond := [at for at in positions if not -size <= at < size]:
            kind = "empty" if not size else "out-of-axis" if len(sizes) > 1 else "out-of-range"
            return site.clue(kind, it=node.value, at=beyond[0], axis=axis, size=size, last=size - 1)
    return None


def _key(
    site: Site, node: ast.Subscript, record: Mapping[object, object], error: Exception
) -> Clue | None:
    if not isinstance(error, KeyError) and "unhashable" not in str(error):
        return None
    key = ast.unparse(node.slice) if not isinstance(error, KeyError) else repr(site[node.slice])
    if not record:
        return site.clue("empty-dict", it=node.value, key=key)
    keys = ", ".join(map(repr, [*record][:8])) + ", …" * (len(record) > 8)
    return site.clue("no-key", it=node.value, key=key, keys=keys)


def attribute(site: Site, node: ast.Attribute, error: Exception) -> Clue | None:
    it, value, name = node.value, site[node.value], node.attr
    if not isinstance(error, AttributeError):
        return None
    if clue := not_a_value(site, it):
        return clue
    if isinstance(value, Mapping) and name in value:
        return site.clue("key-as-attribute", it=it, name=name)
    if name in ("len", "length"):
        return site.clue("use-instead", it=it, name=name, near=f"len({ast.unparse(it)})")
    if isinstance(value, dict) and name == "add" and not value:
        return site.clue("braces-for-set", it=it)
    if (type(value), name) in _IN_CONTAINERS:
        return site.clue(
            "other-container", it=it, name=name, near=_IN_CONTAINERS[type(value), name]
        )
    if hasattr(np.ndarray, name) and isinstance(value, list | tuple | range):
        return site.clue("list-attribute", it=it, name=name)
    if hasattr(np.ndarray, name) and is_number(value):
        return site.clue("number-attribute", it=it, name=name)
    if isinstance(value, np.ndarray) and hasattr(list, name):
        return site.clue("array-attribute", it=it, name=name)
    if near := _elsewhere(value, name, ast.unparse(it)):
        return site.clue("use-instead", it=it, name=name, near=near)
    public = {each.lower(): each for each in dir(value) if not each.startswith("_")}
    if close := difflib.get_close_matches(name.lower(), public, 1, 0.75):
        return site.clue("attribute-spelling", it=it, name=name, near=public[close[0]])
    return None


def _elsewhere(value: object, name: str, owner: str) -> str | None:
    if isinstance(value, np.random.Generator) and name in _IN_GENERATOR:
        return f"{owner}.{_IN_GENERATOR[name]}"
    if value is np and name in _IN_NUMPY:
        return _IN_NUMPY[name]
    is_numpy = inspect.ismodule(value) and value.__name__.startswith(("numpy", "math", "random"))
    if is_numpy or isinstance(value, np.ndarray):
        places = {"np": np, "np.linalg": np.linalg, "np.random": np.random}
        for prefix, module in places.items():
            if callable(vars(module).get(name)):
                return f"{prefix}.{name}"
    return None

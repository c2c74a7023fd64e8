"""The catalogued mistakes as code: finds an assignment's variants, and applies them."""

from __future__ import annotations

import contextlib
import inspect
import itertools
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from types import CodeType
from typing import Any

from grader.course.code import course_module
from grader.course.key import Variant
from grader.course.model import Assignment

_NOT_SOLUTIONS = ("reference.mistakes", "reference.draws")
_MAX_PAIRS = 100


def variants_of(assignment: Assignment, id: str | None = None) -> list[Variant]:
    """Every variant that `reference/mistakes/<id>.py` defines or imports, alone or in a list."""
    id = id or assignment.id
    if not (assignment.root / f"reference/mistakes/{id}.py").is_file():
        return []
    module = course_module(assignment, f"reference.mistakes.{id}")
    values = [value if isinstance(value, list) else [value] for value in vars(module).values()]
    found = dict.fromkeys(item for items in values for item in items if isinstance(item, Variant))
    return sorted(found, key=lambda variant: len(variant.mistakes))


def is_reached(variant: Variant, reached: Collection[CodeType]) -> bool:
    """Whether the function that it replaces ran, or a method of the class that it replaces."""
    replaced = variant.replaces
    if isinstance(replaced, type):
        members = [member for kind in replaced.__mro__ for member in vars(kind).values()]
    else:
        members = [replaced]
    return any(getattr(inspect.unwrap(each), "__code__", None) in reached for each in members)


def pairs_of(variants: list[Variant]) -> list[tuple[Variant, Variant]]:
    """Two mistakes in two functions. If that is too many to try, each in its first form only."""

    def among(forms: Iterable[Variant]) -> list[tuple[Variant, Variant]]:
        pairs = itertools.combinations((form for form in forms if len(form.mistakes) == 1), 2)
        return [
            (a, b) for a, b in pairs if a.replaces is not b.replaces and a.mistakes != b.mistakes
        ]

    if len(pairs := among(variants)) <= _MAX_PAIRS:
        return pairs
    firsts = {(form.mistakes, form.replaces): form for form in reversed(variants)}
    return among(form for form in variants if form in firsts.values())


@contextlib.contextmanager
def applied(variants: Sequence[Variant]) -> Iterator[None]:
    """The reference with these mistakes in it, wherever what they replace is used."""
    swaps = [
        (holder, name, vars(holder)[name], variant.replacement)
        for variant in variants
        for holder, name in _holders(variant.replaces, len(sys.modules))
    ]
    for holder, name, original, replacement in swaps:
        is_wrapped = isinstance(original, staticmethod)
        setattr(holder, name, staticmethod(replacement) if is_wrapped else replacement)
    try:
        yield
    finally:
        for holder, name, original, _ in swaps:
            setattr(holder, name, original)


@cache
def _holders(replaced: Any, modules_loaded: int) -> list[tuple[Any, str]]:
    """The reference's modules or class that hold it. They are sought again after any import."""
    owner, _, name = replaced.__qualname__.rpartition(".")
    if isinstance(kind := getattr(sys.modules.get(replaced.__module__), owner, None), type):
        return [(kind, name)]
    return [
        (module, name)
        for path, module in sys.modules.copy().items()
        if path.startswith("reference.") and not path.startswith(_NOT_SOLUTIONS)
        if vars(module).get(name) is replaced
    ]

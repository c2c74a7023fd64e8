"""What a student's file finds in place of IPython, and of the `grader` module."""

from __future__ import annotations

from collections.abc import Iterator
from types import ModuleType
from typing import Any, Self

from grader.sandbox.wire import pick_inputs
from grader.values.encoding import decode_trusted

_DISPLAYED = "HTML Image Latex Markdown Math clear_output display"


class Inert(int):
    """Takes any ordinary use and does nothing. It is a number, as `check(…).earned` is."""

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object, **__: object) -> Self:
        return self

    def __getitem__(self, _: object) -> Self:
        return self

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __len__(self) -> int:
        return 0


INERT = Inert(1)  # so that `earned == possible` holds, and `earned / possible` is defined

NOTEBOOK_BUILTINS = {"display": INERT, "get_ipython": INERT}


def ipython_module() -> ModuleType:
    """Stands for `IPython` and each of its submodules."""
    module = ModuleType("IPython")
    vars(module).update(__all__=_DISPLAYED.split(), __getattr__=INERT.__getattr__)
    return module


def grader_module(fixed_inputs: bytes) -> ModuleType:
    def inputs(assignment: str, name: str | None = None) -> dict[str, Any]:
        return pick_inputs(decode_trusted(fixed_inputs), assignment, name)

    module = ModuleType("grader")
    vars(module).update(inputs=inputs, check=INERT, show=INERT)
    return module

"""What a course's own code imports: its checks, its examiners and its mistakes."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from grader.course.key import Diagnosis, Variant
from grader.results import Plot
from grader.text import Text, sentences
from grader.values.reading import WrongAnswer, numbers_of, part_of

__all__ = [
    "SLACK",
    "Array",
    "Broken",
    "Diagnosis",
    "Plot",
    "Probe",
    "Sample",
    "Text",
    "Variant",
    "WrongAnswer",
    "WrongCall",
    "array_of",
    "mistake",
    "number_of",
    "part_of",
    "require",
    "sentences",
]

Array = NDArray[np.float64]

Broken = WrongAnswer  # the name under which courses first knew it

SLACK = 1e-9  # in the student's favour, wherever a property has a boundary


class Probe(Struct, frozen=True):
    """What a property is given: one call's arguments and answer, and ways to ask for more."""

    args: dict[str, Any]
    answer: Any
    again: Callable[..., Any]  # again(seed=2): the student's answer with some arguments replaced
    again_each: Callable[[str, Sequence[Any]], list[Any]]  # again_each("seed", [2, 3]): quicker
    solve: Callable[..., Any]  # solve(*args): the right answer of the function the check `needs`
    fixed: list[dict[str, Any]]  # the arguments of every fixed case of that function


class Sample(NamedTuple):
    """A call and its well-formed answer, in which numbers are arrays of the expected shape."""

    args: dict[str, Any]
    answer: Any
    want: Any


class WrongCall(NamedTuple):
    """What an examiner is given. Numbers are arrays, and nothing in it is hidden from students."""

    args: dict[str, Any]
    answer: Any  # None, like `want`, where the call should have raised an exception
    want: Any
    wrong: list[str]  # the fields of the answer that are wrong
    asked: list[str]  # those of them that the lost check is about
    others: list[WrongCall]  # the function's other fixed cases, whether right or wrong


def mistake(
    *ids: str, replaces: Callable[..., Any], detail: Text | None = None, carries: bool = True
) -> Callable[[Callable[..., Any]], Variant]:
    if not callable(replaces):
        raise TypeError("`replaces` takes the reference's function itself, not its name")
    return lambda replacement: Variant(ids, replaces, replacement, detail, carries)


def require(holds: object, en: str, zh: str = "", mistake: str | None = None) -> None:
    """Fail the check, saying which property broke, unless it holds."""
    if not holds:
        raise WrongAnswer(en, zh, mistake)


def array_of(value: Any, name: str, shape: tuple[int, ...] | None = None) -> Array:
    """A student's value as finite numbers of this shape or, without one, as a vector."""
    found, values = numbers_of(value, name, shape)
    require(
        shape is not None or sum(size != 1 for size in found) <= 1,
        f"{name} has shape {found}, and should be a vector.",
        f"{name} 的形状是 {found}，应当是向量。",
    )
    return np.array(values, dtype=float).reshape(math.prod(found) if shape is None else shape)


def number_of(value: Any, name: str) -> float:
    return float(numbers_of(value, name, ())[1][0])

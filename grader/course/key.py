"""The answer key: each case's inputs, the right answer, and what each known mistake answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from grader.course.model import Arguments, Assignment
from grader.text import Text


class Case(Struct, frozen=True):
    args: Arguments
    want: Any  # plain data
    raises: list[str]  # if not empty, the right answer is to raise any of these
    fresh: bool  # drawn from the seed, not fixed in the spec
    checks: list[str]  # the ids of the checks that use it
    inputs: str | None = None  # the fixed input that it starts from


class WrongAnswers(NamedTuple):
    """What one set of mistakes answers, for each of a function's cases in order."""

    mistakes: Sequence[tuple[str, Text | None]]  # each id, with any detail
    answers: Sequence[Any]


class Key(Protocol):
    def cases(self, assignment: Assignment) -> dict[str, list[Case]]:
        """By function; the fixed cases come first."""

    def wrong_answers(self, assignment: Assignment, function: str) -> Sequence[WrongAnswers]:
        """Simplest explanation first."""

    def solution(self, assignment: Assignment, function: str) -> Callable[..., Any] | None:
        """The reference's function, which the student kit does not have."""

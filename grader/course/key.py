"""The answer key: each case's inputs, the right answer, and what each known mistake answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from grader.authoring import Diagnosis, Variant
from grader.course.model import Arguments, Assignment


class Case(Struct, frozen=True):
    args: Arguments
    want: Any  # plain data
    raises: list[str]  # if not empty, the right answer is to raise any of these
    fresh: bool  # drawn from the seed, not fixed in the spec
    checks: list[str]  # the ids of the checks that use it
    inputs: str | None = None  # the fixed input that it starts from


class WrongAnswers(NamedTuple):
    """What the reference answers with some mistakes in it, for each of a function's cases."""

    mistakes: Sequence[Diagnosis]
    answers: Sequence[Any]  # None where it raises
    variants: Sequence[Variant] = ()  # the mistakes as code, which the student kit does not have
    parts: Sequence[WrongAnswers] = ()  # of a pair, each alone, where answers take work to get


class Key(Protocol):
    def cases(self, assignment: Assignment) -> dict[str, list[Case]]:
        """By function; the fixed cases come first."""

    def wrong_answers(self, assignment: Assignment, function: str) -> Sequence[WrongAnswers]:
        """Under the assignment's own mistakes, alone and then in pairs."""

    def inherited_answers(self, assignment: Assignment, function: str) -> Sequence[WrongAnswers]:
        """Under the mistakes of other assignments, whose functions the reference calls."""

    def answers_with(
        self, assignment: Assignment, function: str, variants: Sequence[Variant]
    ) -> Sequence[WrongAnswers]:
        """Under `variants`, and then under those and one more mistake. The kit has none."""

    def solution(self, assignment: Assignment, function: str) -> Callable[..., Any] | None:
        """The reference's function, behind its driver if it has one. The kit has none."""

"""The answer key: each case's inputs, the right answer, and what each known mistake answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from grader.course.model import Arguments, Assignment, Course
from grader.text import Text


class Case(Struct, frozen=True):
    args: Arguments
    want: Any  # plain data
    raises: list[str]  # if not empty, the right answer is to raise any of these
    fresh: bool  # drawn from the seed, not fixed in the spec
    checks: list[str]  # the ids of the checks that use it
    inputs: str | None = None  # the fixed input that it starts from


class Diagnosis(NamedTuple):
    """A mistake that explains wrong answers, or a remark on them."""

    mistake: str | None  # None for a finding that names no cause
    detail: Text | None = None  # may quote figures of the first sample, and of no other
    carries: bool = True  # false if, in this form, the mistake skips the task


class Variant(Struct, frozen=True):
    """The reference with one function replaced by what a student with this mistake writes."""

    mistakes: tuple[str, ...]
    replaces: Callable[..., Any]
    replacement: Callable[..., Any]
    detail: Text | None = None
    carries: bool = True  # false if, in this form, the mistake skips the task


class WrongAnswers(NamedTuple):
    """What the reference answers with some mistakes in it, for each of a function's cases."""

    mistakes: Sequence[Diagnosis]
    answers: Sequence[Any]  # where it raises, an `Opaque` of the exception's name
    variants: Callable[[], Sequence[Variant]] = tuple  # the mistakes as code; the kit has none
    parts: Sequence[WrongAnswers] = ()  # of a pair, each alone, where answers take work to get
    is_own: bool = False  # a mistake replaces the function itself, and so is no callee's


class Key(Protocol):
    def cases(self, assignment: Assignment) -> dict[str, list[Case]]:
        """By function; the fixed cases come first."""

    def cases_to_send(self, assignment: Assignment) -> dict[str, list[Case]]:
        """The same cases, but their arrays may still be encoded, so that it takes no NumPy."""

    def fixed_inputs(self, course: Course) -> bytes:
        """What `grader.inputs` gives in a student's process, encoded."""

    def wrong_answers(self, assignment: Assignment, function: str) -> Sequence[WrongAnswers]:
        """Under the assignment's own mistakes, alone and then in pairs."""

    def inherited_answers(self, assignment: Assignment, function: str) -> Sequence[WrongAnswers]:
        """Under the mistakes of other assignments, whose functions the reference calls."""

    def answers_with(
        self, assignment: Assignment, function: str, variants: Sequence[Variant]
    ) -> Iterator[WrongAnswers]:
        """Under `variants`, and then under those and one more mistake. The kit has none."""

    def solution(self, assignment: Assignment, function: str) -> Callable[..., Any] | None:
        """The reference's function, behind its driver if it has one. The kit has none."""

"""The wrong strengths that real fits use."""

from collections.abc import Callable

from assignments.optimality import USUAL_STRENGTHS
from grader.authoring import Variant, mistake
from reference.shapes import Array


def at_wrong_strengths(function: Callable[..., object], position: int) -> list[Variant]:
    """Variants of a function whose argument at `position` is the strength, and follows `y`."""

    def using(wrong: Callable[[float, int], float]) -> Callable[..., object]:
        def variant(*args: Array) -> object:
            strength = wrong(float(args[position]), len(args[position - 1]))
            return function(*args[:position], strength, *args[position + 1 :])

        return variant

    return [
        mistake("alpha-scaled", replaces=function, detail=cause, carries=carries)(using(wrong))
        for wrong, cause, carries in USUAL_STRENGTHS
    ]

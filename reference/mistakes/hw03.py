from collections.abc import Callable

import numpy as np

from grader.authoring import Variant, mistake
from reference.hw03 import is_equal, mean_loss_alpha, same_problem, strength, sum_loss_lambda
from reference.shapes import Record

INVERTED = [
    mistake("conversion-inverted", replaces=mean_loss_alpha)(sum_loss_lambda),
    mistake("conversion-inverted", replaces=sum_loss_lambda)(mean_loss_alpha),
]

COPIED = [
    mistake("coefficient-copied", replaces=function)(lambda coefficient, n: coefficient)
    for function in (mean_loss_alpha, sum_loss_lambda)
]


@mistake("conversion-inverted", replaces=strength)
def divided(objective: Record, n: int) -> float:
    return float(objective["coefficient"] / strength(objective | {"coefficient": 1}, n))


@mistake("conversion-inverted", replaces=strength)
def divided_but_doubled(objective: Record, n: int) -> float:
    factor = {"sum": 1, "mean": 1 / n, "half_mean": 2 / n}[objective["reduction"]]
    return float(objective["coefficient"] * factor)


@mistake("coefficient-copied", replaces=strength)
def as_written(objective: Record, n: int) -> float:
    return float(objective["coefficient"])


@mistake("half-ignored", replaces=strength)
def half_as_whole(objective: Record, n: int) -> float:
    return strength(objective | {"reduction": objective["reduction"].removeprefix("half_")}, n)


@mistake("penalized-set-ignored", replaces=same_problem)
def strengths_only(first: Record, second: Record, n: int) -> bool:
    return same_problem(first, second | {"penalize_intercept": first["penalize_intercept"]}, n)


@mistake("half-misplaced", replaces=strength)
def half_of_the_rows(objective: Record, n: int) -> float:
    return strength(objective, n) / (4 if objective["reduction"] == "half_mean" else 1)


@mistake("floor-division", replaces=mean_loss_alpha, carries=False)
def rounded_down(lam: float, n: int) -> float:
    return lam // n


def comparing(test: Callable[[float, float], object]) -> Variant:
    return mistake("wrong-tolerance", replaces=is_equal)(lambda a, b: bool(test(a, b)))


WRONG_TOLERANCES = [
    comparing(lambda a, b: a == b),
    comparing(np.isclose),
    comparing(lambda a, b: np.isclose(a, b, rtol=1e-9)),
    comparing(lambda a, b: abs(a - b) < 1e-9),
    comparing(lambda a, b: abs(a - b) < 1e-6),
    comparing(lambda a, b: abs(a - b) <= 1e-9 * max(a, b, 1)),
    comparing(lambda a, b: abs(a - b) <= 1e-6 * max(a, b)),
    comparing(lambda a, b: abs(a - b) <= 1e-3 * max(a, b)),
]


@mistake("zero-penalty-mishandled", replaces=same_problem)
def flags_always_count(first: Record, second: Record, n: int) -> bool:
    is_alike = first["penalize_intercept"] == second["penalize_intercept"]
    return is_alike and same_problem(first, second, n)


@mistake("zero-penalty-mishandled", replaces=same_problem)
def one_zero_is_enough(first: Record, second: Record, n: int) -> bool:
    return 0 in (first["coefficient"], second["coefficient"]) or same_problem(first, second, n)

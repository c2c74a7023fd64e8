"""Sum loss and mean loss. Multiplying an objective by a positive number keeps its minimisers."""

import math

from reference.shapes import Record


def mean_loss_alpha(lam: float, n: int) -> float:
    return lam / n


def sum_loss_lambda(alpha: float, n: int) -> float:
    return n * alpha


def strength(objective: Record, n: int) -> float:
    """The coefficient of the same problem written with the sum loss."""
    if objective["reduction"] == "sum":
        return float(objective["coefficient"])
    divisor = n if objective["reduction"] == "mean" else 2 * n
    return sum_loss_lambda(objective["coefficient"], divisor)


def is_equal(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=1e-9)


def same_problem(first: Record, second: Record, n: int) -> bool:
    if not is_equal(strength(first, n), strength(second, n)):
        return False
    is_unpenalized = first["coefficient"] == 0
    return bool(is_unpenalized or first["penalize_intercept"] == second["penalize_intercept"])

"""Sum loss and mean loss. Multiplying an objective by a positive number keeps its minimisers."""

import math

from reference.shapes import Record


def mean_loss_alpha(lam: float, n: int) -> float:
    return lam / n


def sum_loss_lambda(alpha: float, n: int) -> float:
    return n * alpha


def strength(objective: Record, n: int) -> float:
    """The coefficient of the same problem written with the sum loss."""
    divisor = {"sum": 1, "mean": n, "half_mean": 2 * n}[objective["reduction"]]
    return float(divisor * objective["coefficient"])


def same_problem(first: Record, second: Record, n: int) -> bool:
    if not math.isclose(strength(first, n), strength(second, n), rel_tol=1e-9):
        return False
    is_unpenalized = first["coefficient"] == 0
    return bool(is_unpenalized or first["penalize_intercept"] == second["penalize_intercept"])

from collections.abc import Callable

import numpy as np

from grader.authoring import Variant, mistake
from reference.hw02 import penalized_entries, ridge_objective, ridge_theta, stationary_system
from reference.mistakes.strengths import at_wrong_strengths
from reference.shapes import Array


@mistake("penalized-intercept", replaces=penalized_entries)
def always(size: int, penalize_intercept: bool) -> Array:
    return penalized_entries(size, True)


@mistake("intercept-never-penalized", replaces=penalized_entries)
def never(size: int, penalize_intercept: bool) -> Array:
    return penalized_entries(size, False)


@mistake("penalized-intercept", "intercept-never-penalized", replaces=penalized_entries)
def backwards(size: int, penalize_intercept: bool) -> Array:
    return penalized_entries(size, not penalize_intercept)


@mistake("alpha-added-everywhere", replaces=stationary_system)
def ones_for_identity(
    X: Array, y: Array, lam: float, penalize_intercept: bool
) -> tuple[Array, Array]:
    A, r = stationary_system(X, y, lam, penalize_intercept)
    return A + lam * (1 - np.eye(len(r))), r


@mistake("wrong-entry-exempt", replaces=penalized_entries)
def last_entry(size: int, penalize_intercept: bool) -> Array:
    return penalized_entries(size, penalize_intercept)[::-1]


@mistake("wrong-entry-exempt", replaces=penalized_entries)
def second_entry(size: int, penalize_intercept: bool) -> Array:
    return np.roll(penalized_entries(size, penalize_intercept), 1)


@mistake("mean-for-sum", replaces=ridge_objective)
def mean_error(theta: Array, X: Array, y: Array, lam: float, penalize_intercept: bool) -> float:
    return ridge_objective(theta, X, y, lam * len(y), penalize_intercept) / len(y)


@mistake("mean-for-sum", replaces=ridge_objective)
def mean_of_all(theta: Array, X: Array, y: Array, lam: float, penalize_intercept: bool) -> float:
    return ridge_objective(theta, X, y, lam, penalize_intercept) / len(y)


ALPHA_SCALED = at_wrong_strengths(stationary_system, 2) + at_wrong_strengths(ridge_objective, 3)


def with_penalty(penalty: Callable[[Array], float]) -> Variant:
    @mistake("wrong-penalty", replaces=ridge_objective)
    def variant(theta: Array, X: Array, y: Array, lam: float, penalize_intercept: bool) -> float:
        penalized = theta * penalized_entries(len(theta), penalize_intercept)
        return ridge_objective(theta, X, y, 0, penalize_intercept) + lam * penalty(penalized)

    return variant


WRONG_PENALTIES = [
    with_penalty(lambda entries: np.sqrt(entries @ entries)),
    with_penalty(lambda entries: abs(entries).sum()),
    with_penalty(lambda entries: entries.sum()),
    with_penalty(lambda entries: entries.sum() ** 2),
]


@mistake("loss-halved", replaces=ridge_objective)
def half_the_loss(theta: Array, X: Array, y: Array, lam: float, penalize_intercept: bool) -> float:
    return ridge_objective(theta, X, y, 2 * lam, penalize_intercept) / 2


@mistake("errors-broadcast", replaces=ridge_objective)
def every_pair(theta: Array, X: Array, y: Array, lam: float, penalize_intercept: bool) -> float:
    rows, targets = np.repeat(X, len(y), axis=0), np.tile(y, len(y))
    return ridge_objective(theta, rows, targets, lam, penalize_intercept)


@mistake("intercept-last", replaces=ridge_theta)
def weights_first(X: Array, y: Array, lam: float, penalize_intercept: bool) -> Array:
    return np.roll(ridge_theta(X, y, lam, penalize_intercept), -1)

import numpy as np

from grader.authoring import mistake
from reference.hw02 import penalized_entries, ridge_objective, stationary_system
from reference.mistakes.strengths import at_wrong_strengths
from reference.shapes import Array


@mistake("penalized-intercept", replaces=penalized_entries)
def always(size: int, penalize_intercept: bool) -> Array:
    return penalized_entries(size, True)


@mistake("intercept-never-penalized", replaces=penalized_entries)
def never(size: int, penalize_intercept: bool) -> Array:
    return penalized_entries(size, False)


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

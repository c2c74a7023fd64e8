"""Ingredients of fresh inputs, chosen so that no mistake can hide and no sound solver suffers."""

import numpy as np
from numpy.random import Generator

from reference.shapes import Array

SIGNS = (1, -1)

# Shares of a threshold: within 1% of it, so that a wrong one shows, but never within 0.1%.
JUST_OVER, JUST_UNDER = (1.0075, 1.0095), (0.9905, 0.9925)


def both_signs(rng: Generator, count: int) -> Array:
    """As many of one sign as of the other, give or take one, in random order."""
    return rng.permutation(np.resize(rng.permutation(SIGNS), count))


def regression(rng: Generator, rows: int, features: int, sign: int = 1) -> tuple[Array, Array]:
    """Features that are neither centred nor of unit variance, and a large intercept.

    `sign` is that of the intercept and of the first weight. The other weights alternate.
    """
    wide, narrow = rng.uniform(1.4, 2.2, features), rng.uniform(0.5, 0.8, features)
    scales = np.where(both_signs(rng, features) > 0, wide, narrow)
    means = both_signs(rng, features) * rng.uniform(0.6, 1.5, features)
    X = rng.normal(means, scales, (rows, features))
    w = sign * np.resize(SIGNS, features) * rng.uniform(0.8, 3, features)
    y = (X - X.mean(axis=0)) @ w + rng.normal(0, 1, rows)
    # Shrinking w moves the intercept towards the mean of y, so both are kept on one side of zero.
    y += sign * (rng.uniform(4, 9) + max(0, sign * X.mean(axis=0) @ w))
    return X.round(2), y.round(2)


def strength(rng: Generator) -> float:
    """Clear of 0, 1 and 2, where wrong powers and factors of alpha coincide with it."""
    return round(rng.uniform(2.6, 9.4), 2)


def candidates(rng: Generator, count: int, low: float, high: float) -> list[float]:
    """Well spaced, and not in order: the largest comes first, and the smallest second."""
    grid = np.geomspace(low, high, count) * rng.uniform(0.8, 1.25, count)
    return [float(f"{value:.3g}") for value in (grid[-1], grid[0], *rng.permutation(grid[1:-1]))]


def is_clear_of_ties(errors: list[float]) -> bool:
    ordered = np.sort(errors)
    return bool((np.diff(ordered) > 0.005 * ordered[1:]).all())

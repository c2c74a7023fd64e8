"""Ingredients of fresh inputs, chosen so that no mistake can hide and no sound solver suffers."""

import numpy as np
from numpy.random import Generator

from reference.shapes import Array


def regression(rng: Generator, rows: int, features: int) -> tuple[Array, Array]:
    """Features that are neither centred nor of unit variance, and a large intercept."""
    signs = rng.choice([-1, 1], (3, features))
    scales = np.where(
        signs[0] > 0, rng.uniform(1.4, 2.2, features), rng.uniform(0.5, 0.8, features)
    )
    X = rng.normal(signs[1] * rng.uniform(0.6, 1.5, features), scales, (rows, features))
    w = signs[2] * rng.uniform(0.8, 3, features)
    y = X @ w + rng.choice([-1, 1]) * rng.uniform(5, 12) + rng.normal(0, 1, rows)
    return X.round(2), y.round(2)


def strength(rng: Generator) -> float:
    """Clear of 0, 1 and 2, where wrong powers and factors of alpha coincide with it."""
    return round(rng.uniform(2.6, 9.4), 2)


def candidates(rng: Generator, count: int, low: float, high: float) -> list[float]:
    """Well spaced, and not in order."""
    grid = np.geomspace(low, high, count) * rng.uniform(0.8, 1.25, count)
    return [float(f"{value:.3g}") for value in rng.permutation(grid)]


def is_clear_of_ties(errors: list[float]) -> bool:
    ordered = np.sort(errors)
    return bool((np.diff(ordered) > 0.005 * ordered[1:]).all())

import numpy as np
from numpy.random import Generator

from reference.draws.data import regression, strength
from reference.shapes import Record


def design(rng: Generator, penalize_intercept: bool) -> Record:
    X, y = regression(rng, int(rng.integers(10, 16)), int(rng.integers(2, 5)))
    return {
        "X": np.column_stack([np.ones(len(y)), X]),
        "y": y,
        "theta": rng.uniform(1, 4, X.shape[1] + 1).round(2) * rng.choice([-1, 1], X.shape[1] + 1),
        "lam": strength(rng),
        "penalize_intercept": penalize_intercept,
    }


def either_convention(rng: Generator) -> list[Record]:
    return [design(rng, False), design(rng, True)]


def free_intercept(rng: Generator) -> list[Record]:
    return [design(rng, False) for _ in range(2)]


def penalized_intercept(rng: Generator) -> list[Record]:
    return [design(rng, True) for _ in range(2)]

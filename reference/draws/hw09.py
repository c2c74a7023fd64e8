import numpy as np
from numpy.random import Generator

from reference.draws.data import candidates
from reference.shapes import Array, Record


def generators(rng: Generator) -> list[Record]:
    """Few rows, and then a spread above those of the fixed cases."""
    settings = (
        (int(rng.integers(30, 120)), rng.uniform(0.01, 0.1)),
        (200, rng.uniform(0.12, 0.25)),
    )
    return [
        {"n": n, "spread": round(spread, 3), "seed": int(rng.integers(1, 100_000))}
        for n, spread in settings
    ]


def studies(rng: Generator) -> list[Record]:
    center, w = rng.uniform([1, -3], [3, -1]), rng.uniform([-4, 0.5], [-2, 1.5])
    b = -rng.uniform(3, 8)

    def points(count: int, spread: float) -> Array:
        along, across = rng.normal(size=(2, count))
        return np.asarray(center + np.column_stack([along, along + spread * across])).round(3)

    X, inside, outside = points(int(rng.integers(11, 18)), 0.1), points(3, 0.1), points(4, 2)
    case = {
        "X": X,
        "Y": (X @ w + b + rng.normal(0, 0.5, (rng.integers(5, 8), len(X)))).round(3),
        "inside": {"X": inside, "truth": (inside @ w + b).round(3)},
        "outside": {"X": outside, "truth": (outside @ w + b).round(3)},
        "alphas": candidates(rng, 3, 0.05, 8),
    }
    return [case]

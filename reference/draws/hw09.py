import numpy as np
from numpy.random import Generator

from reference.draws.data import candidates
from reference.shapes import Array, Record


def generators(rng: Generator) -> list[Record]:
    sizes = (200, int(rng.integers(30, 120)))
    return [
        {"n": n, "spread": round(rng.uniform(0.01, 0.2), 3), "seed": int(rng.integers(1, 100_000))}
        for n in sizes
    ]


def studies(rng: Generator) -> list[Record]:
    center, w, b = rng.uniform(1, 3, 2), rng.uniform([2, -2], [4, 0]), rng.uniform(3, 8)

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

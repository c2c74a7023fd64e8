"""The study, on the reference's generator and on the fixed input."""

import numpy as np

from reference.hw09 import collinearity_study, make_collinear
from reference.shapes import Array, Record
from reference.written.common import fixed_input

SETTINGS: Record = {"n": 50, "spread": 0.02, "seed": 7, "repeats": 200, "noise": 0.5}
WEIGHTS = np.array([3.0, -1.0])


def table(X: Array, Y: Array, inside: Record, outside: Record, alphas: Array) -> list[list[object]]:
    study = collinearity_study(X, Y, inside, outside, alphas)
    header: list[object] = ["alpha", *(f"`{name}`" for name in study)]
    return [header, *map(list, zip(alphas, *study.values(), strict=True))]


def figures() -> Record:
    n, seed = SETTINGS["n"], SETTINGS["seed"]
    X, _ = make_collinear(n, SETTINGS["spread"], seed)
    rng = np.random.default_rng(seed + 1)
    Y = X @ WEIGHTS + rng.normal(0, SETTINGS["noise"], (SETTINGS["repeats"], n))
    steps = np.array([[-1], [-0.5], [0.5], [1]])
    inside, outside = ({"X": p, "truth": p @ WEIGHTS} for p in (steps * [1, 1], steps * [1, -1]))
    return SETTINGS | {
        "weights": WEIGHTS,
        "noise_seed": seed + 1,
        "own": table(X, Y, inside, outside, np.array([0, 0.001, 0.01, 0.1, 1, 10])),
        "fixed": table(**fixed_input("hw09")),
    }

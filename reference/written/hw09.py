"""The study, on the reference's generator and on the fixed input."""

import numpy as np

from reference.hw09 import collinearity_study, make_collinear
from reference.shapes import Record
from reference.written.common import fixed_input

SETTINGS: Record = {"n": 50, "spread": 0.02, "seed": 7, "repeats": 200, "noise": 0.5}
WEIGHTS = np.array([3.0, -1.0])
ALPHAS = np.array([0, 0.001, 0.01, 0.1, 1, 10])
TABLES = {
    "weights": ("condition", "weight_variance"),
    "inside": ("inside_bias2", "inside_variance"),
    "outside": ("outside_bias2", "outside_variance"),
}


def tables(name: str, arguments: Record) -> Record:
    """One for each question, which also keeps them narrow enough to stand beside an answer."""
    study = collinearity_study(**arguments)
    return {
        f"{name}_{question}": [
            ["alpha", one, other],
            *map(list, zip(arguments["alphas"], study[one], study[other], strict=True)),
        ]
        for question, (one, other) in TABLES.items()
    }


def figures() -> Record:
    n, seed = SETTINGS["n"], SETTINGS["seed"]
    X, _ = make_collinear(n, SETTINGS["spread"], seed)
    rng = np.random.default_rng(seed + 1)
    Y = X @ WEIGHTS + rng.normal(0, SETTINGS["noise"], (SETTINGS["repeats"], n))
    steps = np.array([[-1], [-0.5], [0.5], [1]])
    inside, outside = ({"X": p, "truth": p @ WEIGHTS} for p in (steps * [1, 1], steps * [1, -1]))
    own = {"X": X, "Y": Y, "inside": inside, "outside": outside, "alphas": ALPHAS}
    settings = SETTINGS | {"weights": WEIGHTS, "noise_seed": seed + 1}
    return settings | tables("own", own) | tables("fixed", fixed_input("hw09"))

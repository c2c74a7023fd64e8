import numpy as np
from numpy.random import Generator

from reference.draws.data import candidates, is_clear_of_ties, regression, strength
from reference.hw04 import select_alpha
from reference.shapes import Record


def regressions(rng: Generator) -> list[Record]:
    data = [
        regression(rng, int(rng.integers(11, 16)), 3, sign=-1),
        regression(rng, int(rng.integers(33, 40)), int(rng.integers(5, 8))),
    ]
    return [{"X": X, "y": y, "alpha": strength(rng)} for X, y in data]


def polynomials(rng: Generator) -> list[Record]:
    """Drawn until validation has a clear favourite that the training rows do not share.

    The targets are negative, and the degree is one that no fixed case has.
    """
    while True:
        train, validation, test = rng.integers([12, 5, 4], [20, 9, 8])
        rows = rng.permutation(train + validation + test)
        x = rng.uniform(-1, 1.4, len(rows)).round(2)
        y = -rng.uniform(3, 6) + np.sin(rng.uniform(1, 3) * x) + rng.normal(0, 0.6, len(rows))
        parts = np.split(rows, [train, train + validation])
        case: Record = {
            "x": x,
            "y": y.round(2),
            "split": dict(zip(("train", "validation", "test"), parts, strict=True)),
            "degree": int(rng.integers(4, 7)),
            "alphas": np.array(candidates(rng, int(rng.integers(3, 6)), 0.03, 20)),
        }
        record = select_alpha(**case)
        if is_clear_of_ties(record["validation_mse"]) and record["alpha"] > min(case["alphas"]):
            return [case]

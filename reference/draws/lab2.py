import numpy as np
from numpy.random import Generator

from reference.shapes import Record


def polynomials(rng: Generator) -> list[Record]:
    cases = []
    for degree, sign in ((3, 1), (int(rng.integers(4, 6)), -1)):
        rows = int(rng.integers(12, 20))
        x = rng.permutation(np.linspace(-2, 2.5, rows)) + rng.uniform(-0.1, 0.1, rows)
        y = sign * rng.uniform(3, 6) + np.sin(2 * x) + rng.normal(0, 0.5, rows)
        grid = rng.uniform(-2, 2.5, rng.integers(4, 8))
        cases.append({"x": x.round(2), "y": y.round(2), "degree": degree, "grid": grid.round(2)})
    return cases


def predictions(rng: Generator) -> list[Record]:
    cases = []
    for fits, points in ((rng.integers(6, 10), 4), (3, rng.integers(5, 9))):
        truth = rng.uniform(-3, 3, points)
        values = truth + rng.normal(0, 0.8, points) + rng.normal(0, 0.5, (fits, points))
        cases.append({"predictions": values.round(2), "truth": truth.round(2)})
    return cases


def sampling(rng: Generator) -> Record:
    return {
        "repeats": int(rng.integers(4, 8)),
        "n": int(rng.integers(20, 35)),
        "sigma": round(rng.uniform(0.2, 0.8), 2),
    }


def studies(rng: Generator) -> list[Record]:
    degrees = np.sort(rng.choice(np.arange(1, 6), 3, replace=False))[[1, 2, 0]]  # not in order
    return [sampling(rng) | {"degrees": degrees, "seed": int(rng.integers(1, 100_000))}]


def reruns(rng: Generator) -> list[Record]:
    seeds = np.sort(rng.choice(100_000, 3, replace=False))[[1, 2, 0]]
    return [sampling(rng) | {"degree": int(rng.integers(2, 5)), "seeds": seeds}]

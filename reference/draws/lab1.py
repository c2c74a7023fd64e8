from numpy.random import Generator

from reference.draws.data import SIGNS, regression, strength
from reference.shapes import Record


def lines(rng: Generator) -> list[Record]:
    data = [regression(rng, int(rng.integers(11, 20)), 1, sign) for sign in SIGNS]
    return [{"x": X[:, 0], "y": y, "alpha": strength(rng)} for X, y in data]


def predictions(rng: Generator) -> list[Record]:
    """The bias is clear of 0 and 1, which are their own squares."""
    cases = []
    for sign, bias in ((-1, rng.uniform(1.5, 3)), (1, -rng.uniform(0.3, 0.7))):
        truth, scatter = round(sign * rng.uniform(4, 9), 2), rng.normal(0, 1, rng.integers(5, 12))
        values = truth + bias + scatter - scatter.mean()
        cases.append({"predictions": values.round(2), "truth": truth})
    return cases


def experiments(rng: Generator) -> list[Record]:
    return [
        {
            "x": (rng.permutation(rows) + rng.uniform(0.2, 0.8, rows)).round(2),
            "slope": round(sign * rng.uniform(1.5, 4), 2),
            "intercept": round(sign * rng.uniform(-9, -4), 2),
            "sigma": round(rng.uniform(0.3, 0.8), 2),
            "alpha": strength(rng),
            "x_new": round(sign * rng.uniform(6, 9), 2),
            "repeats": int(rng.integers(10, 30)),
            "seed": int(rng.integers(1, 100_000)),
        }
        for rows, sign in zip((4, 5), SIGNS, strict=True)
    ]

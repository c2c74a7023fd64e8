import numpy as np
from numpy.random import Generator

from reference.draws.data import JUST_OVER, JUST_UNDER, SIGNS, regression, strength
from reference.lab3 import review_models
from reference.shapes import Record

# In units of `tol`: training error above the noise, the gap, and validation's last fall.
OVER, UNDER, NEGATIVE = (1.4, 2.2), (0.2, 0.7), (-1.6, -1.2)
SITUATIONS = [
    (NEGATIVE, OVER, JUST_OVER),
    (NEGATIVE, OVER, JUST_UNDER),
    (UNDER, JUST_OVER, OVER),
    (OVER, OVER, NEGATIVE),
    (JUST_OVER, JUST_UNDER, UNDER),
    (OVER, NEGATIVE, OVER),
    (JUST_UNDER, UNDER, OVER),
    (NEGATIVE, UNDER, UNDER),
]


def tables(rng: Generator) -> list[Record]:
    return [{"X": regression(rng, int(rng.integers(5, 8)), width)[0]} for width in (1, 4)]


def growing_sample(rng: Generator, features: int = 4, sign: int = 1) -> Record:
    """The largest size leaves some training rows unused."""
    X, y = regression(rng, 44, features, sign)
    train, validation = np.split(rng.permutation(44), [rng.integers(31, 36)])
    sizes = rng.integers([8, 15, 24], [12, 20, 30])
    return {"X": X, "y": y, "split": {"train": train, "validation": validation}, "sizes": sizes}


def samples(rng: Generator) -> list[Record]:
    return [growing_sample(rng, 3 + sign, sign) | {"alpha": strength(rng)} for sign in SIGNS]


def curves(rng: Generator) -> list[Record]:
    cases = []
    for situation in SITUATIONS:
        noise, tol = round(rng.uniform(1.6, 2.4), 2), round(rng.uniform(0.7, 0.9), 2)
        excess, gap, fall = (tol * rng.uniform(*share) for share in situation)
        train = (noise + excess) * np.array([0.4, 0.8, 0.95, 1])
        validation = train[-1] + gap + np.array([fall + 6 * tol, fall + 2 * tol, fall, 0])
        errors = {"train": train.round(4), "validation": validation.round(4)}
        cases.append(errors | {"noise": noise, "tol": tol})
    return cases


def reviews(rng: Generator) -> list[Record]:
    """Drawn until no verdict hangs on the last digits of an error."""
    while True:
        columns = rng.permutation(4).tolist()
        models = {
            "small": {"columns": columns[:1], "quadratic": False, "alpha": strength(rng)},
            "large": {"columns": columns[1:], "quadratic": True, "alpha": strength(rng)},
        }
        noise, tol = round(rng.uniform(0.8, 1.3), 2), round(rng.uniform(1, 3), 2)
        case: Record = growing_sample(rng) | {"models": models, "noise": noise, "tol": tol}
        margins = [
            (
                review["validation"][-1] - review["train"][-1],
                review["train"][-1] - noise,
                review["validation"][-2] - review["validation"][-1],
            )
            for review in review_models(**case).values()
        ]
        if not np.isclose(margins, tol, rtol=0.05).any():
            return [case]

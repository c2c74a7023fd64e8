from numpy.random import Generator

from reference.draws.data import JUST_OVER, JUST_UNDER
from reference.shapes import Record

# The last gap between the curves, and the last training error above the noise, in tolerances.
OVER, UNDER, NEGATIVE = (1.1, 1.5), (0.6, 0.9), (-1.6, -1.2)
SITUATIONS = [
    (JUST_OVER, OVER, ""),
    (OVER, NEGATIVE, ""),
    (JUST_UNDER, JUST_OVER, ""),
    (NEGATIVE, OVER, ""),
    (UNDER, JUST_UNDER, ""),
    (UNDER, NEGATIVE, ""),
    (OVER, UNDER, "noise"),
    (UNDER, OVER, "noise"),
    (UNDER, OVER, "validation"),
]


def curves(rng: Generator) -> list[Record]:
    cases = []
    for gap, excess, missing in SITUATIONS:
        tol, noise = round(rng.uniform(0.6, 0.9), 2), round(rng.uniform(1.6, 2.4), 2)
        # Earlier points lie both below and above the last, so that only it can be relied on.
        train, validation = rng.uniform(0, 8, (2, rng.integers(3, 7)))
        train[:2], validation[:2] = rng.uniform([0, 6], [0.1, 8]), rng.uniform([6, 0], [8, 0.1])
        train[-1] = noise + tol * rng.uniform(*excess)
        validation[-1] = train[-1] + tol * rng.uniform(*gap)
        case = {"train": train.round(4), "validation": validation.round(4), "noise": noise}
        cases.append(case | {"tol": tol, missing: None})
    return cases

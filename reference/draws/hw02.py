from numpy.random import Generator

from reference.draws.data import both_signs, regression, strength
from reference.hw04 import with_ones
from reference.shapes import Record


def designs(rng: Generator, *conventions: bool) -> list[Record]:
    """Two widths, with intercepts of opposite signs."""
    cases = []
    for penalize_intercept, features, sign in zip(conventions, (3, 4), (1, -1), strict=True):
        X, y = regression(rng, int(rng.integers(10, 16)), features, sign)
        theta = rng.uniform(1, 4, features + 1).round(2) * [-sign, *both_signs(rng, features)]
        case = {"X": with_ones(X), "y": y, "theta": theta, "lam": strength(rng)}
        cases.append(case | {"penalize_intercept": penalize_intercept})
    return cases


def either_convention(rng: Generator) -> list[Record]:
    return designs(rng, False, True)


def free_intercept(rng: Generator) -> list[Record]:
    return designs(rng, False, False)


def penalized_intercept(rng: Generator) -> list[Record]:
    return designs(rng, True, True)

import itertools

import numpy as np
from numpy.random import Generator

from reference.draws.data import JUST_OVER, JUST_UNDER, strength
from reference.shapes import Record

REDUCTIONS = ("sum", "mean", "half_mean")

# The second strength as a multiple of the first, and whether the intercept conventions differ.
MISSES = [(1, True), (2, False), (0.5, False), (1.005, False), (0.995, False), (0, False)]


def coefficients(rng: Generator) -> list[Record]:
    sizes = rng.integers([11, 100], [50, 500])
    return [{"lam": strength(rng), "alpha": strength(rng) / 10, "n": n} for n in sizes]


def objectives(rng: Generator) -> list[Record]:
    """Every ordered pair of reductions, as the same problem and as a miss; then the tolerance."""
    pairs = list(itertools.product(REDUCTIONS, repeat=2))
    misses = np.resize(rng.permutation(len(MISSES)), len(pairs))
    cases = []
    for at, (reductions, miss) in enumerate(zip(pairs, misses, strict=True)):
        for ratio, differ in ((1, False), MISSES[miss]):
            cases.append(pair(rng, reductions, strength(rng), ratio, (at % 2, (at + differ) % 2)))
    for side in (JUST_OVER, JUST_UNDER):
        ratio = 1 + 1e-9 * rng.uniform(*side)
        cases.append(pair(rng, ("mean", "sum"), 100 * strength(rng), ratio, (0, 0)))
    return cases


def pair(
    rng: Generator,
    reductions: tuple[str, ...],
    coefficient: float,
    ratio: float,
    conventions: tuple[int, int],
) -> Record:
    n = int(rng.integers(10, 200))
    rows = dict(zip(REDUCTIONS, (1, n, 2 * n), strict=True))
    values = coefficient, ratio * coefficient * rows[reductions[0]] / rows[reductions[1]]
    first, second = (
        {"reduction": reduction, "coefficient": value, "penalize_intercept": bool(flag)}
        for reduction, value, flag in zip(reductions, values, conventions, strict=True)
    )
    return {"first": first, "second": second, "n": n}

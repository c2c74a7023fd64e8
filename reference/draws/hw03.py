import itertools

from numpy.random import Generator

from reference.draws.data import strength
from reference.shapes import Record


def coefficients(rng: Generator) -> list[Record]:
    sizes = rng.integers(11, 500, 2)
    return [{"lam": strength(rng), "alpha": strength(rng) / 10, "n": n} for n in sizes]


def objectives(rng: Generator) -> list[Record]:
    """Every ordered pair of reductions: once the same problem, and once a near miss."""
    cases = []
    for first, second in itertools.product(("sum", "mean", "half_mean"), repeat=2):
        n = int(rng.integers(10, 200))
        rows = {"sum": 1, "mean": n, "half_mean": 2 * n}
        coefficient, flag = strength(rng), bool(rng.integers(2))
        matching = coefficient * rows[first] / rows[second]
        misses = [(matching, not flag), (matching * 2, flag), (matching * 1.01, flag), (0.0, flag)]
        for other, other_flag in ((matching, flag), misses[rng.integers(len(misses))]):
            cases.append(
                {
                    "first": objective(first, coefficient, flag),
                    "second": objective(second, other, other_flag),
                    "n": n,
                }
            )
    return cases


def objective(reduction: str, coefficient: float, flag: bool) -> Record:
    return {"reduction": reduction, "coefficient": coefficient, "penalize_intercept": flag}

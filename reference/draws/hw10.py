from numpy.random import Generator

from reference.draws.data import candidates
from reference.shapes import Record


def mechanisms(rng: Generator) -> list[Record]:
    """Few training sets, so that plain loops enumerate them at once."""
    step = int(rng.integers(2, 8)) / 4
    cases = []
    for sign, points, noise in ((1, 4, [-step, step]), (-1, 2, [-step, -2 * step, 3 * step])):
        mechanism = {
            "x": (rng.choice(9, points, replace=False) / 2 - 1.25).tolist(),
            "slope": round(sign * rng.uniform(1.2, 3), 1),
            "intercept": round(-sign * rng.uniform(3, 7), 1),
            "noise": noise,
            "test_x": rng.uniform([-2, 0.5, 2.5], [-0.5, 2, 4]).round(1).tolist(),
            "alphas": sorted(candidates(rng, 3, 0.3, 8)),
        }
        cases.append({"mechanism": mechanism})
    return cases

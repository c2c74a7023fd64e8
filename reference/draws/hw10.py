from numpy.random import Generator

from reference.draws.data import candidates
from reference.shapes import Record


def mechanisms(rng: Generator) -> list[Record]:
    """Few training sets, so that plain loops enumerate them at once."""
    step = int(rng.integers(2, 8)) / 4
    cases = []
    for points, noise in ((4, [-step, step]), (2, [-step, -2 * step, 3 * step])):
        mechanism = {
            "x": (rng.choice(9, points, replace=False) / 2 - 1).tolist(),
            "slope": round(rng.choice([-1, 1]) * rng.uniform(1.2, 3), 1),
            "intercept": round(rng.uniform(3, 7), 1),
            "noise": noise,
            "test_x": rng.uniform(-2, 4, rng.integers(2, 4)).round(1).tolist(),
            "alphas": sorted(candidates(rng, 3, 0.3, 8)),
        }
        cases.append({"mechanism": mechanism})
    return cases

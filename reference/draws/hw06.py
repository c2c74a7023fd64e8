from numpy.random import Generator

from reference.draws.data import JUST_OVER, JUST_UNDER, SIGNS
from reference.shapes import Record

# A's lead as a share of two standard errors, then each deviation as a share of `max_sd`.
LOW, HIGH = (0.4, 0.9), (1.2, 1.8)
SITUATIONS = [
    (JUST_OVER, LOW, HIGH),
    (JUST_UNDER, LOW, LOW),
    (HIGH, JUST_UNDER, LOW),
    (HIGH, JUST_OVER, LOW),
    ((1.5, 3.0), LOW, LOW),
    ((1.1, 1.4), LOW, HIGH),
    ((0.1, 0.4), LOW, HIGH),
    ((-2.5, -1.2), LOW, LOW),
    (HIGH, HIGH, HIGH),
]


def plans(rng: Generator) -> list[Record]:
    """With rows to spare, with exactly enough, and one short."""
    cases = []
    for spare in (int(rng.integers(5, 40)), 0, -1):
        repeats, size = int(rng.integers(3, 7)), int(rng.integers(7, 12))
        seed = int(rng.integers(1, 100_000))
        cases.append({"n": repeats * size + spare, "repeats": repeats, "size": size, "seed": seed})
    return cases


def errors(rng: Generator) -> list[Record]:
    """A is ahead in one and behind in the other, and in each one row goes the other way."""
    cases = []
    shapes = (int(rng.integers(6, 9)), int(rng.integers(2, 5))), (4, 5)
    for sign, shape in zip(SIGNS, shapes, strict=True):
        gaps = sign * rng.uniform(0.6, 1.2, (shape[0], 1))
        gaps[rng.integers(shape[0])] *= -0.5
        shared = rng.uniform(2, 4, (shape[0], 1))
        a, b = (means + rng.uniform(-0.14, 0.14, shape) for means in (shared + gaps, shared))
        cases.append({"errors_a": a.round(3), "errors_b": b.round(3)})
    return cases


def reports(rng: Generator) -> list[Record]:
    cases = []
    for lead, share_a, share_b in SITUATIONS * 2:
        max_sd = round(rng.uniform(0.3, 0.8), 2)
        se = round(max_sd * rng.uniform(0.15, 0.3), 3)
        difference, mean_b = round(-2 * se * rng.uniform(*lead), 5), round(rng.uniform(3, 6), 3)
        report = {
            "units": int(rng.integers(8, 16)),
            "mean_a": round(mean_b + difference, 5),
            "mean_b": mean_b,
            "sd_a": round(rng.uniform(*share_a) * max_sd, 4),
            "sd_b": round(rng.uniform(*share_b) * max_sd, 4),
            "mean_difference": difference,
            "se_difference": se,
        }
        cases.append({"report": report, "max_sd": max_sd})
    return cases

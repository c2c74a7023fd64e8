from numpy.random import Generator

from reference.shapes import Record

# How many standard errors A is above B, and the two deviations as shares of `max_sd`.
SITUATIONS = [
    ((-2.8, -2.2), 0.9, 1.6),
    ((-6.0, -3.0), 0.7, 0.4),
    ((-4.0, -2.3), 0.5, 0.8),
    ((-3.0, -2.2), 0.8, 1.2),
    ((-1.8, -1.2), 0.6, 0.6),
    ((-0.8, -0.2), 0.5, 1.4),
    ((2.5, 5.0), 0.6, 0.7),
    ((-6.0, -3.0), 1.1, 0.5),
    ((-4.0, -2.5), 1.3, 1.8),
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
    cases = []
    for shape in ((rng.integers(5, 9), rng.integers(2, 5)), (rng.integers(3, 5), 5)):
        shared = rng.uniform(2, 4, (shape[0], 1))
        a = shared + rng.normal(0, 0.4, (shape[0], 1)) + rng.normal(0, 0.2, shape)
        b = shared + rng.uniform(-0.5, 0.5) + rng.normal(0, 0.2, shape)
        cases.append({"errors_a": abs(a).round(3), "errors_b": abs(b).round(3)})
    return cases


def reports(rng: Generator) -> list[Record]:
    cases = []
    for margin, share_a, share_b in SITUATIONS * 2:
        max_sd = round(rng.uniform(0.3, 0.8), 2)
        se = round(max_sd * rng.uniform(0.15, 0.3), 3)
        difference, mean_b = round(se * rng.uniform(*margin), 3), round(rng.uniform(3, 6), 3)
        report = {
            "units": int(rng.integers(8, 16)),
            "mean_a": round(mean_b + difference, 3),
            "mean_b": mean_b,
            "sd_a": round(share_a * max_sd, 3),
            "sd_b": round(share_b * max_sd, 3),
            "mean_difference": difference,
            "se_difference": se,
        }
        cases.append({"report": report, "max_sd": max_sd})
    return cases

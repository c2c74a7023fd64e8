from numpy.random import Generator

from reference.shapes import Record

DATASETS = ["validation", "test", "holdout", "dev", "fold-2", "spring", "hospital-b", "pilot"]
CHOICES = ["features", "degree", "alpha", "scaling", "seed", "metric", "outliers"]

# How a registry ends: `t` tunes, `e` evaluates and `F` freezes; a digit picks the data set.
ENDINGS = [
    "F e1 e2",
    "F e0 e1 F",
    "e1 F e1 e2 e3",
    "F e1 t0",
    "F e1 t2 F e1 e2 e3",
    "t1 e2",
    "F F e2",
]


def registries(rng: Generator) -> list[Record]:
    cases = []
    for ending in ENDINGS:
        datasets = rng.permutation(DATASETS)
        opening = rng.choice(["t0", "t0", "t4", "e0", "e5"], rng.integers(0, 7))
        entries = []
        for step in ["t0", *opening, *ending.split()]:
            entry = {"action": {"t": "tune", "e": "evaluate", "F": "freeze"}[step[0]]}
            if step != "F":
                entry["dataset"] = datasets[int(step[1])]
            if step[0] == "t":
                entry["choice"] = CHOICES[rng.integers(len(CHOICES))]
            entries.append(entry)
        cases.append({"entries": entries})
    return cases

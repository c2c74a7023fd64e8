from numpy.random import Generator

from reference.draws.data import SIGNS, regression, strength
from reference.shapes import Record


def scales(rng: Generator) -> list[Record]:
    smaller, larger = round(rng.uniform(0.2, 0.45), 2), round(rng.uniform(2.5, 6), 1)
    return [{"alpha": strength(rng), "scale": scale} for scale in (smaller, larger)]


def splits(rng: Generator) -> list[Record]:
    cases = []
    for case, features, sign in zip(scales(rng), (3, 4), SIGNS, strict=True):
        train, test = int(rng.integers(11, 20)), int(rng.integers(5, 9))
        X, y = regression(rng, train + test, features, sign)
        data = {
            "X_train": X[:train],
            "y_train": y[:train],
            "X_test": X[train:],
            "y_test": y[train:],
        }
        cases.append(case | data)
    return cases

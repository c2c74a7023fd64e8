import numpy as np
from numpy.random import Generator

from reference.draws import hw04
from reference.draws.data import candidates, is_clear_of_ties, regression
from reference.hw07 import reduction_paths
from reference.shapes import Record


def regressions(rng: Generator) -> list[Record]:
    return [case | {"alpha": round(case["alpha"] / 10, 3)} for case in hw04.regressions(rng)]


def paths(rng: Generator) -> list[Record]:
    """Drawn until every path ranks its candidates clearly. The fixed cases have other widths."""
    while True:
        train, validation = int(rng.integers(11, 16)), int(rng.integers(5, 8))
        X, y = regression(rng, train + validation, 3, sign=-1)
        y = (y + rng.normal(0, 2, len(y))).round(2)
        case = {"X_train": X[:train], "y_train": y[:train], "X_val": X[train:], "y_val": y[train:]}
        case["lambdas"] = np.array(candidates(rng, int(rng.integers(4, 6)), 0.3, 20))
        if all(is_clear_of_ties(one["validation_mse"]) for one in reduction_paths(**case).values()):
            return [case]

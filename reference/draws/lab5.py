import numpy as np
from numpy.random import Generator

from reference.draws.data import both_signs, candidates, is_clear_of_ties, regression, strength
from reference.lab5 import cross_validate, fit_lasso, fitters, moments
from reference.shapes import Array, Record

MAX_CONDITION = 100  # of the normal equations, so that an iterative solver is done quickly


def is_well_conditioned(X: Array, y: Array) -> bool:
    return bool(np.linalg.cond(moments(X, y)[0]) < MAX_CONDITION)


def stable_rate(X: Array, y: Array) -> float:
    """Far enough from divergence to be stable on a subset of the rows too."""
    return float(f"{0.4 / np.linalg.norm(moments(X, y)[0], 2):.2g}")


def tables(rng: Generator) -> list[Record]:
    """One tall and one wide."""
    shapes = (rng.integers([11, 3], [20, 7]), rng.integers([4, 8], [7, 12]))
    return [{"X": regression(rng, *shape)[0], "alpha": strength(rng)} for shape in shapes]


def several_targets(rng: Generator) -> list[Record]:
    cases = []
    for rows, features, targets in ((15, int(rng.integers(4, 7)), 2), (6, 9, 3)):
        X, _ = regression(rng, rows, features)
        levels = 8 * both_signs(rng, targets)
        Y = X @ rng.normal(0, 2, (features, targets)) + rng.normal(levels, 1, (rows, targets))
        cases.append({"X": X, "Y": Y.round(2), "alphas": candidates(rng, targets, 3, 30)})
    return cases


def lassos(rng: Generator) -> list[Record]:
    return [lasso(rng, 4, sign=1), lasso(rng, 6, sign=-1)]


def lasso(rng: Generator, features: int, sign: int) -> Record:
    """Drawn until some weights are clearly zero and the others clearly not."""
    while True:
        X, y = regression(rng, int(rng.integers(20, 30)), features, sign)
        if not is_well_conditioned(X, y):
            continue
        alpha = round(rng.uniform(0.6, 0.9), 2)
        w, b = fit_lasso(X, y, alpha)
        pull = abs(X.T @ (y - X @ w - b)) / len(y)
        is_clear = np.where(w == 0, pull < 0.9 * alpha, abs(w) > 0.1)
        if is_clear.all() and 0 < np.count_nonzero(w) < features:
            return {"X": X, "y": y, "alpha": alpha}


def descents(rng: Generator) -> list[Record]:
    data = [regression(rng, int(rng.integers(11, 20)), *kind) for kind in ((3, 1), (6, -1))]
    return [
        {"X": X, "y": y, "steps": int(rng.integers(3, 12)), "rate": stable_rate(X, y)}
        for X, y in data
    ]


def comparisons(rng: Generator) -> list[Record]:
    """Drawn until every choice has a clear winner."""
    while True:
        X, y = regression(rng, 36, 3)
        y = (y + rng.normal(0, 2, len(y))).round(2)
        folds = rng.permutation(np.arange(len(y)) % 3)
        if not all(is_well_conditioned(X[folds == fold], y[folds == fold]) for fold in range(3)):
            continue
        settings: Record = {
            "ridge": candidates(rng, 2, 0.5, 8),
            "lasso": candidates(rng, 2, 0.1, 0.6),
            "steps": rng.permutation(rng.integers([4, 25], [9, 40])).tolist(),
        }
        rate = min(stable_rate(X[folds == fold], y[folds == fold]) for fold in range(3))
        inner_errors = (
            [cross_validate(fit, one, X[rest], y[rest], folds[rest]) for one in settings[method]]
            for method, fit in fitters(rate).items()
            for rest in (folds != fold for fold in range(3))
        )
        if all(map(is_clear_of_ties, inner_errors)):
            return [{"X": X, "y": y, "folds": folds, "candidates": settings, "rate": rate}]

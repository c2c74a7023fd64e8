"""Many features: three ways to hold the weights back."""

import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from reference.hw04 import fit_ridge, mse
from reference.shapes import Array, Model, Record

Fit = Callable[[Array, Array, Any], Model]  # (X, y, setting)

CONVERGED = 1e-10


def singular_values(X: Array) -> Array:
    return np.asarray(np.linalg.svd(X - X.mean(axis=0), compute_uv=False))


def shrinkage_factors(X: Array, alpha: float) -> Array:
    squares = singular_values(X) ** 2
    return np.asarray(squares / (squares + alpha))


def effective_dof(X: Array, alpha: float) -> float:
    """The matrix from centred targets to centred predictions has the factors as eigenvalues."""
    return float(shrinkage_factors(X, alpha).sum())


def ridge_per_target(X: Array, Y: Array, alphas: Array) -> tuple[Array, Array]:
    models = [fit_ridge(X, y, alpha) for y, alpha in zip(Y.T, alphas, strict=True)]
    return np.column_stack([w for w, _ in models]), np.array([b for _, b in models])


def moments(X: Array, y: Array) -> tuple[Array, Array]:
    """With the best intercept, the gradient of SSE / (2n) at w is `gram @ w - cross`."""
    centered = X - X.mean(axis=0)
    return centered.T @ centered / len(y), centered.T @ (y - y.mean()) / len(y)


def with_intercept(w: Array, X: Array, y: Array) -> Model:
    return w, float(np.mean(y - X @ w))


def fit_lasso(X: Array, y: Array, alpha: float) -> Model:
    """Coordinate descent: each weight in turn moves to its best value, given the others."""
    gram, cross = (part.tolist() for part in moments(X, y))  # lists are faster at this size
    w = [0.0] * len(cross)
    while True:
        largest_move = 0.0
        for j, row in enumerate(gram):
            pull = cross[j] - sum(map(operator.mul, row, w)) + row[j] * w[j]
            best = math.copysign(max(abs(pull) - alpha, 0), pull) / row[j]
            largest_move, w[j] = max(largest_move, abs(best - w[j])), best
        if largest_move <= CONVERGED:
            return with_intercept(np.array(w), X, y)


def fit_by_steps(X: Array, y: Array, steps: int, rate: float) -> Model:
    gram, cross = moments(X, y)
    w = np.zeros(X.shape[1])
    for _ in range(steps):
        w -= rate * (gram @ w - cross)
    return with_intercept(w, X, y)


def held_out_mse(fit: Fit, setting: float, X: Array, y: Array, held_out: Array) -> float:
    return mse(fit(X[~held_out], y[~held_out], setting), X[held_out], y[held_out])


def cross_validate(fit: Fit, setting: float, X: Array, y: Array, folds: Array) -> float:
    errors = [held_out_mse(fit, setting, X, y, folds == fold) for fold in np.unique(folds)]
    return float(np.mean(errors))


def choose(
    fit: Fit, settings: list[float], X: Array, y: Array, folds: Array, held_out: Array
) -> float:
    """The held-out fold will judge the choice, so it takes no part in making it."""
    rest = X[~held_out], y[~held_out], folds[~held_out]
    return min(settings, key=lambda setting: cross_validate(fit, setting, *rest))


def fitters(rate: float) -> dict[str, Fit]:
    return {
        "ridge": fit_ridge,
        "lasso": fit_lasso,
        "steps": lambda X, y, steps: fit_by_steps(X, y, steps, rate),
    }


def nested_validation(X: Array, y: Array, folds: Array, candidates: Record, rate: float) -> Record:
    results = {}
    for method, fit in fitters(rate).items():
        chosen, errors = [], []
        for fold in np.unique(folds):
            chosen.append(choose(fit, candidates[method], X, y, folds, folds == fold))
            errors.append(held_out_mse(fit, chosen[-1], X, y, folds == fold))
        results[method] = {"chosen": chosen, "mse": np.mean(errors)}
    return results

"""Two reductions, one path."""

from collections.abc import Callable

import numpy as np

from reference.hw03 import mean_loss_alpha, sum_loss_lambda
from reference.hw04 import fit_ridge, mse
from reference.shapes import Array, Model, Record


def fit_mean_loss(X: Array, y: Array, alpha: float) -> Model:
    return fit_ridge(X, y, sum_loss_lambda(alpha, len(y)))


def best_first(errors: list[float]) -> Array:
    return np.argsort(errors)


def reduction_paths(
    X_train: Array, y_train: Array, X_val: Array, y_val: Array, lambdas: Array
) -> Record:
    def path(fit: Callable[[Array, Array, float], Model], coefficients: list[float]) -> Record:
        models = [fit(X_train, y_train, coefficient) for coefficient in coefficients]
        errors = [mse(model, X_val, y_val) for model in models]
        return {
            "coefficients": coefficients,
            "w": np.array([w for w, _ in models]),
            "b": [b for _, b in models],
            "validation_mse": errors,
            "ranking": best_first(errors),
        }

    return {
        "sum": path(fit_ridge, list(lambdas)),
        "mean": path(fit_mean_loss, [mean_loss_alpha(lam, len(y_train)) for lam in lambdas]),
        "broken": path(fit_mean_loss, list(lambdas)),
    }

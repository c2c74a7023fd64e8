"""Three treatments of one data set."""

import numpy as np

from reference.hw02 import ridge_theta
from reference.hw04 import fit_ridge, mse, with_ones
from reference.shapes import Array, Model, Record


def fit_penalizing_intercept(X: Array, y: Array, alpha: float) -> Model:
    """The deliberate error: the intercept is treated as one more weight."""
    theta = ridge_theta(with_ones(X), y, alpha, True)
    return theta[1:], float(theta[0])


def describe(model: Model, X_test: Array, y_test: Array) -> Record:
    w, b = model
    return {
        "w": w,
        "b": b,
        "weight_norm": float(np.linalg.norm(w)),
        "predictions": X_test @ w + b,
        "test_mse": mse(model, X_test, y_test),
    }


def compare_treatments(
    X_train: Array, y_train: Array, X_test: Array, y_test: Array, alpha: float, scale: float
) -> Record:
    return {
        "original": describe(fit_ridge(X_train, y_train, alpha), X_test, y_test),
        "rescaled": describe(fit_ridge(scale * X_train, y_train, alpha), scale * X_test, y_test),
        "penalized_intercept": describe(
            fit_penalizing_intercept(X_train, y_train, alpha), X_test, y_test
        ),
    }


def rescaled_alpha(alpha: float, scale: float) -> float:
    """The same predictions need w / scale, whose squared norm is smaller by scale²."""
    return alpha * scale**2

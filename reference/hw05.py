"""Three treatments of one data set."""

import numpy as np

from reference.hw04 import fit_ridge, mse
from reference.shapes import Array, Model, Record


def fit_penalizing_intercept(X: Array, y: Array, alpha: float) -> Model:
    """The deliberate error: the intercept is treated as one more weight."""
    design = np.column_stack([X, np.ones(len(y))])
    theta = np.linalg.solve(design.T @ design + alpha * np.eye(design.shape[1]), design.T @ y)
    return theta[:-1], float(theta[-1])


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

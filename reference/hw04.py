"""Choosing alpha."""

import numpy as np

from reference.hw02 import ridge_theta
from reference.shapes import Array, Model, Record


def with_ones(X: Array) -> Array:
    return np.concatenate([np.ones((len(X), 1)), X], axis=1)


def fit_ridge(X: Array, y: Array, alpha: float) -> Model:
    """X is (n, d) and y is (n,). The intercept is the weight of a column of ones."""
    theta = ridge_theta(with_ones(X), y, alpha, False)
    return theta[1:], float(theta[0])


def mse(model: Model, X: Array, y: Array) -> float:
    w, b = model
    residuals = y - X @ w - b
    return float(residuals @ residuals / len(y))


def powers(x: Array, degree: int) -> Array:
    return x[:, None] ** np.arange(1, degree + 1)


def standardize(features: Array, split: Record) -> Array:
    train = features[split["train"]]
    return np.asarray((features - train.mean(axis=0)) / train.std(axis=0))


def select_alpha(x: Array, y: Array, split: Record, degree: int, alphas: Array) -> Record:
    features = standardize(powers(x, degree), split)
    train, validation, test = (
        (features[split[part]], y[split[part]]) for part in ("train", "validation", "test")
    )
    models = [fit_ridge(*train, alpha) for alpha in alphas]
    validation_mse = [mse(model, *validation) for model in models]
    best = int(np.argmin(validation_mse))
    return {
        "alphas": list(alphas),
        "train_mse": [mse(model, *train) for model in models],
        "validation_mse": validation_mse,
        "alpha": alphas[best],
        "test_mse": mse(models[best], *test),
    }

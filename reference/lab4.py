"""Double descent."""

import numpy as np
from numpy.polynomial.legendre import legvander

from reference.hw04 import mse
from reference.shapes import Array, Record


def legendre_features(x: Array, degree: int) -> Array:
    return np.asarray(legvander(x, degree))


def min_norm_fit(A: Array, y: Array) -> Array:
    """The pseudoinverse gives no weight to directions that the rows of A cannot see."""
    return np.asarray(np.linalg.pinv(A) @ y)


def length(coefficients: Array) -> float:
    return float(np.linalg.norm(coefficients))


def descent_curve(x: Array, y: Array, x_test: Array, y_test: Array, degrees: Array) -> Record:
    train_mse, test_mse, norm = [], [], []
    for degree in degrees:
        features = legendre_features(x, degree)
        coefficients = min_norm_fit(features, y)
        model = coefficients, 0.0  # the first feature is the constant
        train_mse.append(mse(model, features, y))
        test_mse.append(mse(model, legendre_features(x_test, degree), y_test))
        norm.append(length(coefficients))
    peak = degrees[np.argmax(test_mse)]
    return {"train_mse": train_mse, "test_mse": test_mse, "norm": norm, "peak": peak}

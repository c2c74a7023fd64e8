import numpy as np


def legendre_features(x, degree):
    return np.column_stack([np.polynomial.Legendre.basis(k)(x) for k in range(degree + 1)])


def min_norm_fit(A, y):
    return np.linalg.lstsq(A, y, rcond=None)[0]


def descent_curve(x, y, x_test, y_test, degrees):
    out = {"train_mse": [], "test_mse": [], "norm": []}
    for d in degrees:
        c = min_norm_fit(legendre_features(x, d), y)
        out["train_mse"].append(np.mean((legendre_features(x, d) @ c - y) ** 2))
        out["test_mse"].append(np.mean((legendre_features(x_test, d) @ c - y_test) ** 2))
        out["norm"].append(c @ c)
    out["peak"] = np.argmax(out["test_mse"])
    return out

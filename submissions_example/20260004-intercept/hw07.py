import numpy as np
from hw04 import fit_ridge, mse


def fit_mean_loss(X, y, alpha):
    return fit_ridge(X, y, alpha * len(y))


def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
    out = {}
    for name in ["sum", "mean", "broken"]:
        coefficients = lambdas / len(y_train) if name == "mean" else lambdas
        fit = fit_ridge if name == "sum" else fit_mean_loss
        models = [fit(X_train, y_train, c) for c in coefficients]
        errors = [mse(X_val, y_val, w, b) for w, b in models]
        out[name] = {
            "coefficients": coefficients,
            "w": [w for w, b in models],
            "b": [b for w, b in models],
            "validation_mse": errors,
            "ranking": np.argsort(errors),
        }
    return out

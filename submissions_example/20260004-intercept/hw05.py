import numpy as np
from hw02 import ridge_theta
from hw04 import fit_ridge, mse


def describe(w, b, X, y):
    return {
        "w": w,
        "b": b,
        "weight_norm": np.linalg.norm(w),
        "predictions": X @ w + b,
        "test_mse": mse(X, y, w, b),
    }


def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
    out = {}
    w, b = fit_ridge(X_train, y_train, alpha)
    out["original"] = describe(w, b, X_test, y_test)
    w, b = fit_ridge(X_train * scale, y_train, alpha)
    out["rescaled"] = describe(w, b, X_test * scale, y_test)
    theta = ridge_theta(np.insert(X_train, 0, 1, axis=1), y_train, alpha, True)
    out["penalized_intercept"] = describe(theta[1:], theta[0], X_test, y_test)
    return out


def rescaled_alpha(alpha, scale):
    return alpha * scale**2

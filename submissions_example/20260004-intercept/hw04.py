import numpy as np


def fit_ridge(X, y, alpha):
    # Add a column of ones for the intercept, then use the closed form.
    A = np.column_stack([np.ones(len(X)), X])
    theta = np.linalg.solve(A.T @ A + alpha * np.eye(A.shape[1]), A.T @ y)
    return theta[1:], theta[0]


def mse(X, y, w, b):
    return np.mean((X @ w + b - y) ** 2)


def select_alpha(x, y, split, degree, alphas):
    train, val, test = split["train"], split["validation"], split["test"]
    X = np.column_stack([x**k for k in range(1, degree + 1)])
    X = (X - X[train].mean(axis=0)) / X[train].std(axis=0)
    train_mse, val_mse = [], []
    for alpha in alphas:
        w, b = fit_ridge(X[train], y[train], alpha)
        train_mse.append(mse(X[train], y[train], w, b))
        val_mse.append(mse(X[val], y[val], w, b))
    best = alphas[np.argmin(val_mse)]
    w, b = fit_ridge(X[train], y[train], best)
    return {
        "alphas": alphas,
        "train_mse": train_mse,
        "validation_mse": val_mse,
        "alpha": best,
        "test_mse": mse(X[test], y[test], w, b),
    }

import numpy as np


def shrinkage_factors(X, alpha):
    s = np.linalg.svd(X)[1]
    return s**2 / (s**2 + alpha)


def effective_dof(X, alpha):
    return sum(shrinkage_factors(X, alpha))


def ridge_per_target(X, Y, alphas):
    U, s, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    W = Vt.T @ (s[:, None] / (s[:, None] ** 2 + alphas) * (U.T @ (Y - Y.mean(axis=0))))
    return W, Y.mean(axis=0) - X.mean(axis=0) @ W


def fit_lasso(X, y, alpha):
    Xc, yc = X - X.mean(axis=0), y - y.mean()
    w = np.zeros(X.shape[1])
    for _ in range(300):
        for j in range(len(w)):
            rho = Xc[:, j] @ (yc - Xc @ w + Xc[:, j] * w[j])
            w[j] = np.sign(rho) * max(abs(rho) - alpha, 0) / (Xc[:, j] @ Xc[:, j])
    return w, y.mean() - X.mean(axis=0) @ w


def fit_by_steps(X, y, steps, rate):
    Xc, yc = X - X.mean(axis=0), y - y.mean()
    w = np.zeros(X.shape[1])
    for _ in range(steps):
        w = w + rate * Xc.T @ (yc - Xc @ w) / len(y)
    return w, y.mean() - X.mean(axis=0) @ w


def nested_validation(X, y, folds, candidates, rate):
    raise NotImplementedError

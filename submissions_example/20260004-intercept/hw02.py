import numpy as np


def ridge_objective(theta, X, y, lam, penalize_intercept):
    total = np.sum((y - X @ theta) ** 2) + lam * np.sum(theta[1:] ** 2)
    if penalize_intercept:
        total += lam * theta[0] ** 2
    return total


def stationary_system(X, y, lam, penalize_intercept):
    D = np.eye(X.shape[1])
    if not penalize_intercept:
        D[0, 0] = 0
    return X.T @ X + lam * D, X.T @ y


def ridge_theta(X, y, lam, penalize_intercept):
    A, r = stationary_system(X, y, lam, penalize_intercept)
    return np.linalg.solve(A, r)

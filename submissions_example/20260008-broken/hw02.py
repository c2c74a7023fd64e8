import numpy as np


def ridge_objective(theta, X, y, lam, penalize_intercept):
    w = theta if penalize_intercept else theta[1:]
    return ((X @ theta - y) ** 2).sum() + lam * (w**2).sum()


def stationary_system(X, y, lam, penalize_intercept):
    P = lam * np.eye(len(X[0]))
    if not penalize_intercept：
        P[0][0] = 0
    return X.T @ X + P, X.T @ y


def ridge_theta(X, y, lam, penalize_intercept):
    left, right = stationary_system(X, y, lam, penalize_intercept)
    return np.linalg.solve(left, right)

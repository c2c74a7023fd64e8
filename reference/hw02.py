"""Penalising the intercept or not. X is (n, d), with ones in its first column."""

import numpy as np

from reference.shapes import Array


def penalized_entries(size: int, penalize_intercept: bool) -> Array:
    """One for each entry of theta that the penalty covers, and zero for the others."""
    mask = np.ones(size)
    mask[0] = penalize_intercept
    return mask


def ridge_objective(
    theta: Array, X: Array, y: Array, lam: float, penalize_intercept: bool
) -> float:
    residuals = y - X @ theta
    penalty = penalized_entries(len(theta), penalize_intercept) @ theta**2
    return float(residuals @ residuals + lam * penalty)


def stationary_system(
    X: Array, y: Array, lam: float, penalize_intercept: bool
) -> tuple[Array, Array]:
    penalty = np.diag(penalized_entries(X.shape[1], penalize_intercept))
    return X.T @ X + lam * penalty, X.T @ y


def ridge_theta(X: Array, y: Array, lam: float, penalize_intercept: bool) -> Array:
    return np.linalg.solve(*stationary_system(X, y, lam, penalize_intercept))

import numpy as np
from helpers import Array, Ridge


def _strengths(p: int, lam: float, penalize_intercept: bool) -> Array:
    return np.r_[lam if penalize_intercept else 0.0, np.full(p - 1, lam)]


def ridge_objective(
    theta: Array, X: Array, y: Array, lam: float, penalize_intercept: bool
) -> float:
    penalty = _strengths(theta.size, lam, penalize_intercept) @ theta**2
    return float(np.linalg.norm(X @ theta - y) ** 2 + penalty)


def stationary_system(
    X: Array, y: Array, lam: float, penalize_intercept: bool
) -> tuple[Array, Array]:
    n, p = X.shape
    return (X.T @ X + np.diag(_strengths(p, lam, penalize_intercept))) / n, y @ X / n


def ridge_theta(X: Array, y: Array, lam: float, penalize_intercept: bool) -> Array:
    if penalize_intercept:
        return Ridge(X, centre=False).fit(y, lam).w
    model = Ridge(X[:, 1:]).fit(y, lam)
    return np.r_[model.b, model.w]

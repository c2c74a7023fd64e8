"""hw02 Penalising the intercept or not

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show hw02
Check your work:     grader check . --only hw02

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import numpy as np


def ridge_objective(theta, X, y, lam, penalize_intercept):
    """Return the value of the objective at theta, as a float.

    theta: (p,), intercept first. X: (n, p), first column all ones. y: (n,).
    """
    start = 0 if penalize_intercept else 1
    residual = y - X.dot(theta)
    return float(residual.dot(residual) + lam * theta[start:].dot(theta[start:]))


def stationary_system(X, y, lam, penalize_intercept):
    """Return (A, r) such that A @ theta = r says that the gradient is zero.

    X: (n, p), first column all ones. y: (n,). A: (p, p). r: (p,).
    """
    A = X.T.dot(X)
    for j in range(len(A)):
        if j > 0 or penalize_intercept:
            A[j, j] += lam
    return A, X.T.dot(y)


def ridge_theta(X, y, lam, penalize_intercept):
    """Return the theta that minimises the objective: (p,), intercept first.

    X: (n, p), first column all ones. y: (n,).
    """
    return np.linalg.solve(*stationary_system(X, y, lam, penalize_intercept))

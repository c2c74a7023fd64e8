"""lab5 Many features

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show lab5
Check your work:     grader check . --only lab5

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import numpy as np  # noqa: F401


def shrinkage_factors(X, alpha):
    """Return the min(n, d) shares that ridge keeps, largest first.

    X: (n, d), not centred.
    """
    raise NotImplementedError


def effective_dof(X, alpha):
    """Return the effective degrees of freedom, without the intercept."""
    raise NotImplementedError


def ridge_per_target(X, Y, alphas):
    """Return (W, b), with each column of Y fitted at its own alpha.

    X: (n, d). Y: (n, k). alphas: (k,). W: (d, k). b: (k,).
    """
    raise NotImplementedError


def fit_lasso(X, y, alpha):
    """Return the (w, b) that minimises SSE / (2 * n) + alpha * sum(abs(w))."""
    raise NotImplementedError


def fit_by_steps(X, y, steps, rate):
    """Return (w, b) after this many steps of gradient descent from w = 0."""
    raise NotImplementedError


def nested_validation(X, y, folds, candidates, rate):
    """Return the dict {ridge, lasso, steps}, each a dict {chosen, mse}.

    folds: (n,), each row's fold. candidates: a dict {ridge, lasso, steps} of lists.
    """
    raise NotImplementedError

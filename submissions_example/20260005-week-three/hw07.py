"""hw07 Two reductions, one path

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show hw07
Check your work:     grader check . --only hw07

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import numpy as np  # noqa: F401


def fit_mean_loss(X, y, alpha):
    """Return the (w, b) that minimises SSE/n + alpha * sum(w**2).

    X: (n, d), with no column of ones. y: (n,). w: (d,). b: a number.
    """
    raise NotImplementedError


def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
    """Return the dict {sum, mean, broken}.

    X_train: (n, d). y_train: (n,). X_val: (m, d). y_val: (m,). lambdas: (k,).
    Each path is a dict {coefficients, w, b, validation_mse, ranking}, in which w is (k, d)
    and the rest are (k,).
    """
    raise NotImplementedError

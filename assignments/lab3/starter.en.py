"""lab3 Learning curves on real data

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show lab3
Check your work:     grader check . --only lab3

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import numpy as np  # noqa: F401


def quadratic_features(X):
    """Return the columns of X, then their squares and products in the statement's order.

    X: (n, d).
    """
    raise NotImplementedError


def measure_curves(X, y, split, sizes, alpha):
    """Return the dict {train, validation}, each with one MSE for each size.

    X: (n, d). y: (n,). split: a dict {train, validation} of row indices.
    """
    raise NotImplementedError


def choose_remedy(train, validation, noise, tol):
    """Return the dict {diagnosis, remedy} of two strings."""
    raise NotImplementedError


def review_models(X, y, split, sizes, models, noise, tol):
    """Return a dict from each model's name to {train, validation, diagnosis, remedy}.

    models: a dict from names to {columns, quadratic, alpha}.
    """
    raise NotImplementedError

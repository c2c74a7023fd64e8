"""lab4 Double descent

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show lab4
Check your work:     grader check . --only lab4

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import numpy as np  # noqa: F401


def legendre_features(x, degree):
    """Return the Legendre polynomials 0 to degree at x, as columns.

    x: (n,). The result: (n, degree + 1).
    """
    raise NotImplementedError


def min_norm_fit(A, y):
    """Return the least-squares coefficients with the smallest norm.

    A: (n, p). y: (n,). The result: (p,).
    """
    raise NotImplementedError


def descent_curve(x, y, x_test, y_test, degrees):
    """Return the dict {train_mse, test_mse, norm, peak}.

    The first three have one value for each degree; peak is one of the degrees.
    """
    raise NotImplementedError

"""hw04 Choosing alpha

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show hw04
Check your work:     grader check . --only hw04

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import numpy as np  # noqa: F401


def fit_ridge(X, y, alpha):
    """Return (w, b), the ridge fit with an unpenalised intercept.

    X: (n, d), with no column of ones. y: (n,). w: (d,). b: a number.
    """
    raise NotImplementedError


def select_alpha(x, y, split, degree, alphas):
    """Return the dict {alphas, train_mse, validation_mse, alpha, test_mse}.

    x, y: (n,). split: a dict {train, validation, test} of row indices. alphas: (k,).
    The first three results are (k,), in the order of alphas; the last two are numbers.
    """
    raise NotImplementedError

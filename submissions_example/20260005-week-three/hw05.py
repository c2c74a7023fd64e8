"""hw05 Three treatments of one data set

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show hw05
Check your work:     grader check . --only hw05

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import numpy as np  # noqa: F401


def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
    """Return the dict {original, rescaled, penalized_intercept}.

    X_train: (n, d). y_train: (n,). X_test: (m, d). y_test: (m,). alpha, scale: numbers.
    Each result is a dict {w, b, weight_norm, predictions, test_mse}, in which w is (d,),
    predictions is (m,) and the rest are numbers.
    """
    raise NotImplementedError


def rescaled_alpha(alpha, scale):
    """Return the alpha (a float) that keeps the predictions when features are scaled by scale."""
    raise NotImplementedError

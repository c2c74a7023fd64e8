"""lab1 Ridge with one feature

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show lab1
Check your work:     grader check . --only lab1

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import random  # noqa: F401

import numpy as np  # noqa: F401


def ridge_1d(x, y, alpha):
    """Return (w, b), two numbers, or raise as the statement says.

    x, y: (n,).
    """
    raise NotImplementedError


def decompose_error(predictions, truth):
    """Return the dict {mse, bias2, variance} of three numbers.

    predictions: (R,), one from each fit. truth: a number.
    """
    raise NotImplementedError


def resample_ridge(x, slope, intercept, sigma, alpha, x_new, repeats, seed):
    """Return the dict {mse, bias2, variance} for the predictions at x_new.

    x: (n,). repeats and seed are integers, and the rest are numbers.
    """
    raise NotImplementedError

"""lab2 Bias and variance by degree

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show lab2
Check your work:     grader check . --only lab2

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import random  # noqa: F401

import numpy as np  # noqa: F401


def polynomial_predictions(x, y, degree, grid):
    """Return the least-squares polynomial's values on the grid.

    x, y: (n,). grid and the result: (m,).
    """
    raise NotImplementedError


def error_parts(predictions, truth):
    """Return the dict {bias2, variance, total} of three numbers.

    predictions: (R, m), one row for each fit. truth: (m,).
    """
    raise NotImplementedError


def degree_study(degrees, repeats, n, sigma, seed):
    """Return the dict {bias2, variance, total}, each with one value for each degree."""
    raise NotImplementedError


def variance_by_seed(degree, repeats, n, sigma, seeds):
    """Return a vector with one variance for each seed."""
    raise NotImplementedError

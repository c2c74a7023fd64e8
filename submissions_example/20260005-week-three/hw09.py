"""hw09 Nearly collinear features

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show hw09
Check your work:     grader check . --only hw09

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import numpy as np  # noqa: F401


def make_collinear(n, spread, seed):
    """Return (X, y) with two nearly collinear features, determined by seed.

    X: (n, 2). y: (n,). spread: how far the second column strays from a line in the first.
    """
    raise NotImplementedError


def collinearity_study(X, Y, inside, outside, alphas):
    """Return a dict of six (k,) vectors, each with one value for every alpha.

    X: (n, 2). Y: (R, n), one draw of the targets to a row. alphas: (k,).
    inside, outside: dicts {X, truth}, of shapes (m, 2) and (m,).
    The keys are condition, weight_variance, inside_bias2, inside_variance, outside_bias2
    and outside_variance.
    """
    raise NotImplementedError

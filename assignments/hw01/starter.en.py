"""hw01 Three learning curves

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show hw01
Check your work:     grader check . --only hw01

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import numpy as np  # noqa: F401


def diagnose_curve(train, validation, noise, tol):
    """Return "overfit", "underfit", "noise_floor" or "undetermined".

    train, validation: (m,) errors at growing training sizes. noise, tol: numbers.
    validation and noise may be None.
    """
    raise NotImplementedError


def sketch_curves():
    """Return the dict {underfit, overfit, noise_floor}: three curves with the same noise.

    Each is a dict {sizes, train, validation, noise}: three (m,) vectors, m >= 5, and a number.
    """
    raise NotImplementedError


def lookalike_curves():
    """Return the dict {underfit, overfit, noise_floor}: three curves with the same sizes and train.

    Each has the form used in sketch_curves, and may have its own noise.
    """
    raise NotImplementedError

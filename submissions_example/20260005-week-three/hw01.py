"""hw01 Three learning curves

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show hw01
Check your work:     grader check . --only hw01

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import numpy as np


def diagnose_curve(train, validation, noise, tol):
    """Return "overfit", "underfit", "noise_floor" or "undetermined".

    train, validation: (m,) errors at growing training sizes. noise, tol: numbers.
    validation and noise may be None.
    """
    if validation is None:
        return "undetermined"
    gap = validation[-1] - train[-1]
    if gap > tol:
        return "overfit"
    if noise is None:
        return "undetermined"
    excess = train[-1] - noise
    return "underfit" if excess > tol else "noise_floor"


def sketch_curves():
    """Return the dict {underfit, overfit, noise_floor}: three curves with the same noise.

    Each is a dict {sizes, train, validation, noise}: three (m,) vectors, m >= 5, and a number.
    """
    n = np.array([10, 30, 100, 300, 1000])
    return {
        "underfit": {"sizes": n, "train": 3 - 5 / n, "validation": 3 + 9 / n, "noise": 1},
        "overfit": {"sizes": n, "train": n / 5000, "validation": 2 + 50 / n, "noise": 1},
        "noise_floor": {"sizes": n, "train": 1 - 5 / n, "validation": 1 + 9 / n, "noise": 1},
    }


def lookalike_curves():
    """Return the dict {underfit, overfit, noise_floor}: three curves with the same sizes and train.

    Each has the form used in sketch_curves, and may have its own noise.
    """
    curves = sketch_curves()
    good = curves["noise_floor"]
    curves["overfit"]["train"] = good["train"]
    curves["underfit"] = {**good, "noise": 0.3}
    return curves

"""More regularisation is not always better."""

import itertools

import numpy as np

from reference.lab1 import fit_lines
from reference.shapes import Array, Record


def every_draw(noise: list[float], points: int) -> Array:
    return np.array(list(itertools.product(noise, repeat=points)))


def noise_variance(mechanism: Record) -> float:
    return float(np.mean(np.square(mechanism["noise"])))


def exact_risk(mechanism: Record) -> Record:
    x, test_x = np.array(mechanism["x"]), np.array(mechanism["test_x"])
    slope, intercept = mechanism["slope"], mechanism["intercept"]
    errors = every_draw(mechanism["noise"], len(x))
    targets = slope * x + intercept + errors
    center, spread, floor = test_x.mean(), test_x.var(), noise_variance(mechanism)
    risks = []  # for each alpha, the risk of each training set's model
    for alpha in mechanism["alphas"]:
        w, b = fit_lines(x, targets, alpha)
        # The error is a line in x, so its mean square needs only the mean and variance of test_x.
        at_center = (w - slope) * center + b - intercept
        risks.append(at_center**2 + (w - slope) ** 2 * spread + floor)
    return {
        "risk": np.mean(risks, axis=1),
        "best": np.min(risks, axis=1),
        "worst": np.max(risks, axis=1),
    }


def counterexample() -> Record:
    """A strong signal and little noise: shrinking adds more bias than it removes variance."""
    return {
        "x": [0, 1, 2, 3],
        "slope": 3,
        "intercept": -1,
        "noise": [-0.5, 0.5],
        "test_x": [0.5, 4],
        "alphas": [0, 1, 5],
    }

"""Ridge with one feature, and the two parts of its error."""

import math
import random
from collections.abc import Iterable

import numpy as np

from reference.hw04 import fit_ridge
from reference.shapes import Array, Record

Line = tuple[float, float]  # (w, b)


def fit_line(x: list[float], y: list[float], alpha: float) -> Line:
    with np.errstate(all="ignore"):
        w, b = fit_ridge(np.array(x)[:, None], np.array(y), alpha)
        # The squares are checked too, since dividing by an infinite sum gives an innocent 0.
        if not np.isfinite([*w, b, np.dot(x, x)]).all():
            raise OverflowError("the data are too large for floating point")
    return float(w[0]), b


def ridge_1d(x: Iterable[float], y: Iterable[float], alpha: float) -> Line:
    xs, ys = list(map(float, x)), list(map(float, y))
    if not xs or len(xs) != len(ys):
        raise ValueError("x and y must have the same length, and not be empty")
    if not all(map(math.isfinite, xs + ys)):
        raise ValueError("x and y must be finite")
    if not 0 <= alpha < math.inf:
        raise ValueError("alpha must be finite and not negative")
    if alpha == 0 and min(xs) == max(xs):
        raise ValueError("without a penalty, a constant x leaves the slope undetermined")
    return fit_line(xs, ys, float(alpha))


def fit_lines(x: Array, targets: Array, alpha: float) -> tuple[Array, Array]:
    """Ridge on every row of `targets`. A fit is linear in them, so a fit per point is enough."""
    unit_fits = np.array([ridge_1d(x, unit, alpha) for unit in np.eye(len(x))])
    w, b = (targets @ unit_fits).T
    return w, b


def decompose_error(predictions: Array, truth: float) -> Record:
    return {
        "mse": np.mean((predictions - truth) ** 2),
        "bias2": (predictions.mean() - truth) ** 2,
        "variance": predictions.var(),
    }


def noisy_copies(clean: list[float], sigma: float, repeats: int, seed: int) -> list[list[float]]:
    rng = random.Random(seed)
    return [[value + sigma * rng.gauss(0, 1) for value in clean] for _ in range(repeats)]


def resample_ridge(
    x: Array,
    slope: float,
    intercept: float,
    sigma: float,
    alpha: float,
    x_new: float,
    repeats: int,
    seed: int,
) -> Record:
    samples = noisy_copies((slope * x + intercept).tolist(), sigma, repeats, seed)
    w, b = fit_lines(x, np.array(samples), alpha)
    return decompose_error(w * x_new + b, slope * x_new + intercept)

"""Nearly collinear features."""

import numpy as np

from reference.hw04 import fit_ridge
from reference.shapes import Array, Record


def make_collinear(n: int, spread: float, seed: int) -> tuple[Array, Array]:
    first, wobble, noise = np.random.default_rng(seed).normal(size=(3, n))
    X = np.column_stack([first, first + spread * wobble])
    return X, X @ [3.0, -1.0] + 0.5 * noise


def condition(X: Array, alpha: float) -> float:
    centered = X - X.mean(axis=0)
    return float(np.linalg.cond(centered.T @ centered + alpha * np.eye(X.shape[1])))


def across_fits(values: Array) -> Array:
    """The variance of each column, where each row comes from one fit."""
    return np.asarray(values.var(axis=0))


def weight_variance(weights: Array) -> float:
    return float(across_fits(weights).sum())


def bias_and_variance(predictions: Array, truth: Array) -> tuple[float, float]:
    """predictions is (fits, points)."""
    bias2 = (predictions.mean(axis=0) - truth) ** 2
    return float(bias2.mean()), float(across_fits(predictions).mean())


def collinearity_study(
    X: Array, Y: Array, inside: Record, outside: Record, alphas: Array
) -> Record:
    rows = []
    for alpha in alphas:
        models = [fit_ridge(X, y, alpha) for y in Y]
        weights = np.array([w for w, _ in models])
        row = {"condition": condition(X, alpha), "weight_variance": weight_variance(weights)}
        for name, points in (("inside", inside), ("outside", outside)):
            predictions = np.array([points["X"] @ w + b for w, b in models])
            bias2, variance = bias_and_variance(predictions, points["truth"])
            row |= {f"{name}_bias2": bias2, f"{name}_variance": variance}
        rows.append(row)
    return {name: [row[name] for row in rows] for name in rows[0]}

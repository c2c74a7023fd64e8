from dataclasses import dataclass

import numpy as np
from helpers import Array, Model, Ridge


@dataclass
class Sweep:
    condition: Array
    weight_variance: Array
    inside_bias2: Array
    inside_variance: Array
    outside_bias2: Array
    outside_variance: Array


def make_collinear(n: int, spread: float, seed: int) -> tuple[Array, Array]:
    along, across, noise = np.random.default_rng(seed).uniform(-(3**0.5), 3**0.5, (3, n))
    X = np.column_stack([along, 1 - along + spread * across])
    return X, X @ [2.0, -1.0] + 0.3 * noise


def _decompose(models: list[Model], X: Array, truth: Array) -> tuple[float, float]:
    predicted = np.stack([model(X) for model in models])
    return np.mean((predicted.mean(axis=0) - truth) ** 2), predicted.var(axis=0).mean()


def collinearity_study(X: Array, Y: Array, inside: dict, outside: dict, alphas: Array) -> Sweep:
    ridge = Ridge(X)

    def measure(alpha: float) -> tuple[float, ...]:
        models = [ridge.fit(y, alpha) for y in Y]
        largest, smallest = ridge.s**2 + alpha
        scatter = np.var([model.w for model in models], axis=0).sum()
        near, far = _decompose(models, **inside), _decompose(models, **outside)
        return largest / smallest, scatter, *near, *far

    return Sweep(*np.transpose([measure(alpha) for alpha in alphas]))

import random

import numpy as np

from grader.authoring import mistake
from reference.lab2 import degree_study, error_parts, noisy_sine, polynomial_predictions
from reference.shapes import Array, Record


@mistake("degree-off-by-one", replaces=polynomial_predictions)
def one_power_short(x: Array, y: Array, degree: int, grid: Array) -> Array:
    return polynomial_predictions(x, y, degree - 1, grid)


def parts_with(predictions: Array, truth: Array, **wrong: float) -> Record:
    parts = error_parts(predictions, truth) | wrong
    return parts | {"total": parts["bias2"] + parts["variance"]}


@mistake("sample-variance", replaces=error_parts)
def one_less(predictions: Array, truth: Array) -> Record:
    return parts_with(predictions, truth, variance=predictions.var(axis=0, ddof=1).mean())


@mistake("variance-across-points", replaces=error_parts)
def within_each_fit(predictions: Array, truth: Array) -> Record:
    return parts_with(predictions, truth, variance=predictions.var(axis=1).mean())


@mistake("variance-across-points", replaces=error_parts)
def all_pooled(predictions: Array, truth: Array) -> Record:
    return parts_with(predictions, truth, variance=predictions.var())


@mistake("biases-cancel", replaces=error_parts)
def averaged_then_squared(predictions: Array, truth: Array) -> Record:
    return parts_with(predictions, truth, bias2=(predictions - truth).mean() ** 2)


@mistake("draws-interleaved", replaces=noisy_sine)
def point_by_point(rng: random.Random, n: int, sigma: float) -> tuple[Array, Array]:
    x, noise = np.transpose([(rng.uniform(-3, 3), rng.gauss(0, sigma)) for _ in range(n)])
    return x, np.sin(x) + noise


@mistake("reseeded-per-degree", replaces=degree_study)
def same_data_for_all(degrees: list[int], repeats: int, n: int, sigma: float, seed: int) -> Record:
    studies = [degree_study([degree], repeats, n, sigma, seed) for degree in degrees]
    return {name: [study[name][0] for study in studies] for name in studies[0]}

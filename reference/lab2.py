"""Bias and variance by degree."""

import random

import numpy as np

from reference.hw09 import bias_and_variance
from reference.shapes import Array, Record

GRID = np.arange(200) * 6 / 200 - 3


def polynomial_predictions(x: Array, y: Array, degree: int, grid: Array) -> Array:
    coefficients = np.linalg.lstsq(np.vander(x, degree + 1), y, rcond=None)[0]
    return np.asarray(np.polyval(coefficients, grid))


def error_parts(predictions: Array, truth: Array) -> Record:
    """predictions is (fits, points)."""
    bias2, variance = bias_and_variance(predictions, truth)
    return {"bias2": bias2, "variance": variance, "total": bias2 + variance}


def noisy_sine(rng: random.Random, n: int, sigma: float) -> tuple[Array, Array]:
    x = np.array([rng.uniform(-3, 3) for _ in range(n)])
    return x, np.sin(x) + np.array([rng.gauss(0, sigma) for _ in range(n)])


def degree_study(degrees: list[int], repeats: int, n: int, sigma: float, seed: int) -> Record:
    rng = random.Random(seed)
    rows = []
    for degree in degrees:
        samples = [noisy_sine(rng, n, sigma) for _ in range(repeats)]
        predictions = np.array([polynomial_predictions(x, y, degree, GRID) for x, y in samples])
        rows.append(error_parts(predictions, np.sin(GRID)))
    return {name: [row[name] for row in rows] for name in rows[0]}


def variance_by_seed(degree: int, repeats: int, n: int, sigma: float, seeds: list[int]) -> Array:
    studies = [degree_study([degree], repeats, n, sigma, seed) for seed in seeds]
    return np.array([study["variance"][0] for study in studies])

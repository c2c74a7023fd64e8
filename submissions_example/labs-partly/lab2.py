import random

import numpy as np


def polynomial_predictions(x, y, degree, grid):
    return np.polynomial.Polynomial.fit(x, y, degree)(grid)


def error_parts(predictions, truth):
    bias2 = np.mean((np.mean(predictions, axis=0) - truth) ** 2)
    variance = np.mean(np.var(predictions, axis=0))
    return {"bias2": bias2, "variance": variance, "total": bias2 + variance}


def one_degree(degree, repeats, n, sigma, seed):
    rng = random.Random(seed)
    grid = np.linspace(-3, 3, 200, endpoint=False)
    fits = []
    for _ in range(repeats):
        x = [rng.uniform(-3, 3) for _ in range(n)]
        y = [np.sin(v) + rng.gauss(0, sigma) for v in x]
        fits.append(polynomial_predictions(x, y, degree, grid))
    return error_parts(fits, np.sin(grid))


def degree_study(degrees, repeats, n, sigma, seed):
    results = [one_degree(d, repeats, n, sigma, seed) for d in degrees]
    return {key: [r[key] for r in results] for key in ("bias2", "variance", "total")}


def variance_by_seed(degree, repeats, n, sigma, seeds):
    return [one_degree(degree, repeats, n, sigma, s)["variance"] for s in seeds]

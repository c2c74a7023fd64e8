import math
import random
from statistics import fmean

from by_hand import centred, columns, least_squares


def polynomial_predictions(x, y, degree, grid):
    powers = [[float(a) ** k for a in x] for k in range(degree + 1)]
    coefficients = least_squares(powers, [float(t) for t in y])
    return [sum(c * g**k for k, c in enumerate(coefficients)) for g in grid]


def error_parts(predictions, truth):
    by_point = columns(predictions)
    bias2 = fmean((fmean(seen) - t) ** 2 for seen, t in zip(by_point, truth, strict=True))
    variance = fmean(d * d for seen in by_point for d in centred(seen))
    return {"total": bias2 + variance, "variance": variance, "bias2": bias2}


def degree_study(degrees, repeats, n, sigma, seed):
    random.seed(seed)
    grid = [i * 6 / 200 - 3 for i in range(200)]
    table = {"bias2": [], "variance": [], "total": []}
    for degree in degrees:
        curves = []
        for _ in range(repeats):
            xs = [random.uniform(-3, 3) for _ in range(n)]
            ys = [math.sin(a) + random.gauss(0, sigma) for a in xs]
            curves.append(polynomial_predictions(xs, ys, degree, grid))
        for key, value in error_parts(curves, [math.sin(g) for g in grid]).items():
            table[key].append(value)
    return table


def variance_by_seed(degree, repeats, n, sigma, seeds):
    found = []
    for seed in seeds:
        found += degree_study([degree], repeats, n, sigma, seed)["variance"]
    return found

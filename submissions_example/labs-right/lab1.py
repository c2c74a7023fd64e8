from collections import namedtuple
from fractions import Fraction
from math import isfinite
from random import Random
from statistics import fmean, pvariance

Parts = namedtuple("Parts", "mse bias2 variance")


def ridge_1d(x, y, alpha):
    if len(x) == 0 or len(x) != len(y):
        raise ValueError("need as many x as y, and at least one")
    if not all(isfinite(v) for v in [*x, *y, alpha]) or alpha < 0:
        raise ValueError("need finite numbers and alpha >= 0")
    # Fractions are exact, and float() raises OverflowError if the answer is too large.
    points = [(Fraction(a), Fraction(t)) for a, t in zip(x, y, strict=True)]
    n, sx, sy = len(points), sum(a for a, _ in points), sum(t for _, t in points)
    below = sum(a * a for a, _ in points) - sx * sx / n + Fraction(alpha)
    if below == 0:
        raise ValueError("every slope fits equally well")
    slope = (sum(a * t for a, t in points) - sx * sy / n) / below
    return float(slope), float((sy - slope * sx) / n)


def decompose_error(predictions, truth):
    misses = [float(p - truth) for p in predictions]
    return Parts(fmean(m * m for m in misses), fmean(misses) ** 2, pvariance(misses))


def resample_ridge(x, slope, intercept, sigma, alpha, x_new, repeats, seed):
    source = Random(seed)
    guesses = []
    while len(guesses) < repeats:
        w, b = ridge_1d(x, [source.gauss(slope * a + intercept, sigma) for a in x], alpha)
        guesses.append(b + w * x_new)
    return decompose_error(guesses, intercept + slope * x_new)

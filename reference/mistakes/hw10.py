import itertools

import numpy as np

from grader.authoring import Variant, mistake
from reference.hw10 import every_draw, exact_risk, noise_variance
from reference.lab1 import fit_lines, ridge_1d
from reference.mistakes import fits
from reference.mistakes.strengths import at_wrong_strengths
from reference.shapes import Array, Record

FITS = [fits.penalized_intercept, fits.no_intercept, fits.mean_as_intercept]
ALPHA_SCALED = at_wrong_strengths(ridge_1d, 2)


@mistake("noise-left-out", replaces=noise_variance)
def noise_free_targets(mechanism: Record) -> float:
    return 0.0


@mistake("penalized-intercept", replaces=fit_lines)
def intercept_shrunk_afterwards(x: Array, targets: Array, alpha: float) -> tuple[Array, Array]:
    w, b = fit_lines(x, targets, alpha)
    return w, b * len(x) / (len(x) + alpha)


@mistake("noise-not-squared", replaces=noise_variance)
def deviation(mechanism: Record) -> float:
    return float(np.std(mechanism["noise"]))


@mistake("sample-variance", replaces=noise_variance)
def one_less(mechanism: Record) -> float:
    return float(np.var(mechanism["noise"], ddof=1))


@mistake("training-sets-missed", replaces=every_draw)
def in_one_order(noise: list[float], points: int) -> Array:
    return np.array(list(itertools.combinations_with_replacement(noise, points)))


def without_repeats(name: str) -> Variant:
    @mistake("repeats-merged", replaces=exact_risk)
    def variant(mechanism: Record) -> Record:
        return exact_risk(mechanism | {name: sorted(set(mechanism[name]))})

    return variant


REPEATS_MERGED = [without_repeats("noise"), without_repeats("test_x")]


@mistake("candidates-sorted", replaces=exact_risk)
def in_rising_order(mechanism: Record) -> Record:
    return exact_risk(mechanism | {"alphas": sorted(mechanism["alphas"])})


@mistake("risk-at-training-inputs", replaces=exact_risk)
def at_x(mechanism: Record) -> Record:
    return exact_risk(mechanism | {"test_x": mechanism["x"]})

import numpy as np

from grader.authoring import mistake
from reference.hw09 import (
    across_fits,
    bias_and_variance,
    condition,
    make_collinear,
    weight_variance,
)
from reference.mistakes import fits
from reference.shapes import Array


@mistake("unseeded", replaces=make_collinear)
def unseeded(n: int, spread: float, seed: int) -> tuple[Array, Array]:
    return make_collinear(n, spread, np.random.randint(2**31))


@mistake("sample-variance", replaces=across_fits)
def one_less(values: Array) -> Array:
    return np.asarray(values.var(axis=0, ddof=1))


CONDITION_OF_X = [
    mistake("condition-of-x", replaces=condition)(wrong)
    for wrong in (
        lambda X, alpha: np.linalg.cond(X),
        lambda X, alpha: np.linalg.cond(X - X.mean(axis=0)),
        lambda X, alpha: np.sqrt(condition(X, alpha)),
    )
]


@mistake("condition-not-centered", replaces=condition)
def raw_gram(X: Array, alpha: float) -> float:
    return float(np.linalg.cond(X.T @ X + alpha * np.eye(X.shape[1])))


@mistake("condition-not-centered", replaces=condition)
def with_a_column_of_ones(X: Array, alpha: float) -> float:
    design = np.column_stack([np.ones(len(X)), X])
    return float(np.linalg.cond(design.T @ design + np.diag([0, alpha, alpha])))


@mistake("variance-across-points", replaces=bias_and_variance)
def within_each_fit(predictions: Array, truth: Array) -> tuple[float, float]:
    return bias_and_variance(predictions, truth)[0], float(predictions.var(axis=1).mean())


@mistake("variance-across-points", replaces=bias_and_variance)
def all_pooled(predictions: Array, truth: Array) -> tuple[float, float]:
    return bias_and_variance(predictions, truth)[0], float(predictions.var())


@mistake("variance-across-points", replaces=bias_and_variance)
def of_the_mean_prediction(predictions: Array, truth: Array) -> tuple[float, float]:
    return bias_and_variance(predictions, truth)[0], float(predictions.mean(axis=0).var())


@mistake("variance-of-sum", replaces=weight_variance)
def summed_first(weights: Array) -> float:
    return weight_variance(weights.sum(axis=1))


@mistake("biases-cancel", replaces=bias_and_variance)
def averaged_then_squared(predictions: Array, truth: Array) -> tuple[float, float]:
    return float((predictions - truth).mean() ** 2), bias_and_variance(predictions, truth)[1]


@mistake("bias-not-squared", replaces=bias_and_variance)
def plain_bias(predictions: Array, truth: Array) -> tuple[float, float]:
    return float((predictions - truth).mean()), bias_and_variance(predictions, truth)[1]


@mistake("error-for-bias", replaces=bias_and_variance)
def whole_error(predictions: Array, truth: Array) -> tuple[float, float]:
    bias2, variance = bias_and_variance(predictions, truth)
    return bias2 + variance, variance


FITS = [fits.penalized_intercept, fits.no_intercept, fits.mean_as_intercept, *fits.alpha_scaled]

"""Wrong ridge fits, which several assignments inherit."""

import numpy as np

from grader.authoring import mistake
from reference.hw04 import fit_ridge
from reference.hw05 import fit_penalizing_intercept
from reference.mistakes.strengths import at_wrong_strengths
from reference.shapes import Array, Model

penalized_intercept = mistake("penalized-intercept", replaces=fit_ridge)(fit_penalizing_intercept)


def through_the_origin(X: Array, y: Array, penalty: Array) -> Array:
    return np.linalg.solve(X.T @ X + penalty, X.T @ y)


@mistake("no-intercept", replaces=fit_ridge)
def no_intercept(X: Array, y: Array, alpha: float) -> Model:
    return through_the_origin(X, y, alpha * np.eye(X.shape[1])), 0.0


@mistake("features-not-centered", replaces=fit_ridge)
def only_y_centered(X: Array, y: Array, alpha: float) -> Model:
    return through_the_origin(X, y - y.mean(), alpha * np.eye(X.shape[1])), float(y.mean())


@mistake("intercept-of-centered-x", replaces=fit_ridge)
def mean_as_intercept(X: Array, y: Array, alpha: float) -> Model:
    return fit_ridge(X, y, alpha)[0], float(y.mean())


@mistake("standardized-weights", replaces=fit_ridge)
def standardized_weights(X: Array, y: Array, alpha: float) -> Model:
    return fit_ridge((X - X.mean(axis=0)) / X.std(axis=0), y, alpha)


@mistake("features-rescaled", replaces=fit_ridge)
def rescaled_and_back(X: Array, y: Array, alpha: float) -> Model:
    w, b = fit_ridge(X / X.std(axis=0), y, alpha)
    return w / X.std(axis=0), b


@mistake("alpha-added-everywhere", replaces=fit_ridge)
def added_everywhere(X: Array, y: Array, alpha: float) -> Model:
    w = through_the_origin(X - X.mean(axis=0), y - y.mean(), np.array(alpha))
    return w, float(y.mean() - X.mean(axis=0) @ w)


alpha_scaled = at_wrong_strengths(fit_ridge, 2)

from collections.abc import Callable

import numpy as np

from assignments.optimality import SUMMED
from grader.authoring import Variant, mistake
from reference import hw04
from reference.hw07 import best_first, fit_mean_loss, reduction_paths
from reference.mistakes import errors, fits, hw03
from reference.shapes import Array, Model, Record


def counting(rows: Callable[[int, int], int], fit_too: bool) -> Variant:
    """With `fit_too`, the same wrong count undoes the conversion, and only the listing is off."""

    @mistake("wrong-row-count", replaces=reduction_paths)
    def variant(
        X_train: Array, y_train: Array, X_val: Array, y_val: Array, lambdas: Array
    ) -> Record:
        data = X_train, y_train, X_val, y_val
        share = len(y_train) / rows(len(y_train), len(y_val))
        paths, wrong = (
            reduction_paths(*data, lambdas),
            reduction_paths(*data, share * lambdas)["mean"],
        )
        listed = paths["mean"] | {"coefficients": wrong["coefficients"]}
        return paths | {"mean": listed if fit_too else wrong}

    return variant


WRONG_COUNTS = [
    counting(lambda train, validation: train + validation, fit_too=False),
    counting(lambda train, validation: train + validation, fit_too=True),
    counting(lambda train, validation: validation, fit_too=False),
    counting(lambda train, validation: 24, fit_too=False),
    counting(lambda train, validation: 16, fit_too=False),
]


@mistake("control-not-broken", replaces=reduction_paths)
def summed(X_train: Array, y_train: Array, X_val: Array, y_val: Array, lambdas: Array) -> Record:
    paths = reduction_paths(X_train, y_train, X_val, y_val, lambdas)
    return paths | {"broken": paths["sum"]}


@mistake("control-not-broken", replaces=reduction_paths)
def converted(X_train: Array, y_train: Array, X_val: Array, y_val: Array, lambdas: Array) -> Record:
    paths = reduction_paths(X_train, y_train, X_val, y_val, lambdas)
    return paths | {"broken": paths["mean"]}


@mistake("ranks-for-order", replaces=best_first)
def rank_of_each(values: list[float]) -> Array:
    return np.argsort(best_first(values))


@mistake("ranks-for-order", replaces=best_first)
def rank_from_one(values: list[float]) -> Array:
    return np.argsort(best_first(values)) + 1


@mistake("candidates-sorted", replaces=reduction_paths)
def rising(X_train: Array, y_train: Array, X_val: Array, y_val: Array, lambdas: Array) -> Record:
    return reduction_paths(X_train, y_train, X_val, y_val, np.sort(lambdas))


@mistake("measured-on-train", replaces=reduction_paths)
def seen(X_train: Array, y_train: Array, X_val: Array, y_val: Array, lambdas: Array) -> Record:
    return reduction_paths(X_train, y_train, X_train, y_train, lambdas)


@mistake("penalty-in-mse", replaces=reduction_paths)
def objective(X_train: Array, y_train: Array, X_val: Array, y_val: Array, lambdas: Array) -> Record:
    paths = reduction_paths(X_train, y_train, X_val, y_val, lambdas)
    for path in paths.values():
        penalties = (path["w"] ** 2).sum(axis=1) * path["coefficients"]
        path["validation_mse"] = penalties + path["validation_mse"]
        path["ranking"] = best_first(path["validation_mse"])
    return paths


@mistake("alpha-scaled", replaces=fit_mean_loss, detail=SUMMED)
def sum_loss(X: Array, y: Array, alpha: float) -> Model:
    return hw04.fit_ridge(X, y, alpha)


INHERITED = [
    *hw03.INVERTED,
    hw03.COPIED[0],
    fits.penalized_intercept,
    fits.no_intercept,
    *errors.ALL,
]

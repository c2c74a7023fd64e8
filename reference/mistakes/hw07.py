import numpy as np

from assignments.optimality import SUMMED
from grader.authoring import mistake
from reference import hw04
from reference.hw07 import best_first, fit_mean_loss, reduction_paths
from reference.mistakes import fits, hw03
from reference.shapes import Array, Model, Record


@mistake("wrong-row-count", replaces=reduction_paths)
def all_rows(X_train: Array, y_train: Array, X_val: Array, y_val: Array, lambdas: Array) -> Record:
    data = X_train, y_train, X_val, y_val
    share = len(y_train) / (len(y_train) + len(y_val))
    return reduction_paths(*data, lambdas) | {
        "mean": reduction_paths(*data, share * lambdas)["mean"]
    }


@mistake("control-not-broken", replaces=reduction_paths)
def converted(X_train: Array, y_train: Array, X_val: Array, y_val: Array, lambdas: Array) -> Record:
    paths = reduction_paths(X_train, y_train, X_val, y_val, lambdas)
    return paths | {"broken": paths["mean"]}


@mistake("control-not-broken", replaces=reduction_paths)
def summed(X_train: Array, y_train: Array, X_val: Array, y_val: Array, lambdas: Array) -> Record:
    paths = reduction_paths(X_train, y_train, X_val, y_val, lambdas)
    return paths | {"broken": paths["sum"]}


@mistake("ranks-for-order", replaces=best_first)
def rank_of_each(errors: list[float]) -> Array:
    return np.argsort(best_first(errors))


@mistake("alpha-scaled", replaces=fit_mean_loss, detail=SUMMED)
def sum_loss(X: Array, y: Array, alpha: float) -> Model:
    return hw04.fit_ridge(X, y, alpha)


INHERITED = [*hw03.INVERTED, hw03.COPIED[0], fits.penalized_intercept, fits.no_intercept]

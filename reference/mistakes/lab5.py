import numpy as np

from assignments.optimality import SUMMED
from grader.authoring import Text, mistake
from reference.lab5 import (
    Fit,
    choose,
    cross_validate,
    effective_dof,
    fit_by_steps,
    fit_lasso,
    held_out_mse,
    singular_values,
)
from reference.shapes import Array, Model

NOT_HALVED = Text(
    "Likely cause: the loss is the mean squared error, not half of it.",
    "可能的原因：损失用了均方误差，而不是它的一半。",
)


@mistake("singular-values-not-squared", replaces=singular_values)
def not_squared(X: Array) -> Array:
    return np.asarray(np.sqrt(singular_values(X)))


@mistake("directions-not-centered", replaces=singular_values)
def of_raw_features(X: Array) -> Array:
    return np.asarray(np.linalg.svd(X, compute_uv=False))


@mistake("intercept-counted", replaces=effective_dof)
def one_more(X: Array, alpha: float) -> float:
    return effective_dof(X, alpha) + 1


@mistake("alpha-scaled", replaces=fit_lasso, detail=SUMMED)
def lasso_on_half_the_sum(X: Array, y: Array, alpha: float) -> Model:
    return fit_lasso(X, y, alpha / len(y))


@mistake("alpha-scaled", replaces=fit_lasso, detail=NOT_HALVED)
def lasso_on_the_mean(X: Array, y: Array, alpha: float) -> Model:
    return fit_lasso(X, y, alpha / 2)


@mistake("gradient-doubled", replaces=fit_by_steps)
def steps_on_the_mean(X: Array, y: Array, steps: int, rate: float) -> Model:
    return fit_by_steps(X, y, steps, 2 * rate)


@mistake("test-leak", replaces=choose)
def chosen_on_the_held_out_fold(
    fit: Fit, settings: list[float], X: Array, y: Array, folds: Array, held_out: Array
) -> float:
    return min(settings, key=lambda setting: held_out_mse(fit, setting, X, y, held_out))


@mistake("test-leak", replaces=choose)
def chosen_once_on_all_folds(
    fit: Fit, settings: list[float], X: Array, y: Array, folds: Array, held_out: Array
) -> float:
    return min(settings, key=lambda setting: cross_validate(fit, setting, X, y, folds))

import math
from collections.abc import Callable

from grader.authoring import Variant, mistake
from reference import hw05
from reference.hw04 import fit_ridge
from reference.hw05 import compare_treatments, describe, fit_penalizing_intercept, rescaled_alpha
from reference.mistakes import errors, fits
from reference.shapes import Array, Model, Record


@mistake("test-not-rescaled", replaces=compare_treatments)
def old_test_units(
    X_train: Array, y_train: Array, X_test: Array, y_test: Array, alpha: float, scale: float
) -> Record:
    treatments = compare_treatments(X_train, y_train, X_test, y_test, alpha, scale)
    model = treatments["rescaled"]["w"], treatments["rescaled"]["b"]
    return treatments | {"rescaled": hw05.describe(model, X_test, y_test)}


def also_changing(treatment: str, source: str, power: int) -> Variant:
    """`treatment` is what `source` gives on rescaled features, with alpha times scale**power."""

    @mistake("two-factors-changed", replaces=compare_treatments)
    def variant(
        X_train: Array, y_train: Array, X_test: Array, y_test: Array, alpha: float, scale: float
    ) -> Record:
        changed = compare_treatments(
            scale * X_train, y_train, scale * X_test, y_test, alpha * scale**power, 1
        )
        treatments = compare_treatments(X_train, y_train, X_test, y_test, alpha, scale)
        return treatments | {treatment: changed[source]}

    return variant


TWO_FACTORS = [
    also_changing("rescaled", "original", power=2),
    also_changing("rescaled", "original", power=1),
    also_changing("rescaled", "penalized_intercept", power=0),
    also_changing("penalized_intercept", "penalized_intercept", power=0),
]


@mistake("intercept-in-norm", replaces=describe)
def norm_with_intercept(model: Model, X_test: Array, y_test: Array) -> Record:
    record = describe(model, X_test, y_test)
    return record | {"weight_norm": math.hypot(record["weight_norm"], record["b"])}


@mistake("norm-squared", replaces=describe)
def squared_norm(model: Model, X_test: Array, y_test: Array) -> Record:
    return describe(model, X_test, y_test) | {"weight_norm": model[0] @ model[0]}


@mistake("absolute-norm", replaces=describe)
def sum_of_magnitudes(model: Model, X_test: Array, y_test: Array) -> Record:
    return describe(model, X_test, y_test) | {"weight_norm": abs(model[0]).sum()}


@mistake("intercept-left-out", replaces=describe)
def predicted_without_b(model: Model, X_test: Array, y_test: Array) -> Record:
    return describe((model[0], 0.0), X_test, y_test) | {"b": model[1]}


@mistake("weights-converted-back", replaces=compare_treatments)
def in_old_units(
    X_train: Array, y_train: Array, X_test: Array, y_test: Array, alpha: float, scale: float
) -> Record:
    treatments = compare_treatments(X_train, y_train, X_test, y_test, alpha, scale)
    model = scale * treatments["rescaled"]["w"], treatments["rescaled"]["b"]
    return treatments | {"rescaled": hw05.describe(model, X_test, y_test)}


@mistake("scale-inverted", replaces=compare_treatments)
def divided_by_scale(
    X_train: Array, y_train: Array, X_test: Array, y_test: Array, alpha: float, scale: float
) -> Record:
    return compare_treatments(X_train, y_train, X_test, y_test, alpha, 1 / scale)


@mistake("intercept-never-penalized", replaces=fit_penalizing_intercept)
def plain_ridge(X: Array, y: Array, alpha: float) -> Model:
    return fit_ridge(X, y, alpha)


def with_power(power: float) -> Callable[[float, float], float]:
    return lambda alpha, scale: alpha * math.pow(scale, power)


WRONG_POWERS = [
    mistake("wrong-scale-power", replaces=rescaled_alpha)(with_power(power))
    for power in (1, -1, -2, 0, 0.5, -0.5, 3, 4)
]

INHERITED = [fits.penalized_intercept, fits.no_intercept, *fits.alpha_scaled, *errors.ALL]

from dataclasses import dataclass

import numpy as np
from helpers import Array, Model, Ridge


@dataclass(slots=True)
class Outcome:
    w: Array
    b: float
    weight_norm: float
    predictions: Array
    test_mse: float

    @classmethod
    def of(cls, model: Model, X: Array, y: Array) -> "Outcome":
        return cls(model.w, model.b, np.linalg.norm(model.w), model(X), model.mse(X, y))


def compare_treatments(
    X_train: Array, y_train: Array, X_test: Array, y_test: Array, alpha: float, scale: float
) -> dict[str, Outcome]:
    theta = Ridge(np.c_[X_train, np.ones_like(y_train)], centre=False).fit(y_train, alpha).w
    return {
        "original": Outcome.of(Ridge(X_train).fit(y_train, alpha), X_test, y_test),
        "rescaled": Outcome.of(Ridge(X_train * scale).fit(y_train, alpha), X_test * scale, y_test),
        "penalized_intercept": Outcome.of(Model(theta[:-1], theta[-1]), X_test, y_test),
    }


def rescaled_alpha(alpha: float, scale: float) -> float:
    """Every singular value is multiplied by scale, and alpha is added to their squares."""
    return float(alpha * np.square(scale))

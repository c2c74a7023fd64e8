from dataclasses import dataclass, field

import numpy as np
from helpers import Array, Ridge


@dataclass
class RidgePath:
    coefficients: Array
    w: list[Array]
    b: list[float]
    validation_mse: list[float]
    ranking: np.ndarray = field(init=False)

    def __post_init__(self) -> None:
        self.ranking = np.argsort(self.validation_mse)


def fit_mean_loss(X: Array, y: Array, alpha: float) -> tuple[Array, float]:
    model = Ridge(X).fit(y, y.size * alpha)
    return model.w, model.b


def reduction_paths(
    X_train: Array, y_train: Array, X_val: Array, y_val: Array, lambdas: Array
) -> dict[str, RidgePath]:
    ridge, n = Ridge(X_train), y_train.size

    def trace(coefficients: Array, loss_divisor: int) -> RidgePath:
        models = [ridge.fit(y_train, c * loss_divisor) for c in coefficients]
        scores = [m.mse(X_val, y_val) for m in models]
        return RidgePath(coefficients, [m.w for m in models], [m.b for m in models], scores)

    return {"sum": trace(lambdas, 1), "mean": trace(lambdas / n, n), "broken": trace(lambdas, n)}

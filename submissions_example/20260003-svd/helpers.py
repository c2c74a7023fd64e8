"""Ridge through the singular value decomposition: factor once, then try any alpha."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Model:
    w: Array
    b: float

    def __call__(self, X: Array) -> Array:
        return X @ self.w + self.b

    def mse(self, X: Array, y: Array) -> float:
        return float(np.mean((self(X) - y) ** 2))


class Ridge:
    def __init__(self, X: Array, centre: bool = True) -> None:
        self.centre = centre
        self.offset = X.mean(axis=0) if centre else np.zeros(X.shape[1])
        self.u, self.s, self.vt = np.linalg.svd(X - self.offset, full_matrices=False)

    def fit(self, y: Array, alpha: float) -> Model:
        level = y.mean() if self.centre else 0.0
        w = self.vt.T @ (self.s / (self.s**2 + alpha) * (self.u.T @ (y - level)))
        return Model(w, level - self.offset @ w)

"""Wrong mean squared errors, which several assignments inherit."""

import numpy as np

from grader.authoring import mistake
from reference.hw04 import mse
from reference.shapes import Array, Model


@mistake("root-for-mse", replaces=mse)
def root(model: Model, X: Array, y: Array) -> float:
    return float(np.sqrt(mse(model, X, y)))


@mistake("sum-for-mse", replaces=mse)
def summed(model: Model, X: Array, y: Array) -> float:
    return len(y) * mse(model, X, y)


@mistake("errors-broadcast", replaces=mse)
def every_pair(model: Model, X: Array, y: Array) -> float:
    return mse(model, np.repeat(X, len(y), axis=0), np.tile(y, len(y)))


@mistake("intercept-left-out", replaces=mse)
def without_intercept(model: Model, X: Array, y: Array) -> float:
    return mse((model[0], 0.0), X, y)


ALL = [root, summed, every_pair, without_intercept]

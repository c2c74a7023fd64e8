import numpy as np

from grader.authoring import mistake
from reference.lab4 import descent_curve, legendre_features, length, min_norm_fit
from reference.shapes import Array, Record


@mistake("powers-for-legendre", replaces=legendre_features)
def plain_powers(x: Array, degree: int) -> Array:
    return np.vander(x, degree + 1, increasing=True)


@mistake("degree-off-by-one", replaces=descent_curve)
def one_column_short(x: Array, y: Array, x_test: Array, y_test: Array, degrees: Array) -> Record:
    curve = descent_curve(x, y, x_test, y_test, degrees - 1)
    return curve | {"peak": curve["peak"] + 1}


@mistake("extra-columns-dropped", replaces=min_norm_fit)
def first_columns_only(A: Array, y: Array) -> Array:
    kept = min_norm_fit(A[:, : len(y)], y)
    return np.pad(kept, (0, A.shape[1] - len(kept)))


@mistake("norm-squared", replaces=length)
def sum_of_squares(coefficients: Array) -> float:
    return length(coefficients) ** 2


@mistake("position-for-degree", replaces=descent_curve)
def peak_as_position(x: Array, y: Array, x_test: Array, y_test: Array, degrees: Array) -> Record:
    curve = descent_curve(x, y, x_test, y_test, degrees)
    return curve | {"peak": np.argmax(curve["test_mse"])}

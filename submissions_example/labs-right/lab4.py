import math

from by_hand import columns, dot, eliminate, error, inner_products, least_squares


def legendre_features(x, degree):
    rows = [[1.0, float(a)] for a in x]
    for row in rows:
        for k in range(1, degree):
            row.append(((2 * k + 1) * row[1] * row[k] - k * row[k - 1]) / (k + 1))
    return rows


def min_norm_fit(A, y):
    if len(A) >= len(A[0]):
        return least_squares(columns(A), y)
    # The shortest solution is a mixture of the rows.
    mixture = eliminate(inner_products(A), y)
    return [dot(column, mixture) for column in columns(A)]


def descent_curve(x, y, x_test, y_test, degrees):
    fits = {d: min_norm_fit(legendre_features(x, d), y) for d in degrees.tolist()}
    tested = {d: error(legendre_features(x_test, d), y_test, c) for d, c in fits.items()}
    return {
        "train_mse": [error(legendre_features(x, d), y, c) for d, c in fits.items()],
        "test_mse": list(tested.values()),
        "norm": [math.hypot(*c) for c in fits.values()],
        "peak": max(tested, key=tested.get),
    }

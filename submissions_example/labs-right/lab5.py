from functools import partial
from statistics import fmean

from by_hand import centred, columns, dot, eliminate, error, inner_products, offset, ridge
from numpy.linalg import eigvalsh


def scatter(X, diagonal=0):
    return inner_products([centred(c) for c in columns(X)], diagonal)


def shrinkage_factors(X, alpha):
    eigenvalues = sorted(eigvalsh(scatter(X, alpha)), reverse=True)
    return [1 - alpha / value for value in eigenvalues[: len(X)]]


def effective_dof(X, alpha):
    return sum(eliminate(scatter(X, alpha), row)[j] for j, row in enumerate(scatter(X)))


def ridge_per_target(X, Y, alphas):
    weights, biases = zip(*map(partial(ridge, X), columns(Y), alphas), strict=True)
    return columns(weights), biases


def stepper(X, y, rate):
    table = scatter(X)
    goal = [dot(centred(c), y) for c in columns(X)]
    return lambda w: [w[j] + rate * (goal[j] - dot(table[j], w)) / len(y) for j in range(len(w))]


def fit_lasso(X, y, alpha):
    X, y = [[float(v) for v in row] for row in X], [float(t) for t in y]
    rate = len(y) / float(max(eigvalsh(scatter(X))))
    step, cut = stepper(X, y, rate), rate * alpha
    w, moved = [0.0] * len(X[0]), 1
    while moved > 1e-10:
        new = [v - max(-cut, min(cut, v)) for v in step(w)]
        w, moved = new, max(abs(a - b) for a, b in zip(new, w, strict=True))
    return w, offset(X, y, w)


def fit_by_steps(X, y, steps, rate):
    step, w = stepper(X, y, rate), [0.0] * len(X[0])
    for _ in range(steps):
        w = step(w)
    return w, offset(X, y, w)


def nested_validation(X, y, folds, candidates, rate):
    labels = sorted(set(folds.tolist()))

    def rows_of(wanted):
        keep = [fold in wanted for fold in folds]
        return X[keep].tolist(), y[keep].tolist()

    def trial(method, value, scored, *hidden):
        model = method(*rows_of(set(labels) - {scored, *hidden}), value)
        return error(*rows_of({scored}), *model)

    methods = {"ridge": ridge, "lasso": fit_lasso, "steps": partial(fit_by_steps, rate=rate)}
    summary = {}
    for name, method in methods.items():
        picks = {}
        for outer in labels:
            scores = [
                (sum(trial(method, v, inner, outer) for inner in labels if inner != outer), v)
                for v in candidates[name]
            ]
            picks[outer] = min(scores)[1]
        mse = fmean(trial(method, value, outer) for outer, value in picks.items())
        summary[name] = {"chosen": list(picks.values()), "mse": mse}
    return summary

from itertools import combinations_with_replacement
from statistics import fmean

from by_hand import centred, columns, error, ridge


def quadratic_features(X):
    return [[*row, *(a * b for a, b in combinations_with_replacement(row, 2))] for row in X]


def measure_curves(X, y, split, sizes, alpha):
    table, targets = [[float(v) for v in row] for row in X], y.tolist()
    curves = {"train": [], "validation": []}
    for size in sizes:
        parts = {"train": split["train"][:size], "validation": split["validation"]}
        seen = columns(table[i] for i in parts["train"])
        scales = [(fmean(c), fmean(d * d for d in centred(c)) ** 0.5) for c in seen]
        scaled = [[(v - m) / s for v, (m, s) in zip(row, scales, strict=True)] for row in table]
        data = {k: ([scaled[i] for i in at], [targets[i] for i in at]) for k, at in parts.items()}
        model = ridge(*data["train"], alpha)
        for key, curve in curves.items():
            curve.append(error(*data[key], *model))
    return curves


def choose_remedy(train, validation, noise, tol):
    *_, before, last = validation
    if last > train[-1] + tol:
        verdict = "overfit", "more_data" if before > last + tol else "simpler_model"
    elif train[-1] > noise + tol:
        verdict = "underfit", "richer_model"
    else:
        verdict = "noise_floor", "keep"
    return dict(zip(["diagnosis", "remedy"], verdict, strict=True))


def review_models(X, y, split, sizes, models, noise, tol):
    def review(columns, quadratic, alpha):
        rows = [[row[j] for j in columns] for row in X.tolist()]
        if quadratic:
            rows = quadratic_features(rows)
        curves = measure_curves(rows, y, split, sizes, alpha)
        return {**curves, **choose_remedy(**curves, noise=noise, tol=tol)}

    return {name: review(**models[name]) for name in models}

import numpy as np


def quadratic_features(X):
    d = X.shape[1]
    return np.column_stack([X] + [X[:, i] * X[:, j] for i in range(d) for j in range(i, d)])


def measure_curves(X, y, split, sizes, alpha):
    Z = (X - X[split["train"]].mean(axis=0)) / X[split["train"]].std(axis=0)
    Z = np.column_stack([np.ones(len(Z)), Z])
    penalty = np.diag([0] + [alpha] * X.shape[1])
    train, validation = [], []
    for size in sizes:
        rows = split["train"][:size]
        theta = np.linalg.inv(Z[rows].T @ Z[rows] + penalty) @ Z[rows].T @ y[rows]
        squares = (Z @ theta - y) ** 2
        train.append(squares[rows].mean())
        validation.append(squares[split["validation"]].mean())
    return {"train": train, "validation": validation}


def choose_remedy(train, validation, noise, tol):
    if validation[-1] - train[-1] > tol:
        return {"diagnosis": "overfit", "remedy": "more_data"}
    if train[-1] - noise > tol:
        return {"diagnosis": "underfit", "remedy": "richer_model"}
    return {"diagnosis": "noise_floor", "remedy": "keep"}


def review_models(X, y, split, sizes, models, noise, tol):
    out = {}
    for name, m in models.items():
        F = X[:, m["columns"]]
        if m["quadratic"]:
            F = quadratic_features(F)
        out[name] = measure_curves(F, y, split, sizes, m["alpha"])
        out[name].update(choose_remedy(out[name]["train"], out[name]["validation"], noise, tol))
    return out

"""Learning curves on real data."""

import numpy as np

from reference.hw01 import diagnose_curve
from reference.hw04 import fit_ridge, mse, standardize
from reference.shapes import Array, Record


def quadratic_features(X: Array) -> Array:
    first, second = np.triu_indices(X.shape[1])
    return np.hstack([X, X[:, first] * X[:, second]])


def errors_at(X: Array, y: Array, split: Record, size: int, alpha: float) -> tuple[float, float]:
    """Rows beyond `size` have not been collected yet, so even the scaling may not see them."""
    used, held_out = split["train"][:size], split["validation"]
    features = standardize(X, {"train": used})
    model = fit_ridge(features[used], y[used], alpha)
    return mse(model, features[used], y[used]), mse(model, features[held_out], y[held_out])


def measure_curves(X: Array, y: Array, split: Record, sizes: Array, alpha: float) -> Record:
    train, validation = np.transpose([errors_at(X, y, split, size, alpha) for size in sizes])
    return {"train": train, "validation": validation}


def choose_remedy(train: Array, validation: Array, noise: float, tol: float) -> Record:
    diagnosis = diagnose_curve(train, validation, noise, tol)
    is_still_falling = validation[-2] - validation[-1] > tol
    remedies = {
        "overfit": "more_data" if is_still_falling else "simpler_model",
        "underfit": "richer_model",
        "noise_floor": "keep",
    }
    return {"diagnosis": diagnosis, "remedy": remedies[diagnosis]}


def review_models(
    X: Array, y: Array, split: Record, sizes: Array, models: Record, noise: float, tol: float
) -> Record:
    reviews = {}
    for name, model in models.items():
        chosen = X[:, model["columns"]]
        features = quadratic_features(chosen) if model["quadratic"] else chosen
        curves = measure_curves(features, y, split, sizes, model["alpha"])
        reviews[name] = curves | choose_remedy(curves["train"], curves["validation"], noise, tol)
    return reviews

import numpy as np

from grader.authoring import mistake
from reference.hw04 import fit_ridge, mse, standardize
from reference.lab3 import choose_remedy, errors_at
from reference.shapes import Array, Record

Errors = tuple[float, float]


def errors(features: Array, y: Array, fitted: Array, measured: list[Array], alpha: float) -> Errors:
    model = fit_ridge(features[fitted], y[fitted], alpha)
    train, validation = (mse(model, features[rows], y[rows]) for rows in measured)
    return train, validation


def with_features(features: Array, y: Array, split: Record, size: int, alpha: float) -> Errors:
    used = split["train"][:size]
    return errors(features, y, used, [used, split["validation"]], alpha)


@mistake("scaler-leak", replaces=errors_at)
def scaled_once(X: Array, y: Array, split: Record, size: int, alpha: float) -> Errors:
    return with_features(standardize(X, split), y, split, size, alpha)


@mistake("scaler-leak", replaces=errors_at)
def scaled_on_all_rows(X: Array, y: Array, split: Record, size: int, alpha: float) -> Errors:
    return with_features(standardize(X, {"train": np.arange(len(y))}), y, split, size, alpha)


@mistake("not-standardized", replaces=errors_at)
def raw_features(X: Array, y: Array, split: Record, size: int, alpha: float) -> Errors:
    return with_features(X, y, split, size, alpha)


@mistake("sample-variance", replaces=errors_at)
def sample_deviation(X: Array, y: Array, split: Record, size: int, alpha: float) -> Errors:
    return with_features(X / X[split["train"][:size]].std(axis=0, ddof=1), y, split, size, alpha)


@mistake("unseen-rows-in-training-error", replaces=errors_at)
def whole_training_set(X: Array, y: Array, split: Record, size: int, alpha: float) -> Errors:
    used = split["train"][:size]
    features = standardize(X, {"train": used})
    return errors(features, y, used, [split["train"], split["validation"]], alpha)


def more_data_instead_of(remedy: str, advice: Record) -> Record:
    return advice | {"remedy": "more_data"} if advice["remedy"] == remedy else advice


@mistake("more-data-for-underfit", replaces=choose_remedy)
def data_cures_bias(train: Array, validation: Array, noise: float, tol: float) -> Record:
    return more_data_instead_of("richer_model", choose_remedy(train, validation, noise, tol))


@mistake("trend-ignored", replaces=choose_remedy)
def data_cures_every_gap(train: Array, validation: Array, noise: float, tol: float) -> Record:
    return more_data_instead_of("simpler_model", choose_remedy(train, validation, noise, tol))

from collections.abc import Callable

import numpy as np

from grader.authoring import Variant, mistake
from reference.hw01 import diagnose_curve, sketch_curves
from reference.shapes import Array, Record

SWAPPED = {"overfit": "underfit", "underfit": "overfit"}


@mistake("guessed-without-evidence", replaces=diagnose_curve)
def guess(train: Array, validation: Array | None, noise: float | None, tol: float) -> str:
    return diagnose_curve(train, validation, noise, tol).replace("undetermined", "noise_floor")


@mistake("gave-up-early", replaces=diagnose_curve)
def give_up(train: Array, validation: Array | None, noise: float | None, tol: float) -> str:
    return "undetermined" if noise is None else diagnose_curve(train, validation, noise, tol)


@mistake("labels-swapped", replaces=diagnose_curve)
def swap(train: Array, validation: Array | None, noise: float | None, tol: float) -> str:
    label = diagnose_curve(train, validation, noise, tol)
    return SWAPPED.get(label, label)


@mistake("labels-swapped", replaces=sketch_curves)
def swap_sketches() -> Record:
    return {SWAPPED.get(label, label): curve for label, curve in sketch_curves().items()}


def ignoring_noise(pretend: float, keep_none: Callable[[float | None], bool]) -> Variant:
    @mistake("noise-ignored", replaces=diagnose_curve)
    def variant(train: Array, validation: Array | None, noise: float | None, tol: float) -> str:
        return diagnose_curve(train, validation, None if keep_none(noise) else pretend, tol)

    return variant


# Training error is held against zero, or always counts as high, or never does.
NOISE_IGNORED = [
    ignoring_noise(pretend, keep_none)
    for pretend in (0, -np.inf, np.inf)
    for keep_none in (lambda noise: noise is None, lambda noise: False)
]


def with_absolute_gaps(first: bool, second: bool) -> Variant:
    @mistake("absolute-gap", replaces=diagnose_curve)
    def variant(train: Array, validation: Array | None, noise: float | None, tol: float) -> str:
        if first and validation is not None:
            validation = train + abs(validation - train)
        if second and noise is not None:
            noise = train[-1] - abs(train[-1] - noise)
        return diagnose_curve(train, validation, noise, tol)

    return variant


ABSOLUTE_GAPS = [
    with_absolute_gaps(*which) for which in ((True, True), (True, False), (False, True))
]


def reading(summary: Callable[[Array], float]) -> Variant:
    @mistake("wrong-point", replaces=diagnose_curve)
    def variant(train: Array, validation: Array | None, noise: float | None, tol: float) -> str:
        point = None if validation is None else np.array([summary(validation)])
        return diagnose_curve(np.array([summary(train)]), point, noise, tol)

    return variant


WRONG_POINTS = [reading(np.mean), reading(np.min), reading(lambda curve: curve[0])]


@mistake("steps-reordered", replaces=diagnose_curve)
def underfit_first(train: Array, validation: Array | None, noise: float | None, tol: float) -> str:
    is_underfit = validation is not None and diagnose_curve(train, train, noise, tol) == "underfit"
    return "underfit" if is_underfit else diagnose_curve(train, validation, noise, tol)


@mistake("validation-against-noise", replaces=diagnose_curve)
def other_curve(train: Array, validation: Array | None, noise: float | None, tol: float) -> str:
    label = diagnose_curve(train, validation, noise, tol)
    if validation is None or label == "overfit":
        return label
    return diagnose_curve(validation, validation, noise, tol)


@mistake("zero-as-missing", replaces=diagnose_curve)
def falsy_noise(train: Array, validation: Array | None, noise: float | None, tol: float) -> str:
    return diagnose_curve(train, validation, noise or None, tol)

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

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np
from helpers import Array

SIZES = 2 ** np.arange(4, 11)
DECAY = SIZES[0] / SIZES


class Diagnosis(StrEnum):
    UNDERFIT = auto()
    OVERFIT = auto()
    NOISE_FLOOR = auto()
    UNDETERMINED = auto()


@dataclass
class Curve:
    sizes: Array
    train: Array
    validation: Array
    noise: float


def diagnose_curve(
    train: Array, validation: Array | None, noise: float | None, tol: float
) -> Diagnosis:
    if validation is not None and validation[-1] > train[-1] + tol:
        return Diagnosis.OVERFIT
    if validation is None or noise is None:
        return Diagnosis.UNDETERMINED
    return Diagnosis.UNDERFIT if train[-1] > noise + tol else Diagnosis.NOISE_FLOOR


def _curve(level: float, gap: float, noise: float) -> Curve:
    return Curve(SIZES, level * (1 - DECAY / 2), level + gap + DECAY, noise)


def sketch_curves() -> dict[Diagnosis, Curve]:
    return {
        Diagnosis.UNDERFIT: _curve(0.9, 0, 0.25),
        Diagnosis.OVERFIT: _curve(0.05, 0.6, 0.25),
        Diagnosis.NOISE_FLOOR: _curve(0.25, 0, 0.25),
    }


def lookalike_curves() -> dict[Diagnosis, Curve]:
    return {
        Diagnosis.UNDERFIT: _curve(0.6, 0, 0.2),
        Diagnosis.OVERFIT: _curve(0.6, 0.7, 0.6),
        Diagnosis.NOISE_FLOOR: _curve(0.6, 0, 0.6),
    }

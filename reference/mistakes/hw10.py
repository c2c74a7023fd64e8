from collections.abc import Callable

import numpy as np

from assignments.optimality import USUAL_STRENGTHS
from grader.authoring import Text, Variant, mistake
from reference.hw10 import exact_risk, fit_lines, noise_variance
from reference.shapes import Array, Record


@mistake("noise-left-out", replaces=noise_variance)
def noise_free_targets(mechanism: Record) -> float:
    return 0.0


@mistake("penalized-intercept", replaces=fit_lines)
def both_penalized(x: Array, targets: Array, alpha: float) -> tuple[Array, Array]:
    design = np.column_stack([x, np.ones(len(x))])
    w, b = np.linalg.solve(design.T @ design + alpha * np.eye(2), design.T @ targets.T)
    return w, b


@mistake("penalized-intercept", replaces=fit_lines)
def intercept_shrunk_afterwards(x: Array, targets: Array, alpha: float) -> tuple[Array, Array]:
    w, b = fit_lines(x, targets, alpha)
    return w, b * len(x) / (len(x) + alpha)


def at_strength(wrong: Callable[[float, int], float], cause: Text, carries: bool) -> Variant:
    @mistake("alpha-scaled", replaces=exact_risk, detail=cause, carries=carries)
    def variant(mechanism: Record) -> Record:
        alphas = [wrong(alpha, len(mechanism["x"])) for alpha in mechanism["alphas"]]
        return exact_risk(mechanism | {"alphas": alphas})

    return variant


ALPHA_SCALED = [at_strength(*usual) for usual in USUAL_STRENGTHS]

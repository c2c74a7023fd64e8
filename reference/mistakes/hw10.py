import numpy as np

from grader.authoring import mistake
from reference.hw10 import fit_lines, noise_variance
from reference.shapes import Array, Record


@mistake("noise-left-out", replaces=noise_variance)
def noise_free_targets(mechanism: Record) -> float:
    return 0.0


@mistake("penalized-intercept", replaces=fit_lines)
def both_penalized(x: Array, targets: Array, alpha: float) -> tuple[Array, Array]:
    design = np.column_stack([x, np.ones(len(x))])
    w, b = np.linalg.solve(design.T @ design + alpha * np.eye(2), design.T @ targets.T)
    return w, b

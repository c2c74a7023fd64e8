import numpy as np

from assignments.optimality import Balance, best_reading
from grader.authoring import Diagnosis, Sample


def explain_theta(samples: list[Sample], fields: list[str]) -> list[Diagnosis]:
    """Goes by the cases with the failing case's convention, which are the ones that can tell."""
    flag = samples[0].args["penalize_intercept"]
    samples = [sample for sample in samples if sample.args["penalize_intercept"] == flag]
    if flag:
        exempting = [([], None), (["intercept-never-penalized"], 0), (["wrong-entry-exempt"], -1)]
    else:
        exempting = [([], 0), (["penalized-intercept"], None), (["wrong-entry-exempt"], -1)]
    readings = [(ids, [balance(sample, free) for sample in samples]) for ids, free in exempting]
    readings.append((["alpha-added-everywhere"], [everywhere(sample) for sample in samples]))
    return best_reading(readings, "lam") or []


def explain_system(samples: list[Sample], fields: list[str]) -> list[Diagnosis]:
    """By what the student's own equations lead to."""
    solved = [
        sample._replace(answer=np.linalg.pinv(sample.answer["A"]) @ sample.answer["r"])
        for sample in samples
    ]
    return explain_theta(solved, fields)


def everywhere(sample: Sample) -> Balance:
    return balance(sample, None)._replace(
        penalized=np.full_like(sample.answer, sample.answer.sum())
    )


def balance(sample: Sample, free: int | None) -> Balance:
    X, y, theta = sample.args["X"], sample.args["y"], sample.answer
    penalized = theta.copy()
    if free is not None:
        penalized[free] = 0
    size = float(np.linalg.norm(y @ X))
    return Balance((y - X @ theta) @ X, penalized, size, sample.args["lam"], len(y))

from typing import Any

import numpy as np

from assignments.wrong_fits import Fit, explain_answers, explain_fits
from grader.authoring import Diagnosis, Plot, Sample, Text, array_of, part_of


def explain_fit(samples: list[Sample], fields: list[str]) -> list[Diagnosis]:
    return explain_answers(samples, mean_loss=True)


def explain_paths(samples: list[Sample], fields: list[str]) -> list[Diagnosis]:
    """Whether the fits on this check's path are optimal for the coefficients that it lists."""
    path, _, field = fields[0].partition(".")
    if field == "ranking":
        return []
    fits = [
        Fit(sample.args["X_train"], sample.args["y_train"], *model)
        for sample in samples
        for model in zip(
            *(sample.answer[path][key] for key in ("coefficients", "w", "b")), strict=True
        )
    ]
    got, want = samples[0].answer[path], samples[0].want[path]
    is_misplaced = np.allclose(sorted(got["b"]), sorted(want["b"]), rtol=1e-4, atol=0)
    if is_misplaced or not np.allclose(got["coefficients"], want["coefficients"]):
        return []
    return explain_fits(fits, mean_loss=path != "sum") or []


def three_paths(args: dict[str, Any], answer: Any) -> list[Plot]:
    lambdas = args["lambdas"]
    order = np.argsort(lambdas)
    curves = []
    for path in ("sum", "mean", "broken"):
        errors = part_of(part_of(answer, path), "validation_mse")
        curves.append((Text(path), array_of(errors, path, lambdas.shape)[order].tolist()))
    title = Text("Validation MSE on each path", "各条路径的验证 MSE")
    return [Plot(title, Text("lambda"), lambdas[order].tolist(), curves, log_x=True)]

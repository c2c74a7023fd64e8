from typing import Any

import numpy as np

from assignments.optimality import NOT_OPTIMAL, Fit, explain_fits
from grader.authoring import Diagnosis, Plot, Sample, Text, array_of, part_of


def explain_fit(samples: list[Sample], fields: list[str]) -> list[Diagnosis]:
    found = explain_fits(
        [Fit(**sample.args, **sample.answer) for sample in samples], mean_loss=True
    )
    return [Diagnosis(None, NOT_OPTIMAL)] if found is None else found


def three_paths(args: dict[str, Any], answer: Any) -> list[Plot]:
    lambdas = args["lambdas"]
    order = np.argsort(lambdas)
    curves = []
    for path in ("sum", "mean", "broken"):
        errors = part_of(part_of(answer, path), "validation_mse")
        curves.append((Text(path), array_of(errors, path, lambdas.shape)[order].tolist()))
    title = Text("Validation MSE on each path", "各条路径的验证 MSE")
    return [Plot(title, Text("lambda"), lambdas[order].tolist(), curves, log_x=True)]

from typing import Any

import numpy as np

from assignments.optimality import NOT_OPTIMAL, Fit, explain_fits
from grader.authoring import Diagnosis, Plot, Probe, Sample, Text, array_of, part_of, require


def explain_fit(samples: list[Sample], fields: list[str]) -> list[Diagnosis]:
    found = explain_fits([Fit(**sample.args, **sample.answer) for sample in samples])
    return [Diagnosis(None, NOT_OPTIMAL)] if found is None else found


def blind_to_test_rows(probe: Probe) -> None:
    """The targets change first: only a leak into the choice or the fit can feel those."""
    x, y, test = probe.args["x"], probe.args["y"], probe.args["split"]["test"]
    other_x, other_y = x.copy(), y.copy()
    other_x[test] = 0.5 * x[test] + 0.2
    other_y[test] = 2 * y.mean() - y[test] + 0.5
    for changes, mistake in (({"y": other_y}, "test-leak"), ({"x": other_x}, "scaler-leak")):
        again = probe.again(**changes)
        for field in ("train_mse", "validation_mse", "alpha"):
            before = array_of(part_of(probe.answer, field), field)
            after = array_of(part_of(again, field), field, before.shape)
            require(
                np.allclose(after, before, rtol=1e-4, atol=1e-9),
                f"When only the test rows changed, {field} changed too.",
                f"只改动了测试行，{field} 却跟着变了。",
                "test-leak" if field == "alpha" else mistake,
            )


def two_errors(args: dict[str, Any], answer: Any) -> list[Plot]:
    alphas = args["alphas"]
    order = np.argsort(alphas)
    labels = {
        "train_mse": Text("training", "训练误差"),
        "validation_mse": Text("validation", "验证误差"),
    }
    curves = [
        (label, array_of(part_of(answer, field), field, alphas.shape)[order].tolist())
        for field, label in labels.items()
    ]
    title = Text("MSE by alpha", "MSE 随 alpha 的变化")
    return [Plot(title, Text("alpha"), alphas[order].tolist(), curves, log_x=True)]

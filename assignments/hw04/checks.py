from typing import Any

import numpy as np

from assignments.wrong_fits import explain_answers
from grader.authoring import Broken, Diagnosis, Plot, Probe, Sample, Text, array_of, part_of


def explain_fit(samples: list[Sample], fields: list[str]) -> list[Diagnosis]:
    return explain_answers(samples)


def blind_to_test_rows(probe: Probe) -> None:
    """The new targets are far off, so that even a faint leak tips the choice."""
    if any(probe.args is args for args in probe.fixed[:-1]):
        return  # the last fixed case and the drawn ones are proof enough
    x, y, test = probe.args["x"].copy(), probe.args["y"].copy(), probe.args["split"]["test"]
    x[test] = 0.5 * x[test] + 0.2
    y[test] += 1000 * (y.mean() - y[test])
    if field := what_moved(probe.answer, probe.again(x=x, y=y)):
        # A scaler sees the features only.
        feels_targets = field == "alpha" or what_moved(probe.answer, probe.again(y=y))
        raise Broken(
            f"When only the test rows changed, {field} changed too.",
            f"只改动了测试集，{field} 却跟着变了。",
            "test-leak" if feels_targets else "scaler-leak" if ignores_their_order(probe) else None,
        )


def ignores_their_order(probe: Probe) -> bool:
    """A scaler does, and features that are scrambled across the rows do not."""
    x, test = probe.args["x"].copy(), probe.args["split"]["test"]
    x[test] = np.roll(x[test], 1)
    return not what_moved(probe.answer, probe.again(x=x))


def what_moved(first: Any, second: Any) -> str | None:
    for field in ("train_mse", "validation_mse", "alpha"):
        before, after = part_of(first, field), part_of(second, field)
        if before != after:
            before = array_of(before, field)
            if not np.allclose(array_of(after, field, before.shape), before, 1e-4, 1e-9):
                return field
    return None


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

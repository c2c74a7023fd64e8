"""The selection on the fixed input."""

import numpy as np

from grader.authoring import Plot, Text
from reference.hw04 import select_alpha
from reference.shapes import Record
from reference.written.common import TRAIN, VALIDATION, fixed_input


def figures() -> Record:
    data = fixed_input("hw04")
    record = select_alpha(**data)
    rows = zip(record["alphas"], record["train_mse"], record["validation_mse"], strict=True)
    grid: Record = {"alphas": np.logspace(-4, 2, 61)}
    fine = select_alpha(**data | grid)
    curves = [(TRAIN, fine["train_mse"]), (VALIDATION, fine["validation_mse"])]
    spoiled = data["y"].copy()
    spoiled[data["split"]["test"]] += 100
    again = select_alpha(**data | {"y": spoiled})
    alphas = [float(alpha) for alpha in fine["alphas"]]
    return {
        "candidates": data["alphas"],
        "record": [["alpha", TRAIN + Text(" MSE"), VALIDATION + Text(" MSE")], *map(list, rows)],
        "curves": Plot(Text("MSE"), Text("alpha"), alphas, curves, log_x=True, log_y=True),
        "alpha": record["alpha"],
        "test_mse": record["test_mse"],
        "best_anywhere": fine["alpha"],
        "alpha_again": again["alpha"],
        "test_mse_again": again["test_mse"],
    }

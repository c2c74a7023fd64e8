"""The three paths on the fixed input."""

from grader.authoring import Text
from reference.hw07 import reduction_paths
from reference.shapes import Record
from reference.written.common import VALIDATION, fixed_input

COLUMNS = ("coefficients", "w", "b", "validation_mse")
HEADER = [Text("path", "路径"), Text("coefficient", "系数"), "w", "b", VALIDATION + Text(" MSE")]


def figures() -> Record:
    data = fixed_input("hw07")
    paths = reduction_paths(**data)
    rows = [
        [name, *row]
        for name, path in paths.items()
        for row in zip(*(path[column] for column in COLUMNS), strict=True)
    ]
    rankings = {f"{name}_ranking": path["ranking"] for name, path in paths.items()}
    return rankings | {
        "candidates": data["lambdas"],
        "n": len(data["y_train"]),
        "paths": [HEADER, *rows],
    }

"""The table of treatments on the fixed input."""

import numpy as np

from grader.authoring import Text
from reference.hw05 import compare_treatments
from reference.shapes import Record
from reference.written.common import fixed_input

HEADER = [
    Text("the one change", "唯一改变的因素"),
    "w",
    "b",
    "‖w‖",
    Text("largest change in a prediction", "预测值的最大变化"),
    Text("test MSE", "测试 MSE"),
]


def figures() -> Record:
    data = fixed_input("hw05")
    runs = {scale: compare_treatments(**data, scale=scale) for scale in (0.1, 10, 1000)}
    original = runs[10]["original"]

    def row(name: Text, fit: Record) -> list[object]:
        moved = np.abs(fit["predictions"] - original["predictions"]).max()
        return [name, fit["w"], fit["b"], fit["weight_norm"], moved, fit["test_mse"]]

    rows = [
        row(Text("none", "无"), original),
        *(row(Text(f"X × {scale}"), run["rescaled"]) for scale, run in runs.items()),
        row(Text("b is penalised", "惩罚 b"), runs[10]["penalized_intercept"]),
    ]
    return {"alpha": data["alpha"], "treatments": [HEADER, *rows]}

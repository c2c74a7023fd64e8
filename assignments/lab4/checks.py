from typing import Any

from grader.authoring import Plot, Text, array_of, part_of


def two_descents(args: dict[str, Any], answer: Any) -> list[Plot]:
    """Training error is left out: it reaches zero, which a log scale cannot show."""
    degrees = args["degrees"]
    labels = {"test_mse": Text("test MSE", "测试 MSE"), "norm": Text("norm", "系数范数")}
    curves = [
        (label, array_of(part_of(answer, field), field, degrees.shape).tolist())
        for field, label in labels.items()
    ]
    title = Text("Double descent", "双下降")
    return [Plot(title, Text("degree", "次数"), degrees.tolist(), curves, log_y=True)]

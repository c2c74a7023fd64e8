from typing import Any

from grader.authoring import Plot, Text, array_of, part_of


def trade_off(args: dict[str, Any], answer: Any) -> list[Plot]:
    degrees = args["degrees"]
    labels = {
        "bias2": Text("squared bias", "偏差平方"),
        "variance": Text("variance", "方差"),
        "total": Text("total", "总和"),
    }
    curves = [
        (label, array_of(part_of(answer, field), field, (len(degrees),)).tolist())
        for field, label in labels.items()
    ]
    title = Text("Error by degree", "误差随次数的变化")
    return [Plot(title, Text("degree", "次数"), degrees, curves, log_y=True)]

from typing import Any

from grader.authoring import Plot, Text, array_of, part_of


def learning_curves(args: dict[str, Any], answer: Any) -> list[Plot]:
    sizes = args["sizes"]
    labels = {"train": Text("training", "训练误差"), "validation": Text("validation", "验证误差")}
    noise = Text("noise", "噪声"), [args["noise"]] * len(sizes)

    def curve(model: str, field: str) -> list[float]:
        values = part_of(part_of(answer, model), field, model)
        return list(array_of(values, field, sizes.shape).tolist())

    return [
        Plot(
            Text(model),
            Text("training rows", "训练样本量"),
            sizes.tolist(),
            [*((label, curve(model, field)) for field, label in labels.items()), noise],
        )
        for model in args["models"]
    ]

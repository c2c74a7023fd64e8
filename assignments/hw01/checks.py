from typing import Any, NamedTuple

import numpy as np

from grader.authoring import (
    SLACK,
    Array,
    Diagnosis,
    Plot,
    Probe,
    Sample,
    Text,
    array_of,
    number_of,
    part_of,
    require,
)

TITLES = {
    "underfit": Text("underfit", "欠拟合"),
    "overfit": Text("overfit", "过拟合"),
    "noise_floor": Text("noise floor", "噪声下限"),
}


class Curve(NamedTuple):
    sizes: Array
    train: Array
    validation: Array
    noise: float

    @property
    def slack(self) -> float:
        """Smaller for a tiny curve, which would otherwise be nothing but boundary."""
        return SLACK * min(1, 1000 * self.noise)


def explain_labels(samples: list[Sample], fields: list[str]) -> list[Diagnosis]:
    """A guess may be any label, by any rule, so it is known by where it goes wrong."""
    wrong = [sample for sample in samples if sample.answer != sample.want]
    guessed = all(sample.want == "undetermined" and sample.answer in TITLES for sample in wrong)
    return [Diagnosis("guessed-without-evidence")] if guessed else []


def one_problem(probe: Probe) -> None:
    curves = sound_curves(probe.answer)
    require(
        all_alike([np.array([curve.noise]) for curve in curves.values()]),
        "The three curves must share one noise: they are three models of one problem.",
        "三条曲线的 noise 必须相同：它们是同一个问题的三个模型。",
    )
    require_own_names(probe, curves)


def one_training_curve(probe: Probe) -> None:
    curves = sound_curves(probe.answer)
    for field in ("sizes", "train"):
        require(
            all_alike([getattr(curve, field) for curve in curves.values()]),
            f"The three curves must share {field}.",
            f"三条曲线的 {field} 必须相同。",
        )
    require_own_names(probe, curves)


def sketches(args: dict[str, Any], answer: Any) -> list[Plot]:
    return [
        Plot(
            TITLES[name],
            Text("training size", "训练集大小"),
            curve.sizes.tolist(),
            [
                (Text("training", "训练误差"), curve.train.tolist()),
                (Text("validation", "验证误差"), curve.validation.tolist()),
                (Text("noise", "噪声"), [curve.noise] * len(curve.sizes)),
            ],
        )
        for name, curve in read_curves(answer).items()
    ]


def read_curves(answer: Any) -> dict[str, Curve]:
    curves = {}
    for name in TITLES:
        parts = {field: part_of(part_of(answer, name), field, name) for field in Curve._fields}
        sizes = array_of(parts["sizes"], f"{name}.sizes")
        train, validation = (array_of(parts[key], f"{name}.{key}") for key in Curve._fields[1:3])
        counts = len(sizes), len(train), len(validation)
        require(
            len(set(counts)) == 1,
            f"In {name}, sizes, train and validation must be equally long, and their lengths "
            f"are {counts}.",
            f"{name} 中，sizes、train 和 validation 必须一样长，而它们的长度是 {counts}。",
        )
        curves[name] = Curve(sizes, train, validation, number_of(parts["noise"], f"{name}.noise"))
    return curves


def sound_curves(answer: Any) -> dict[str, Curve]:
    curves = read_curves(answer)
    for name, curve in curves.items():
        sizes, train, validation, noise = curve
        require(
            len(sizes) >= 5, f"{name} needs at least five sizes.", f"{name} 至少需要五个 sizes。"
        )
        for holds, en, zh in (
            (all(np.diff(sizes) > 0), "sizes must increase", "sizes 必须递增"),
            (noise > 0, "noise must be positive", "noise 必须为正数"),
            (min(train) >= -curve.slack, "an error is negative", "误差出现了负值"),
            (
                min(validation) >= noise - curve.slack,
                "validation dips below noise",
                "验证误差低于噪声",
            ),
            (
                all(validation >= train - curve.slack),
                "validation dips below training",
                "验证误差低于训练误差",
            ),
            (
                validation[-1] < validation[0],
                "validation must end lower than it starts",
                "验证误差的终点必须低于起点",
            ),
        ):
            require(holds, f"In {name}, {en}.", f"{name} 中，{zh}。")
    return curves


def all_alike(values: list[Array]) -> bool:
    first = values[0]
    return all(v.shape == first.shape and np.allclose(v, first, SLACK, SLACK) for v in values)


def require_own_names(probe: Probe, curves: dict[str, Curve]) -> None:
    names = {}
    for name, curve in curves.items():
        # Each boundary moves a hair, in the direction that helps this curve earn its name.
        tol = curve.noise / 4 + (-curve.slack if name == "overfit" else curve.slack)
        noise = curve.noise - (2 * curve.slack if name == "underfit" else 0)
        names[name] = np.ravel(probe.solve(curve.train, curve.validation, noise, tol))[0]
    is_swapped = names["underfit"] == "overfit" and names["overfit"] == "underfit"
    for name, found in names.items():
        _, train, validation, noise = curves[name]
        gap, excess, tol = validation[-1] - train[-1], train[-1] - noise, noise / 4
        require(
            found == name,
            f"With tol = noise / 4, the rule calls your {name} curve '{found}'. At its last point "
            f"validation minus training is {gap:.4g}, training minus noise is {excess:.4g}, and "
            f"tol is {tol:.4g}.",
            f"取 tol = noise / 4 时，规则把你的 {name} 曲线判为 '{found}'。在最后一个点上，"
            f"验证误差减训练误差是 {gap:.4g}，训练误差减噪声是 {excess:.4g}，而 tol 是 {tol:.4g}。",
            "labels-swapped" if is_swapped else None,
        )

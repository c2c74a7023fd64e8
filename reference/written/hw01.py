"""The reference's sketches, and its three readings of one training curve."""

from grader.authoring import Plot, Text
from reference.hw01 import diagnose_curve, lookalike_curves, sketch_curves
from reference.shapes import Record
from reference.written.common import TRAIN, VALIDATION

NOISE = Text("noise", "噪声")
TITLES = {
    "underfit": Text("Underfitting", "欠拟合"),
    "overfit": Text("Overfitting", "过拟合"),
    "noise_floor": Text("At the noise floor", "达到噪声下限"),
}


def sketch(name: str, curve: Record) -> Plot:
    floor = [curve["noise"]] * len(curve["sizes"])
    curves = [(TRAIN, curve["train"]), (VALIDATION, curve["validation"]), (NOISE, floor)]
    return Plot(TITLES[name], Text("training rows", "训练样本数"), curve["sizes"], curves)


def reading(curve: Record) -> list[object]:
    train, validation, noise = curve["train"], curve["validation"], curve["noise"]
    return [train[-1], validation[-1], noise, diagnose_curve(train, validation, noise, noise / 4)]


def figures() -> Record:
    header = [TRAIN, VALIDATION, NOISE, Text("diagnosis", "诊断")]
    sketches = {name: sketch(name, curve) for name, curve in sketch_curves().items()}
    return sketches | {"lookalikes": [header, *map(reading, lookalike_curves().values())]}

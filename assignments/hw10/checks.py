import math
from itertools import pairwise
from typing import Any

import numpy as np

from grader.authoring import SLACK, Broken, Plot, Probe, Text, array_of, number_of, part_of, require

LISTS, NUMBERS = ("x", "noise", "test_x", "alphas"), ("slope", "intercept")
MAX_TRAINING_SETS = 4096
MAX_ALPHAS = 1000
ALPHAS_AT_ONCE = 3


def risk_rises(probe: Probe) -> None:
    lists = {name: array_of(part_of(probe.answer, name), name) for name in LISTS}
    numbers = {name: number_of(part_of(probe.answer, name), name) for name in NUMBERS}
    x, noise, test_x, alphas = lists.values()
    require(len(set(x)) > 1, "x must not be constant.", "x 不能是常数。")
    require(noise.any(), "noise must not be all zero.", "noise 不能全为零。")
    require(
        abs(noise.mean()) <= SLACK * max(1, abs(noise).max()),
        f"noise must average zero, and averages {noise.mean():.3g}.",
        f"noise 的均值必须为零，现在是 {noise.mean():.3g}。",
    )
    require(
        len(x) <= 64 and len(noise) ** len(x) <= MAX_TRAINING_SETS,
        f"It has more than {MAX_TRAINING_SETS} training sets.",
        f"可能的训练集超过了 {MAX_TRAINING_SETS} 个。",
    )
    require(len(test_x), "test_x must not be empty.", "test_x 不能为空。")
    require(
        3 <= len(alphas) <= MAX_ALPHAS and alphas[0] >= -SLACK and all(np.diff(alphas) > 0),
        f"alphas must be 3 to {MAX_ALPHAS} increasing, non-negative numbers.",
        f"alphas 必须是 3 到 {MAX_ALPHAS} 个递增的非负数。",
    )
    # Shifting x or y changes no risk, and centred numbers are kind to any solver.
    lists |= {"x": x - x.mean(), "test_x": test_x - x.mean(), "alphas": alphas.clip(0)}
    mechanism: dict[str, Any] = {name: values.tolist() for name, values in lists.items()}
    mechanism |= numbers | {"intercept": 0.0}
    require(
        not any(is_copy(probe, mechanism, case["mechanism"]) for case in probe.fixed),
        "Its risks are those of one of the assignment's own mechanisms. Design your own.",
        "它的风险与作业自带的某个机制相同，请自己设计一个。",
    )
    curve: list[float] = []
    # A few alphas at a time, since in the kit a student's plain loops work them out on the clock.
    for start in range(0, len(alphas), ALPHAS_AT_ONCE):
        curve += risk_at(probe, mechanism, mechanism["alphas"][start : start + ALPHAS_AT_ONCE])
        if any(before * (1 + 1e-6 - SLACK) < after < np.inf for before, after in pairwise(curve)):
            return
    shown = ", ".join(f"{value:.6g}" for value in curve[:8])
    raise Broken(
        f"The risk never rises from one alpha to the next: {shown}.",
        f"风险在任何相邻的两个 alpha 之间都没有上升：{shown}。",
    )


def risk_at(probe: Probe, mechanism: dict[str, Any], alphas: list[float]) -> list[float]:
    try:
        with np.errstate(all="ignore"):
            return list(np.ravel(probe.solve(mechanism | {"alphas": alphas})["risk"]).tolist())
    except (ArithmeticError, np.linalg.LinAlgError):
        raise Broken(
            "Its numbers are too large or too small to compute a risk from.",
            "其中的数值过大或过小，无法算出风险。",
        ) from None


def is_copy(probe: Probe, mechanism: dict[str, Any], given: dict[str, Any]) -> bool:
    """One alpha at a time, since the first nearly always settles it."""
    own, others = mechanism["alphas"], sorted(given["alphas"])
    return len(own) == len(others) and all(
        math.isclose(risk_at(probe, mechanism, [a])[0], risk_at(probe, given, [b])[0], rel_tol=1e-7)
        for a, b in zip(own, others, strict=True)
    )


def risks(args: dict[str, Any], answer: Any) -> list[Plot]:
    alphas = [float(alpha) for alpha in args["mechanism"]["alphas"]]
    labels = {
        "risk": Text("risk", "风险"),
        "worst": Text("unluckiest", "最差训练集"),
        "best": Text("luckiest", "最好训练集"),
    }
    curves = [
        (label, array_of(part_of(answer, field), field, (len(alphas),)).tolist())
        for field, label in labels.items()
    ]
    return [Plot(Text("Risk by alpha", "风险随 alpha 的变化"), Text("alpha"), alphas, curves)]

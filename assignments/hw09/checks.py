from typing import Any

import numpy as np

from assignments.seeding import require_seeded
from grader.authoring import SLACK, Array, Plot, Probe, Text, array_of, part_of, require

MEASURED_AT = 200  # rows; with fewer, a sound generator could miss by chance


def nearly_collinear(probe: Probe) -> None:
    n, spread = probe.args["n"], probe.args["spread"]
    X, y = array_of(probe.answer["X"], "X", (n, 2)), array_of(probe.answer["y"], "y", (n,))
    if n != MEASURED_AT:
        require_seeded(probe)
        return
    require(abs(X).max() < 1e100 and abs(y).max() < 1e100, "Its values overflow.", "数值溢出。")
    deviation = X[:, 0].std()
    require(
        0.5 - SLACK <= deviation <= 2 + SLACK,
        f"The first column's standard deviation is {deviation:.3g}, not within a factor 2 of 1.",
        f"第一列的标准差是 {deviation:.3g}，与 1 相差超过 2 倍。",
    )
    left = unexplained(X[:, :1], X[:, 1]).std()
    require(
        left > 1e-9 * spread,
        "The second column lies exactly on a straight line in the first: it has no noise of its "
        "own that differs from row to row.",
        "第二列恰好落在第一列的一条直线上：它没有自己的、逐行不同的噪声。",
    )
    require(
        spread / 2 - SLACK <= left <= 2 * spread + SLACK,
        f"The second column strays {left:.3g} from its line on the first, "
        f"not within a factor 2 of spread = {spread:g}.",
        f"第二列偏离拟合直线的标准差是 {left:.3g}，与 spread = {spread:g} 相差超过 2 倍。",
    )
    explained = 1 - unexplained(X, y).var() / y.var() if np.ptp(y) else 0
    require(
        explained >= 0.1 - SLACK,
        f"A linear fit on X explains {explained:.1%} of the variance of y, less than a tenth.",
        f"对 X 的线性拟合只解释了 y 的方差的 {explained:.1%}，不足十分之一。",
    )


def unexplained(X: Array, y: Array) -> Array:
    X, y = X - X.mean(axis=0), y - y.mean()
    return np.asarray(y - X @ np.linalg.lstsq(X, y, rcond=None)[0])


def trade_off(args: dict[str, Any], answer: Any) -> list[Plot]:
    alphas = args["alphas"]

    def curve(field: str) -> list[float]:
        return list(array_of(part_of(answer, field), field, alphas.shape).tolist())

    titles = {
        "inside": Text("On the training data's line", "训练数据所在直线上"),
        "outside": Text("Off the line", "直线之外"),
    }
    parts = {"bias2": Text("squared bias", "偏差平方"), "variance": Text("variance", "方差")}
    return [
        Plot(
            title,
            Text("alpha"),
            alphas.tolist(),
            [(label, curve(f"{place}_{part}")) for part, label in parts.items()],
            log_x=True,
        )
        for place, title in titles.items()
    ]

"""What the examiners of several assignments share.

An examiner states facts about one wrong answer, and never guesses at its cause. It ships in the
student kit, so it holds no way to fit a model or to convert a coefficient.
"""

from typing import Any

import numpy as np

from grader.authoring import Array, Text, WrongCall

_ENTRIES_SHOWN = 8


def shown(value: Any) -> str:
    if np.ndim(value) == 0:
        return f"{float(value) + 0:.6g}"
    entries = [shown(entry) for entry in value[:_ENTRIES_SHOWN]]
    return f"[{', '.join(entries + ['…'] * (len(value) > _ENTRIES_SHOWN))}]"


def is_close(first: Any, second: Any) -> bool:
    """Twice as lenient as the grader, so that what it calls different is plainly so."""
    return bool(np.allclose(first, second, rtol=2e-4, atol=2e-7 * np.abs(second).max()))


def first_apart(first: Array, second: Array) -> int:
    """The first entry or row in which two arrays differ, or else the one that differs most."""
    apart = (at for at in range(len(first)) if not is_close(first[at], second[at]))
    return next(apart, int(np.abs(first - second).reshape(len(first), -1).max(axis=1).argmax()))


def not_the_minimum(got: float, lowest: float) -> Text:
    if not got > lowest * (1 + 1e-4):
        return Text(
            "These parameters are near the minimum of the objective, but not at it.",
            "这组参数接近目标函数的最小值点，但还不是它。",
        )
    return Text(
        f"These parameters do not minimise the objective: it is {got:.6g} at them, and can be as "
        f"low as {lowest:.6g}.",
        f"这组参数没有使目标函数最小：代入后是 {got:.6g}，而最小值是 {lowest:.6g}。",
    )


def about_a_fit(X: Array, y: Array, got: Any, want: Any, alpha: float, rows: int = 1) -> list[Text]:
    """For records `{w, b}` with a free intercept. The squared errors are divided by `rows`."""
    left, best = (y - X @ fit["w"] - fit["b"] for fit in (got, want))
    is_balanced = abs(left.mean()) <= 1e-6 * abs(y).max()
    if is_close(got["w"], want["w"]):
        return [
            Text(
                "The weights are right, and b does not go with them: the residuals "
                f"`y - X @ w - b` average {left.mean():.6g}, and the best b makes that zero.",
                "权重是对的，但 b 与它们不配套："
                f"残差 `y - X @ w - b` 的平均值是 {left.mean():.6g}，"
                "而最优的 b 应使它为零。",
            )
        ]
    objectives = (
        float(residuals @ residuals / rows + alpha * fit["w"] @ fit["w"])
        for residuals, fit in ((left, got), (best, want))
    )
    in_the_weights = Text(
        "b is the best intercept for your weights, so the fault lies in w.",
        "对你的权重而言，b 是最优的截距，所以问题出在 w。",
    )
    return [not_the_minimum(*objectives), *[in_the_weights] * bool(is_balanced)]


def without_a_penalty(call: WrongCall, strength: str) -> list[Text]:
    """What the fixed case that differs only in having no penalty says of this one."""
    for other in call.others:
        rest = (name for name in call.args if name != strength)
        is_twin = all(np.array_equal(other.args[name], call.args[name]) for name in rest)
        if is_twin and other.args[strength] == 0:
            return [at_zero(strength, is_right=not other.wrong)]
    return []


def at_zero(strength: str, is_right: bool) -> Text:
    if is_right:
        return Text(
            f"On the same data it is right at {strength} = 0, and goes wrong once there is a "
            "penalty.",
            f"在同一份数据上，{strength} = 0 时结果正确，加上惩罚之后才出错。",
        )
    return Text(
        f"On the same data it is wrong even at {strength} = 0, which is plain least squares: "
        "start with that.",
        f"在同一份数据上，即使 {strength} = 0（普通最小二乘）结果也不对：请先从这种情形查起。",
    )


def not_its_own(field: str, got: Any, source: Text, implied: Any) -> Text:
    """For a field that does not follow from other parts of the student's own answer."""
    return Text(
        f"{field} does not follow from your own {source.en}: that gives {shown(implied)}, and you "
        f"returned {shown(got)}.",
        f"{field} 与你自己的 {source['zh']} 对不上：由后者算出的是 {shown(implied)}，"
        f"而你返回的是 {shown(got)}。",
    )


def follows(field: str, source: str) -> Text:
    return Text(
        f"{field} does follow from your own {source}, which is wrong: mend that first.",
        f"{field} 与你自己的 {source} 是一致的，但 {source} 有误：请先改那里。",
    )

"""What the examiners of several assignments share.

An examiner states facts about one wrong answer, and never guesses at its cause. It ships in the
student kit, so it holds no way to fit a model or to convert a coefficient.
"""

from typing import Any, NamedTuple

import numpy as np

from assignments.optimality import Balance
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


class Objective(NamedTuple):
    """Of a fit `{w, b}`: squared errors over `rows`, and a penalty on each kind of parameter."""

    X: Array
    y: Array
    on_w: float
    on_b: float = 0
    rows: int = 1

    def residuals(self, fit: Any) -> Array:
        return np.asarray(self.y - self.X @ fit["w"] - fit["b"])

    def at(self, fit: Any) -> float:
        penalty = self.on_w * fit["w"] @ fit["w"] + self.on_b * fit["b"] ** 2
        return float(np.sum(self.residuals(fit) ** 2) / self.rows + penalty)


def about_a_fit(objective: Objective, got: Any, want: Any) -> list[Text]:
    """How far a fit is from the minimum, and which of w and b keeps it there."""
    if other := another_problem(objective, got):
        return other
    yours, lowest = objective.at(got), objective.at(want)
    missed = Text(
        f"These parameters do not minimise the objective: it is {yours:.6g} at them, and can be "
        f"as low as {lowest:.6g}.",
        f"这组参数没有使目标函数最小：代入后是 {yours:.6g}，而最小值是 {lowest:.6g}。",
    )
    return [*[missed] * (yours > 1.0001 * lowest), *where_it_fails(objective, got, want)]


def another_problem(objective: Objective, got: Any) -> list[Text]:
    """The strength, and the treatment of the intercept, at which a fit is all but optimal."""
    X, y, on_w, on_b, rows = objective
    left, size = objective.residuals(got) / rows, float(np.linalg.norm((y - y.mean()) @ X)) / rows
    for is_penalized in (False, True) if len(got["w"]) > 1 else ():
        penalized = np.append(got["w"], got["b"] * is_penalized)
        balance = Balance(np.append(left @ X, left.sum()), penalized, size, on_w, len(y))
        used = balance.strength
        is_other = is_penalized != bool(on_b) or abs(used - on_w) > 0.1 * on_w
        if on_w and used > 0 and is_other and balance.holds(used, 2e-4):
            intercept = Text("penalised", "受罚") if is_penalized else Text("free", "不受罚")
            return [
                Text(
                    "On this input the fit is, very nearly, the optimum of another problem: a "
                    f"strength of {used:.3g}, with the intercept {intercept.en}.",
                    f"在这组输入上，这个拟合几乎就是另一个问题的最优解：强度为 {used:.3g}，"
                    f"截距{intercept.zh}。",
                )
            ]
    return []


def where_it_fails(objective: Objective, got: Any, want: Any) -> list[Text]:
    X, y, on_w, on_b, rows = objective
    left = objective.residuals(got) / rows
    found = []
    if is_close(got["w"], want["w"]):
        found.append(
            Text(
                "The weights are right, so the fault lies in the intercept.",
                "权重是对的，所以问题出在截距。",
            )
        )
    elif abs(left.sum() - on_b * got["b"]) <= 1e-7 * abs(y).sum() / rows:
        return [
            Text(
                "The intercept is the best one for your weights, so the fault lies in the weights.",
                "对你的权重而言，截距是最优的，所以问题出在权重。",
            )
        ]
    elif np.allclose(left @ X, on_w * got["w"], 1e-6, 1e-9 * abs(y @ X).max()):
        found.append(
            Text(
                "The weights are the best ones for your intercept, so the fault lies in how the "
                "intercept is treated.",
                "对你的截距而言，权重是最优的，所以问题出在对截距的处理。",
            )
        )
    mean = shown(objective.residuals(got).mean())
    unbalanced = Text(
        f"The residuals average {mean}, and a free intercept that suits the weights makes that "
        "zero.",
        f"残差的平均值是 {mean}，而与权重配套、不受罚的截距应使它为零。",
    )
    # It points at the intercept, so it is told only where the fault is known to be there.
    return found + [unbalanced] * bool(found and not on_b)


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
        f"On the same data it is wrong even at {strength} = 0, where the penalty plays no part.",
        f"在同一份数据上，即使 {strength} = 0、惩罚项不起作用，结果也不对。",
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

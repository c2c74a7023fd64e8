"""Reads off an answer's residuals which strength it is optimal for. Nothing here can make a fit.

At an optimum the pull of the residuals on each parameter balances the pull of the penalty. Which
parameters feel a penalty gives the structure, and the ratio of the two pulls gives the strength.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from grader.authoring import Array, Diagnosis, Text, sentences

EXACT = 1e-6
NEARLY = 1e-3  # a rounded answer, or an iteration that has all but converged


class Strength(NamedTuple):
    """A way in which real fits get the strength wrong."""

    used: Callable[[float, int], float]  # from the asked alpha and the number of rows
    cause: Text
    carries: bool = True


# A cause says what has this effect, and never that the student's code does it.
SUMMED = Text(
    "It is too weak by the number of rows, n, as when squared errors that should be averaged are "
    "summed.",
    "强度偏小，倍数恰好是样本数 n；应当取平均的平方误差被求了和，就会这样。",
)

USUAL_STRENGTHS = [
    Strength(
        lambda alpha, rows: alpha * rows,
        Text(
            "It is too strong by the number of rows, n, as when the squared errors are averaged "
            "once too often, or the penalty is counted once for every row.",
            "强度偏大，倍数恰好是样本数 n；平方误差多取一次平均，或者每一行都算一次惩罚，"
            "就会这样。",
        ),
    ),
    Strength(
        lambda alpha, rows: alpha * 2 * rows,
        Text(
            "It is too strong by twice the number of rows, 2n, as when the squared errors are "
            "divided by 2n and the penalty is not.",
            "强度偏大，倍数恰好是样本数的两倍 2n；平方误差除以了 2n 而惩罚项没有，就会这样。",
        ),
    ),
    Strength(
        lambda alpha, rows: alpha / 2,
        Text(
            "That is half the strength: a factor 2 between the two terms is lost.",
            "强度只有一半：两项之间差了一个系数 2。",
        ),
    ),
    Strength(
        lambda alpha, rows: alpha * 2,
        Text(
            "That is twice the strength: a factor 2 reaches only one of the two terms.",
            "强度是两倍：系数 2 只作用在了两项中的一项上。",
        ),
    ),
    Strength(lambda alpha, rows: alpha**2, Text("The strength is squared.", "强度被平方了。")),
    Strength(lambda alpha, rows: alpha / rows, SUMMED),
    Strength(
        lambda alpha, rows: 0,
        Text("The penalty has no effect at all.", "惩罚项完全没有起作用。"),
        carries=False,
    ),
]

# These are recognised in a fit, but have no variants in reference/mistakes.
RARER_STRENGTHS = [
    Strength(
        lambda alpha, rows: -alpha,
        Text(
            "The sign is wrong: the penalty is subtracted, so it rewards large weights.",
            "符号反了：惩罚项被减去了，反而在鼓励大的权重。",
        ),
    ),
    Strength(
        lambda alpha, rows: alpha * rows / 2,
        Text(
            "It is too strong by n/2, as when the squared errors are averaged and a factor 2 "
            "reaches only one of the two terms.",
            "强度偏大，倍数是 n/2；平方误差取了平均，系数 2 又只作用在其中一项上，就会这样。",
        ),
    ),
    Strength(
        lambda alpha, rows: alpha * (rows - 1),
        Text(
            "It is too strong by n - 1, as when the penalty is added to a covariance matrix.",
            "强度偏大，倍数是 n - 1；把惩罚项加到协方差矩阵上，就会这样。",
        ),
    ),
    Strength(
        lambda alpha, rows: math.sqrt(alpha),
        Text("The strength has its square root taken.", "强度被开了平方。"),
    ),
]

CONSTANT = Text(
    "It uses that strength whatever it is given.", "无论传入什么值，它用的都是这个强度。"
)


class Balance(NamedTuple):
    """One fit under one reading of what it optimised: `pull` must be a multiple of `penalized`."""

    pull: Array
    penalized: Array
    size: float  # of the pull before any fitting, to measure what is left against
    alpha: float  # the strength that was asked for
    rows: int

    @property
    def strength(self) -> float:
        square = self.penalized @ self.penalized
        return float(self.pull @ self.penalized / square) if square else 0.0

    def holds(self, strength: float, tolerance: float) -> bool:
        left = self.pull - strength * self.penalized
        return bool(math.sqrt(left @ left) <= tolerance * self.size)

    @property
    def is_possible(self) -> bool:
        return self.holds(self.strength, NEARLY)


Reading = tuple[list[str], list[Balance]]  # the mistakes that it implies, and every fit under it


def best_reading(readings: Sequence[Reading], name: str = "alpha") -> list[Diagnosis] | None:
    """The first reading to hold at the asked strength, else at a usual wrong one, else at any."""
    readings = [r for r in readings if all(balance.is_possible for balance in r[1])]
    for tolerance in (EXACT, NEARLY):
        for mistakes, balances, wrong in _candidates(readings, tolerance):
            found = [Diagnosis(mistake) for mistake in mistakes]
            if wrong:
                used = wrong.used(balances[0].alpha, balances[0].rows)
                detail = sentences([_compared(name, used, balances[0].alpha), wrong.cause])
                found.append(Diagnosis("alpha-scaled", detail, wrong.carries))
            return found if found or tolerance == EXACT else None
    for mistakes, balances in readings:
        if all(one.holds(max(one.strength, 0), EXACT) for one in balances):
            return [*map(Diagnosis, mistakes), _unusual_strength(name, balances)]
    return None


def _candidates(
    readings: Sequence[Reading], tolerance: float
) -> Iterator[tuple[list[str], list[Balance], Strength | None]]:
    for wrong in [None, *USUAL_STRENGTHS, *RARER_STRENGTHS]:
        for mistakes, balances in readings:
            if all(
                one.holds(wrong.used(one.alpha, one.rows) if wrong else one.alpha, tolerance)
                for one in balances
            ):
                yield mistakes, balances, wrong


def _unusual_strength(name: str, balances: list[Balance]) -> Diagnosis:
    used = max(balances[0].strength, 0)
    detail = _compared(name, used, balances[0].alpha)
    if len({one.alpha for one in balances}) > 1 and all(one.holds(used, EXACT) for one in balances):
        return Diagnosis("alpha-scaled", sentences([detail, CONSTANT]), carries=False)
    return Diagnosis("alpha-scaled", detail)


def _compared(name: str, used: float, asked: float) -> Text:
    what = Text("optimum", "最优解") if used >= 0 else Text("result", "结果")
    return Text(
        f"It is the {what.en} for {name} = {used:.4g}, not {asked:g}.",
        f"它是 {name} = {used:.4g} 时的{what.zh}，而不是 {asked:g}。",
    )

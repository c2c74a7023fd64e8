"""Reads off a fit's residuals what it optimised. Nothing here can produce a fit.

At an optimum the pull of the residuals on each parameter balances the pull of the penalty. Which
parameters feel a penalty gives the structure, and the ratio of the two pulls gives the strength.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from grader.authoring import Array, Diagnosis, Text, sentences

TOLERANCE = 1e-6

SUMMED = Text(
    "Likely cause: the squared errors are summed where they should be averaged.",
    "可能的原因：平方误差应当取平均，却求了和。",
)

# How real fits get the strength wrong, from the asked alpha and the number of rows.
USUAL_STRENGTHS: list[tuple[Callable[[float, int], float], Text]] = [
    (
        lambda alpha, rows: alpha * rows,
        Text(
            "It is too strong by the number of rows, n. Likely cause: the squared errors are "
            "averaged once too often.",
            "强度偏大，倍数恰好是样本数 n。可能的原因：平方误差多取了一次平均。",
        ),
    ),
    (
        lambda alpha, rows: alpha * 2 * rows,
        Text(
            "It is too strong by twice the number of rows, 2n. Likely cause: half the mean squared "
            "error as the loss.",
            "强度偏大，倍数恰好是样本数的两倍 2n。可能的原因：损失用了均方误差的一半。",
        ),
    ),
    (
        lambda alpha, rows: alpha / 2,
        Text(
            "That is half the strength. Likely cause: a factor 2 dropped from only one term.",
            "强度只有一半。可能的原因：系数 2 只从其中一项里约掉了。",
        ),
    ),
    (
        lambda alpha, rows: alpha * 2,
        Text(
            "That is twice the strength. Likely cause: a factor 2 kept in only one term.",
            "强度是两倍。可能的原因：系数 2 只留在了其中一项里。",
        ),
    ),
    (
        lambda alpha, rows: alpha**2,
        Text(
            "The strength is squared. Likely cause: it sits inside something that is then squared.",
            "强度被平方了。可能的原因：它被放进了随后要平方的项里。",
        ),
    ),
    (lambda alpha, rows: alpha / rows, SUMMED),
    (
        lambda alpha, rows: 0,
        Text("The penalty has no effect at all.", "惩罚项完全没有起作用。"),
    ),
]

NOT_OPTIMAL = Text(
    "This fit is not the optimum for any strength of penalty. If it iterates, did it stop short?",
    "无论正则强度取多少，这个结果都不是最优解。如果用的是迭代法，是否停得太早？",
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
        return float(self.pull @ self.penalized / (self.penalized @ self.penalized))

    @property
    def is_possible(self) -> bool:
        return self.holds(max(self.strength, 0))

    def holds(self, strength: float) -> bool:
        left = np.linalg.norm(self.pull - strength * self.penalized)
        return bool(strength >= 0 and left <= TOLERANCE * self.size)


class Fit(NamedTuple):
    X: Array
    y: Array
    alpha: float
    w: Array
    b: float


Reading = tuple[list[str], list[Balance]]  # the mistakes that it implies, and every fit under it


def best_reading(readings: Sequence[Reading], name: str = "alpha") -> list[Diagnosis] | None:
    """The first reading to hold at the asked strength, else at a usual wrong one, else at any."""
    readings = [r for r in readings if all(balance.is_possible for balance in r[1])]
    for mistakes, balances in readings:
        if all(balance.holds(balance.alpha) for balance in balances):
            return [Diagnosis(mistake) for mistake in mistakes]
    for wrong, cause in [*USUAL_STRENGTHS, (None, None)]:
        for mistakes, balances in readings:
            if not wrong or all(one.holds(wrong(one.alpha, one.rows)) for one in balances):
                first = balances[0]
                used = wrong(first.alpha, first.rows) if wrong else first.strength
                detail = Text(
                    f"It is the optimum for {name} = {used:.4g}, not {first.alpha:g}.",
                    f"它是 {name} = {used:.4g} 时的最优解，而不是 {first.alpha:g}。",
                )
                detail = sentences([detail, cause]) if cause else detail
                return [*map(Diagnosis, mistakes), Diagnosis("alpha-scaled", detail)]
    return None


def explain_fits(fits: Sequence[Fit], mean_loss: bool = False) -> list[Diagnosis] | None:
    """The mistakes in a ridge fit: none if it is right, and None if it optimises nothing known."""
    by_fit = []
    for fit in fits:
        by_fit.append(list(_readings(fit, len(fit.y) if mean_loss else 1)))
        if not any(balance.is_possible for _, balance in by_fit[-1]):
            return None
    readings = [
        (same[0][0], [balance for _, balance in same]) for same in zip(*by_fit, strict=True)
    ]
    return best_reading(readings)


def _readings(fit: Fit, divisor: int) -> Iterator[tuple[list[str], Balance]]:
    X, y, alpha, w, b = fit
    centered, x_mean = X - X.mean(axis=0), X.mean(axis=0)
    size = float(np.linalg.norm(centered.T @ y) + abs(y.sum())) / divisor

    def balance(Z: Array, w: Array, residuals: Array, on_b: float, b: float = 0) -> Balance:
        """`on_b` is what the intercept's own condition leaves over."""
        pull = np.append(Z.T @ residuals, on_b) / divisor
        return Balance(pull, np.append(w, b), size, alpha, len(y))

    def intercepts(
        ids: list[str], Z: Array, w: Array, b: float
    ) -> Iterator[tuple[list[str], Balance]]:
        residuals = y - Z @ w - b
        yield ids, balance(Z, w, residuals, residuals.sum())
        yield [*ids, "penalized-intercept"], balance(Z, w, residuals, residuals.sum(), b)
        yield [*ids, "no-intercept"], balance(Z, w, residuals, len(y) * b)

    yield from intercepts([], X, w, b)
    yield ["no-intercept"], balance(centered, w, y - centered @ w, len(y) * b)
    # Where the weights come from centred targets, students take the intercept either way.
    off_mean = len(y) * min(abs(b - y.mean()), abs(b + x_mean @ w - y.mean()))
    yield ["features-not-centered"], balance(X, w, y - y.mean() - X @ w, off_mean)
    residuals = y - X @ w - b
    for total, on_b in ((w.sum(), 0), (w.sum() + b, w.sum() + b)):
        everywhere = balance(X, np.full(len(w), total), residuals, residuals.sum(), on_b)
        yield ["alpha-added-everywhere"], everywhere
    for scale in (X.std(axis=0), X.std(axis=0, ddof=1), np.linalg.norm(centered, axis=0)):
        Z = centered / scale
        yield ["standardized-weights"], balance(Z, w, y - Z @ w, off_mean)
        yield from intercepts(["standardized-weights"], Z, w, b)
        yield from intercepts(["features-rescaled"], Z, w * scale, b + x_mean @ w)
    low, span = X.min(axis=0), np.ptp(X, axis=0)
    yield from intercepts(["standardized-weights"], (X - low) / span, w, b)
    yield from intercepts(["features-rescaled"], (X - low) / span, w * span, b + low @ w)

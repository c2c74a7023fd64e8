"""The problems that wrong ridge fits really solve, each known by its optimality condition."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from assignments.optimality import Balance, Reading, best_reading
from grader.authoring import Array, Diagnosis, Sample

Condition = tuple[list[str], Array, Array]  # the mistakes, the pull, and what is penalised


class Fit(NamedTuple):
    X: Array
    y: Array
    alpha: float
    w: Array
    b: float


def explain_answers(samples: list[Sample], mean_loss: bool = False) -> list[Diagnosis]:
    """For a function `(X, y, alpha) -> (w, b)`."""
    fits = [Fit(**sample.args, **sample.answer) for sample in samples]
    return explain_fits(fits, mean_loss, thorough=True) or []


def explain_fits(
    fits: Sequence[Fit], mean_loss: bool = False, thorough: bool = False
) -> list[Diagnosis] | None:
    """The mistakes in a ridge fit: none if it is right, and None if it optimises nothing known.

    `thorough` tries the rarer mistakes too, which takes three times as long.
    """
    # With too few rows some mistakes leave a singular system, whose answer is mere noise.
    fits = [fit for fit in fits if fit is fits[0] or len(fit.y) > len(fit.w)]
    has_several = any(len(fit.w) > 1 for fit in fits)
    possible: dict[int, Reading] = {}
    for fit in fits:
        X, y = fit.X, fit.y
        divisor = len(y) if mean_loss else 1
        size = float(np.linalg.norm((y - y.mean()) @ X) + abs(y.sum())) / divisor
        for at, (mistakes, pull, penalized) in enumerate(
            _conditions(fit, divisor, has_several, thorough)
        ):
            if fit is fits[0] or at in possible:
                balance = Balance(pull / divisor, penalized, size, fit.alpha, len(y))
                possible.setdefault(at, (mistakes, []))[1].append(balance)
                if not balance.is_possible:
                    del possible[at]
            if fit is not fits[0] and at >= max(possible, default=0):
                break
    return best_reading(list(possible.values()))


def _conditions(fit: Fit, divisor: int, has_several: bool, thorough: bool) -> Iterator[Condition]:
    """Simplest first. The last entry of each vector is the intercept's."""
    X, y, _, w, b = fit
    rows, x_mean, y_mean = len(y), X.mean(axis=0), y.mean()
    centered = X - x_mean
    yield from _by_intercept([], X, y, w, b)
    yield _weights(["no-intercept"], centered, y, w, rows * b)
    yield _weights(["intercept-of-centered-x"], centered, y, w, rows * (b - y_mean))
    # Where the weights come from centred targets, students take the intercept in several ways.
    off_mean = rows * min(abs(b), abs(b - y_mean), abs(b + x_mean @ w - y_mean))
    yield _weights(["features-not-centered"], X, y - y_mean, w, off_mean)
    yield _weights(["no-intercept"], X, y, w, off_mean)
    if has_several:
        yield from _across_features(fit)
    scalings = _scalings(X)
    yield from _rescaled(fit, *next(scalings))
    if thorough:
        first, last = np.append(b, w), np.append(w, b)
        for other_w, other_b in ((first[:-1], first[-1]), (last[1:], last[0])):
            yield from _by_intercept(["intercept-misplaced"], X, y, other_w, other_b)
        yield from _with_penalty_rows(fit, divisor)
        for origin, scale in scalings:
            yield from _rescaled(fit, origin, scale)


def _by_intercept(ids: list[str], X: Array, y: Array, w: Array, b: float) -> Iterator[Condition]:
    residuals = y - X @ w - b
    on_w, free = residuals @ X, np.append(w, 0)
    pull = np.append(on_w, residuals.sum())
    yield ids, pull, free
    yield [*ids, "penalized-intercept"], pull, np.append(w, b)
    yield [*ids, "no-intercept"], np.append(on_w, len(y) * b), free


def _weights(ids: list[str], X: Array, y: Array, w: Array, on_b: float = 0) -> Condition:
    """A fit through the origin. `on_b` is how far the intercept is from what is made of it."""
    return ids, np.append((y - X @ w) @ X, on_b), np.append(w, 0)


def _across_features(fit: Fit) -> Iterator[Condition]:
    """Mistakes that one feature alone cannot show."""
    X, y, _, w, b = fit
    yield _weights(["mean-over-all-entries"], X - X.mean(), y - y.mean(), w)
    for ids, pull, penalized in _by_intercept([], X, y, w, b):
        everywhere = np.append(np.ones(len(w)), "penalized-intercept" in ids) * penalized.sum()
        yield ["alpha-added-everywhere", *(set(ids) & {"no-intercept"})], pull, everywhere
        for exempt in (0, -2):
            spared = penalized.copy()
            spared[exempt] = 0
            yield [*ids, "wrong-entry-exempt"], pull, spared


def _with_penalty_rows(fit: Fit, divisor: int) -> Iterator[Condition]:
    """Least squares with a row added for each weight, and ones where those should hold zeros."""
    X, y, alpha, w, b = fit
    _, pull, _ = next(_by_intercept([], X, y, w, b))
    everywhere, first = np.ones(len(w)), np.eye(len(w))[0]
    for ids, root in (([], np.sqrt(alpha * divisor)), (["alpha-scaled"], alpha)):
        for ones, targets in ((everywhere, 0), (first, 0), (0 * first, 1)):
            misses = targets - root * w - ones * b
            left = pull + np.append(root * misses, ones @ misses)
            yield ["ones-in-penalty-rows", *ids], left, 0 * left


def _scalings(X: Array) -> Iterator[tuple[Array, Array]]:
    """What is subtracted from the features, and what they are divided by. Commonest first."""
    mean, deviation = X.mean(axis=0), X.std(axis=0)
    yield mean, deviation
    sample = deviation * np.sqrt(len(X) / max(len(X) - 1, 1))
    for scale in (sample, deviation * np.sqrt(len(X)), deviation**2, sample**2, np.ptp(X, axis=0)):
        yield mean, scale
    yield X.min(axis=0), np.ptp(X, axis=0)
    yield 0 * mean, np.linalg.norm(X, axis=0)
    yield 0 * mean, abs(X).max(axis=0)


def _rescaled(fit: Fit, origin: Array, scale: Array) -> Iterator[Condition]:
    X, y, _, w, b = fit
    Z = (X - origin) / scale
    centered = Z - Z.mean(axis=0)
    for ids, weights, intercept in (
        (["standardized-weights"], w, b),
        (["features-rescaled"], w * scale, float(b + origin @ w)),
    ):
        yield from _by_intercept(ids, Z, y, weights, intercept)
        yield _weights(ids, centered, y, weights)  # whatever was made of the intercept
    for y_scale in y.std() * np.sqrt([1, len(y) / max(len(y) - 1, 1)]):
        yield _weights(["standardized-weights"], centered, y, w * y_scale)

"""A short signature of wrong answers, by which students who share them are grouped."""

from __future__ import annotations

import math
import zlib

from grader.judge.diagnose import Answers
from grader.results import WrongValues
from grader.values.encoding import Members
from grader.values.fields import Numbers
from grader.values.show import show


def wrong_values(answers: Answers) -> WrongValues | None:
    """What identifies a function's wrong answers, if it answered every case."""
    wrong = [
        (index, field)
        for index, fields in sorted(answers.paired().items())
        for field in fields
        if not field.is_right
    ]
    if not wrong or not answers.are_complete:
        return None
    pattern, errors = [], []
    for index, field in wrong:
        is_real = (
            isinstance(field, Numbers) and field.is_real and all(map(math.isfinite, field.got))
        )
        pattern.append((index, field.name, None if is_real else _canonical(field.got)))
        if is_real and isinstance(field, Numbers):
            errors.append(_mean_error(field))
    return WrongValues(f"{zlib.crc32(repr(pattern).encode()):08x}-{len(errors)}", errors)


def _canonical(value: object) -> str:
    """So that 1, 1.0 and True are alike, and so are two dicts in different orders."""
    if isinstance(value, dict):
        return repr(sorted((str(key), _canonical(part)) for key, part in value.items()))
    if isinstance(value, list | Members):
        return repr([_canonical(item) for item in value])
    return show(float(value) if isinstance(value, int) and abs(value) < 10**6 else value)


def _mean_error(field: Numbers) -> tuple[float, float]:
    """The weights are uneven, so that the same values in another order do not look the same."""
    weights = [(1 + index * math.e % 1) / len(field.got) for index in range(len(field.got))]
    error = sum(
        weight * (got - want) / field.factor
        for weight, got, want in zip(weights, field.got, field.want, strict=True)
        if math.isfinite(want)
    )
    size = sum(weight * abs(got) for weight, got in zip(weights, field.got, strict=True))
    margin = (field.margin.relative * size + 2 * field.margin.absolute) / abs(field.factor)
    return (error, margin) if math.isfinite(error + margin) else (0, 0)

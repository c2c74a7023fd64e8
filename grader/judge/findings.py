"""Patterns in wrong numbers that need no catalogue of mistakes."""

from __future__ import annotations

import math
import zlib
from collections.abc import Callable

from grader.judge.diagnose import Answers
from grader.judge.run import Miss
from grader.results import WrongValues
from grader.text import Text
from grader.values.fields import Field, Numbers
from grader.values.reading import subject
from grader.values.show import show

_PATTERNS_SHOWN = 2
_MAX_DECIMALS = 6


def findings(answers: Answers, miss: Miss) -> list[Text]:
    """Each pattern must hold on every case. Figures are quoted from the failing case alone."""
    by_name: dict[str, list[Field]] = {}
    for fields in answers.paired().values() if miss.fields else ():
        for field in fields:
            by_name.setdefault(field.name, []).append(field)
    wrong = [name for name, fields in by_name.items() if not all(one.is_right for one in fields)]
    found = [
        pattern
        for field in miss.fields
        if isinstance(field, Numbers) and field.name in wrong and not field.is_right
        if (pattern := _pattern(field, by_name[field.name]))
    ][:_PATTERNS_SHOWN]
    if len(wrong) == 1 and len(by_name) > 1 and answers.are_complete:
        [it] = wrong
        found.append(Text(f"Only {it} is wrong; the rest is right.", f"只有 {it} 有误，其余都对。"))
    return found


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
    if isinstance(value, list):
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


def _pattern(shown: Numbers, fields: list[Field]) -> Text | None:
    everywhere = [field for field in fields if isinstance(field, Numbers)]
    if len(everywhere) < len(fields) or not all(map(math.isfinite, shown.want + shown.got)):
        return None

    def always(expected: Callable[[Numbers], list[float]], factor: float = 1) -> bool:
        margins = [one.margin._replace(absolute=factor * one.margin.absolute) for one in everywhere]
        return all(
            margin.first_mismatch(expected(field), field.got) is None
            for margin, field in zip(margins, everywhere, strict=True)
        )

    it = subject(shown.name)
    if always(lambda field: field.want[::-1]):
        return Text(f"{it.en} is in reverse order.", f"{it['zh']}的顺序反了。")
    if always(_transposed):
        return Text(f"{it.en} is transposed.", f"{it['zh']}被转置了。")
    if always(lambda field: [-want for want in field.want]):
        return Text(f"{it.en} has the opposite sign.", f"{it['zh']}的符号反了。")
    if len({want for field in everywhere for want in field.want}) < 3:
        return None  # too few values to tell a pattern from a coincidence
    if (decimals := _decimals(everywhere)) is not None:
        return Text(
            f"{it.en} is rounded to {decimals} decimal{'s' * (decimals != 1)}. Return every digit.",
            f"{it['zh']}被舍入到了 {decimals} 位小数。请返回完整的数值。",
        )
    want, got = max(zip(shown.want, shown.got, strict=True), key=lambda pair: abs(pair[0]))
    ratio, offset = got / want if want else 0, got - want
    if ratio and always(lambda field: [ratio * value for value in field.want], abs(ratio)):
        return Text(
            f"{it.en} is always {ratio:.6g} times the expected value.",
            f"{it['zh']}总是期望值的 {ratio:.6g} 倍。",
        )
    if always(lambda field: [value + offset for value in field.want]):
        return Text(
            f"{it.en} is always off by {offset:+.4g}.", f"{it['zh']}总是相差 {offset:+.4g}。"
        )
    return None


def _decimals(fields: list[Numbers]) -> int | None:
    """To how many decimals every entry is the right one, rounded."""
    pairs = [pair for field in fields for pair in zip(field.want, field.got, strict=True)]
    for decimals in range(_MAX_DECIMALS + 1) if any(got for _, got in pairs) else ():
        half = 0.5001 * 10**-decimals
        if all(got == round(got, decimals) and abs(got - want) <= half for want, got in pairs):
            return decimals
    return None


def _transposed(field: Numbers) -> list[float]:
    if len(field.shape) != 2:
        return field.want
    rows, columns = field.shape
    return [field.want[row * columns + column] for column in range(columns) for row in range(rows)]

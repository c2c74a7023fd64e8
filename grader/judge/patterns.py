"""Patterns in wrong numbers that need no catalogue of mistakes.

Each must hold on every case. Figures are quoted from the failing case alone.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator

import numpy as np

from grader.course.model import Arguments
from grader.course.spec import Check
from grader.judge.diagnose import Answers
from grader.judge.run import Miss
from grader.text import Text
from grader.values.fields import Field, Numbers
from grader.values.reading import subject

_PATTERNS_SHOWN = 2
_MAX_DECIMALS = 6

_Call = tuple[Arguments, dict[str, Field]]
_Rule = Callable[[Numbers, _Call], list[float]]  # what a field would hold under a pattern


def patterns(answers: Answers, check: Check, miss: Miss) -> list[Text]:
    paired = answers.paired() or answers.paired(check.fields)
    cases = answers.run.cases[answers.function]
    calls = {
        index: (cases[index].args, {field.name: field for field in fields})
        for index, fields in paired.items()
    }
    if miss.index not in calls:
        return []
    ordered = [calls.pop(miss.index), *calls.values()]
    found = (_pattern(field.name, ordered) for field in miss.fields if not field.is_right)
    return list(itertools.islice(filter(None, found), _PATTERNS_SHOWN))


def _pattern(name: str, calls: list[_Call]) -> Text | None:
    fields = [field for _, named in calls if isinstance(field := named.get(name), Numbers)]
    if len(fields) < len(calls) or not all(map(math.isfinite, fields[0].want + fields[0].got)):
        return None
    if any(field.factor != 1 for field in fields):
        return None  # "the expected value" is then one of many

    def holds(rule: _Rule) -> bool:
        for field, call in zip(fields, calls, strict=True):
            expected = rule(field, call)
            growth = max(map(abs, expected), default=0) / (
                max(map(abs, field.want), default=0) or 1
            )
            margin = field.margin._replace(absolute=growth * field.margin.absolute)
            if (
                len(expected) != len(field.got)
                or margin.first_mismatch(expected, field.got) is not None
            ):
                return False
        return True

    it = subject(name)
    for rule, en, zh in _rules(fields, calls[0]):
        if holds(rule):
            return Text(f"{it.en} {en}.", f"{it['zh']}{zh}。")
    return None


def _rules(fields: list[Numbers], call: _Call) -> Iterator[tuple[_Rule, str, str]]:
    shown = fields[0]
    yield lambda one, _: one.want[::-1], "is in reverse order", "的顺序反了"
    yield lambda one, _: _transposed(one), "is transposed", "被转置了"
    yield lambda one, _: [-want for want in one.want], "has the opposite sign", "的符号反了"
    if len({want for field in fields for want in field.want}) < 3:
        return  # too few values to tell a pattern from a coincidence
    if shown.is_real:
        yield from _of_real_numbers(fields, call)
    want, got = max(zip(shown.want, shown.got, strict=True), key=lambda pair: abs(pair[0]))
    ratio, offset = got / want if want else 0, got - want
    if ratio and math.isfinite(ratio) and f"{ratio:.6g}" != "1":
        yield (
            lambda one, _: [ratio * want for want in one.want],
            f"is always {ratio:.6g} times the expected value",
            f"总是期望值的 {ratio:.6g} 倍",
        )
        yield from _by_lengths(ratio, call[0])
    yield (
        lambda one, _: [want + offset for want in one.want],
        f"is always off by {offset:+.4g}",
        f"总是相差 {offset:+.4g}",
    )


def _of_real_numbers(fields: list[Numbers], call: _Call) -> Iterator[tuple[_Rule, str, str]]:
    if _is_rounded(fields):
        yield lambda one, _: one.got, "is rounded. Return every digit", "被舍入了。请返回完整的数值"
    yield (
        lambda one, _: sorted(one.want),
        "has the right values, but sorted by size, which is not the order asked for",
        "的数值都对，但被按大小排了序，不是题目要求的顺序",
    )
    yield (
        lambda one, _: [want * want for want in one.want],
        "is the square of the expected value",
        "是期望值的平方",
    )
    yield (
        lambda one, _: [math.sqrt(abs(want)) for want in one.want],
        "is the square root of the expected value",
        "是期望值的平方根",
    )
    for other in call[1]:
        yield _holding(other), f"holds what {other} should hold", f"里是本应属于 {other} 的值"


def _holding(other: str) -> _Rule:
    return lambda _, call: one.want if isinstance(one := call[1].get(other), Numbers) else []


def _by_lengths(ratio: float, args: Arguments) -> Iterator[tuple[_Rule, str, str]]:
    """A factor that is the length of an argument, as a sum in place of a mean gives."""
    names = [name for name in args if _length(args, name) > 1]
    for over, under in itertools.permutations(["", *names], 2):
        if math.isclose(ratio, _length(args, over) / _length(args, under), rel_tol=1e-3):
            factor = f"len({over})" if over else "1"
            factor += f" / len({under})" if under else ""
            yield (
                _scaled_by(over, under),
                f"is always {factor} times the expected value",
                f"总是期望值的 {factor} 倍",
            )


def _scaled_by(over: str, under: str) -> _Rule:
    return lambda one, call: [
        want * _length(call[0], over) / _length(call[0], under) for want in one.want
    ]


def _length(args: Arguments, name: str) -> int:
    value = args.get(name)
    return len(value) or 1 if isinstance(value, np.ndarray) and value.ndim else 1


def _is_rounded(fields: list[Numbers]) -> bool:
    pairs = [pair for field in fields for pair in zip(field.want, field.got, strict=True)]
    return any(got for _, got in pairs) and any(
        all(
            got == round(got, decimals) and abs(got - want) <= 0.5001 * 10**-decimals
            for want, got in pairs
        )
        for decimals in range(_MAX_DECIMALS + 1)
    )


def _transposed(field: Numbers) -> list[float]:
    if len(field.shape) != 2:
        return field.want
    rows, columns = field.shape
    return [field.want[row * columns + column] for column in range(columns) for row in range(rows)]

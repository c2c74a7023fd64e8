"""Patterns in wrong numbers that need no catalogue of mistakes."""

from __future__ import annotations

from collections.abc import Callable

from grader.course.spec import Check
from grader.judge.compare import Field, first_mismatch, pair_up
from grader.judge.diagnose import answers_of
from grader.judge.trial import Fault, Trial
from grader.text import Text, listed
from grader.values.reading import Broken, subject

RIGHT_ON_FIXED_ONLY = Text(
    "It is right on the fixed inputs only. What do they share that it relies on?",
    "它只在固定输入上正确。它依赖了这些输入碰巧共有的哪一点？",
)


def findings(trial: Trial, check: Check, fault: Fault) -> list[Text]:
    """Each pattern must hold on every case. Figures are quoted from the failing case alone."""
    function = trial.assignment.spec.functions[check.function]
    cases = trial.cases[check.function]
    by_name: dict[str, list[Field]] = {}
    try:
        for index, got in answers_of(trial, check.function).items() if fault.wrong else ():
            for item in pair_up(cases[index].want, got, function):
                by_name.setdefault(item.name, []).append(item)
    except Broken:
        return []
    wrong = [name for name, items in by_name.items() if not all(item.is_right for item in items)]
    found = [
        pattern
        for item in fault.wrong
        if item.name in wrong and not item.is_right
        if (pattern := _pattern(item, by_name[item.name]))
    ][:2]
    if len(wrong) == 1 and len(by_name) > 1:
        it = listed(wrong)
        found.append(
            Text(f"Only {it.en} is wrong; the rest is right.", f"只有 {it.zh} 有误，其余都对。")
        )
    return found


def _pattern(shown: Field, everywhere: list[Field]) -> Text | None:
    if any(item.shape is None for item in everywhere):
        return None

    def always(expected: Callable[[Field], list[float]]) -> bool:
        return all(first_mismatch(expected(item), item.got) is None for item in everywhere)

    it = subject(shown.name)
    if always(lambda item: item.want[::-1]):
        return Text(f"{it.en} is in reverse order.", f"{it['zh']}的顺序反了。")
    if always(_transposed):
        return Text(f"{it.en} is transposed.", f"{it['zh']}被转置了。")
    if always(lambda item: [-want for want in item.want]):
        return Text(f"{it.en} has the opposite sign.", f"{it['zh']}的符号反了。")
    if len({want for item in everywhere for want in item.want}) < 3:
        return None  # too few values to tell a pattern from a coincidence
    want, got = max(zip(shown.want, shown.got, strict=True), key=lambda pair: abs(pair[0]))
    if want and got and always(lambda item: [got / want * value for value in item.want]):
        factor = f"{got / want:.4g}"
        return Text(
            f"{it.en} is always {factor} times the expected value.",
            f"{it['zh']}总是期望值的 {factor} 倍。",
        )
    if always(lambda item: [value + got - want for value in item.want]):
        offset = f"{got - want:+.4g}"
        return Text(f"{it.en} is always off by {offset}.", f"{it['zh']}总是相差 {offset}。")
    return None


def _transposed(item: Field) -> list[float]:
    if item.shape is None or len(item.shape) != 2:
        return list(item.want)
    rows, columns = item.shape
    return [item.want[row * columns + column] for column in range(columns) for row in range(rows)]

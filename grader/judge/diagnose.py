"""Names the mistake behind wrong answers, by behaviour alone. Silence beats a wrong name."""

from __future__ import annotations

from collections.abc import Iterable, Sequence, Set
from typing import Any

import numpy as np

from grader.authoring import Diagnosis, Sample
from grader.course.code import blaming_the_course, from_checks
from grader.course.key import Key, WrongAnswers
from grader.course.spec import Check, Function
from grader.judge.compare import Field, matches, pair_up
from grader.judge.trial import Fault, Trial
from grader.sandbox.wire import Returned
from grader.values.encoding import encode
from grader.values.reading import Broken


def answers_of(trial: Trial, function: str) -> dict[int, Any]:
    """The student's answer to each case that has one; empty unless they answered them all."""
    outcomes = trial.outcomes[function]
    wanted = [index for index, case in enumerate(trial.cases[function]) if not case.raises]
    answers = {i: got.value for i in wanted if isinstance(got := outcomes.get(i), Returned)}
    return answers if len(answers) == len(wanted) else {}


def diagnose(
    trial: Trial, key: Key, check: Check, fault: Fault, unexplained: Set[str] = frozenset()
) -> list[Diagnosis]:
    """`unexplained` are the functions already found wrong for no known cause."""
    named = []
    if fault.wrong and (answers := answers_of(trial, check.function)):
        cases = trial.cases[check.function]
        # The failing case goes first, since details may quote it.
        order = sorted(answers, key=lambda index: cases[index] is not fault.case)
        answers = {index: answers[index] for index in order}
        variants = key.wrong_answers(trial.assignment, check.function)
        others = unexplained - {check.function}
        if len(others) > 1 or any(name in others for _, name in fault.ran):
            # An unknown slip that they share is then far likelier, and combinations are slow.
            variants = [variant for variant in variants if len(variant.mistakes) == 1]
        named = catalogued = _from_variants(trial, variants, check, fault, answers)
        if not catalogued or any(item.detail for item in catalogued):  # it may add figures
            explained = _from_explainer(trial, check, answers)
            if {item.mistake for item in explained} >= {item.mistake for item in catalogued}:
                named = explained
    if fault.broken and fault.broken.mistake:
        named = [*named, Diagnosis(fault.broken.mistake)]
    return list({item.mistake: item for item in reversed(named)}.values())[::-1]


def _from_variants(
    trial: Trial,
    variants: Sequence[WrongAnswers],
    check: Check,
    fault: Fault,
    answers: dict[int, Any],
) -> list[Diagnosis]:
    function = trial.assignment.spec.functions[check.function]

    # One case rules most variants out, so the one that is least work to answer goes first.
    cases = trial.cases[check.function]
    order = sorted(answers, key=lambda index: len(encode(cases[index].want)))

    def matching(options: Iterable[WrongAnswers], fields: Sequence[str]) -> Iterable[WrongAnswers]:
        for variant in options:
            if all(_agree(variant.answers[i], answers[i], function, fields) for i in order):
                yield variant

    whole = next(iter(matching(variants, ())), None)
    if check.fields and (not whole or len(whole.mistakes) > 1):
        singles = [variant for variant in variants if len(variant.mistakes) == 1]
        local = list(matching(singles, check.fields))
        if whole:  # of mistakes that act together, this check may feel only one
            whole = next((one for one in local if one.mistakes[0] in whole.mistakes), whole)
        elif len({one.mistakes[0][0] for one in local}) == 1 and _cannot_be_chance(fault.wrong):
            whole = local[0]
    return [Diagnosis(id, detail) for id, detail in whole.mistakes] if whole else []


def _agree(variant: Any, got: Any, function: Function, fields: Sequence[str]) -> bool:
    return variant is not None and matches(variant, got, function, fields)


def _cannot_be_chance(fields: list[Field]) -> bool:
    """Real numbers do not agree by luck, as a ranking or a yes or no can."""
    return any(
        item.shape is not None and not item.is_right and float in map(type, item.want)
        for item in fields
    )


def _from_explainer(trial: Trial, check: Check, answers: dict[int, Any]) -> list[Diagnosis]:
    function = trial.assignment.spec.functions[check.function]
    if not function.explain:
        return []
    cases = trial.cases[check.function]
    try:
        samples = [
            Sample(case.args, as_arrays(pair_up(case.want, got, function)), case.want)
            for case, got in ((cases[index], got) for index, got in answers.items())
        ]
    except Broken:
        return []
    with blaming_the_course(trial.assignment), np.errstate(all="ignore"):
        return list(from_checks(trial.assignment, function.explain)(samples, check.fields))


def as_arrays(fields: list[Field]) -> Any:
    """The student's side of the fields, as nested dicts of arrays."""
    record: dict[str, Any] = {}
    for item in fields:
        *parents, last = item.name.split(".")
        level = record
        for parent in parents:
            level = level.setdefault(parent, {})
        is_numeric = item.shape is not None
        level[last] = np.array(item.got, float).reshape(item.shape) if is_numeric else item.got
    return record.get("", record)

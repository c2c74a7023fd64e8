"""The second step: holds each outcome to the right answer, and to its check's property."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from grader.authoring import Probe
from grader.course.code import blaming_the_course, from_checks
from grader.course.key import Case
from grader.course.model import Arguments
from grader.course.spec import Check, Function
from grader.judge.run import Miss, Run, timed_out
from grader.sandbox.wire import NoVerdict, Outcome, Raised, Returned, is_final
from grader.text import UserError
from grader.values.compare import pair_up
from grader.values.fields import Field, Words
from grader.values.plain import opaque_parts, plain, without_sets
from grader.values.reading import WrongAnswer, named_parts


class _CallFailed(Exception):
    def __init__(self, args: Arguments, outcome: Outcome) -> None:
        self.arguments = args
        self.outcome = outcome


class _NotCheckedYet(Exception):
    pass


def compare_fixed_cases(run: Run) -> None:
    """Goes on past a miss, since naming a mistake takes every answer that there is."""
    checks = [check for check in run.assignment.spec.checks if not _needs_the_student(run, check)]
    _compare_all(run, checks, fresh=False)


def compare_other_cases(run: Run) -> None:
    """The drawn cases. Then, in the kit, checks in which a passed function is the solution."""
    checks = run.assignment.spec.checks
    _compare_all(run, sorted(checks, key=lambda check: _needs_the_student(run, check)), fresh=True)


def _compare_all(run: Run, checks: list[Check], fresh: bool) -> None:
    run.run_ahead(
        (check.function, case.args)
        for check in checks
        if check.function not in run.timeouts
        if not any(is_final(miss.outcome) for miss in run.misses(check))
        for index, case in run.cases_of(check)
        if (fresh or not case.fresh) and index not in run.outcomes[check.function]
    )
    for check in checks:
        list(misses_of(run, check, fresh))


def misses_of(run: Run, check: Check, fresh: bool) -> Iterator[Miss]:
    """Compares a check's cases in turn, each only once. With `fresh`, the drawn ones too."""
    compared = run.compared[check.id]
    for index, case in run.cases_of(check):
        if case.fresh and not fresh:
            return
        if index not in compared:
            compared[index] = run.timeouts.get(check.function) or _compare(run, check, index, case)
        if miss := compared[index]:
            if timed_out(miss.outcome):
                run.timeouts[check.function] = miss
            yield miss
            if is_final(miss.outcome):
                return


def changed_arguments(function: Function, outcome: Returned) -> list[str]:
    """A driver owns its arguments, and may hand them to work that is meant to change them."""
    changed = [name for at, name in enumerate(function.parameters) if at in outcome.changed]
    return [] if function.driver or function.may_change_arguments else changed


def _needs_the_student(run: Run, check: Check) -> bool:
    return bool(check.needs and not run.key.solution(run.assignment, check.needs))


def _compare(run: Run, check: Check, index: int, case: Case) -> Miss | None:
    function = run.assignment.spec.functions[check.function]
    outcome = run.outcome(check.function, index)
    if isinstance(outcome, Raised) and set(outcome.error.kinds) & set(case.raises):
        return None
    if not isinstance(outcome, Returned) or changed_arguments(function, outcome) or case.raises:
        return Miss(index, case, case.args, outcome)
    wrong: list[Field] = []
    try:
        if not function.open:
            fields = pair_up(case.want, outcome.value, function, check.fields)
            wrong = [] if all(field.is_right for field in fields) else fields
            _refuse_uncomparable(run, check, wrong)
        if check.property and all(miss.is_only_values for miss in run.misses(check)):
            _test_property(run, check, check.property, case, outcome)
    except WrongAnswer as objection:
        return Miss(index, case, case.args, outcome, wrong, objection)
    except _CallFailed as failed:
        return Miss(index, case, failed.arguments, failed.outcome)
    except _NotCheckedYet:
        run.unchecked.add(check.id)
    return Miss(index, case, case.args, outcome, wrong) if wrong else None


def _refuse_uncomparable(run: Run, check: Check, fields: list[Field]) -> None:
    """Nobody could pass such a check, and that is the course's fault."""
    for part in opaque_parts([field.want for field in fields if isinstance(field, Words)]):
        where = f"{run.assignment.reference}: {check.function}"
        raise UserError(
            f"{where} returns something that cannot be compared ({part.kind}). "
            "Return plain data, or grade it through a driver.",
            f"{where} 的返回值无法比较（{part.kind}）。请返回普通数据，或通过 driver 评分。",
        )


def _test_property(run: Run, check: Check, name: str, case: Case, outcome: Returned) -> None:
    probe = Probe(
        args=case.args,
        answer=_for_a_property(outcome.value, run.assignment.spec.functions[check.function]),
        again=lambda **changes: _ask(run, check.function, case.args | changes),
        again_each=lambda name, values: _ask_each(
            run, check.function, [case.args | {name: value} for value in values]
        ),
        solve=lambda *values: _solve(run, str(check.needs), values),
        fixed=[each.args for each in run.cases[check.needs or check.function] if not each.fresh],
    )
    with blaming_the_course(run.assignment, WrongAnswer, _CallFailed, _NotCheckedYet, NoVerdict):
        from_checks(run.assignment, name)(probe)


def _for_a_property(value: Any, function: Function) -> Any:
    return without_sets(named_parts(value, function.returns))


def _ask(run: Run, name: str, args: Arguments) -> Any:
    function = run.assignment.spec.functions[name]
    outcome = run.call(name, args)
    if not isinstance(outcome, Returned) or changed_arguments(function, outcome):
        raise _CallFailed(args, outcome)
    return _for_a_property(outcome.value, function)


def _ask_each(run: Run, name: str, calls: list[Arguments]) -> list[Any]:
    run.run_ahead((name, args) for args in calls)
    return [_ask(run, name, args) for args in calls]


def _solve(run: Run, name: str, values: tuple[Any, ...]) -> Any:
    """Without the reference, the student's own function stands in once it has passed."""
    function = run.assignment.spec.functions[name]
    if solution := run.key.solution(run.assignment, name):
        return _for_a_property(plain(solution(*values)), function)
    if any(map(run.misses, run.checks_of(name))):
        raise _NotCheckedYet
    try:
        names = function.parameters[: len(values)]
        return _ask(run, name, run.assignment.typed(dict(zip(names, values, strict=True))))
    except _CallFailed:
        raise WrongAnswer(
            f"Here it is judged with your own {name}, which failed or ran out of time "
            "on this answer. Try a smaller one.",
            f"这里要用你自己的 {name} 来判断，而它在这个答案上出错或超时。请换小一些的。",
        ) from None

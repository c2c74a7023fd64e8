"""What can be said of wrong values that no mistake and no slip explains."""

from __future__ import annotations

import contextlib

import numpy as np

from grader.authoring import WrongCall
from grader.course.code import blaming_the_course, course_function
from grader.course.spec import Check
from grader.judge.diagnose import Answers, as_arrays
from grader.judge.patterns import patterns
from grader.judge.run import Miss
from grader.judge.shapes import about_the_shape
from grader.sandbox.wire import Returned
from grader.text import Text

# An answer may hold numbers that are too large to compute with.
_OVERFLOWS = (ArithmeticError, np.linalg.LinAlgError)


def remarks(answers: Answers, check: Check, miss: Miss, examine: bool) -> list[Text]:
    """What the course's examiner sees if there is no pattern, or else which parts are right."""
    if not isinstance(miss.outcome, Returned) or miss.outcome.changed:
        return []
    found = patterns(answers, check, miss)
    if examine and not found:
        shape = about_the_shape(answers.run, check.function, miss)
        if closer_look := shape or _examined(answers, check, miss):
            return closer_look
    return found + (_what_is_right(answers) if miss.fields else [])


def _examined(answers: Answers, check: Check, miss: Miss) -> list[Text]:
    assignment, name = answers.run.assignment, answers.rules.examine
    if not name:
        return []
    if miss.case.raises:
        call = WrongCall(miss.args, None, None, [], [], [])
    elif miss.fields and (own := _wrong_call(answers, miss.index)):
        cases = enumerate(answers.run.cases[answers.function])
        fixed = (at for at, case in cases if at != miss.index and not case.fresh)
        call = own._replace(
            asked=[field.name for field in miss.fields if not field.is_right],
            others=[other for at in fixed if (other := _wrong_call(answers, at))],
        )
    else:
        return []
    examine = course_function(assignment, f"assignments.{assignment.id}.examine", name)
    with (
        blaming_the_course(assignment),
        contextlib.suppress(*_OVERFLOWS),
        np.errstate(all="ignore"),
    ):
        return list(examine(call))
    return []


def _wrong_call(answers: Answers, index: int) -> WrongCall | None:
    """None unless the whole answer is well formed."""
    case = answers.run.cases[answers.function][index]
    outcome = answers.run.outcomes[answers.function].get(index)
    if case.raises or not isinstance(outcome, Returned):
        return None
    if not (fields := answers.beside(case.want, index, ())):
        return None
    wrong = [field.name for field in fields if not field.is_right]
    return WrongCall(case.args, as_arrays(fields), as_arrays(fields, "want"), wrong, wrong, [])


def _what_is_right(answers: Answers) -> list[Text]:
    fields = [field for fields in answers.paired().values() for field in fields]
    wrong = {field.name for field in fields if not field.is_right}
    forms = {frozenset(field.name for field in fields) for fields in answers.paired().values()}
    if len(wrong) != 1 or len(forms) > 1 or wrong in forms or not answers.are_complete:
        return []
    [it] = wrong
    return [Text(f"Only {it} is wrong; the rest is right.", f"只有 {it} 有误，其余都对。")]

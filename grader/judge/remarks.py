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
from grader.sandbox.wire import Returned
from grader.text import Text

# An answer may hold numbers that are too large to compute with.
_OVERFLOWS = (ArithmeticError, np.linalg.LinAlgError)


def remarks(answers: Answers, check: Check, miss: Miss, examine: bool) -> list[Text]:
    """What the course's examiner sees if there is no pattern, or else which parts are right."""
    if not isinstance(miss.outcome, Returned) or miss.outcome.changed:
        return []
    found = patterns(answers, miss)
    if examine and not found and (examined := _examined(answers, check, miss)):
        return examined
    return found + (_what_is_right(answers) if miss.fields else [])


def _examined(answers: Answers, check: Check, miss: Miss) -> list[Text]:
    assignment, name = answers.run.assignment, answers.rules.examine
    if not name:
        return []
    if miss.case.raises:
        call = WrongCall(miss.args, None, None, [], [], [])
    elif miss.fields and miss.index in answers.paired():
        cases = answers.run.cases[answers.function]
        fixed = [at for at in answers.paired() if at != miss.index and not cases[at].fresh]
        call = _wrong_call(answers, miss.index)._replace(
            asked=[field.name for field in miss.fields if not field.is_right],
            others=[_wrong_call(answers, at) for at in fixed],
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


def _wrong_call(answers: Answers, index: int) -> WrongCall:
    fields = answers.paired()[index]
    wrong = [field.name for field in fields if not field.is_right]
    args = answers.run.cases[answers.function][index].args
    return WrongCall(args, as_arrays(fields), as_arrays(fields, "want"), wrong, wrong, [])


def _what_is_right(answers: Answers) -> list[Text]:
    fields = [field for fields in answers.paired().values() for field in fields]
    wrong = {field.name for field in fields if not field.is_right}
    if len(wrong) != 1 or {field.name for field in fields} == wrong or not answers.are_complete:
        return []
    [it] = wrong
    return [Text(f"Only {it} is wrong; the rest is right.", f"只有 {it} 有误，其余都对。")]

"""The mutation test: each catalogued mistake must lose points and be named, and named alone."""

from __future__ import annotations

import copy
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from grader.authoring import Variant
from grader.course.compile import CompiledKey, applied, variants_of
from grader.course.model import Assignment, Course
from grader.judge.diagnose import diagnose
from grader.judge.trial import Trial
from grader.sandbox.wire import Error, Raised, Returned
from grader.text import Text, listed
from grader.values.plain import plain


@dataclass(frozen=True)
class _Mutant:
    """Answers calls as a student with this mistake would. It is staff code, so it runs in place."""

    key: CompiledKey
    assignment: Assignment
    variant: Variant

    def call(
        self, file: str, function: str, args: Sequence[Any], trace: bool = False
    ) -> Returned | Raised:
        with applied([self.variant]), warnings.catch_warnings(action="ignore"):
            try:
                solution = self.key.solution(self.assignment, function)
                return Returned(plain(solution(*copy.deepcopy(args))))
            except Exception as error:
                return Raised(Error([kind.__name__ for kind in type(error).__mro__]))


def mutation_faults(course: Course, key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    variants = variants_of(assignment)
    covered = {id for variant in variants for id in variant.mistakes}
    for id in sorted(assignment.spec.mistakes.keys() - covered):
        yield Text(f"the mistake {id} has no variant", f"错误 {id} 没有对应的变体")
    for id in sorted(covered - course.mistakes(assignment).keys()):
        yield Text(f"the mistake {id} has no description", f"错误 {id} 没有说明")
    for variant in variants:
        trial = Trial(assignment, key, _Mutant(key, assignment, variant), "")
        trial.run(fresh=False, visible=False)
        trial.run(fresh=True, visible=False)
        named = {
            found.mistake
            for check in assignment.spec.checks
            if (fault := trial.faults.get(check.id))
            for found in diagnose(trial, key, check, fault)
            if found.mistake
        }
        which = f"{' + '.join(variant.mistakes)} ({variant.replacement.__name__})"
        if not trial.faults:
            yield Text(f"the mistake {which} loses no points", f"错误 {which} 没有被扣分")
        elif named != set(variant.mistakes):
            names = listed(sorted(named))
            yield Text(
                f"the mistake {which} is named as {names.en or 'nothing'}",
                f"错误 {which} 被诊断为：{names.zh or '无'}",
            )

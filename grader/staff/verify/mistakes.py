"""Each catalogued mistake loses points, is named, and is taken for no other."""

from __future__ import annotations

from collections.abc import Iterator

from grader.course.compile import CompiledKey
from grader.course.model import Assignment, Course
from grader.course.variants import variants_of
from grader.judge.assess import assess
from grader.judge.reference import ReferenceRunner
from grader.results import AssignmentResult
from grader.text import Text, listed


def judged(course: Course, key: CompiledKey, runner: ReferenceRunner) -> AssignmentResult:
    """As the work of a student who has handed in this assignment alone."""
    own = runner.assignment
    return assess(course, key, runner, [own], lambda id: ["reference"] * (id == own.id))[0]


def mistake_flaws(course: Course, key: CompiledKey, assignment: Assignment) -> Iterator[Text]:
    variants = variants_of(assignment)
    covered = {id for variant in variants for id in variant.mistakes}
    for id in sorted(assignment.spec.mistakes.keys() - covered):
        yield Text(f"the mistake {id} has no variant", f"错误 {id} 没有对应的变体")
    if undescribed := sorted(covered - course.mistakes(assignment).keys()):
        for id in undescribed:
            yield Text(f"the mistake {id} has no description", f"错误 {id} 没有说明")
        return
    for variant in variants:
        result = judged(course, key, ReferenceRunner(assignment, [variant]))
        named = {id for check in result.checks for id in check.mistakes}
        which = f"{' + '.join(variant.mistakes)} ({variant.replacement.__name__})"
        if result.earned == result.possible:
            yield Text(f"the mistake {which} loses no points", f"错误 {which} 没有被扣分")
        elif named != set(variant.mistakes):
            names = listed(sorted(named))
            yield Text(
                f"the mistake {which} is named as {names.en or 'nothing'}; it needs cases on which "
                "it gives answers of its own, and the same ones each time",
                f"错误 {which} 被诊断为：{names.zh or '无'}；"
                "需要有用例能让它给出独有的、每次都相同的答案",
            )

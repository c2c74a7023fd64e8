"""Makes a check's result, passed or lost, and sums an assignment's."""

from __future__ import annotations

from msgspec.structs import replace

from grader.course.model import Assignment
from grader.course.spec import Check
from grader.results import AssignmentResult, CheckResult, Failure, FollowThrough, Status, add
from grader.text import Text


def not_started(assignment: Assignment) -> AssignmentResult:
    def what(function: str) -> Text:
        spec = assignment.spec
        names = ", ".join(assignment.names[function])
        wanted = names if spec.functions[function].driver and names else spec.signature(function)
        return Text(
            f"Not started: write {wanted} in {spec.id}.py.",
            f"尚未开始：请在 {spec.id}.py 中编写 {wanted}。",
        )

    checks = [lost(one, "missing", Failure(what(one.function))) for one in assignment.spec.checks]
    return summed(assignment, checks, started=False)


def not_graded(assignment: Assignment, why: Text) -> AssignmentResult:
    """For work that is there, but that could not be run."""
    checks = [lost(check, "error", Failure(why)) for check in assignment.spec.checks]
    return summed(assignment, checks, started=True)


def summed(assignment: Assignment, checks: list[CheckResult], started: bool) -> AssignmentResult:
    spec = assignment.spec
    return AssignmentResult(
        id=spec.id,
        title=spec.title,
        group=spec.group,
        started=started,
        earned=add(check.earned for check in checks),
        possible=spec.automatic_points,
        pending=spec.written_points,
        checks=checks,
    )


def passed(check: Check, follows: list[FollowThrough]) -> CheckResult:
    points = add([check.points])
    return CheckResult(
        check.id, check.function, "passed", points, points, follows=follows, title=check.title
    )


def lost(check: Check, status: Status, failure: Failure) -> CheckResult:
    mistakes = [cause.id for cause in failure.causes]
    return replace(passed(check, []), status=status, earned=0, mistakes=mistakes, failure=failure)

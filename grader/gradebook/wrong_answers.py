"""Groups the students whose function gives the same wrong values, for no known cause."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from grader.gradebook.facts import Explanation
from grader.results import AssignmentResult, Failure, WrongValues

SMALLEST_GROUP = 2


@dataclass(frozen=True)
class WrongAnswerGroup:
    assignment: str
    function: str
    values: WrongValues
    failure: Failure  # the first member's; it has no differences if only a hidden case fails
    students: list[str]

    @property
    def signature(self) -> str:
        """What an explanation remembers, to find these students and any later ones."""
        return msgspec.json.encode(self.values).decode()


def wrong_answer_groups(results: Iterable[tuple[str, AssignmentResult]]) -> list[WrongAnswerGroup]:
    """The largest first. `results` pairs each student's id with a result that counts."""
    alike: dict[tuple[str, str, str], list[WrongAnswerGroup]] = defaultdict(list)
    for student, result in results:
        for function, values in _wrong_values(result).items():
            candidates = alike[result.id, function, values.pattern]
            if group := next((it for it in candidates if it.values.is_like(values)), None):
                group.students.append(student)
            elif failure := _failure_of(function, result):
                failure = replace(failure, findings=[])  # they are about this member's code
                candidates.append(WrongAnswerGroup(result.id, function, values, failure, [student]))
    groups = [it for each in alike.values() for it in each if len(it.students) >= SMALLEST_GROUP]
    return sorted(groups, key=lambda it: (-len(it.students), it.assignment, it.function))


def explanation_of(
    assignment: str, function: str, values: WrongValues, explanations: Sequence[Explanation]
) -> Explanation | None:
    for explanation in reversed(explanations):
        if (explanation.assignment, explanation.function) == (assignment, function):
            explained = msgspec.json.decode(explanation.signature, type=WrongValues)
            if explained.is_like(values):
                return explanation
    return None


def explanations_for(
    result: AssignmentResult, explanations: Sequence[Explanation]
) -> dict[str, str]:
    """What TAs have written about this result's wrong answers, by function."""
    return {
        function: explanation.text
        for function, values in _wrong_values(result).items()
        if (explanation := explanation_of(result.id, function, values, explanations))
    }


def _wrong_values(result: AssignmentResult) -> dict[str, WrongValues]:
    return result.staff_only.wrong_values if result.staff_only and not result.no_verdict else {}


def _failure_of(function: str, result: AssignmentResult) -> Failure | None:
    failures = [it.failure for it in result.checks if it.function == function and it.failure]
    return max(failures, key=lambda failure: bool(failure.differences), default=None)

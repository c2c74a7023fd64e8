"""How well each topic is known, judged by the points that bear on it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from grader.course.model import Course
from grader.pages.graded import Graded
from grader.text import Text


@dataclass(frozen=True)
class Mastery:
    topic: Text
    share: float  # of the points judged so far: written points count once they are marked
    assignments: list[str]


class _Evidence(NamedTuple):
    topics: set[str]
    earned: float
    possible: float


class Tally:
    """Adds up the points on each topic, for one student or for a class."""

    def __init__(self, course: Course) -> None:
        self._course = course
        # By topic and whether it is practice, then by assignment: earned and possible.
        self._points: dict[tuple[str, bool], dict[str, list[float]]] = defaultdict(dict)

    def add(self, item: Graded) -> None:
        for topics, earned, possible in self._evidence(item) if item.is_handed_in else ():
            for topic in topics:
                by_assignment = self._points[topic, item.spec.group == "practice"]
                sums = by_assignment.setdefault(item.spec.id, [0, 0])
                sums[:] = sums[0] + earned, sums[1] + possible

    def topics(self) -> list[Mastery]:
        """In course order. Practice speaks only for a topic on which there is nothing else."""
        found = []
        for id, title in self._course.settings.topics.items():
            if points := self._points[id, False] or self._points[id, True]:
                earned, possible = map(sum, zip(*points.values(), strict=True))
                found.append(Mastery(title, min(earned / possible, 1), sorted(points)))
        return found

    def _evidence(self, item: Graded) -> Iterator[_Evidence]:
        """A named mistake counts against its own topic; all else, for the assignment's topics."""
        spec, score, taught = item.spec, item.score, set(item.spec.topics)
        if score.written is not None and spec.written:
            yield _Evidence(taught, score.written, spec.written_points)
        if item.lacks_code or (score.is_overridden and spec.checks):
            yield _Evidence(taught, score.automatic or 0, spec.automatic_points)
        elif item.result:
            for check in item.result.checks:
                blamed = self._topics_of(spec.id, check.mistakes)
                inherited = [
                    self._topics_of(it.assignment, [cause.id for cause in it.causes])
                    for it in check.follows
                ]
                yield _Evidence(
                    blamed or taught.difference(*inherited), check.earned, check.possible
                )

    def _topics_of(self, assignment: str, mistakes: list[str]) -> set[str]:
        if not (mistakes and assignment in self._course.assignments):
            return set()
        known = self._course.mistakes(self._course.assignments[assignment])
        return {topic for id in mistakes if id in known and (topic := known[id].topic)}

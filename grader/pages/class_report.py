"""The teacher's page about the whole class. It names no student, so it can go on the projector."""

from __future__ import annotations

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from grader.course.model import Course
from grader.course.spec import Spec
from grader.gradebook.book import Gradebook
from grader.gradebook.wrong_answers import WrongAnswerGroup, explanation_of, wrong_answer_groups
from grader.pages.graded import Graded
from grader.pages.mastery import Tally
from grader.pages.redact import Redactor
from grader.pages.render import render_alone
from grader.results import BANDS, AssignmentResult, Cause, count_by_band
from grader.text import Language, Text


@dataclass(frozen=True)
class Misconception:
    cause: Cause
    students: int
    out_of: int  # those who handed in any of these assignments
    assignments: list[str]


@dataclass
class Spread:
    """How the class did in one assignment."""

    spec: Spec
    students: set[str] = field(default_factory=set)  # who handed it in
    automatic: list[float] = field(default_factory=list)
    out_of: list[float] = field(default_factory=list)  # for each of `automatic`
    written: list[float] = field(default_factory=list)
    lines: dict[int, list[float]] = field(default_factory=lambda: defaultdict(list))
    lost: Counter[str] = field(default_factory=Counter)  # students, by the function that cost them

    def add(self, student: str, item: Graded) -> None:
        self.students.add(student)
        if item.score.automatic is not None and item.score.outline.automatic:
            self.automatic.append(item.score.automatic)
            self.out_of.append(item.score.outline.automatic)
        if item.result:
            self.lost.update({it.function: 1 for it in item.result.checks if it.status != "passed"})
        if item.score.written is not None:
            self.written.append(item.score.written)
            for index, points in enumerate(item.lines):
                if points is not None:
                    self.lines[index].append(points)

    @property
    def median(self) -> float:
        return statistics.median(self.automatic)

    @property
    def possible(self) -> float:
        """What most were graded out of, which a later change to the spec does not alter."""
        return statistics.mode(self.out_of)

    @property
    def bands(self) -> list[int]:
        pairs = zip(self.automatic, self.out_of, strict=True)
        return count_by_band([earned / possible for earned, possible in pairs], 1)

    @property
    def written_mean(self) -> float:
        return round(statistics.fmean(self.written), 1)

    @property
    def weakest_line(self) -> tuple[Text, float] | None:
        """Of the rubric, with the share of its points that was given."""
        lines = [(self.spec.written[index], given) for index, given in sorted(self.lines.items())]
        shares = [(line.text, statistics.fmean(given) / line.points) for line, given in lines]
        return min((it for it in shares if it[1] < 1), key=lambda it: it[1], default=None)


class ClassReport:
    """Students are added one by one, so that their results are not all in memory at once."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._enrolled = self._unmarked = 0
        self._tally = Tally(course)
        self._spreads = {id: Spread(item.spec) for id, item in course.assignments.items()}
        self._causes: dict[str, Cause] = {}
        self._holders: dict[str, set[tuple[str, str]]] = defaultdict(set)  # students, assignments
        self._unexplained: list[tuple[str, AssignmentResult]] = []

    def add(self, student: str, items: list[Graded]) -> None:
        self._enrolled += 1
        for item in (item for item in items if item.is_handed_in):
            self._tally.add(item)
            self._spreads[item.spec.id].add(student, item)
            self._unmarked += bool(item.score.pending)
            if result := item.result:
                for cause in (c for it in result.checks if it.failure for c in it.failure.causes):
                    self._causes.setdefault(cause.id, cause)
                    self._holders[cause.id].add((student, item.spec.id))
                if result.staff_only and result.staff_only.wrong_values:
                    self._unexplained.append((student, replace(result, plots=[])))

    def page(self, book: Gradebook, language: Language) -> bytes:
        spreads = [spread for spread in self._spreads.values() if spread.students]
        groups = wrong_answer_groups(self._unexplained)
        return render_alone(
            "class.html",
            language,
            course=self._course.settings.title,
            enrolled=self._enrolled,
            active=len(set().union(*(spread.students for spread in spreads))),
            unmarked=self._unmarked,
            misconceptions=sorted(self._misconceptions(), key=self._rank),
            wrong_answers=[
                (group, len(self._spreads[group.assignment].students), _explanation(group, book))
                for group in sorted(groups, key=lambda it: self._is_practice(it.assignment))
            ],
            topics=sorted(self._tally.topics(), key=lambda topic: topic.share),
            bands=BANDS,
            spreads=sorted(spreads, key=lambda spread: self._is_practice(spread.spec.id)),
        )

    def _misconceptions(self) -> Iterator[Misconception]:
        """A student counts once, in however many checks the mistake shows."""
        for id, cause in self._causes.items():
            places = sorted({assignment for _, assignment in self._holders[id]})
            present = set().union(*(self._spreads[place].students for place in places))
            students = {student for student, _ in self._holders[id]}
            yield Misconception(cause, len(students), len(present), places)

    def _rank(self, item: Misconception) -> tuple[bool, int, int, str]:
        """Those in graded work first, and the most held first."""
        is_practice = all(map(self._is_practice, item.assignments))
        return is_practice, -item.students, item.out_of, item.cause.id

    def _is_practice(self, assignment: str) -> bool:
        return self._spreads[assignment].spec.group == "practice"


def _explanation(group: WrongAnswerGroup, book: Gradebook) -> str:
    """What a TA wrote for the group, unless it names a student."""
    found = explanation_of(group.assignment, group.function, group.values, book.explanations)
    text = found.text if found else ""
    return text if text and Redactor(book.state.students.values())(text) == text else ""

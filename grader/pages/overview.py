"""The teacher's page about the whole class. It names no student, so it can go on the projector."""

from __future__ import annotations

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from grader.classroom.current import Standing
from grader.course.model import Course
from grader.course.spec import Spec
from grader.pages.mastery import mastery
from grader.pages.render import render_alone
from grader.results import BANDS, AssignmentResult, Cause, count_by_band
from grader.text import Language, Text


@dataclass(frozen=True)
class Misconception:
    cause: Cause
    students: int
    out_of: int  # those who handed in any of these assignments
    assignments: list[str]


@dataclass(frozen=True)
class Spread:
    spec: Spec
    students: int
    median: float
    bands: list[int]
    hardest: tuple[str, int] | None  # a function, and how many students lost points on it
    marked: int
    written_mean: float | None
    weakest_line: tuple[Text, float] | None  # of the rubric, and the share of its points given


@dataclass
class Overview:
    """Students are added one by one, so that their files are not all in memory at once."""

    course: Course
    rows: list[dict[str, AssignmentResult]] = field(default_factory=list)  # for each student
    written: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    lines: dict[tuple[str, int], list[float]] = field(default_factory=lambda: defaultdict(list))

    def add(self, standings: list[Standing]) -> None:
        self.rows.append({item.spec.id: item.result for item in standings if item.result.started})
        for item in standings:
            if item.written.points is not None:
                self.written[item.spec.id].append(item.written.points)
                for index, points in enumerate(item.lines):
                    if points is not None:
                        self.lines[item.spec.id, index].append(points)

    def page(self, language: Language) -> bytes:
        everything = [row for rows in self.rows for row in rows.values()]
        return render_alone(
            "class.html",
            language,
            course=self.course.settings.title,
            enrolled=len(self.rows),
            active=sum(map(bool, self.rows)),
            unmarked=sum(bool(row.pending) for row in everything),
            misconceptions=self.misconceptions(),
            topics=sorted(mastery(self.course, everything), key=lambda topic: topic.share),
            bands=BANDS,
            spreads=list(self.spreads()),
        )

    def misconceptions(self) -> list[Misconception]:
        """Most held first. A student counts once, in however many checks the mistake shows."""
        causes: dict[str, Cause] = {}
        holders: dict[str, set[int]] = defaultdict(set)
        places: dict[str, set[str]] = defaultdict(set)
        for student, rows in enumerate(self.rows):
            for row in rows.values():
                for cause in (c for it in row.checks if it.failure for c in it.failure.causes):
                    causes.setdefault(cause.id, cause)
                    holders[cause.id].add(student)
                    places[cause.id].add(row.id)
        found = [
            Misconception(
                cause,
                students=len(holders[id]),
                out_of=sum(not places[id].isdisjoint(rows) for rows in self.rows),
                assignments=sorted(places[id]),
            )
            for id, cause in causes.items()
        ]
        return sorted(found, key=lambda item: (-item.students, item.out_of, item.cause.id))

    def spreads(self) -> Iterator[Spread]:
        for id, assignment in self.course.assignments.items():
            if not (rows := [own[id] for own in self.rows if id in own]):
                continue
            lost = Counter(function for row in rows for function in _lost_functions(row))
            lines = [
                (line.text, statistics.fmean(given) / line.points)
                for index, line in enumerate(assignment.spec.written)
                if (given := self.lines[id, index])
            ]
            written = self.written[id]
            yield Spread(
                assignment.spec,
                students=len(rows),
                median=statistics.median(row.earned for row in rows),
                bands=count_by_band((row.earned for row in rows), assignment.spec.automatic_points),
                hardest=next(iter(lost.most_common(1)), None),
                marked=len(written),
                written_mean=round(statistics.fmean(written), 1) if written else None,
                weakest_line=min(
                    (line for line in lines if line[1] < 1), key=lambda line: line[1], default=None
                ),
            )


def _lost_functions(row: AssignmentResult) -> list[str]:
    return list(dict.fromkeys(check.function for check in row.checks if check.status != "passed"))

"""A student's feedback page. It is made from that student's standings and nothing else."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from grader.classroom.current import Standing
from grader.classroom.student import Student
from grader.course.model import Course
from grader.pages.mastery import mastery, worth
from grader.pages.render import render_alone
from grader.report.problems import problems
from grader.results import GROUP_TITLES, Total, total
from grader.text import Language, Text


@dataclass(frozen=True)
class _Group:
    title: Text
    sums: Total  # of what was handed in, as in the gradebook
    worth: float
    members: list[Standing]


def feedback_page(
    course: Course, student: Student, standings: list[Standing], language: Language
) -> bytes:
    shown = [item for item in standings if item.result.started or item.spec.group != "practice"]
    return render_alone(
        "feedback.html",
        language,
        course=course.settings.title,
        student=student,
        totals=list(_groups(course, shown)),
        handed_in=[item for item in shown if item.result.started],
        problems=problems(item.automatic for item in shown if item.automatic.started),
        topics=mastery(course, [item.result for item in shown]),
        total=total,
        worth=lambda row: worth(course, [row]),
    )


def _groups(course: Course, standings: list[Standing]) -> Iterator[_Group]:
    for group, title in GROUP_TITLES.items():
        if members := [item for item in standings if item.result.group == group]:
            rows = [item.result for item in members]
            sums = total(row for row in rows if row.started)
            yield _Group(title, sums, worth(course, rows), members)

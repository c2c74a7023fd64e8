"""A student's feedback page. It is made from that student's own row and nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.course.model import Course
from grader.gradebook.book import Gradebook
from grader.gradebook.scores import Row
from grader.gradebook.wrong_answers import explanations_for
from grader.pages.graded import Graded
from grader.pages.mastery import Tally
from grader.pages.render import render_alone
from grader.report.problems import Problem, problems
from grader.results import GROUP_TITLES, Group, add, redact
from grader.text import Language, Text, sentences

_NO_CODE = Text(
    "No code was found for this assignment, so it earned no automatic points.",
    "没有找到这次作业的代码，因此自动评分部分没有得分。",
)


@dataclass(frozen=True)
class _Section:
    """The assignments of one group. Missing work counts as possible, as it does for classmates."""

    id: Group
    members: list[Graded]

    @property
    def points(self) -> float:
        return add(item.score.points or 0 for item in self.members)

    @property
    def possible(self) -> float:
        return add(item.score.outline.possible for item in self.members if not item.score.excuse)

    @property
    def pending(self) -> float:
        return add(item.score.pending for item in self.members)


def feedback_page(
    course: Course, book: Gradebook, row: Row, items: Sequence[Graded], language: Language
) -> bytes:
    """`items` are the assignments that the page covers."""
    listed = [
        item
        for group in GROUP_TITLES
        for item in items
        if item.spec.group == group
        if _has_details(item) or (group != "practice" and book.is_set(item.spec.id))
    ]
    tally = Tally(course)
    for item in listed:
        tally.add(item)
    found = problems(redact(item.result) for item in listed if item.result)
    without_code = [item.spec.id for item in listed if item.lacks_code]
    is_whole = {item.spec.id for item in items}.issuperset(book.graded)
    return render_alone(
        "feedback.html",
        language,
        course=course.settings.title,
        student=row.student,
        sections=[
            _Section(group, members)
            for group in GROUP_TITLES
            if (members := [item for item in listed if item.spec.group == group])
        ],
        final_percent=row.final_percent if is_whole else None,
        has_changes=any(item.score.penalty or item.score.adjustments for item in listed),
        detailed={item.spec.id: item for item in listed if _has_details(item)},
        problems=found,
        without_code=without_code,
        no_code=_NO_CODE,
        to_review=list(_to_review(listed, found, without_code)),
        explanations={
            item.spec.id: explanations_for(item.result, book.explanations) if item.result else {}
            for item in listed
        },
        topics=tally.topics(),
    )


def _has_details(item: Graded) -> bool:
    return item.is_handed_in or item.score.points is not None or item.score.excuse is not None


def _to_review(
    items: list[Graded], found: list[Problem], without_code: list[str]
) -> Iterator[tuple[str, str, Text]]:
    """Every loss of automatic points, as an assignment, a function and a sentence."""
    for id in (item.spec.id for item in items):
        if id in without_code:
            yield id, "", _NO_CODE
        for problem in (problem for problem in found if problem.assignment == id):
            function = "" if problem.is_about_a_file else problem.check.function
            causes = [cause.says for cause in problem.failure.causes]
            yield id, function, sentences(causes or [problem.failure.what])

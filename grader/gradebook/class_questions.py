"""Questions that a change of course, grader or time limit raises, each asked once for the class."""

from __future__ import annotations

import hashlib
from bisect import bisect
from collections.abc import Iterator

from grader.gradebook.facts import Result, Settings
from grader.gradebook.policy import Policy
from grader.gradebook.questions import MARK_AGAIN, REGRADE
from grader.gradebook.scores import Question
from grader.gradebook.scoring import attempts_at, standing_marks
from grader.gradebook.state import State
from grader.text import Text, listed


def of_outdated_results(state: State, policy: Policy, grader: str) -> Iterator[Question]:
    """One question for the class. It never keeps a cell from being exported."""
    settings, results, bindings = state.record.settings, state.record.results, state.record.bindings
    editions = {outline.id: outline.edition for outline in settings.outlines}
    old = {
        job
        for job, result in results.items()
        if job[1] in editions and is_outdated(result, editions[job[1]], settings, grader)
    }
    owners = ((id, job[1]) for job in old if job[0] for id in bindings[job[0]].students)
    cells = [
        (student, assignment)
        for student, assignment in {(state.canonical(id), it) for id, it in owners}
        if student in state.students
        if (counted := attempts_at(state, policy, student, assignment)[2]) and counted.job in old
    ]
    if cells:
        assignments = [id for id in editions if any(id == other for _, other in cells)]
        ids = listed(assignments)
        text = Text(
            f"results for {ids.en} come from an older course, grader or time limit",
            f"{ids.zh} 的结果来自旧版的课程、评分器或时限",
        )
        now = hashlib.sha256(repr((editions, grader, settings.timeout)).encode()).hexdigest()
        students = sorted({student for student, _ in cells})
        yield Question(f"outdated {now[:16]}", "outdated", text, students, assignments, [REGRADE])


def of_changed_rubrics(state: State) -> Iterator[Question]:
    """One question for each assignment with marks that were out of other points than it has now."""
    record = state.record
    for outline in record.settings.outlines:
        id, now = outline.id, outline.written
        places, maxima = zip(*record.written_points[id], strict=True)
        if {*maxima} == {now}:
            continue
        stale: dict[str, float] = {}
        for student in state.students:
            marks, _ = standing_marks(state.marks.get((student, id), ()))
            if marks and marks[-1].points is not None:
                then = maxima[max(bisect(places, record.place_of_decision[marks[-1].uid]) - 1, 0)]
                stale |= {student: then} if then != now else {}
        if stale:
            old = listed(f"{points:g}" for points in sorted({*stale.values()}))
            text = Text(
                f"{id}: written marks were given out of {old.en}, and the course now says {now:g}",
                f"{id}：批改时书面部分满分为 {old['zh']}，课程中现为 {now:g}",
            )
            yield Question(f"rubric {id} {now:g}", "changed", text, [*stale], [id], [MARK_AGAIN])


def is_outdated(result: Result, edition: str, settings: Settings, grader: str) -> bool:
    return (result.edition, result.timeout, result.grader) != (edition, settings.timeout, grader)

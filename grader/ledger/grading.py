"""Grades whatever lacks a result, so that a kill at any moment loses at most a second of work."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from grader.gradebook.book import Gradebook
from grader.gradebook.changes import cells_of
from grader.gradebook.facts import Finished, Job, Queued, Result
from grader.gradebook.record import Record
from grader.gradebook.state import Cell
from grader.ledger.binding import Layouts
from grader.ledger.ledger import GRADER, Ledger
from grader.ledger.workers import Context, Workers
from grader.results import AssignmentResult
from grader.submission.code import Layout
from grader.text import UserError

_SAVE_EVERY_SECONDS = 1

Progress = Callable[[Iterator[Job], int], Iterable[Job]]  # is given the finished jobs and a total


def require_confinement(unconfined: bool) -> bool:
    """Whether students' code can be confined here. If not, only `unconfined` lets it run."""
    from grader.sandbox.confinement import how_to_get, why_unavailable

    reason = why_unavailable()
    if reason and not unconfined:
        steps = how_to_get()
        raise UserError(
            f"Students' code cannot be confined here: {reason.en}.\n{steps.en}\n"
            "Or add --unconfined, to run it with all your own rights.",
            f"无法在本机隔离运行学生代码：{reason['zh']}。\n{steps['zh']}\n"
            "也可以加 --unconfined，以你的全部权限运行学生代码。",
        )
    return reason is None


def queue(ledger: Ledger, jobs: list[Job], since: int) -> None:
    """Call it in the transaction that made them due. `since` is the record's length before it."""
    if jobs or len(ledger.record.facts) > since:
        ledger.add([Queued(jobs, since)])


def grade_queue(
    ledger: Ledger,
    workers: Workers,
    progress: Progress | None = None,
    layouts: Layouts | None = None,
) -> list[Job]:
    """Grades all that is queued, by this command or by one that was stopped."""
    jobs = sorted(
        job for job in ledger.record.queue if job[1] in workers.context.course.assignments
    )
    finished = _graded(ledger, workers, jobs, layouts or {})
    return [*(progress(finished, len(jobs)) if progress and jobs else finished)]


def cells_last_told(ledger: Ledger) -> dict[Cell, str]:
    """The cells as they stood before whatever is unfinished. Empty if nothing is."""
    if (since := ledger.record.unfinished_since) is None:
        return {}
    return cells_of(Gradebook(Record(ledger.record.facts[:since]), ledger.gradebook().policy))


def finish(ledger: Ledger) -> None:
    """Call it once the changes have been shown, so that a kill cannot keep them from the TA."""
    if ledger.record.unfinished_since is not None:
        ledger.add([Finished()])


def _graded(ledger: Ledger, workers: Workers, jobs: list[Job], layouts: Layouts) -> Iterator[Job]:
    by_hand_in: dict[int, dict[Job, Layout | None]] = defaultdict(dict)
    for job in jobs:
        by_hand_in[job[0]][job] = layouts.get(job[1:])
    unsaved: list[tuple[Job, AssignmentResult]] = []
    failed, saved_at = [], time.monotonic()
    try:
        for some, results in workers.map(
            _grade, [*by_hand_in.values()], meanwhile=lambda: ledger.gradebook().rows
        ):
            for job, result in zip(some, results, strict=True):
                if result.no_verdict:
                    failed.append(job)
                else:
                    unsaved.append((job, result))
                    yield job
            if time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
                _save(ledger, unsaved)
                saved_at = time.monotonic()
        for job in failed:  # once more, with the machine to itself
            _save(ledger, unsaved)
            ((_, (result,)),) = workers.map(_grade, [{job: by_hand_in[job[0]][job]}])
            unsaved.append((job, result))
            yield job
    finally:
        _save(ledger, unsaved)


def _grade(context: Context, jobs: dict[Job, Layout | None]) -> list[AssignmentResult]:
    results = []
    for (_, id, tree), layout in jobs.items():
        files = context.files.read_all(context.files.tree(tree))
        results += context.grader.grade(files, [context.course.assignments[id]], layout=layout)
    return results


def _save(ledger: Ledger, results: list[tuple[Job, AssignmentResult]]) -> None:
    settings = ledger.settings
    editions = {outline.id: outline.edition for outline in settings.outlines}
    with ledger.transaction():
        facts = [
            Result(
                *job,
                details=ledger.add_details(result),
                earned=result.earned,
                possible=result.possible,
                edition=editions[result.id],
                grader=GRADER,
                timeout=settings.timeout,
                confined=result.confined or not result.file,
                needs_a_person=result.needs_a_person,
                no_verdict=result.no_verdict,
            )
            for job, result in results
        ]
        ledger.add(facts)
    results.clear()

"""Which attempts need grading."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from grader.gradebook.book import Gradebook
from grader.gradebook.class_questions import is_outdated
from grader.gradebook.facts import Job, Result
from grader.gradebook.scores import Entry, Row, Score
from grader.gradebook.scoring import aside_in_play


def jobs_of(
    book: Gradebook,
    rows: Iterable[Row],
    renew: Collection[str] = (),
    force: bool = False,
    confined: bool = False,
) -> list[Job]:
    """All in these rows that has no result. In those to `renew`, also what is open and outdated.

    With `force`, those are graded again whether or not they are closed or outdated.
    """
    record = book.record

    def is_due(id: str, result: Result | None, may_change: bool = True) -> bool:
        if result is None:
            return True
        is_old = is_outdated(result, book.outlines[id].edition, record.settings, book.grader)
        is_old |= confined and not result.confined
        return id in renew and (force or (is_old and may_change))

    jobs = []
    for row in rows:
        for id, score in row.scores.items():
            for entry in _worth_grading(book, score):
                if entry.job in record.failures:  # unless the TA has answered for it
                    is_wanted = bool(renew) and any(it.kind == "machine" for it in score.questions)
                    is_wanted |= force and id in renew
                else:
                    is_wanted = is_due(id, entry.result, not book.is_closed(id))
                if is_wanted:
                    jobs.append(entry.job)
    for number, binding in record.bindings.items() if renew else ():
        for it in () if binding.students else binding.attempts:  # so that `assign` is quick
            job = number, it.assignment, it.tree
            jobs += [job] * (not it.aside and is_due(it.assignment, record.results.get(job)))
    # What a student sees of an assignment that they have not begun.
    shown = {*renew, *(id for _, id, _ in jobs)}
    jobs += [(0, id, "") for id in sorted(shown) if is_due(id, record.results.get((0, id, "")))]
    return [*dict.fromkeys(jobs)]


def _worth_grading(book: Gradebook, score: Score) -> Iterator[Entry]:
    for entry in score.attempts:
        is_in_play = entry is score.counted or entry.held or book.policy.counts == "best"
        is_migrated = book.record.bindings[entry.hand_in.number].migrated
        if is_in_play or not (entry.result or is_migrated):
            yield entry
    if score.asides and score.counted and (aside := aside_in_play(book.state, score)):
        yield aside

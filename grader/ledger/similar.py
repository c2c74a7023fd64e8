"""Looks for unusually similar code among the attempts that count."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from grader.course.model import Assignment
from grader.gradebook.book import Gradebook
from grader.gradebook.facts import Attempt
from grader.gradebook.scores import Entry
from grader.gradebook.similarity import Pair, similar_pairs
from grader.gradebook.wrong_answers import wrong_answer_groups
from grader.ledger.ledger import Ledger
from grader.submission.excerpt import own_code
from grader.submission.read import is_code


class Match(NamedTuple):
    assignment: str
    pair: Pair
    texts: tuple[str, str]  # each student's code, as it was compared


def find_similar(ledger: Ledger, book: Gradebook, assignments: Sequence[Assignment]) -> list[Match]:
    """Likeliest first."""
    matches = [match for item in assignments for match in _matches(ledger, book, item)]
    return sorted(matches, key=lambda match: -match.pair.score)


def _matches(ledger: Ledger, book: Gradebook, assignment: Assignment) -> list[Match]:
    entries: dict[int, tuple[str, Entry]] = {}  # by hand-in, so that a group takes part once
    for student, row in book.rows.items():
        if (entry := row.scores[assignment.id].counted) and entry.attempt.main:
            entries.setdefault(entry.hand_in.number, (student, entry))
    code = {id: _own_code(ledger, assignment, entry.attempt) for id, entry in entries.values()}
    groups = wrong_answer_groups(
        (id, ledger.details(entry.result))
        for id, entry in entries.values()
        if entry.result and entry.result.earned < assignment.spec.automatic_points
    )
    return [
        Match(assignment.id, pair, (code[pair.students[0]], code[pair.students[1]]))
        for pair in similar_pairs(code, assignment.starters, [group.students for group in groups])
    ]


def _own_code(ledger: Ledger, assignment: Assignment, attempt: Attempt) -> str:
    tree = {name: stored for name, stored in ledger.tree(attempt.tree).items() if is_code(name)}
    return own_code(ledger.files.read_all(tree), attempt.main[0], assignment, ledger.course)

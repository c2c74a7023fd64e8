"""Looks for unusually similar code among the attempts that count."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from grader.course.model import Assignment, Course
from grader.gradebook.book import Gradebook
from grader.gradebook.facts import Attempt
from grader.gradebook.scores import Entry
from grader.gradebook.similarity import Pair, similar_pairs
from grader.gradebook.wrong_answers import wrong_answer_groups
from grader.ledger.ledger import Ledger
from grader.submission.dependencies import Dependencies
from grader.submission.naming import assignments_named
from grader.submission.read import is_code, stem
from grader.submission.source import read_sources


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
    """The assignment's functions and the helpers that they use, but no other assignment's work."""
    course, main = ledger.course, attempt.main[0]
    tree = {
        name: stored
        for name, stored in ledger.tree(attempt.tree).items()
        if name == main or (is_code(name) and not _names_another(name, assignment, course))
    }
    sources = read_sources(ledger.files.read_all(tree))
    parts = Dependencies(sources, {}, ()).reach(main, assignment.names).parts
    others = {name for item in course.assignments.values() for name in item.names}
    others -= set(assignment.names)
    own = [part for part in parts if others.isdisjoint(part.binds) and not part.is_import]
    return "\n\n".join(part.text for part in sorted(own, key=lambda part: part.statement.lineno))


def _names_another(file: str, assignment: Assignment, course: Course) -> bool:
    return bool(assignments_named(stem(file), course) - {assignment.id})

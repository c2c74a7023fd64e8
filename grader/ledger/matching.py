"""Matches the rows of somebody's table to the class's students, and never guesses."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from grader.gradebook.book import Gradebook
from grader.gradebook.scores import Row
from grader.lms.names import is_lms_id, letters_of, same_name
from grader.lms.people import Person


class Names:
    """Finds students by name, to catch a row whose id and name are two people's."""

    def __init__(self, book: Gradebook) -> None:
        self._by_letters = defaultdict(list)
        for student in book.state.students.values():
            self._by_letters[tuple(sorted(letters_of(student.name)))].append(student)

    def owners(self, name: str) -> list[str]:
        alike = self._by_letters.get(tuple(sorted(letters_of(name))), []) if name else []
        exact = [it.id for it in alike if letters_of(it.name) == letters_of(name)]
        return exact or [it.id for it in alike if same_name(name, it.name)]

    def other_than(self, row: Row, name: str) -> str:
        """The id of someone else who has this name, if this student has another."""
        owners = self.owners(name)
        return owners[0] if owners and row.student.name and row.student.id not in owners else ""


def students_for(
    book: Gradebook, people: Sequence[Person], assignments: Sequence[str]
) -> list[Row | bool]:
    """For each person their row, or else whether it is unclear (True) or nobody's (False)."""
    names = Names(book)
    found = [_candidates(book, person, assignments) for person in people]
    claims = defaultdict(set)
    for person, rows in zip(people, found, strict=True):
        for row in rows:
            claims[row.student.id].add((person.row.sheet, *person.ids))

    def student(person: Person, rows: list[Row]) -> Row | bool:
        if len(rows) != 1:
            return bool(rows)
        (row,) = rows
        sheets = [sheet for sheet, *_ in claims[row.student.id]]
        is_shared = len(sheets) > len(set(sheets))
        is_anothers = row.student.on_roster and names.other_than(row, person.name)
        return bool(is_shared or is_anothers or _may_be_a_group(row, person)) or row

    return [student(person, rows) for person, rows in zip(people, found, strict=True)]


def _candidates(book: Gradebook, person: Person, assignments: Sequence[str]) -> list[Row]:
    """The students who have any of a row's ids. One with no such work yields to one with some."""
    # An id whose hand-ins went to someone else may have been a group's, so it is a last resort.
    own = [id for id in person.ids if book.state.unaliased(id) in book.state.students]
    rows = {row.student.id: row for id in own or person.ids if (row := book.find(id))}.values()
    return [row for row in rows if any(row.scores[id].attempts for id in assignments)] or [*rows]


def _may_be_a_group(row: Row, person: Person) -> bool:
    """With no roster, a group's work makes a row under an id that may be some person's too."""
    return (
        is_lms_id(row.student.id)
        and not row.student.on_roster
        and not all(
            it.is_anonymous or same_name(it.label or row.student.name, person.name)
            for it in row.hand_ins
        )
    )

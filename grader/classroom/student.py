"""What a class folder remembers about one student, apart from the result."""

from __future__ import annotations

from msgspec import Struct

from grader.text import Text

FORMAT = 1

Kept = dict[str, str]  # a file's path as handed in -> its stored name, which changes with its bytes


class Attempt(Struct, frozen=True):
    """The files that a student handed in together."""

    files: Kept
    stamp: str = ""  # `lms:position`, which sorts by time within one LMS; empty if unknown
    late: bool = False
    download: str = ""  # a digest of the path that it was read from


class Student(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    id: str
    name: str = ""
    aliases: list[str] = []  # LMS ids, logins and addresses, each of which may once have been `id`
    on_roster: bool | None = None  # None until the class has a roster
    problems: list[Text] = []  # with the download in which the student last appeared
    attempts: list[Attempt] = []  # oldest first; the fields below are worked out from these
    late: list[str] = []  # assignment ids, or file names where no assignment was recognised
    unplaced: list[str] = []  # the last attempt's code, where it holds no assignment
    code: dict[str, list[str]] = {}  # each assignment's stored files, after a second attempt
    files: Kept = {}  # the latest of everything
    files_by_assignment: dict[str, Kept] = {}  # only where they differ from `files`

    @property
    def ids(self) -> list[str]:
        """Every id of this student. Look under all of them for what was saved before linking."""
        return [self.id, *self.aliases]

    def files_for(self, assignment: str) -> Kept:
        """The files that this assignment is graded and marked from."""
        return self.files_by_assignment.get(assignment, self.files)

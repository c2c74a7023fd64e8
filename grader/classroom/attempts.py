"""Works out, from everything a student has handed in, which files each assignment now has."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from grader.classroom.student import Attempt, Kept, Student
from grader.course.model import Assignment, Course
from grader.submission.locate import assignments_named, candidates
from grader.submission.read import Files, is_code, stem
from grader.submission.source import Source, read_sources


class _Claim(NamedTuple):
    """The files of one attempt that hold an assignment, and how many of its functions."""

    files: Kept
    strength: int


def with_attempt(attempts: list[Attempt], new: Attempt) -> list[Attempt]:
    """The new attempt goes last, unless the LMS's stamps put it earlier."""
    from_there = [old for old in attempts if old.download == new.download]
    if new.download and from_there[-1:] == [new]:
        return attempts  # a download that is given again does not undo what came after it
    others = [old for old in attempts if not _is_same(old, new)]
    lms = new.stamp.partition(":")[0]
    for index, old in enumerate(attempts):
        if lms and old.stamp.startswith(f"{lms}:") and old.stamp >= new.stamp:
            return [*others[:index], new, *others[index:]]
    return [*others, new]


def settled(student: Student, course: Course, read: Callable[[Kept], Files]) -> Student:
    """The student with the fields that follow from the attempts worked out."""
    attempts = student.attempts
    if len(attempts) < 2 and not any(attempt.late for attempt in attempts):
        only = attempts[0].files if attempts else {}
        return replace(student, files=only, files_by_assignment={}, code={}, late=[], unplaced=[])
    history = _History(attempts, course, read)
    views = {id: history.files_for(id) for id in history.holder}
    return replace(
        student,
        files=history.latest,
        files_by_assignment={id: view for id, view in views.items() if view != history.latest},
        code={id: history.code(id) for id in history.holder},
        late=history.late(),
        unplaced=history.unplaced(),
    )


def _is_same(old: Attempt, new: Attempt) -> bool:
    return old.stamp == new.stamp and (bool(new.stamp) or old.files == new.files)


class _History:
    def __init__(
        self, attempts: list[Attempt], course: Course, read: Callable[[Kept], Files]
    ) -> None:
        self._attempts = attempts
        self._course = course
        self._claims = [_claims(attempt, course, read) for attempt in attempts]
        self.holder: dict[str, int] = {}  # for each assignment, the attempt that counts
        for index, claims in enumerate(self._claims):
            self.holder |= {id: index for id in claims if self._takes_over(index, id)}
        self.latest: Kept = {}
        for index in range(len(attempts)):
            self.latest = self._overlaid(self.latest, self._side_files(index))
        for id, index in sorted(self.holder.items(), key=lambda pair: pair[1]):
            self.latest |= self._claims[index][id].files

    def files_for(self, id: str) -> Kept:
        """The latest of everything, but with this assignment's own helpers and no rival file.

        So next week's helpers.py, or its copy of a function, cannot change this week's grade.
        """
        own = self.holder[id]
        rivals = {
            file for claims in self._claims if id in claims for file in claims[id].files.items()
        }
        files = dict(file for file in self.latest.items() if file not in rivals)
        for index in (index for index in range(own + 1) if id in self._claims[index]):
            files |= {
                name: stored
                for name, stored in self._side_files(index).items()
                if (id in self._named(name) and index == own)
                or (not self._named(name) and (index == own or not is_code(name)))
            }
        for index in range(own + 1, len(self._attempts)):
            corrections = {
                name: stored
                for name, stored in self._side_files(index).items()
                if not self._claims[index] or (not is_code(name) and id in self._named(name))
            }
            files = self._overlaid(files, corrections) | {
                f"earlier-{index}/{name}": files[name]  # the new report.pdf may be next week's
                for name, stored in corrections.items()
                if files.get(name, stored) != stored and not (is_code(name) or self._named(name))
            }
        return dict(sorted((files | self._claims[own][id].files).items()))

    def code(self, id: str) -> list[str]:
        return sorted(self._claims[self.holder[id]][id].files.values())

    def late(self) -> list[str]:
        late = [id for id in self.holder if self._is_late(self._first_with_this_code(id))]
        if self._attempts[-1].late and not self._claims[-1]:
            late += self._attempts[-1].files
        return sorted(late)

    def unplaced(self) -> list[str]:
        return [] if self._claims[-1] else list(filter(is_code, self._attempts[-1].files))

    def _first_with_this_code(self, id: str) -> int:
        """A file that comes again unchanged, with next week's work, is no later and no sooner."""
        for index, claims in enumerate(self._claims):
            if id in claims and sorted(claims[id].files.values()) == self.code(id):
                return index
        return self.holder[id]

    def _is_late(self, index: int) -> bool:
        """Work that the TA unpacked by hand is as late as the archive that it came in."""
        is_mended = index > 0 and not (self._attempts[index].stamp or self._claims[index - 1])
        return self._attempts[index - is_mended].late

    def _takes_over(self, index: int, id: str) -> bool:
        """A new version of the same work does. New work that borrows a function does not."""
        if id not in self.holder:
            return True
        new, old = self._claims[index], self._claims[self.holder[id]]
        is_new_version = new[id].strength > 0 and new.keys() <= old.keys()
        return is_new_version or new[id].strength >= old[id].strength

    def _side_files(self, index: int) -> Kept:
        """Helpers, written parts and pictures."""
        claimed = {name for claim in self._claims[index].values() for name in claim.files}
        # An untouched starter must not come to stand beside the work of another attempt.
        elsewhere = self.holder.keys() - self._claims[index].keys()
        return {
            name: stored
            for name, stored in self._attempts[index].files.items()
            if name not in claimed and not (is_code(name) and self._named(name) & elsewhere)
        }

    def _overlaid(self, old: Kept, new: Kept) -> Kept:
        """`hw04 final.md` replaces `hw04.md`, as well as a file replacing its namesake."""

        def roles(name: str) -> set[tuple[str, str]]:
            suffix = PurePosixPath(name).suffix.lower()
            return {(id, suffix) for id in self._named(name) if suffix in (".md", ".pdf")}

        taken = {role for name in new for role in roles(name)}
        return {name: old[name] for name in old if not (roles(name) and roles(name) <= taken)} | new

    def _named(self, name: str) -> set[str]:
        return assignments_named(stem(name), self._course)


def _claims(attempt: Attempt, course: Course, read: Callable[[Kept], Files]) -> dict[str, _Claim]:
    code = read({name: stored for name, stored in attempt.files.items() if is_code(name)})
    claims = {}
    for id, sources in candidates(read_sources(code).values(), course).items():
        found = [_strength(source, course.assignments[id], course) for source in sources]
        if strengths := [strength for strength in found if strength is not None]:
            files = {source.file: attempt.files[source.file] for source in sources}
            claims[id] = _Claim(files, max(strengths))
    return claims


def _strength(source: Source, assignment: Assignment, course: Course) -> int | None:
    """None where the file has nothing of the assignment, and is a candidate only by default."""
    named_for = assignments_named(stem(source.file), course)
    if assignment.id in named_for:
        return len(assignment.spec.functions)
    defined = assignment.spec.functions.keys() & source.defined
    if not defined:
        return None
    return 0 if named_for else len(defined)

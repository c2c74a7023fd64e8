"""The one place that decides which of a student's files hold an assignment's work.

The functions that a file defines decide, and its name only breaks ties.
"""

from __future__ import annotations

import ast
import difflib
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from grader.submission.dependencies import Dependencies, files_named
from grader.submission.naming import assignments_named
from grader.submission.read import Files, stem
from grader.submission.source import Source
from grader.submission.task import Task

if TYPE_CHECKING:  # a course brings NumPy with it
    from grader.course.model import Course

MAX_CANDIDATES = 10

_MISSPELT = 0.85  # how alike a name must be to count as an attempt at a function
_MAX_SPELLINGS = 100
_FUNCTION = re.compile(r"^def +(\w{1,60})\b", re.MULTILINE)
_STAR = re.compile(r"import\s*\*|%run|_magic")

_Answers = dict[str, str]  # for each function that a file offers, the file that defines it


class Finder:
    def __init__(
        self, files: Files, sources: dict[str, Source], tasks: dict[str, Task], course: Course
    ) -> None:
        self._files, self._sources, self._tasks, self._course = files, sources, tasks, course
        self._named = {file: assignments_named(stem(file), course) for file in sources}
        self._by_real_name = Dependencies(sources, {}, course.settings.packages)

    def find(self, task: Task, sources: Iterable[Source]) -> list[Source]:
        sources = sorted(sources, key=lambda source: self._rank(task, source))
        answers = {source.file: self.answers(task, source) for source in sources}
        working = [s for s in sources if answers[s.file] and not self._is_borrowed(task, s)]
        # The fuller file first; of two that offer the same, the one that defines more itself.
        working.sort(
            key=lambda s: (-len(answers[s.file]), -[*answers[s.file].values()].count(s.file))
        )
        found: list[Source] = []
        for source in working:
            if not any(answers[source.file].items() <= answers[s.file].items() for s in found):
                found.append(source)
        if len(found) > 1:
            by_code = {self.digest(task, s, self._by_real_name): s for s in reversed(found)}
            found = [source for source in found if source in by_code.values()]
        return found[:MAX_CANDIDATES] or [s for s in sources if self._is_astray(task, s)][:1]

    def _rank(self, task: Task, source: Source) -> tuple[object, ...]:
        file = source.file
        in_its_folder = "/" in file and task.id in assignments_named(file, self._course)
        return task.id not in self._named[file], not in_its_folder, len(file), file

    def answers(self, task: Task, source: Source, seen: tuple[str, ...] = ()) -> _Answers:
        """The task's functions that a file has worked on, or imports from one that has."""
        if source.file in seen or not (self._mentions(task, source) or _STAR.search(source.text)):
            return {}
        answers = {}
        for name in ("*", *task.names):
            for part in source.parts_defining(name):
                if not part.is_import and name in part.binds and task.is_work(part):
                    answers[name] = source.file
                for wanted in part.uses.imports if part.is_import else ():
                    files = self._by_real_name.files_for(source.file, wanted)
                    if files and wanted.name != wanted.bound:
                        answers[name] = source.file  # `from mine import solve as fit_ridge`
                    elif files and len(seen) < 3:
                        other = self.answers(task, self._sources[files[-1]], (*seen, source.file))
                        answers |= {each: other[each] for each in other if name in ("*", each)}
        return answers

    def _mentions(self, task: Task, source: Source) -> bool:
        return any(name in source.text for name in task.names)

    def _defined(self, task: Task, source: Source) -> set[str]:
        """The task's functions that the file itself defines, even if only as stubs."""
        names = task.names if self._mentions(task, source) else ()
        return {
            name for name in names for part in source.parts_defining(name) if not part.is_import
        }

    def _is_borrowed(self, task: Task, source: Source, own: set[str] | None = None) -> bool:
        """Whether the task's functions are in this file only to serve another assignment."""
        named = self._named[source.file]
        if task.id in named:
            return False
        own = self._defined(task, source) if own is None else own
        others = {id: self._defined(t, source) for id, t in self._tasks.items() if t is not task}
        others = {id: names for id, names in others.items() if names}
        for id, names in others.items():  # two assignments may ask for functions of one name
            if own and own <= names and (id in named or own < names):
                return True
        if len(own) > 1 or len(own) == len(task.names):
            return False
        if not own:  # it only imports them
            return bool(others)
        if not others:
            return self._is_helper_of_another(task, source)
        order = [*self._tasks]
        is_last = order.index(task.id) > max(map(order.index, others))
        is_growing = is_last or sum(len(names) > 1 for names in others.values()) > 1
        return not named.isdisjoint(others) or not is_growing

    def _is_helper_of_another(self, task: Task, source: Source) -> bool:
        importers = [
            other
            for other in self._sources.values()
            if stem(source.file) in other.text and not self._named[source.file]
            if source.file in self._by_real_name.imported_by(other.file)
        ]
        return any(
            self._defined(each, other) for other in importers for each in self._tasks.values()
        ) and not any(self._defined(task, other) for other in importers)

    def _is_astray(self, task: Task, source: Source) -> bool:
        """Whether a file with none of the functions is still an attempt, whose report says why."""
        named = self._named[source.file] or assignments_named(source.file, self._course)
        if named and task.id not in named:
            return False
        if source.unreadable:
            return bool(named)
        if not named:
            misspelt = self._misspelt(task, source)
            return bool(misspelt) and not self._is_borrowed(task, source, misspelt)
        parts = [part for part in source.outline.parts if task.is_work(part)]
        if any(self._defined(other, source) for other in self._tasks.values() if other is not task):
            return False
        if self._defined(task, source):  # the starter's functions, all untouched
            return any(isinstance(p.statement, ast.FunctionDef | ast.ClassDef) for p in parts)
        return any(
            not {"*", *task.names}.isdisjoint(part.binds) if part.is_import else part.binds
            for part in parts
        )

    def _misspelt(self, task: Task, source: Source) -> set[str]:
        """The task's functions that nearly share a name with one that nothing else uses."""
        graded = {name for other in self._tasks.values() for name in other.names}
        found = set()
        for name in {*_FUNCTION.findall(source.text)[:_MAX_SPELLINGS]} - graded:
            close = difflib.get_close_matches(name.lower(), task.names, 1, _MISSPELT)
            parts = source.outline.parts if close else []
            is_used = any(name in part.uses.names for part in parts if part.binds)
            if close and not is_used and any(map(task.is_work, source.parts_defining(name))):
                found.add(close[0])
        return found

    def digest(self, task: Task, source: Source, dependencies: Dependencies) -> str:
        parts = dependencies.reach(source.file, task.names).parts
        if not self.answers(task, source):
            return hash_of([source.text or self._files[source.file]])
        data = [
            self._files[file] for file in files_named(parts, self._files) if file != source.file
        ]
        # The order of two statements matters only where they define the same name.
        ordered = sorted(parts, key=lambda part: part.binds or sorted(part.alters))
        # A later section often begins with the same imports again.
        texts = {part.text if part.is_import else part: part.text for part in ordered}
        return hash_of([*texts.values(), *data])


def hash_of(pieces: Iterable[str | bytes]) -> str:
    import hashlib  # a check seldom needs it, and OpenSSL is slow to load

    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(hashlib.sha256(piece.encode() if isinstance(piece, str) else piece).digest())
    return digest.hexdigest()

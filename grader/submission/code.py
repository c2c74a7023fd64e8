"""The one place that decides which of a student's code is which assignment's.

The functions that a file defines decide, and its name only breaks ties.
"""

from __future__ import annotations

import ast
import difflib
import re
import weakref
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from grader.sandbox.wire import Setup
from grader.submission.dependencies import Dependencies, Reach, data_wanted, files_named
from grader.submission.naming import assignments_named
from grader.submission.read import Files, stem
from grader.submission.source import Source, read_sources
from grader.submission.task import Task

if TYPE_CHECKING:  # a course brings NumPy with it
    from grader.course.model import Course

MAX_CANDIDATES = 10

_MISSPELT = 0.85  # how alike a name must be to count as an attempt at a function
_MAX_SPELLINGS = 100
_FUNCTION = re.compile(r"^def +(\w{1,60})\b", re.MULTILINE)
_STAR = re.compile(r"import\s*\*|%run|_magic")

_Answers = dict[str, str]  # for each function that a file offers, the file that defines it


class Layout(NamedTuple):
    """What parsing found in some files, so that another process need not parse them again."""

    candidates: dict[str, list[str]]  # by assignment
    aliases: dict[str, list[str]]


class _Aliases(Mapping[str, list[str]]):
    """Each is worked out when it is first asked for, since that takes parsing its files."""

    def __init__(self, ids: Collection[str], find: Callable[[str], list[str]]) -> None:
        self._ids, self._find = ids, cache(find)

    def __getitem__(self, id: str) -> list[str]:
        if id in self._ids and (files := self._find(id)):
            return files
        raise KeyError(id)

    def __iter__(self) -> Iterator[str]:
        return filter(self._find, self._ids)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class SubmittedCode:
    """A submission's code, by assignment. Nothing is parsed until it is asked about."""

    def __init__(self, files: Files, course: Course, layout: Layout | None = None) -> None:
        """A `layout` must be that of exactly these files."""
        self.files = files
        self.sources = read_sources(files)
        self._course = course
        self._tasks = {id: Task(item) for id, item in course.assignments.items()}
        self._named = {file: assignments_named(stem(file), course) for file in self.sources}
        self._by_real_name = Dependencies(self.sources, {}, course.settings.packages)
        self._found: dict[str, list[Source]] = {}
        # By proxy, or a cycle would keep every student's files in memory until a collection.
        lazy = _Aliases(self._tasks, partial(SubmittedCode._alias, weakref.proxy(self)))
        self._aliases = layout.aliases if layout else lazy
        if layout:
            for id, found in layout.candidates.items():
                self._found[id] = [self.sources[file] for file in found]

    def layout(self, id: str) -> Layout:
        return Layout({id: [source.file for source in self.candidates(id)]}, self.aliases)

    def candidates(self, id: str, among: Collection[str] | None = None) -> list[Source]:
        """The files that hold work on an assignment, likeliest first. Copies count once."""
        if among is not None:
            return self._find(self._tasks[id], [self.sources[file] for file in among])
        if id not in self._found:
            self._found[id] = self._find(self._tasks[id], self.sources.values())
        return self._found[id]

    def begun(self) -> list[str]:
        return [id for id in self._tasks if self.candidates(id)]

    @cached_property
    def aliases(self) -> dict[str, list[str]]:
        """What `import hw04` may mean: files of that name that hold it, or else its candidates."""
        return {**self._aliases}

    def imported_by(self, file: str) -> list[str]:
        """The student's files that `file` imports or may open, directly or not."""
        found = [file]
        for current in found:
            if source := self.sources.get(current):
                named = files_named(source.outline.parts, self.files)
                used = [*self._dependencies.imported_by(current), *named]
                found += [new for new in dict.fromkeys(used) if new not in found]
        return sorted(found[1:])

    def refers_to(self, file: str) -> bool:
        """Whether a string anywhere in the code may mean this file."""
        parts = (part for source in self.sources.values() for part in source.outline.parts)
        return file in files_named(parts, [file, *self.sources])

    def files_of(self, id: str) -> list[str]:
        """All that grading the assignment takes. Follow-through takes its lenders' work too."""
        files = self._with_imports(id)
        for other in self.lenders(id):
            if files.isdisjoint(source.file for source in self.candidates(other)):
                files |= self._with_imports(other)
        return sorted(files)

    def lenders(self, id: str) -> list[str]:
        """The other assignments that it imports, or whose functions it takes from another file."""
        names = set()
        for source in self.candidates(id):
            for part, file in self._reach(id, source).parts.items():
                names |= {it.module for it in part.uses.imports}
                names.update(part.binds if file != source.file else ())
        tasks = (task for task in self._tasks.values() if task.id != id)
        return [task.id for task in tasks if not names.isdisjoint([task.id, *task.names])]

    def functions_of(self, id: str) -> set[str]:
        """The assignment's functions that its candidates offer."""
        return {name for it in self.candidates(id) for name in self._answers(self._tasks[id], it)}

    def imports_itself(self, id: str) -> bool:
        """Whether a file imports the assignment, though it is itself all there is of that."""
        return any(
            wanted.module == id
            and self._dependencies.files_for(source.file, wanted) == [source.file]
            for source in self.candidates(id)
            for part in source.outline.parts
            for wanted in (part.uses.imports if part.is_import else ())
        )

    def missing_imports(self, id: str) -> list[str]:
        """The student's own modules and data that the assignment needs, and that are not here."""
        for source in self.candidates(id)[:1]:
            reach = self._reach(id, source)
            data = (
                path
                for path in sorted(data_wanted(reach.parts))
                if not any(f"/{file}".endswith(f"/{path}") for file in self.files)
                if not any(f"writefile {path}" in it.text for it in self.sources.values())
            )
            return [*reach.missing, *data]
        return []

    def lacking_in(self, id: str, files: Collection[str]) -> list[str]:
        """What these files import and do not find, or are asked for and do not have."""
        found = self.candidates(id) if files else []
        return self._dependencies.lacking(self._reach(id, found[0]), files) if found else []

    def digest(self, id: str) -> str:
        """Changes when the assignment's functions do, or anything that they use; "" for no work."""
        task = self._tasks[id]
        each = {self._digest(task, source, self._dependencies) for source in self.candidates(id)}
        return _hash(sorted(each)) if each else ""

    def setup(
        self, packages: list[str], fixed_inputs: bytes, timeout: float
    ) -> tuple[Files, Setup]:
        """What a student's process needs: the files, and how to load the code in them."""
        texts = {file: source.text for file, source in self.sources.items()}
        cells = {file: [*source.cell_starts] for file, source in self.sources.items()}
        return self.files, Setup(
            b"", cells, self.aliases, [], packages, fixed_inputs, timeout, texts
        )

    @cached_property
    def _dependencies(self) -> Dependencies:
        return Dependencies(self.sources, self._aliases, self._course.settings.packages)

    @cached_property
    def _import_lines(self) -> str:
        lines = (line for source in self.sources.values() for line in source.text.split("\n"))
        return " ".join(it for it in lines if "import" in it or "%run" in it or "_magic" in it)

    def _reach(self, id: str, source: Source) -> Reach:
        return self._dependencies.reach(source.file, self._tasks[id].names)

    def _with_imports(self, id: str) -> set[str]:
        files = [source.file for source in self.candidates(id)]
        return {*files, *(other for file in files for other in self.imported_by(file))}

    def _alias(self, id: str) -> list[str]:
        if id not in self._import_lines:
            return []
        real = [source for source in self.sources.values() if stem(source.file) == id]
        real = [source for source in real if self._answers(self._tasks[id], source)]
        real.sort(key=lambda source: bool(source.cells))
        return [source.file for source in real or self.candidates(id)]

    def _find(self, task: Task, sources: Iterable[Source]) -> list[Source]:
        sources = sorted(sources, key=lambda source: self._rank(task, source))
        answers = {source.file: self._answers(task, source) for source in sources}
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
            by_code = {self._digest(task, s, self._by_real_name): s for s in reversed(found)}
            found = [source for source in found if source in by_code.values()]
        return found[:MAX_CANDIDATES] or [s for s in sources if self._is_astray(task, s)][:1]

    def _rank(self, task: Task, source: Source) -> tuple[object, ...]:
        file = source.file
        in_its_folder = "/" in file and task.id in assignments_named(file, self._course)
        return task.id not in self._named[file], not in_its_folder, len(file), file

    def _answers(self, task: Task, source: Source, seen: tuple[str, ...] = ()) -> _Answers:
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
                        other = self._answers(task, self.sources[files[-1]], (*seen, source.file))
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
            for other in self.sources.values()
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

    def _digest(self, task: Task, source: Source, dependencies: Dependencies) -> str:
        parts = dependencies.reach(source.file, task.names).parts
        if not self._answers(task, source):
            return _hash([source.text or self.files[source.file]])
        data = [self.files[file] for file in files_named(parts, self.files) if file != source.file]
        # The order of two statements matters only where they define the same name.
        ordered = sorted(parts, key=lambda part: part.binds or sorted(part.alters))
        # A later section often begins with the same imports again.
        texts = {part.text if part.is_import else part: part.text for part in ordered}
        return _hash([*texts.values(), *data])


def _hash(pieces: Iterable[str | bytes]) -> str:
    import hashlib  # a check seldom needs it, and OpenSSL is slow to load

    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(hashlib.sha256(piece.encode() if isinstance(piece, str) else piece).digest())
    return digest.hexdigest()

"""A student's code by assignment: its files, and all that they import and open."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from grader.sandbox.wire import Setup
from grader.submission.candidates import Finder, hash_of
from grader.submission.dependencies import Dependencies, Reach, data_wanted, files_named
from grader.submission.read import Files, stem
from grader.submission.source import Source, read_sources
from grader.submission.task import Task

if TYPE_CHECKING:  # a course brings NumPy with it
    from grader.course.model import Course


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
        self._finder = Finder(files, self.sources, self._tasks, course)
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
            return self._finder.find(self._tasks[id], [self.sources[file] for file in among])
        if id not in self._found:
            self._found[id] = self._finder.find(self._tasks[id], self.sources.values())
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
        task = self._tasks[id]
        return {name for it in self.candidates(id) for name in self._finder.answers(task, it)}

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
        each = {self._finder.digest(task, it, self._dependencies) for it in self.candidates(id)}
        return hash_of(sorted(each)) if each else ""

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
        real = [source for source in real if self._finder.answers(self._tasks[id], source)]
        real.sort(key=lambda source: bool(source.cells))
        return [source.file for source in real or self.candidates(id)]

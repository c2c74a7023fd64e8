"""One student's attempts so far, from which a new one takes the files that it lacks."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from grader.course.model import Course
from grader.gradebook.facts import Attempt, Binding, Tree
from grader.gradebook.purpose import Purpose
from grader.ledger.reports import Reports, base_name, digest_of, reports_in
from grader.ledger.store import FileStore
from grader.lms.names import is_only_an_assignment
from grader.submission.code import Layout, SubmittedCode
from grader.submission.dependencies import DATA_SUFFIXES
from grader.submission.naming import assignments_named
from grader.submission.read import is_code, stem
from grader.submission.source import read_source
from grader.submission.written import kind_of
from grader.text import Text

_MAX_IMPORT_DEPTH = 10
_COPY = re.compile(r"( ?\(\d+\)|( -)? (副本|copy))+(?=\.\w+$)")


class Delivery(Struct, frozen=True):
    """One student's hand-ins in one download."""

    trees: dict[int, str]  # by hand-in
    purpose: Purpose
    binding: Binding  # the first hand-in's as recorded, with this student's attempts in them all
    redo: set[str]  # the assignments to work out again
    mends: dict[str, int]  # by assignment, or "" for any: an earlier unreadable hand-in


class Code(Struct, frozen=True):
    """One assignment's code, with all that it imports."""

    tree: Tree = {}
    digest: str = ""
    main: list[str] = []
    missing: list[str] = []
    unreadable: Text | None = None


class Timeline:
    """One student's deliveries so far, oldest first."""

    def __init__(self, student: str, course: Course, files: FileStore, set_: set[str]) -> None:
        self.student = student
        self.course = course
        self.files = files
        self.set_assignments = set_
        self.entries: dict[str, list[Attempt]] = defaultdict(list)  # asides too
        self.deliveries: list[Delivery] = []
        self.report_holders: dict[str, set[str]] = defaultdict(set)  # by stored file
        self.tree = cache(files.tree)

    def append(self, delivery: Delivery, attempts: list[Attempt]) -> None:
        self.deliveries.append(delivery)
        for attempt in attempts:
            self.entries[attempt.assignment].append(attempt)
            for name in attempt.reports:
                self.report_holders[self.tree(attempt.tree)[name]].add(attempt.assignment)

    def latest(self, id: str) -> Attempt | None:
        return next((it for it in reversed(self.entries[id]) if not it.aside), None)

    def joined(self, delivery: Delivery) -> Tree:
        """Where two of its hand-ins have a file of one name, the later one gets a folder."""
        joined: Tree = {}
        for number, tree in delivery.trees.items():
            files = self.tree(tree).items()
            clashes = any(joined.get(name, stored) != stored for name, stored in files)
            joined |= {f"{number}/" * clashes + name: stored for name, stored in files}
        return joined

    def delivered(self) -> Iterator[Tree]:
        """Newest first."""
        return map(self.joined, reversed(self.deliveries))

    def submitted(self, tree: Tree) -> SubmittedCode:
        needed = {name: tree[name] for name in tree if kind_of(name) not in ("picture", "document")}
        return SubmittedCode(self.files.read_all(needed), self.course)

    def layout(self, attempt: Attempt) -> Layout:
        """What grading would find in the attempt's files. It costs little while they are parsed."""
        files = self.files.read_all(self.tree(attempt.tree))
        return SubmittedCode(files, self.course).layout(attempt.assignment)

    def latest_code(self) -> Iterator[SubmittedCode]:
        return (self.submitted(self.code_of(self.latest(id)).tree) for id in [*self.entries])

    def code_of(self, attempt: Attempt | None) -> Code:
        if attempt is None or not attempt.code:
            return Code()
        tree = self.tree(attempt.tree).items()
        own = {
            name: stored for name, stored in tree if is_code(name) or name not in attempt.reports
        }
        return Code(own, attempt.code, attempt.main, attempt.missing, attempt.unreadable)

    def code_so_far(self, id: str) -> Code:
        """The latest attempt's, or else any that was done ahead and came with other work."""
        if (code := self.code_of(self.latest(id))).digest:
            return code
        sent = ((tree, self.submitted(tree)) for tree in self.delivered())
        return next((self.code_in(id, tree, it) for tree, it in sent if it.candidates(id)), code)

    def code_in(self, id: str, tree: Tree, code: SubmittedCode, helpers: bool = True) -> Code:
        """The assignment's code in these files, with what it needs from earlier ones."""
        if (cleared := self._without_impostors(id, tree, code)) != tree:
            tree, code = cleared, self.submitted(cleared)
        given = tree
        earlier = self.code_of(self.latest(id)).tree
        found = {name: earlier[name] for name in earlier if not is_code(name)}
        for _ in range(_MAX_IMPORT_DEPTH):
            missing = code.missing_imports(id)
            for module in (*missing, *(it for it in code.lenders(id) if not self.holds(code, it))):
                found = self._module(module, earlier, helpers) | found
            if found.keys() <= tree.keys():
                break
            tree = {name: self._newer(name, found[name], [given]) for name in found} | tree
            code = self.submitted(tree)
        main = [source.file for source in code.candidates(id)]
        main = [name for name in main if name in given] or main
        own = {name: tree[name] for name in code.files_of(id)}
        unreadable = code.sources[main[0]].unreadable if main else None
        # The student's own copy of an earlier file may have grown since.
        missing += code.lacking_in(id, own.keys() - given.keys())
        return Code(own, code.digest(id)[:20], main, missing, unreadable)

    def holds(self, code: SubmittedCode, id: str) -> bool:
        """Whether these files have work on it that takes the place of what came before.

        That takes the same name or all the same functions. A helper or a plot has neither.
        """
        old, found = self.code_of(self.latest(id)), code.candidates(id)
        if not (found and old.main) or found[0].unreadable:
            return bool(found)
        if any(self._is_in_place_of(id, old, source.file) for source in found):
            return not code.imports_itself(id)
        return code.functions_of(id) >= self.submitted(old.tree).functions_of(id)

    def _is_in_place_of(self, id: str, old: Code, name: str) -> bool:
        if (plain := plain_name(name)) in map(plain_name, old.tree):
            return plain in map(plain_name, old.main)
        is_named = id in assignments_named(stem(name), self.course)
        is_alike = is_named and kind_of(name) == kind_of(old.main[0])
        return is_alike and is_only_an_assignment(stem(name), self.course)

    def attempt(self, id: str, code: Code, reports: Reports, pool: Tree) -> Attempt:
        """`pool` has the bytes of the reports."""
        tree = dict(code.tree)
        kept = {}
        for name, report in reports.items():
            free = name if tree.get(name, pool[name]) == pool[name] else f"earlier/{name}"
            tree[free], kept[free] = pool[name], report
        return Attempt(
            student=self.student,
            assignment=id,
            tree=self.files.add_tree(tree),
            code=code.digest,
            writing=digest_of(kept) if kept else "",
            reports=kept,
            main=code.main,
            missing=code.missing,
            unreadable=code.unreadable,
        )

    def with_missing_found(self, attempt: Attempt) -> Attempt:
        """The attempt with any assignment that it imports, and that has been handed in since."""
        id, old = attempt.assignment, self.code_of(attempt)
        code = self.code_in(id, old.tree, self.submitted(old.tree), helpers=False)
        if code.tree.keys() <= old.tree.keys():
            return attempt
        mended = self.attempt(id, code, attempt.reports, self.tree(attempt.tree))
        return replace(mended, mends=attempt.mends)

    def _without_impostors(self, id: str, tree: Tree, code: SubmittedCode) -> Tree:
        """A `hw04.py` that is only the starter, or is really hw05, must not hide the real one."""
        tree = dict(tree)
        for name in code.files_of(id):
            other = stem(name)
            if other != id and self.entries.get(other) and not code.candidates(other):
                stored = tree.pop(name)
                if code.sources.get(name) in code.candidates(id):
                    names = (it.join(name.rsplit(other, 1)) for it in (id, f"{id}-2"))
                    tree[next((it for it in names if it not in tree), name)] = stored
        return tree

    def _newer(self, helper: str, stored: str, trees: Iterable[Tree]) -> str:
        """Its first version in these trees, unless that lacks its names and so is another file."""
        if not is_code(helper) or stem(helper) in (*self.course.assignments, "__init__"):
            return stored
        for tree in trees:
            same = [name for name in tree if plain_name(name) == plain_name(helper)]
            if helper in same or len(same) == 1:
                new = tree.get(helper) or tree[same[0]]
                has_all = new == stored or self._names(helper, new) >= self._names(helper, stored)
                return new if has_all else stored
        return stored

    def _names(self, name: str, stored: str) -> set[str]:
        parts = read_source(name, self.files.read(stored)).outline.parts
        return {bound for part in parts if not part.is_import for bound in part.binds}

    def _module(self, module: str, earlier: Tree, helpers: bool) -> Tree:
        """The latest files that `import module` could mean. Of a package, the latest of each."""
        id = module.rpartition(".")[2]
        entries = self.entries[id] if id in self.course.assignments else []
        if code := next((it for it in map(self.code_of, reversed(entries)) if it.main), None):
            main, suffix = code.main[0], ".ipynb" if kind_of(code.main[0]) else ".py"
            others = {name: it for name, it in code.tree.items() if name != main}
            latest = {name: self._newer(name, it, self.delivered()) for name, it in others.items()}
            return {module.replace(".", "/") + suffix: code.tree[main], **latest}
        if not (helpers or id in self.course.assignments):
            return {}
        found: Tree = {}
        taken: set[str] = set()
        for tree in (earlier, *self.delivered()):
            places = {place: tree[name] for name in tree if (place := place_of(name, module))}
            found |= {place: it for place, it in places.items() if base_name(place) not in taken}
            taken.update(map(base_name, places))
        return found


def attempt_from(store: FileStore, course: Course, student: str, id: str, tree: Tree) -> Attempt:
    """The attempt that exactly these files make, all of which it keeps."""
    timeline = Timeline(student, course, store, set())
    code = timeline.code_in(id, tree, submitted := timeline.submitted(tree))
    reports = reports_in(store.read_all(tree), course, [id], submitted.refers_to).get(id, {})
    return timeline.attempt(id, replace(code, tree=tree), reports, tree)


def plain_name(name: str) -> str:
    """Without its folder, and without what a browser or a file manager adds to a second copy."""
    return _COPY.sub("", base_name(name))


def place_of(name: str, wanted: str) -> str:
    """Where a file must lie to be the module or data file that is wanted. Empty if it is not."""
    path, (top, *inner) = PurePosixPath(name), wanted.split(".")
    if wanted.endswith(DATA_SUFFIXES) or not is_code(name):
        return wanted if base_name(name) == base_name(wanted) else ""
    if top == stem(name) or top in path.parts[:-1]:
        return name
    return "/".join([top, *inner[:-1], path.name]) if inner[-1:] == [stem(name)] else ""

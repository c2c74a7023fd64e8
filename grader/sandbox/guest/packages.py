"""The allowed packages with their own dependencies, and a gate that hides every other.

The installation's records are read directly: `importlib.metadata` would add a tenth to `check`.
"""

from __future__ import annotations

import contextlib
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

_REQUIRES = re.compile(r"\nRequires-Dist: *([\w.-]+)([^;\n]*;.*)?")
_FIRST_PART = re.compile(r"\n([\w.-]+)")
_NOT_ITS_OWN = {"..", "__pycache__", "grader"}


class Packages(NamedTuple):
    importable: frozenset[str]  # top-level modules that a student may import
    visible: frozenset[str]  # with those that only some platforms' libraries depend on
    paths: frozenset[str]  # the files and folders of all these


@cache
def with_dependencies(allowed: tuple[str, ...]) -> Packages:
    installed = _installed()
    importable, visible, paths = {*allowed}, {*allowed}, set()
    queue = [(record, True) for name in allowed for record in _providing(name, installed)]
    for record, is_always_needed in queue:
        entries = _entries(record)
        modules = {entry.partition(".")[0] for entry in entries}
        visible |= modules
        importable |= modules if is_always_needed else set()
        paths |= {str(record), *(str(record.parent / entry) for entry in entries)}
        for name, condition in _requirements(record):
            needed = installed.get(_normalised(name)), is_always_needed and not condition
            if needed[0] and "extra" not in condition and needed not in queue:
                queue.append((needed[0], needed[1]))
    for name in allowed:  # an editable or hand-copied package has no record of its files
        if spec := PathFinder.find_spec(name):
            paths.update(spec.submodule_search_locations or [str(spec.origin)])
    return Packages(frozenset(importable), frozenset(visible), frozenset(paths))


class Gate:
    """Stands in front of Python's finders, so that no other package seems to be installed."""

    def __init__(self) -> None:
        self._own = with_dependencies(("numpy",))  # arguments are arrays, whatever is allowed
        self.packages = self._own
        self.on_import: Callable[[str], None] = lambda name: None
        self._finders: list[Any] = [*sys.meta_path]
        sys.meta_path[:] = [self]

    def allow(self, names: Sequence[str]) -> None:
        allowed = with_dependencies(tuple(names))
        visible, paths = allowed.visible | self._own.visible, allowed.paths | self._own.paths
        self.packages = allowed._replace(visible=visible, paths=paths)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        is_standard = name in sys.stdlib_module_names or name.startswith("_sysconfig")
        if path is None and not is_standard:
            if name not in self.packages.visible:
                return None
            self.on_import(name)
        found = (finder.find_spec(name, path, target) for finder in self._finders)
        return next(filter(None, found), None)

    def find_distributions(self, *args: Any, **options: Any) -> Iterator[Any]:
        for distribution in PathFinder.find_distributions(*args, **options):
            if str(distribution._path) in self.packages.paths:
                yield distribution

    def invalidate_caches(self) -> None:
        PathFinder.invalidate_caches()


@cache
def _installed() -> dict[str, Path]:
    """The folder that records each distribution, by name."""
    records: dict[str, Path] = {}
    for folder in sys.path:
        with contextlib.suppress(OSError):
            for name in os.listdir(folder):  # noqa: PTH208
                if name.endswith((".dist-info", ".egg-info")):
                    distribution = name.rpartition(".")[0].partition("-")[0]
                    records.setdefault(_normalised(distribution), Path(folder, name))
    return records


def _providing(module: str, installed: dict[str, Path]) -> list[Path]:
    """A module's name is usually its distribution's, but `sklearn` comes from scikit-learn."""
    for records in (filter(None, [installed.get(_normalised(module))]), installed.values()):
        if found := [each for each in records if {module, f"{module}.py"} & _entries(each)]:
            return found
    return []


@cache
def _entries(record: Path) -> set[str]:
    """The files and folders that a distribution put beside its record."""
    listing = _read(record / "RECORD") or _read(record / "top_level.txt")
    return (
        {*_FIRST_PART.findall("\n" + listing)} or {record.name.partition("-")[0]}
    ) - _NOT_ITS_OWN


@cache
def _requirements(record: Path) -> list[tuple[str, str]]:
    """The name of each, and the condition on it."""
    headers = (_read(record / "METADATA") or _read(record / "PKG-INFO")).partition("\n\n")[0]
    unconditional = "\n" + _read(record / "requires.txt").partition("[")[0]  # an egg's
    return _REQUIRES.findall(headers) or [(name, "") for name in _FIRST_PART.findall(unconditional)]


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8", "replace")
    except OSError:
        return ""


def _normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()

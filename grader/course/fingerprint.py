"""Tells whether a stored result would still come out the same under today's course and grader."""

from __future__ import annotations

import hashlib
import re
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from grader.course.model import Assignment, Course
from grader.versions import RULES

_STRING = "|".join(rf"{quote}(?:\\.|[^\\])*?{quote}" for quote in ('"""', "'''", '"', "'"))
# A docstring follows the start of the file or a colon that ends a line.
_DOCSTRING = re.compile(r'(\A|:\n)\s*"""(?:\\.|[^\\])*?"""(?=\n|\Z)', re.DOTALL)
_COMMENT = re.compile(rf"({_STRING})|#[^\n]*", re.DOTALL)
_IMPORT = re.compile(r"^[ \t]*(?:from (\.*)([\w.]*) )?import (\([^)]*\)|.*)", re.MULTILINE)


def fingerprint(course: Course, assignment: Assignment) -> str:
    """Changes with whatever can change a verdict, and not with a title, a hint or a comment."""
    spec, root, folder = assignment.spec, assignment.root, assignment.folder
    checks = [
        replace(check, title=None, cases=[replace(case, expect=None) for case in check.cases])
        for check in spec.checks
    ]
    functions = {
        name: replace(function, examine=None, plot=None)
        for name, function in spec.functions.items()
    }
    typed = spec.arrays, spec.indices, spec.tables
    never_carried = sorted(id for id, one in course.mistakes(assignment).items() if not one.carries)
    data = sorted(path for path in folder.rglob("*") if path.suffix.lower() in (".json", ".csv"))
    modules = [root / "reference" / part / f"{spec.id}.py" for part in ("", "draws", "mistakes")]
    parts = [
        (RULES, sorted(course.settings.packages), never_carried),
        (functions, checks, typed, spec.inputs, spec.aliases),
        [path.read_bytes().splitlines() for path in data],
        _code(root, [*modules, folder / "checks.py", folder / "drivers.py"]),
    ]
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()[:32]


def _code(root: Path, paths: list[Path]) -> list[tuple[str, str]]:
    """These modules and those of the course that they import, directly or not."""
    found: dict[str, str] = {}
    names = [path.relative_to(root).as_posix().removesuffix(".py") for path in paths]
    for name in names:
        if name not in found:
            path = root / f"{name}.py"
            source = path.read_text("utf-8-sig", errors="replace") if path.is_file() else ""
            found[name], imported = _outline(name, source)
            names += imported
    return sorted((name, code) for name, code in found.items() if code)


@cache
def _outline(name: str, source: str) -> tuple[str, list[str]]:
    """A module's code, and the paths of the course's modules that it may import."""
    code, imported = _without_prose(source), []
    for dots, module, names in _IMPORT.findall(code):
        package = name.split("/")[: -len(dots)] if dots else []
        for each in ["", *re.findall(r"[\w.]+", names)]:
            imported.append("/".join([*package, *filter(None, f"{module}.{each}".split("."))]))
    return code, [path for path in imported if path.startswith(("assignments/", "reference/"))]


def _without_prose(source: str) -> str:
    """By pattern, as parsing a whole course would take longer than the rest of `status`."""
    lines = (line.rstrip() for line in _COMMENT.sub(r"\1", source).split("\n"))
    code = _DOCSTRING.sub(r"\1", "\n".join(filter(None, lines)))
    return "\n".join(filter(None, code.split("\n")))

"""Finds a course folder and loads it: from its YAML files or, in the student kit, ready-made."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import msgspec

from grader.course.model import Assignment, Course
from grader.course.spec import Settings, Spec

SETTINGS = "assignments/course.yaml"
STORED_SPECS = "specs.msgpack"  # loading YAML would take a tenth of a student's whole check


def bundled_root() -> Path:
    """An install has the course inside the package; a checkout has it beside the package."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def load_course(root: Path | None = None) -> Course:
    root = (root or bundled_root()).resolve()
    if not (root / STORED_SPECS).is_file():
        from grader.course.validate import read_course

        return read_course(root)
    data = (root / STORED_SPECS).read_bytes()
    settings, specs = msgspec.msgpack.decode(data, type=tuple[Settings, list[Spec]])
    assignments = {spec.id: Assignment(spec, root / "assignments" / spec.id) for spec in specs}
    return Course(root, settings, assignments)


def course_around(folder: Path) -> Path | None:
    """The course that this folder is, or is inside. Nothing of it is read."""
    folder = folder.resolve()
    return next((root for root in (folder, *folder.parents) if (root / SETTINGS).is_file()), None)


def is_same_course(one: Path, other: Path) -> bool:
    """Whether two folders hold the same course, as a clone and a fresh install of it do."""
    if one == other:
        return True
    sizes = _file_sizes(one)
    return sizes == _file_sizes(other) and all(
        (one / name).read_bytes() == (other / name).read_bytes() for name in sizes
    )


def _file_sizes(root: Path) -> dict[Path, int]:
    files = (path for folder in ("assignments", "reference") for path in (root / folder).rglob("*"))
    return {
        path.relative_to(root): path.stat().st_size
        for path in files
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
    }


def encode_specs(course: Course, assignments: Sequence[Assignment]) -> bytes:
    return msgspec.msgpack.encode((course.settings, [item.spec for item in assignments]))

"""Finds a course folder and loads it: from its YAML files or, in the student kit, ready-made."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import msgspec

from grader.course.model import Assignment, Course
from grader.course.spec import Settings, Spec

COURSE_PARTS = ("assignments", "reference")
EXAMPLES = "submissions_example"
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
    assignments = {
        spec.id: Assignment(spec, root / "assignments" / spec.id, settings.packages)
        for spec in specs
    }
    return Course(root, settings, assignments)


def course_around(folder: Path) -> Path | None:
    """The course that this folder is, or is inside. Nothing of it is read."""
    folder = folder.resolve()
    return next((root for root in (folder, *folder.parents) if (root / SETTINGS).is_file()), None)


def first_difference(one: Path, other: Path, parts: Sequence[str] = COURSE_PARTS) -> Path | None:
    """A file in which two courses differ. A clone and a fresh install of it have none."""
    if one == other:
        return None
    ours, theirs = course_files(one, parts), course_files(other, parts)
    changed = (name for name in ours if (one / name).read_bytes() != (other / name).read_bytes())
    return min(set(ours) ^ set(theirs), default=None) or next(changed, None)


def course_files(root: Path, parts: Sequence[str]) -> list[Path]:
    """Relative to the root, and without caches or what editors leave behind."""
    paths = (path for part in parts for path in (root / part).rglob("*") if path.is_file())
    return sorted(
        name
        for name in (path.relative_to(root) for path in paths)
        if not any(step.startswith((".", "__pycache__")) for step in name.parts)
    )


def encode_specs(course: Course, assignments: Sequence[Assignment]) -> bytes:
    return msgspec.msgpack.encode((course.settings, [item.spec for item in assignments]))

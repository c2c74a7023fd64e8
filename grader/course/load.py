"""Finds a course folder and loads it: from its YAML files or, in a wheel or a kit, ready-made."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from grader.course.model import Assignment, Course
from grader.course.spec import Settings, Spec

STORED_SPECS = "specs.msgpack"  # loading YAML would take a tenth of a student's whole check


@cache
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


def encode_specs(course: Course, assignments: Sequence[Assignment]) -> bytes:
    return msgspec.msgpack.encode((course.settings, [item.spec for item in assignments]))

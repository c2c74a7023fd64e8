"""A course as files on disk, which can be found and compared without being loaded."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

COURSE_PARTS = ("assignments", "reference")
EXAMPLES = "submissions_example"
SETTINGS = "assignments/course.yaml"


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

"""The parts that a release is put together from."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path

from grader.course.model import Assignment, Course
from grader.submission.read import Files

_ENGINE = Path(__file__).resolve().parents[1]

# What checking a submission needs; the other dependencies serve `batch` and the pages.
_CHECK_NEEDS = re.compile(
    r"(charset-normalizer|click|matplotlib|msgspec|numpy|plotext|py-landlock|pyseccomp|pyyaml|rich"
    r"|tqdm|watchfiles)(?![\w-])"
)


def engine_files() -> Files:
    """The grader's source, without any course."""
    files = _read(_ENGINE, _ENGINE.rglob("*.py"))
    return {name: data for name, data in files.items() if not name.startswith("bundled/")}


def public_files(course: Course, assignments: Sequence[Assignment]) -> Files:
    """Chosen by name, so that a solution left in an assignment's folder is not handed out."""
    folder = course.root / "assignments"
    paths = [*folder.glob("*.py"), *folder.glob("conventions.*.md")]
    for item in assignments:
        for pattern in ("checks.py", "statement.??.md", "starter.??.py"):
            paths += item.folder.glob(pattern)
        paths += [item.folder / name for name in item.spec.inputs.values() if isinstance(name, str)]
    return _read(course.root, paths)


def staff_files(course: Course) -> Files:
    """The specs, whose comments are not written for students, and the reference."""
    patterns = ("assignments/course.yaml", "assignments/*/spec.yaml", "reference/**/*.py")
    return _read(course.root, (path for each in patterns for path in course.root.glob(each)))


def requirements(course: Course) -> list[str]:
    own = [line for line in metadata.requires("ridge-grader") or [] if _CHECK_NEEDS.match(line)]
    others = [name for name in course.settings.packages if not _CHECK_NEEDS.match(name)]
    providers = metadata.packages_distributions() if others else {}
    return own + [providers.get(name, [name])[0] for name in others]


def template(name: str, **values: str) -> bytes:
    """A file of `templates/`, with each `@key@` filled in."""
    text = (Path(__file__).parent / "templates" / name).read_text("utf-8")
    return re.sub(r"@(\w+)@", lambda match: values[match[1]], text).encode()


def _read(root: Path, paths: Iterable[Path]) -> Files:
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in sorted(paths)}

"""What a class remembers of how it is graded, and the copy of its own course."""

from __future__ import annotations

import shutil
from pathlib import Path

from grader.course.fingerprint import fingerprint
from grader.course.folder import COURSE_PARTS, SETTINGS, course_files
from grader.course.load import load_course
from grader.course.model import Course
from grader.gradebook.facts import Outline, Settings
from grader.ledger.store import digest
from grader.text import Language


def course_of(root: Path, known: Settings | None, given: Path | None) -> tuple[Course, str, str]:
    """The course to grade with, the name of the class's copy of it, and where that is from.

    A course that has changed where it was taken from is taken again. One that has gone from
    there is not missed.
    """
    name, origin = (known.course, known.course_origin) if known else ("", "")
    copy = root / "courses" / name
    if given and given.resolve() != copy.resolve():
        course = load_course(given)
        return course, _name(course.root), str(course.root)
    if not name:
        return load_course(), "", ""
    if (Path(origin) / SETTINGS).is_file():
        present = _name(Path(origin))
        if present != name or not copy.is_dir():
            return load_course(Path(origin)), present, origin
    return load_course(copy), name, origin


def keep_course(root: Path, course: Course, name: str) -> None:
    copy = root / "courses" / name
    if not name or copy.is_dir():
        return
    draft = copy.with_name(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    for file in course_files(course.root, COURSE_PARTS):
        (draft / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(course.root / file, draft / file)
    draft.replace(copy)


def outlines_of(course: Course) -> list[Outline]:
    return [
        Outline(
            id=id,
            title=item.spec.title,
            group=item.spec.group,
            automatic=item.spec.automatic_points,
            rubric=[line.points for line in item.spec.written],
            edition=fingerprint(course, item),
        )
        for id, item in course.assignments.items()
    ]


def settings_for(
    root: Path, given: Path | None, seed: str, language: Language, timeout: float
) -> Settings:
    """The settings of a new class, which gets its copy of the course."""
    course, name, origin = course_of(root, None, given)
    keep_course(root, course, name)
    return Settings(seed, language, timeout, outlines_of(course), name, origin)


def _name(course: Path) -> str:
    files = course_files(course, COURSE_PARTS)
    parts = (f"{file.as_posix()} {digest((course / file).read_bytes())}" for file in files)
    return digest("\n".join(parts).encode(errors="surrogateescape"))[:12]

"""The student kit: a template repository whose grader has an answer key and no solutions.

It holds no file that a student edits, so a newer one can be copied or pulled over their work.
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path

import msgspec

from grader.course.compile import CompiledKey
from grader.course.load import STORED_SPECS, encode_specs
from grader.course.model import Assignment, Course
from grader.course.stored_key import encode_key, key_path
from grader.defaults import PRACTICE_SEEDS
from grader.files import write_atomically
from grader.staff.package import public_files, requirements, student_engine_files, template
from grader.student.installed_kit import KIT_PACKAGE, STAMP, Release, read_release
from grader.submission.read import Files
from grader.submission.written import KIT_README, as_given
from grader.text import LANGUAGES, Language, UserError

_COURSE = KIT_PACKAGE / "bundled"
_LANGUAGE = _COURSE / "language"


def with_released(course: Course, assignments: Sequence[Assignment], out: Path) -> list[Assignment]:
    """These assignments, and those of the course that the kit at `out` already has."""
    ids = {item.id for item in assignments}
    ids |= {path.name for path in (out / _COURSE).glob("assignments/*")}
    return [item for id, item in course.assignments.items() if id in ids]


def kit_language(out: Path) -> Language | None:
    file = out / _LANGUAGE
    text = file.read_text("utf-8").strip() if file.is_file() else ""
    return next((language for language in LANGUAGES if language == text), None)


def write_kit(
    course: Course, assignments: Sequence[Assignment], out: Path, language: Language
) -> list[Path]:
    """Writes a kit, or updates one. Gives the files of someone's work that it found and left."""
    is_kit = (out / KIT_PACKAGE).is_dir()
    if out.exists() and not is_kit and any(path.name != ".git" for path in out.iterdir()):
        raise UserError(
            f"{out} is neither empty nor a kit. Give a new folder.",
            f"{out} 既不是空目录，也不是学生版。请指定一个新目录。",
        )
    assignments = with_released(course, assignments, out)
    files = _package(course, assignments, language)
    release = _release(out, files, assignments)
    files |= _repository(course, assignments, language, release)
    files[(KIT_PACKAGE / STAMP).as_posix()] = msgspec.json.encode(release)
    left = _remove_starters(course, out)
    for name, data in files.items():
        write_atomically(out / name, data)
    for path in sorted((out / KIT_PACKAGE).rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
        elif not path.is_dir() and path.relative_to(out).as_posix() not in files:
            path.unlink()
    return left


def _package(course: Course, assignments: Sequence[Assignment], language: Language) -> Files:
    files = {KIT_PACKAGE / name: data for name, data in student_engine_files().items()}
    files |= {_COURSE / name: data for name, data in public_files(course, assignments).items()}
    files[_COURSE / STORED_SPECS] = encode_specs(course, assignments)
    files[_LANGUAGE] = language.encode()
    for seed in PRACTICE_SEEDS:
        files[key_path(_COURSE, seed)] = encode_key(CompiledKey(seed), assignments)
    return {path.as_posix(): data for path, data in files.items()}


def _release(out: Path, package: Files, assignments: Sequence[Assignment]) -> Release:
    """The stamp stays as it is while the package does, so that nobody installs for nothing."""
    last = read_release(out / KIT_PACKAGE)
    paths = {out / name: data for name, data in package.items()}
    if last and all(path.is_file() and path.read_bytes() == data for path, data in paths.items()):
        return last
    now = int(f"{datetime.now(UTC):%Y%m%d%H%M%S}")
    number = max(now, last.number + 1) if last else now
    return Release(number=number, assignments=[item.id for item in assignments])


def _remove_starters(course: Course, out: Path) -> list[Path]:
    """The first kits held a starter for each assignment. One that was worked in stays."""
    shipped = (out / _COURSE).glob("assignments/*/starter.*.py")
    starters = {path.read_text("utf-8-sig").strip() for path in shipped}
    left = []
    for id, item in course.assignments.items():
        if (path := out / f"{id}.py").is_file():
            if path.read_text("utf-8-sig", "replace").strip() in {*starters, *item.starters}:
                path.unlink()
            else:
                left.append(path)
    return left


def _repository(
    course: Course, assignments: Sequence[Assignment], language: Language, release: Release
) -> Files:
    needed = requirements(course, public_files(course, assignments))
    values = {
        "first": assignments[0].id,
        "last_seed": str(PRACTICE_SEEDS[-1]),
        "version": f"{metadata.version('ridge-grader')}+kit.{release.number}",
        "dependencies": "".join(f"    {line!r},\n" for line in needed),
    }
    readmes = (
        template(f"kit-README.{each}.md", **values, title=course.settings.title[each])
        for each in dict.fromkeys([language, *LANGUAGES])
    )
    files = {
        "README.md": f"{KIT_README}\n\n".encode() + b"\n---\n\n".join(readmes),
        "pyproject.toml": template("kit-pyproject.toml", **values),
        ".github/workflows/check.yml": template("kit-workflow.yml", **values),
        ".gitignore": b"__pycache__/\n.venv/\n.ipynb_checkpoints/\n.*.lock\n",
    }
    for each in LANGUAGES:
        texts = {item.id: item.statement(each) for item in assignments}
        for name, text in (texts | {"conventions": course.conventions(each)}).items():
            if text:
                files[f"statements/{name}.{each}.md"] = f"{as_given(text)}\n".encode()
    return files

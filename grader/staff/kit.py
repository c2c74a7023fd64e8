"""The student kit: a template repository whose grader has an answer key and no solutions."""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from grader.course.compile import CompiledKey
from grader.course.load import STORED_SPECS, encode_specs
from grader.course.model import Assignment, Course
from grader.course.stored_key import encode_key, key_path
from grader.defaults import PRACTICE_SEEDS
from grader.files import write_atomically
from grader.staff.package import engine_files, public_files, requirements, template
from grader.submission.read import Files
from grader.text import Language, UserError

# Hidden, so that `grader check .` does not take the grader's files for the student's.
_HOME = ".grader"
_STAFF_CODE = re.compile(r"(classroom|lms|marking|pages|staff)/|cli/(classroom|marking|staff)\.")


def write_kit(
    course: Course, assignments: Sequence[Assignment], out: Path, language: Language
) -> None:
    """Over an earlier kit, a file that someone has worked in is kept."""
    is_kit = (out / _HOME).is_dir()
    if out.exists() and not is_kit and any(path.name != ".git" for path in out.iterdir()):
        raise UserError(
            f"{out} is neither empty nor a kit. Give a new folder.",
            f"{out} 既不是空目录，也不是学生版。请指定一个新目录。",
        )
    files = dict(_grader(course, assignments)) | _repository(course, assignments, language)
    old_starters = {path.read_text("utf-8-sig") for path in (out / _HOME).rglob("starter.*.py")}
    for item in assignments:
        path = out / f"{item.id}.py"
        is_free = not path.exists() or path.read_text("utf-8", "replace") in old_starters
        if is_free and (item.spec.group != "practice" or len(assignments) == 1):
            files[path.name] = item.starter(language).encode()
    if is_kit:
        shutil.rmtree(out / _HOME)
    for name, data in files.items():
        write_atomically(out / name, data)


def _grader(course: Course, assignments: Sequence[Assignment]) -> Iterator[tuple[str, bytes]]:
    package = Path(_HOME, "grader")
    for name, data in engine_files().items():
        if not _STAFF_CODE.match(name):
            yield str(package / name), data
    for name, data in public_files(course, assignments).items():
        yield str(package / "bundled" / name), data
    yield str(package / "bundled" / STORED_SPECS), encode_specs(course, assignments)
    for seed in PRACTICE_SEEDS:
        yield str(key_path(package / "bundled", seed)), encode_key(CompiledKey(seed), assignments)


def _repository(course: Course, assignments: Sequence[Assignment], language: Language) -> Files:
    values = {
        "title_en": course.settings.title["en"],
        "title_zh": course.settings.title["zh"],
        "first": assignments[0].id,
        "last_seed": str(PRACTICE_SEEDS[-1]),
        "language": language,
        "version": metadata.version("ridge-grader"),
        "dependencies": "".join(f"    {line!r},\n" for line in requirements(course)),
    }
    files = {
        "README.md": template("kit-README.md", **values),
        "pyproject.toml": template("kit-pyproject.toml", **values),
        ".github/workflows/check.yml": template("kit-workflow.yml", **values),
        ".gitignore": b"__pycache__/\n.venv/\n.ipynb_checkpoints/\n",
    }
    for path in course.root.glob("assignments/conventions.*.md"):
        files[f"statements/{path.name}"] = path.read_bytes()
    for item in assignments:
        for each in ("en", "zh"):
            files[f"statements/{item.id}.{each}.md"] = item.statement(each).encode()
    return files

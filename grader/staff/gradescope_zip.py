"""The Gradescope autograder: a zip with the grader, the course and a secret seed."""

from __future__ import annotations

import io
import secrets
import zipfile
from collections.abc import Sequence
from pathlib import Path

import msgspec

from grader.course.model import Course
from grader.files import write_atomically
from grader.staff.gradescope_run import Settings
from grader.staff.package import engine_files, public_files, requirements, staff_files, template
from grader.text import Language

_SCRIPTS = ("setup.sh", "run_autograder")


def write_gradescope_zip(
    course: Course, only: Sequence[str], out: Path, timeout: float, language: Language
) -> Path:
    """`out` is the zip, or the folder to put `autograder.zip` in."""
    graded = [item.id for item in course.select(only) if only or item.spec.group != "practice"]
    settings = Settings(graded, secrets.token_hex(16), timeout, language)
    whole_course = public_files(course, course.select()) | staff_files(course)
    files = {
        **{name: template(name) for name in _SCRIPTS},
        "settings.json": msgspec.json.encode(settings),
        "requirements.txt": "\n".join([*requirements(course, whole_course), ""]).encode(),
        **{f"grader/{name}": data for name, data in engine_files().items()},
        **{f"course/{name}": data for name, data in whole_course.items()},
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or the modes would be ignored
            entry.external_attr = (0o100755 if name in _SCRIPTS else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    path = out if out.suffix.lower() == ".zip" else out / "autograder.zip"
    write_atomically(path, buffer.getvalue())
    return path

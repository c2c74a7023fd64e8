"""What `run_autograder` runs on Gradescope: grades the one submission, with hidden inputs."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import Any

import msgspec

from grader.course.compile import CompiledKey
from grader.course.load import load_course
from grader.course.model import Course
from grader.files import write_atomically
from grader.judge.grade import Grader
from grader.report.record import with_messages
from grader.results import GROUP_TITLES, AssignmentResult, Result, total, totals_by_group
from grader.sandbox.confinement import why_unavailable
from grader.sandbox.host.launcher import Launcher
from grader.submission.read import Files, read_folder
from grader.text import Language, UserError, printable

_NOBODY = 65534


class Settings(msgspec.Struct, frozen=True):
    assignments: list[str]
    seed: str  # in hexadecimal
    timeout: float
    language: Language


def run(root: Path) -> None:
    """A fault of ours leaves no results.json, which Gradescope shows as its failure, not a zero."""
    source, results = root / "source", root / "results"
    settings = msgspec.json.decode((source / "settings.json").read_bytes(), type=Settings)
    results.mkdir(exist_ok=True)
    user = None
    if gap := why_unavailable():
        if os.geteuid() != 0:
            raise UserError(f"Cannot confine the submission ({gap.en}). Run this as root.")
        user = _NOBODY
        for path in root.iterdir():
            if path.name not in ("venv", "python"):
                path.chmod(0o700)
    try:
        files = read_folder(root / "submission")
    except UserError as error:
        report = {"score": 0, "output": error.text[settings.language], "output_format": "text"}
    else:
        graded = _grade(files, load_course(source / "course"), settings, user)
        report = _report(Result(student="", assignments=graded), settings.language)
    write_atomically(results / "results.json", msgspec.json.encode(report))


def _grade(
    files: Files, course: Course, settings: Settings, user: int | None
) -> list[AssignmentResult]:
    """Where the machine fails twice there is no score, and staff can run the autograder again."""
    key = CompiledKey(int(settings.seed, 16))
    for _ in range(2):
        with Launcher(user) as launcher:
            grader = Grader(course, key, launcher, settings.timeout, hidden=True)
            graded = grader.grade(files, course.select(settings.assignments))
        if not (failures := [item.no_verdict for item in graded if item.no_verdict]):
            return graded
    raise UserError(failures[0].en, failures[0].zh)


def _report(result: Result, language: Language) -> dict[str, Any]:
    lines = [
        f"{GROUP_TITLES[group][language]}: {points.earned:g} / {points.possible:g}"
        for group, points in totals_by_group(result.assignments).items()
    ]
    for note in dict.fromkeys(note for item in result.assignments for note in item.notes):
        lines.append(f"{note.place.label[language] if note.place else ''}  {note.text[language]}")
    tests = [
        {
            "name": f"{assignment.id} {check.id}: {check.function}",
            "score": check.earned,
            "max_score": check.possible,
            "status": "passed" if check.status == "passed" else "failed",
            "output": check.message,
        }
        for assignment in with_messages(result, language).assignments
        for check in assignment.checks
    ]
    return {
        "score": total(result.assignments).earned,
        "output": printable("\n".join(lines)),
        # Left unset, Gradescope would render a student's text as HTML.
        **dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text"),
        "stdout_visibility": "hidden",
        "extra_data": {"confined": all(item.confined for item in result.assignments if item.file)},
        "tests": tests,
    }


if __name__ == "__main__":
    try:
        run(Path(sys.argv[1]))
    except UserError as error:
        sys.exit(str(error))

"""The parts that a release is put together from."""

from __future__ import annotations

import ast
import os
import re
import sys
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path

from grader.course.folder import COURSE_PARTS, SETTINGS, course_files
from grader.course.model import Assignment, Course
from grader.submission.read import Files
from grader.text import LANGUAGES

_ENGINE = Path(__file__).resolve().parents[1]
_PUBLIC_CODE = ("checks.py", "drivers.py", "examine.py")

# What checking a submission needs; the other dependencies serve `batch` and the pages.
_CHECK_NEEDS = re.compile(
    r"(charset-normalizer|click|filelock|markdown-it-py|matplotlib|msgspec|numpy|plotext"
    r"|pyseccomp|pyyaml|rich|tqdm|watchfiles)(?![\w-])"
)

# Listed, and not left out, so that new staff code cannot reach a kit unnoticed.
_FOR_STUDENTS = re.compile(
    r"\w+\.py|(report|sandbox|student|submission|values)/.*"
    r"|course/(?!worked_answers).*|judge/(?!reference).*"
    r"|cli/(__init__|start|commands|options|which_course|show|init|check|watch|pack|progress)\.py"
)


def engine_files() -> Files:
    """The grader's source, without any course."""
    files = _read(_ENGINE, _ENGINE.rglob("*.py"))
    return {name: data for name, data in files.items() if not name.startswith("bundled/")}


def student_engine_files() -> Files:
    return {name: data for name, data in engine_files().items() if _FOR_STUDENTS.fullmatch(name)}


def public_files(course: Course, assignments: Sequence[Assignment]) -> Files:
    """Chosen by name, so that a solution left in an assignment's folder is not handed out."""
    paths = [*course.root.glob("assignments/*.py")]
    texts = {}
    for item in assignments:
        paths += [path for name in _PUBLIC_CODE for path in item.folder.glob(name)]
        paths += [item.folder / name for name in _input_files(item)]
    for language in LANGUAGES:
        texts[f"assignments/conventions.{language}.md"] = course.conventions(language)
        for item in assignments:
            texts[f"assignments/{item.id}/statement.{language}.md"] = item.statement(language)
            if item.spec.functions:
                texts[f"assignments/{item.id}/starter.{language}.py"] = item.starter(language)
    return _read(course.root, paths) | {name: text.encode() for name, text in texts.items() if text}


def staff_files(course: Course) -> Files:
    """The specs, whose comments are not written for students, and the reference with its data."""
    paths = [course.root / SETTINGS, *course.root.glob("assignments/*/spec.yaml")]
    paths += [course.root / name for name in course_files(course.root, ["reference"])]
    files = _read(course.root, paths)
    return {name: data for name, data in files.items() if not name.startswith("reference/written/")}


def _input_files(assignment: Assignment) -> set[str]:
    """The JSON and CSV files that its spec names."""
    spec = assignment.spec
    arguments = [*assignment.given_inputs.values()]
    arguments += [case.overrides for check in spec.checks for case in check.cases]
    values = [value for each in arguments for value in each.values()]
    tables = {
        value for value in values if isinstance(value, str) and value.lower().endswith(".csv")
    }
    files = {given for given in spec.inputs.values() if isinstance(given, str)}
    return files | {name for name in tables if (assignment.folder / name).is_file()}


def requirements(course: Course, files: Files) -> list[str]:
    """What to install: the needs of `check`, the allowed packages, and what these files import."""
    own = [line for line in metadata.requires("ridge-grader") or [] if _CHECK_NEEDS.match(line)]
    trees = [ast.parse(data) for name, data in files.items() if name.endswith(".py")]
    imported = imported_packages(node for tree in trees for node in ast.walk(tree))
    providers = metadata.packages_distributions()
    # A name that nothing here provides is no package of the course's, and must not be fetched.
    wanted = {*course.settings.packages, *imported & providers.keys()} - course.assignments.keys()
    names = {providers.get(name, [name])[0] for name in wanted}
    return own + sorted(name for name in names if not _CHECK_NEEDS.match(name.lower()))


def imported_packages(nodes: Iterable[ast.AST]) -> set[str]:
    """Those that these statements import, apart from Python's, the grader's and the course's."""
    modules = []
    for node in nodes:
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.append(node.module)
    packages = {module.partition(".")[0] for module in modules}
    return packages - {*sys.stdlib_module_names, *COURSE_PARTS, "grader"}


def template(name: str, **values: str) -> bytes:
    """A file of `templates/`, with each `@key@` filled in."""
    text = (Path(__file__).parent / "templates" / name).read_text("utf-8")
    return re.sub(r"@(\w+)@", lambda match: values[match[1]], text).encode()


def _read(root: Path, paths: Iterable[Path]) -> Files:
    names = {os.path.relpath(path, root): path for path in sorted(paths)}  # without any `..`
    return {Path(name).as_posix(): path.read_bytes() for name, path in names.items()}

"""Reads a course from its YAML files. Whatever is wrong is reported with its file and line."""

from __future__ import annotations

import builtins
from collections.abc import Iterator
from pathlib import Path

import msgspec
import numpy as np

from grader.course.model import Assignment, Course
from grader.course.spec import Settings, Spec
from grader.course.yaml_file import error_at, read_yaml
from grader.text import UserError


def read_course(root: Path) -> Course:
    settings_file = root / "assignments" / "course.yaml"
    spec_files = sorted(root.glob("assignments/*/spec.yaml"))
    if not settings_file.is_file() or not spec_files:
        raise UserError(
            f"{root} is not a course. Give the folder that holds assignments/course.yaml "
            "and assignments/<id>/spec.yaml.",
            f"{root} 不是课程目录。请指定含有 assignments/course.yaml "
            "和 assignments/<id>/spec.yaml 的目录。",
        )
    settings = read_yaml(settings_file, Settings)
    assignments = {path.parent.name: _load_assignment(path, settings) for path in spec_files}
    return Course(root, settings, assignments)


def _load_assignment(path: Path, settings: Settings) -> Assignment:
    spec = read_yaml(path, Spec)
    checks = list(spec.checks)
    for index in range(1, len(checks)):
        above, check = checks[index - 1 : index + 1]
        if not (check.cases or check.draw) and above.function == check.function:
            checks[index] = msgspec.structs.replace(check, cases=above.cases, draw=above.draw)
    assignment = Assignment(msgspec.structs.replace(spec, checks=checks), path.parent)
    for steps, problem in _loose_ends(assignment, settings):
        raise error_at(path, steps, problem)
    return assignment


def _loose_ends(
    assignment: Assignment, settings: Settings
) -> Iterator[tuple[list[str | int], str]]:
    """Names in a spec that lead nowhere."""
    spec = assignment.spec
    if spec.id != assignment.folder.name:
        yield ["id"], f"the id must be the folder's name, `{assignment.folder.name}`"
    for topic in set(spec.topics) - set(settings.topics):
        yield ["topics"], f"course.yaml has no topic `{topic}`"
    try:
        inputs = assignment.inputs
    except (OSError, TypeError, ValueError, msgspec.DecodeError) as error:
        yield ["inputs"], f"an input cannot be read, or is not an array ({error})"
        return
    for index, check in enumerate(spec.checks):
        at: list[str | int] = ["checks", index]
        if check.id in (earlier.id for earlier in spec.checks[:index]):
            yield at, f"the check id `{check.id}` is repeated"
        for name in {check.function, check.needs or check.function} - set(spec.functions):
            yield at, f"`{name}` is not listed under `functions`"
        function = spec.functions[check.function]
        if function.open and not check.property:
            yield at, "an open function needs a `property` to judge it"
        if function.args and not check.cases:
            yield at, "this check needs at least one case"
        for number, case in enumerate(check.cases):
            here = [*at, "cases", number]
            if case.inputs and case.inputs not in spec.inputs:
                yield here, f"`{case.inputs}` is not listed under `inputs`"
            for name in set(case.exceptions) - {*dir(builtins), *dir(np.linalg)}:
                yield here, f"`{name}` is not an exception of Python or NumPy"
            given = {*inputs.get(case.inputs or "", {}), *case.overrides}
            for name in set(case.overrides) - set(function.args):
                yield here, f"`{check.function}` has no argument `{name}`"
            for name in set(function.args) - given:
                yield here, f"this case gives no `{name}`"
            try:
                assignment.typed(case.overrides)
            except (TypeError, ValueError) as error:
                yield here, f"an argument listed in `arrays` or `indices` is not an array ({error})"

"""Reads a course from its YAML files. Whatever is wrong is reported with its file and line."""

from __future__ import annotations

import builtins
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from grader.course.folder import SETTINGS
from grader.course.model import Arguments, Assignment, Course
from grader.course.shorthand import complete
from grader.course.spec import CaseSpec, Check, Settings, Spec
from grader.course.yaml_file import Steps, error_at, read_yaml
from grader.text import UserError

_Problems = Iterator[tuple[Steps, str]]

_EXCEPTIONS = {*dir(builtins), "LinAlgError"}


def read_course(root: Path) -> Course:
    if not (root / SETTINGS).is_file():
        raise UserError(
            f"{root} is not a course. Give the folder that holds {SETTINGS}, "
            "or make one with `grader new course`.",
            f"{root} 不是课程目录。请指定含有 {SETTINGS} 的目录，或用 `grader new course` 新建。",
        )
    settings = read_yaml(root / SETTINGS, Settings)
    for id, mistake in settings.mistakes.items():
        if mistake.topic and mistake.topic not in settings.topics:
            problem = f"`{mistake.topic}` is not listed under `topics`"
            raise error_at(root / SETTINGS, ["mistakes", id, "topic"], problem)
    paths = sorted(root.glob("assignments/*/spec.yaml"))
    return Course(root, settings, {path.parent.name: _assignment(path, settings) for path in paths})


def _assignment(path: Path, settings: Settings) -> Assignment:
    spec = read_yaml(path, Spec, partial(complete, folder=path.parent))
    checks = list(spec.checks)
    for index in range(1, len(checks)):
        above, check = checks[index - 1 : index + 1]
        if not (check.cases or check.draw) and above.function == check.function:
            checks[index] = msgspec.structs.replace(check, cases=above.cases, draw=above.draw)
    spec = msgspec.structs.replace(spec, checks=checks)
    assignment = Assignment(spec, path.parent, settings.packages)
    for steps, problem in _loose_ends(assignment, settings):
        raise error_at(path, steps, problem)
    return assignment


def _loose_ends(assignment: Assignment, settings: Settings) -> _Problems:
    """Names in a spec that lead nowhere. Only the first is asked for."""
    spec = assignment.spec
    if spec.id != assignment.folder.name:
        yield ["id"], f"the id must be the folder's name, `{assignment.folder.name}`"
    if not (spec.checks or spec.written):
        yield ["checks"], "an assignment needs `checks`, `written` or both"
    for index, line in enumerate(spec.written):
        if not line.text.en:
            yield ["written", index], "a rubric line needs `en` or `zh`"
    for topic in set(spec.topics) - set(settings.topics):
        yield ["topics"], f"course.yaml has no topic `{topic}`"
    for id, mistake in spec.mistakes.items():
        if mistake.topic and mistake.topic not in settings.topics:
            yield ["mistakes", id, "topic"], f"course.yaml has no topic `{mistake.topic}`"
    if spec.tables and "pandas" not in settings.packages:
        yield ["tables"], "tables arrive as DataFrames, so add pandas to course.yaml's `packages`"
    for name, function in spec.functions.items():
        if function.driver and not assignment.names[name]:
            problem = f"drivers.py has no `{function.driver}(work, …)` that uses `work.<name>`"
            yield ["functions", name], problem
    try:
        inputs = assignment.given_inputs
    except (OSError, msgspec.DecodeError) as error:
        yield ["inputs"], f"an input cannot be read ({error})"
        return
    for name, arguments in inputs.items():
        yield from _bad_values(assignment, arguments, ["inputs", name])
    for index, check in enumerate(spec.checks):
        if check.id in (earlier.id for earlier in spec.checks[:index]):
            yield ["checks", index], f"the check id `{check.id}` is repeated; give each its own"
        yield from _in_check(assignment, check, ["checks", index])


def _in_check(assignment: Assignment, check: Check, at: Steps) -> _Problems:
    functions = assignment.spec.functions
    for name in {check.function, check.needs or check.function} - set(functions):
        yield at, f"`{name}` is not listed under `functions`, nor in reference/{assignment.id}.py"
    if functions[check.function].open and not check.property:
        yield at, "an open function needs a `property` to judge it"
    if functions[check.function].args and not check.cases:
        yield at, "this check needs at least one case"
    for number, case in enumerate(check.cases):
        yield from _in_case(assignment, check.function, case, [*at, "cases", number])


def _in_case(assignment: Assignment, function: str, case: CaseSpec, at: Steps) -> _Problems:
    given = {*assignment.given_inputs.get(case.inputs or "", {}), *case.overrides}
    args = assignment.spec.functions[function].passed(given)
    if case.inputs and case.inputs not in assignment.spec.inputs:
        yield at, f"`{case.inputs}` is not listed under `inputs`"
    for name in set(case.exceptions) - _EXCEPTIONS:
        yield at, f"`{name}` is not an exception of Python or NumPy"
    for name in set(case.overrides) - set(args):
        yield at, f"`{function}` has no argument `{name}` that can be passed by position"
    for name in (name for name in args if name not in given):
        yield at, f"this case gives no `{name}`, and the call passes {', '.join(args)} by position"
    yield from _bad_values(assignment, case.overrides, at)


def _bad_values(assignment: Assignment, arguments: Arguments, at: Steps) -> _Problems:
    spec = assignment.spec
    for name, value in arguments.items():
        is_array = name in spec.arrays or name in spec.indices
        if isinstance(value, str) and value.lower().endswith(".csv"):
            if is_array or name in spec.tables:
                if not (assignment.folder / value).is_file():
                    yield at, f"there is no file `{value}` beside this spec"
            elif value in (path.name for path in assignment.folder.iterdir()):
                yield at, f"`{value}` is read only if `{name}` is listed under `tables` or `arrays`"
        elif is_array and not _is_array(value):
            yield at, f"`{name}` is not an array of numbers, with rows of equal length"


def _is_array(value: Any) -> bool:
    """Decided without NumPy, so that a TA's commands start sooner. A record holds arrays."""
    if isinstance(value, dict):
        return all(map(_is_array, value.values()))
    level = [value]
    while level and all(isinstance(item, list) and len(item) == len(level[0]) for item in level):
        level = [item for items in level for item in items]
    return all(item is None or isinstance(item, int | float) for item in level)

"""Finds a course folder and loads its specs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from grader.course.spec import Mistake, Settings, Spec
from grader.course.yaml_file import error_at, read_yaml
from grader.text import Language, UserError, listed

Arguments = dict[str, Any]


@dataclass(frozen=True)
class Assignment:
    spec: Spec
    folder: Path

    @property
    def id(self) -> str:
        return self.spec.id

    @cached_property
    def inputs(self) -> dict[str, Arguments]:
        return {name: self.typed(self._read(given)) for name, given in self.spec.inputs.items()}

    @cached_property
    def starters(self) -> list[str]:
        return [path.read_text("utf-8-sig").strip() for path in self.folder.glob("starter.*.py")]

    def statement(self, language: Language) -> str:
        return read_translation(self.folder, "statement.{}.md", language)

    def starter(self, language: Language) -> str:
        return read_translation(self.folder, "starter.{}.py", language)

    def typed(self, arguments: Arguments) -> Arguments:
        """The arguments as a student's function receives them."""
        types = dict.fromkeys(self.spec.arrays, float) | dict.fromkeys(self.spec.indices, int)
        try:
            return {name: _as_arrays(value, types.get(name)) for name, value in arguments.items()}
        except (TypeError, ValueError) as error:
            problem = f"an input listed in `arrays` or `indices` is not an array ({error})"
            raise error_at(self.folder / "spec.yaml", ["inputs"], problem) from None

    def _read(self, given: Arguments | str) -> Arguments:
        if not isinstance(given, str):
            return given
        try:
            return msgspec.json.decode((self.folder / given).read_bytes(), type=Arguments)
        except (OSError, msgspec.DecodeError) as error:
            raise error_at(self.folder / "spec.yaml", ["inputs"], f"{given}: {error}") from None


@dataclass(frozen=True)
class Course:
    root: Path
    settings: Settings
    assignments: dict[str, Assignment]

    def select(self, ids: Sequence[str] = ()) -> list[Assignment]:
        """The named assignments in course order, or all. `HW4` names `hw04`."""
        known = {_unpadded(id): id for id in self.assignments}
        for id in ids:
            if _unpadded(id) not in known:
                names = listed(self.assignments)
                raise UserError(
                    f"There is no assignment {id!r}. Choose from {names.en}.",
                    f"没有名为 {id!r} 的作业。可选：{names.zh}。",
                )
        chosen = {known[_unpadded(id)] for id in ids}
        return [item for id, item in self.assignments.items() if id in chosen or not ids]

    def mistakes(self, assignment: Assignment) -> dict[str, Mistake]:
        return self.settings.mistakes | assignment.spec.mistakes

    def fixed_inputs(self) -> dict[str, dict[str, Arguments]]:
        return {id: assignment.inputs for id, assignment in self.assignments.items()}


def bundled_root() -> Path:
    """An install has the course inside the package; a checkout has it beside the package."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def load_course(root: Path | None = None) -> Course:
    root = (root or bundled_root()).resolve()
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


def read_translation(folder: Path, pattern: str, language: Language) -> str:
    for candidate in (language, "en"):
        if (path := folder / pattern.format(candidate)).is_file():
            return path.read_text(encoding="utf-8-sig")
    raise UserError(f"{path} is missing. Add it to the course.", f"缺少 {path}，请补入课程。")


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
            given = {*assignment.inputs.get(case.inputs or "", {}), *case.overrides}
            for name in set(case.overrides) - set(function.args):
                yield here, f"`{check.function}` has no argument `{name}`"
            for name in set(function.args) - given:
                yield here, f"this case gives no `{name}`"


def _as_arrays(value: Any, dtype: type | None) -> Any:
    if dtype is None or value is None:
        return value
    if isinstance(value, dict):
        return {name: _as_arrays(part, dtype) for name, part in value.items()}
    return np.array(value, dtype=np.float64 if dtype is float else np.int64)


def _unpadded(id: str) -> str:
    return re.sub(r"(?<!\d)0+(?=\d)", "", id.strip().lower())

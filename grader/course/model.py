"""A loaded course and its assignments."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from grader.course.spec import Mistake, Settings, Spec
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
    def root(self) -> Path:
        """The course's folder."""
        return self.folder.parents[1]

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
        return {name: _as_arrays(value, types.get(name)) for name, value in arguments.items()}

    def _read(self, given: Arguments | str) -> Arguments:
        if isinstance(given, str):
            return msgspec.json.decode((self.folder / given).read_bytes(), type=Arguments)
        return given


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


def read_translation(folder: Path, pattern: str, language: Language) -> str:
    for candidate in (language, "en"):
        if (path := folder / pattern.format(candidate)).is_file():
            return path.read_text(encoding="utf-8-sig")
    raise UserError(f"{path} is missing. Add it to the course.", f"缺少 {path}，请补入课程。")


def _as_arrays(value: Any, dtype: type | None) -> Any:
    if dtype is None or value is None:
        return value
    if isinstance(value, dict):
        return {name: _as_arrays(part, dtype) for name, part in value.items()}
    return np.array(value, dtype=np.float64 if dtype is float else np.int64)


def _unpadded(id: str) -> str:
    return re.sub(r"(?<!\d)0+(?=\d)", "", id.strip().lower())

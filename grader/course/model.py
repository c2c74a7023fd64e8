"""A loaded course and its assignments."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from grader.course.csv_inputs import read_array, read_frame
from grader.course.handouts import filled, find_translation, read_text, read_translation
from grader.course.outline import derived_starter, used_by_driver
from grader.course.spec import Mistake, Settings, Spec
from grader.text import LANGUAGES, Language, UserError, listed
from grader.values.tables import to_frame

Arguments = dict[str, Any]


class Assignment(Struct, frozen=True, dict=True):
    spec: Spec
    folder: Path
    packages: Sequence[str] = ()  # the course's, which its statement may list

    @property
    def id(self) -> str:
        return self.spec.id

    @cached_property
    def root(self) -> Path:
        """The course's folder."""
        return self.folder.parents[1]

    @property
    def reference(self) -> Path:
        return self.root / "reference" / f"{self.id}.py"

    @cached_property
    def given_inputs(self) -> dict[str, Arguments]:
        """The fixed inputs as the spec gives them, before any becomes an array."""
        return {name: self._read(given) for name, given in self.spec.inputs.items()}

    @cached_property
    def inputs(self) -> dict[str, Arguments]:
        return {name: self.typed(given) for name, given in self.given_inputs.items()}

    @cached_property
    def names(self) -> dict[str, list[str]]:
        """For each graded function, what the student defines: itself, or what its driver uses."""
        drivers = self.folder / "drivers.py"
        return {
            name: used_by_driver(drivers, function.driver) if function.driver else [name]
            for name, function in self.spec.functions.items()
        }

    @cached_property
    def drivers(self) -> str:
        """The source of its drivers, which run in the student's process."""
        return read_text(self.folder / "drivers.py")

    @cached_property
    def starters(self) -> list[str]:
        return [self.starter(language).strip() for language in LANGUAGES]

    def statement(self, language: Language) -> str:
        text = read_translation(self.folder, "statement.{}.md", language)
        automatic, written = self.spec.automatic_points, self.spec.written_points
        points = {"automatic": automatic, "written": written, "total": automatic + written}
        return filled(text, self.packages, language, **points)

    def starter(self, language: Language) -> str:
        if find_translation(self.folder, "starter.{}.py", language):
            return read_translation(self.folder, "starter.{}.py", language)
        names = dict.fromkeys(name for names in self.names.values() for name in names)
        return derived_starter(self.reference, names, language)

    def typed(self, arguments: Arguments) -> Arguments:
        """The arguments as a student's function receives them."""
        return {name: self._typed(name, value) for name, value in arguments.items()}

    def _typed(self, name: str, value: Any) -> Any:
        spec = self.spec
        if value is None or name not in (*spec.tables, *spec.arrays, *spec.indices):
            return value
        if name in spec.tables:
            return read_frame(self.folder / value) if isinstance(value, str) else to_frame(value)
        dtype = "int64" if name in spec.indices else "float64"
        is_file = isinstance(value, str) and value.lower().endswith(".csv")
        return read_array(self.folder / value, dtype) if is_file else _as_arrays(value, dtype)

    def _read(self, given: Arguments | str) -> Arguments:
        if isinstance(given, str):
            return msgspec.json.decode((self.folder / given).read_bytes(), type=Arguments)
        return given


class Course(Struct, frozen=True, dict=True):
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

    def conventions(self, language: Language) -> str:
        """What holds for every assignment, or nothing if the course has no such page."""
        folder = self.root / "assignments"
        if not find_translation(folder, "conventions.{}.md", language):
            return ""
        text = read_translation(folder, "conventions.{}.md", language)
        return filled(text, self.settings.packages, language)

    def mistakes(self, assignment: Assignment) -> dict[str, Mistake]:
        return self.settings.mistakes | assignment.spec.mistakes

    @cached_property
    def every_mistake(self) -> dict[str, Mistake]:
        """Of all assignments, since a function may inherit a mistake from another's."""
        specs = [assignment.spec for assignment in self.assignments.values()]
        return {id: mistake for spec in specs for id, mistake in spec.mistakes.items()}

    @cached_property
    def graded_names(self) -> set[str]:
        """All that some assignment asks a student to define."""
        by_function = (each for item in self.assignments.values() for each in item.names.values())
        return {name for names in by_function for name in names}

    def fixed_inputs(self) -> dict[str, dict[str, Arguments]]:
        return {id: assignment.inputs for id, assignment in self.assignments.items()}


def _as_arrays(value: Any, dtype: str) -> Any:
    import numpy as np  # here, so that a TA's commands start without it

    if isinstance(value, dict):
        return {name: _as_arrays(part, dtype) for name, part in value.items()}
    return None if value is None else np.array(value, dtype)


def _unpadded(id: str) -> str:
    return re.sub(r"(?<!\d)0+(?=\d)", "", id.strip().lower())

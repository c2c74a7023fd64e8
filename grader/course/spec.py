"""The records that `course.yaml` and each `spec.yaml` are validated against."""

from __future__ import annotations

from collections.abc import Container
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, field

from grader.results import Group, add
from grader.text import Text
from grader.values.rules import Rules

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]*$")]
Points = Annotated[float, Meta(gt=0)]


class _Record(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Mistake(_Record, frozen=True):
    says: Text
    hint: Text
    topic: str | None = None  # from course.yaml; default the topics of the assignment
    carries: bool = True  # false if it skips the task, so that no caller may follow through


class Function(Rules, frozen=True):
    """What is graded under one name, and by which rules its answers are compared."""

    args: list[str] = field(default_factory=list)
    optional: list[str] = field(default_factory=list)  # after `args`; a case may leave them out
    may_change_arguments: bool = False
    driver: str | None = None  # in drivers.py: uses the student's work, and returns plain data
    open: bool = False  # many answers are right, so only a property can judge one
    explain: str | None = None  # in checks.py: works out mistakes from the wrong answers
    examine: str | None = None  # in examine.py: remarks on a wrong answer with no known cause
    plot: str | None = None  # in checks.py: draws the answer to the first case

    @property
    def parameters(self) -> list[str]:
        return self.args + self.optional

    def passed(self, given: Container[str]) -> list[str]:
        """The parameters of a call with these arguments. They go by position, so with no gap."""
        last = max((at for at, name in enumerate(self.optional, 1) if name in given), default=0)
        return self.args + self.optional[:last]


class CaseSpec(_Record, frozen=True, rename={"overrides": "with"}):
    inputs: str | None = None
    overrides: dict[str, Any] = {}
    expect: Any = UNSET
    raises: str | list[str] = []  # the exception that is the right answer, or any of several

    @property
    def exceptions(self) -> list[str]:
        return [self.raises] if isinstance(self.raises, str) else self.raises


class Check(_Record, frozen=True):
    """A check with neither cases nor a draw shares those of the check above it."""

    id: Id
    function: str
    points: Points
    cases: list[CaseSpec] = []
    draw: str | None = None  # in reference/draws/: fresh cases of the same kind
    fields: list[str] = []  # the parts of the answer that this check is about; default all
    property: str | None = None  # in checks.py
    needs: str | None = None  # a function whose right answers the property asks for
    title: Text | None = None
    follow_through: bool = True  # false if a mistake in a called function must cost here too


class RubricLine(_Record, frozen=True):
    points: Points
    en: str = ""
    zh: str = ""

    @property
    def text(self) -> Text:
        return Text(self.en, self.zh)


class Worth(_Record, frozen=True):
    automatic: Annotated[float, Meta(ge=0)] = 0
    written: Annotated[float, Meta(ge=0)] = 0


class Spec(_Record, frozen=True):
    id: Id
    title: Text
    points: Worth
    functions: dict[str, Function] = {}
    checks: list[Check] = []  # none, if it has only a written part
    group: Group = "required"
    topics: list[str] = []
    aliases: list[str] = []  # other names for its file, such as the id in another language
    arrays: list[str] = []  # inputs that arrive as float64 arrays
    indices: list[str] = []  # inputs that arrive as int arrays
    tables: list[str] = []  # inputs that arrive as pandas DataFrames
    inputs: dict[str, dict[str, Any] | str] = {}  # a string names a JSON file beside the spec
    written: list[RubricLine] = []
    figures: list[str] = []  # the picture files that the written part asks for
    mistakes: dict[Id, Mistake] = {}

    @property
    def automatic_points(self) -> float:
        return add(check.points for check in self.checks)

    @property
    def written_points(self) -> float:
        return add(line.points for line in self.written)

    def signature(self, function: str) -> str:
        args, optional = self.functions[function].args, self.functions[function].optional
        return f"{function}({', '.join([*args, *(f'{name}=...' for name in optional)])})"


class Settings(_Record, frozen=True):
    """`assignments/course.yaml`."""

    title: Text
    packages: list[str] = []  # what students may import, besides the standard library
    topics: dict[Id, Text] = {}
    mistakes: dict[Id, Mistake] = {}  # those that several assignments share

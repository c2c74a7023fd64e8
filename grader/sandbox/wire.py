"""The messages between the grader and a student's process: MessagePack, never pickle."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

Line = tuple[str, int]  # a file of the submission, and a line in it


class Start(Struct, frozen=True):
    """Asks the server for a process."""

    scratch: bytes
    packages: list[str]  # to import before the student's code runs
    user: int | None  # the user id to fall back on where there is no confinement


class Setup(Struct, frozen=True):
    """The first message to a student's process."""

    root: bytes
    files: dict[str, list[int]]  # each code file and, for a notebook, the first line of each cell
    aliases: dict[str, str]  # module name -> file, for files that are not named as expected
    fatal: list[Line]  # top-level statements that ended an earlier process
    packages: list[str]
    fixed_inputs: bytes
    timeout: float


class Call(Struct, frozen=True):
    file: str
    function: str
    args: list[bytes]
    trace: bool = False


class Error(Struct, frozen=True):
    kinds: list[str]  # the exception's class, then its bases
    text: str = ""
    frames: list[Line] = []
    functions: list[tuple[str, str]] = []  # (file, name) of each frame
    column: int | None = None  # of a syntax error
    package: str | None = None  # the import that was refused
    lost_name: str | None = None  # set where this error is why a name that was needed is undefined


class Running(Struct, frozen=True, tag=True):
    """The top-level statement that is about to run; None when the call itself is."""

    line: Line | None


class StatementFailed(Struct, frozen=True, tag=True):
    line: Line
    error: Error


class NeedsPackage(Struct, frozen=True, tag=True):
    """Start again with this allowed package loaded, so that its import is not on the clock."""

    name: str


class Returned(Struct, frozen=True, tag=True):
    value: Any
    defined_at: Line | None = None
    changed: list[int] = []  # positions of the arguments that the call altered
    printed: str = ""
    functions: list[tuple[str, str]] = []  # (file, name) of those that a traced call ran


class Raised(Struct, frozen=True, tag=True):
    error: Error
    defined_at: Line | None = None
    printed: str = ""


class Absent(Struct, frozen=True, tag=True):
    is_stub: bool
    functions: list[str]
    classes: list[str]


Reply = Running | StatementFailed | NeedsPackage | Returned | Raised | Absent


def pick_inputs(
    fixed: dict[str, dict[str, dict[str, Any]]], assignment: str, name: str | None
) -> dict[str, Any]:
    """`grader.inputs`, inside a student's process and outside it."""
    if not fixed.get(assignment):
        having = ", ".join(id for id, named in fixed.items() if named)
        raise ValueError(f"{assignment!r} has no fixed input; choose from {having}")
    named = fixed[assignment]
    if name is not None and name not in named:
        raise ValueError(f"{assignment} has no input {name!r}; choose from {', '.join(named)}")
    return named[name or next(iter(named))]

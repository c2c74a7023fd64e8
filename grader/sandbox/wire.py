"""The records that pass between the grader and a student's process."""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct

from grader.text import Text

Line = tuple[str, int]  # a file of the submission, and a line in it
Function = tuple[str, str]  # a file of the submission, and a qualified name in it


class Start(Struct, frozen=True):
    """Asks the server for a process."""

    scratch: bytes
    packages: list[str]  # those that the course allows
    preload: list[str]  # those to import before the student's code runs
    user: int | None  # the user id to fall back on where confinement is not complete
    system_calls: bytes  # the seccomp filter, or nothing
    inspects: bool  # whether it is to look for slips


class Started(Struct, frozen=True):
    """A process's first message, sent before any of the student's code has run."""

    pid: int
    confined: bool


class Setup(Struct, frozen=True):
    """The first message to a student's process."""

    root: bytes
    files: dict[str, list[int]]  # each code file and, for a notebook, the first line of each cell
    aliases: dict[str, list[str]]  # an assignment's id -> the files that importing it may mean
    fatal: list[Line]  # top-level statements that ended an earlier process
    packages: list[str]
    fixed_inputs: bytes
    timeout: float
    texts: dict[str, str]  # the code in each file


class Driver(Struct, frozen=True):
    """Course code that uses the student's work as a caller would: `name(work, *args)`."""

    source: str
    name: str


class Edit(Struct, frozen=True):
    """A small change to one of the student's functions, in place for a single call."""

    statement: Line  # where the top-level function or class begins
    changes: list[tuple[int, str]]  # a node's position in `ast.walk`, and the code for its place
    steps: int  # the call is ended after this many lines


class Call(Struct, frozen=True):
    file: str
    function: str
    args: list[bytes]
    trace: bool = False  # whether to report which of the student's functions ran
    driver: Driver | None = None
    inspect: bool | Edit = False  # True looks for slips, and is never for a hidden input
    names: list[str] = []  # of the arguments, for parameters that are keyword-only
    seed: int = 0  # for unseeded code; 0 leaves the generators as loading the file left them


class Clue(Struct, frozen=True):
    """A slip that the student's process saw happen. The judge has the words for each kind."""

    kind: str
    facts: dict[str, str] = {}  # pieces of the code, types and shapes
    line: Line | None = None
    edit: Edit | None = None  # if set, it is a slip only if this edit makes the answers right


class Error(Struct, frozen=True):
    kinds: list[str]  # the exception's class, then its bases
    text: str = ""
    frames: list[Line] = []
    functions: list[Function] = []  # of each frame
    column: int | None = None  # of a syntax error
    package: str | None = None  # the import that was refused
    lost_name: str | None = None  # set where this error is why a name that was needed is undefined
    clue: Clue | None = None
    is_disk_full: bool = False


class Running(Struct, frozen=True, tag=True):
    """The top-level statement that is about to run; None when the call itself is."""

    line: Line | None


class StatementFailed(Struct, frozen=True, tag=True):
    line: Line
    error: Error


class NeedsPackage(Struct, frozen=True, tag=True):
    """Start again with this allowed package loaded, so that a class pays for its import once."""

    name: str


class Returned(Struct, frozen=True, tag=True):
    value: Any
    defined_at: Line | None = None
    changed: list[int] = []  # positions of the arguments that the call altered
    printed: str = ""
    functions: list[Function] = []  # those that a traced call ran
    clues: list[Clue] = []  # what an inspected call saw


class Raised(Struct, frozen=True, tag=True):
    error: Error
    defined_at: Line | None = None
    printed: str = ""
    functions: list[Function] = []  # those that a traced call ran
    clues: list[Clue] = []  # what an inspected call saw


class Absent(Struct, frozen=True, tag=True):
    is_stub: bool
    functions: list[str]
    classes: list[str]
    name: str = ""  # what a driver asked for


class Died(Struct, frozen=True):
    """The student's code ended its process, or had to be stopped. Only the grader can say so."""

    reason: Literal["timeout", "disk", "exit"]
    code: int = 0  # negative for a signal


Reply = Running | StatementFailed | NeedsPackage | Returned | Raised | Absent
Outcome = Returned | Raised | Absent | Died


def is_final(outcome: Outcome) -> bool:
    """Whether another call would only end the same way, or take long to."""
    if not isinstance(outcome, Raised):
        return not isinstance(outcome, Returned)
    error = outcome.error
    is_costly = {"OutOfTime", "MemoryError", "RecursionError"} & set(error.kinds)
    return bool(error.column or error.lost_name or is_costly)


class NoVerdict(Exception):
    """The machine failed, or the submission's time is spent: this says nothing of the code."""

    def __init__(self, en: str, zh: str, out_of_budget: bool = False) -> None:
        super().__init__(en, zh, out_of_budget)
        self.text = Text(en, zh)
        self.out_of_budget = out_of_budget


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

"""Formats a failing call and its wrong values."""

from __future__ import annotations

import ast
from typing import Any, NamedTuple

from grader.course.load import bundled_root
from grader.course.model import Assignment
from grader.judge.run import Miss
from grader.results import Difference
from grader.sandbox.statements import bound_names, first_line
from grader.text import Text
from grader.values.encoding import encode
from grader.values.fields import Field, Numbers
from grader.values.reading import squeezed, subject
from grader.values.show import as_python, shortened, show

_ENTRIES_SHOWN = 4  # along each axis
_FIELDS_SHOWN = 4
_INLINE_CHARACTERS = 16
_LITERAL_CHARACTERS = 100  # a fixed input that is longer is loaded by name
_IMPORTS = {
    "np.": "import numpy as np",
    "pd.": "import pandas as pd",
    "inputs(": "from grader import inputs",
}


class ShownCall(NamedTuple):
    """A call as Python that runs: its imports, its long arguments by name, and the call."""

    imports: list[str]
    arguments: list[tuple[str, str]]
    call: str


def show_call(assignment: Assignment, function: str, miss: Miss) -> ShownCall:
    """Arguments go by position, as a student may have named them otherwise."""
    inline, apart = [], []
    for name, value in miss.args.items():
        code = _argument(assignment, miss.case.inputs, name, value)
        is_short = len(code) <= _INLINE_CHARACTERS and not isinstance(value, list | dict)
        inline.append(code if is_short else name)
        apart += [] if is_short else [(name, code)]
    codes = " ".join([*inline, *(code for _, code in apart)])
    imports = [line for prefix, line in _IMPORTS.items() if prefix in codes]
    if driver := assignment.spec.functions[function].driver:
        # The driver is course code, so it comes along, to act on the student's own definitions.
        own = _definition_of(assignment.drivers, driver)
        imports = [line for line in ["import sys", *imports] if line not in own] + own
        apart.insert(0, ("work", "sys.modules[__name__]"))
        function, inline = driver, ["work", *inline]
    return ShownCall(imports, apart, f"{function}({', '.join(inline)})")


def differences(fields: list[Field]) -> list[Difference]:
    shown = fields if len(fields) <= 2 else [field for field in fields if not field.is_right]
    return [
        Difference(field.name, *_both_sides(field), not field.is_right)
        for field in shown[:_FIELDS_SHOWN]
    ]


def first_difference(fields: list[Field]) -> Text:
    field = next(field for field in fields if not field.is_right)
    name, (want, got) = field.name, _both_sides(field)
    if isinstance(field, Numbers):
        index = field.first_mismatch or 0
        want, got = _told_apart(field.want[index], field.got[index])
        if at := field.position(index):
            name = f"{name or 'result'}{at}"
    it = subject(name)
    return Text(f"{it.en} is {got}, and should be {want}.", f"{it['zh']}是 {got}，应当是 {want}。")


def _argument(assignment: Assignment, inputs: str | None, name: str, value: Any) -> str:
    fixed = assignment.inputs.get(inputs or "", {})
    # `grader.inputs` knows only the installed course.
    is_loadable = name in fixed and assignment.root == bundled_root()
    if not is_loadable or encode(fixed[name]) != encode(value) or _is_short(value):
        return as_python(value)
    which = "" if inputs == next(iter(assignment.inputs)) else f', "{inputs}"'
    return f'inputs("{assignment.id}"{which})["{name}"]'


def _is_short(value: Any) -> bool:
    is_large = getattr(value, "size", 0) > _LITERAL_CHARACTERS  # and so slow to write out
    return not is_large and len(as_python(value)) <= _LITERAL_CHARACTERS


def _told_apart(want: float, got: float) -> tuple[str, str]:
    """With every digit, where a tight tolerance fails two numbers that round alike."""
    return (show(want), show(got)) if show(want) != show(got) else (repr(want), repr(got))


def _both_sides(field: Field) -> tuple[str, str]:
    if not isinstance(field, Numbers):
        return _from_first_change(field.want, field.got)
    if not field.shape and not field.is_right:
        return _told_apart(field.want[0], field.got[0])
    shape, first = squeezed(field.shape) or field.shape[:1], field.first_mismatch or 0
    return _window(field.want, shape, first), _window(field.got, shape, first)


def _from_first_change(want: Any, got: Any) -> tuple[str, str]:
    """Two long lists, such as labels, must not be cut off before they differ."""
    if shortened(show(want)) == shortened(show(got)) and isinstance(want, list | str):
        pairs = enumerate(zip(want, got, strict=False))
        if at := next((at for at, (a, b) in pairs if a != b), min(len(want), len(got)) - 1):
            return f"… {shortened(show(want[at:]))}", f"… {shortened(show(got[at:]))}"
    return shortened(show(want)), shortened(show(got))


def _window(values: list[float], shape: tuple[int, ...], around: int) -> str:
    """A few entries along each axis, which take in the one at `around`."""
    if not shape:
        return show(values[0])
    step = len(values) // max(shape[0], 1)
    start = max(0, min(around // max(step, 1), shape[0] - _ENTRIES_SHOWN))
    end = min(start + _ENTRIES_SHOWN, shape[0])
    rows = [
        _window(values[row * step : (row + 1) * step], shape[1:], around % max(step, 1))
        for row in range(start, end)
    ]
    return f"[{', '.join(['…'] * (start > 0) + rows + ['…'] * (end < shape[0]))}]"


def _definition_of(drivers: str, name: str) -> list[str]:
    """The lines that define a driver, with the statements beside it that it uses."""
    wanted, lines = {name}, drivers.split("\n")
    kept: list[str] = []
    statements = ast.parse(drivers).body
    for _ in statements:  # each round takes in what the last one's statements use
        used = [node for node in statements if wanted.intersection(bound_names(node))]
        wanted |= {
            each.id for node in used for each in ast.walk(node) if isinstance(each, ast.Name)
        }
    for node in used:
        first = first_line(node)
        kept += filter(str.strip, lines[first - 1 : node.end_lineno])
        kept += [""] * isinstance(node, ast.FunctionDef | ast.ClassDef)
    return kept

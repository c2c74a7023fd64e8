"""Formats calls and values for reading."""

from __future__ import annotations

from typing import Any

from grader.course.key import Case
from grader.course.model import Arguments, Assignment
from grader.judge.compare import Field, first_mismatch, position
from grader.results import Difference
from grader.text import Text
from grader.values.encoding import Opaque
from grader.values.plain import plain
from grader.values.reading import subject

_ENTRIES_SHOWN = 4
_FIELDS_SHOWN = 4
_ARRAY_CHARACTERS = 64
_VALUE_CHARACTERS = 600


def show(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    if isinstance(value, list):
        return f"[{', '.join(map(show, value[:50]))}{', …' * (len(value) > 50)}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key!r}: {show(item)}' for key, item in value.items())}}}"
    return f"<{value.kind}>" if isinstance(value, Opaque) else repr(value)


def show_call(
    assignment: Assignment, function: str, args: Arguments, case: Case
) -> tuple[str, list[tuple[str, str]]]:
    """The call with its short arguments in place, and how to get each of the others."""
    inline, apart = [], []
    fixed = assignment.inputs.get(case.inputs or "", {})
    for name, value in args.items():
        text = show(plain(value))
        if len(text) <= 16 and not isinstance(plain(value), list | dict):
            inline.append(f"{name}={text}")
            continue
        inline.append(name)
        is_array = name in assignment.spec.arrays + assignment.spec.indices
        if len(text) > (_ARRAY_CHARACTERS if is_array else _VALUE_CHARACTERS):
            if name in fixed and plain(fixed[name]) == plain(value):
                is_first = case.inputs == next(iter(assignment.inputs))
                which = f'"{assignment.id}"' + ("" if is_first else f', "{case.inputs}"')
                text = f'inputs({which})["{name}"]'
            else:
                text = f"{text[:60]}… {getattr(value, 'shape', '')}".rstrip()
        apart.append((name, text))
    return f"{function}({', '.join(inline)})", apart


def differences(fields: list[Field]) -> list[Difference]:
    shown = fields if len(fields) <= 2 else [item for item in fields if not item.is_right]
    return [Difference(item.name, *_both_sides(item)) for item in shown[:_FIELDS_SHOWN]]


def first_difference(fields: list[Field]) -> Text:
    item = next(item for item in fields if not item.is_right)
    name, (want, got) = item.name, _both_sides(item)
    if item.shape is not None:
        index = first_mismatch(item.want, item.got) or 0
        want, got = show(item.want[index]), show(item.got[index])
        if at := position(index, item.shape):
            name = f"{name or 'result'}{at}"
    it = subject(name)
    return Text(f"{it.en} is {got}, and should be {want}.", f"{it['zh']}是 {got}，应当是 {want}。")


def _both_sides(item: Field) -> tuple[str, str]:
    if item.shape is None:
        return show(item.want)[:200], show(item.got)[:200]
    if not item.shape:
        return show(item.want[0]), show(item.got[0])
    first = first_mismatch(item.want, item.got) or 0
    start = max(0, min(first, len(item.want) - _ENTRIES_SHOWN))
    end = start + _ENTRIES_SHOWN

    def window(values: list[float]) -> str:
        entries = (
            ["…"] * (start > 0) + [*map(show, values[start:end])] + ["…"] * (end < len(values))
        )
        return f"[{', '.join(entries)}]"

    return window(item.want), window(item.got)

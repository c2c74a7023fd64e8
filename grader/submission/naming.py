"""Which assignments the name of a file, a heading or a column refers to."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from string import digits
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # a course brings NumPy with it
    from grader.course.model import Assignment, Course

_NUMERALS = "一二三四五六七八九"
_CHINESE_NUMBER = re.compile(rf"([{_NUMERALS}]?十)([{_NUMERALS}]?)|([{_NUMERALS}])")
_ORDINAL = re.compile(r"第\s*(\d+)\s*[次个份]\s*(\w\w)")


def is_named_for(name: str, assignment: Assignment) -> bool:
    """Whether text such as `HW4`, `第四次作业` or `li_hw_04_final` names this assignment."""
    return _mentions_any(_normalised(name), assignment.id, *assignment.spec.aliases)


def assignments_named(name: str, course: Course) -> set[str]:
    text = _normalised(name)
    items = course.assignments.items()
    return {id for id, item in items if _mentions_any(text, id, *item.spec.aliases)}


@lru_cache(maxsize=4096)  # a class's files have few different names
def _mentions_any(text: str, *names: str) -> bool:
    return any(_mentions(text, _normalised(name)) for name in names)


@lru_cache(maxsize=1024)  # mostly a course's aliases, again and again
def _normalised(name: str) -> str:
    """Lower case, with `第四次作业` and `作业四` both as `作业4`."""
    if name.isascii():
        return name.lower()
    text = _CHINESE_NUMBER.sub(_in_digits, unicodedata.normalize("NFKC", name).lower())
    return _ORDINAL.sub(r"\2\1 ", text).strip()


def _in_digits(number: re.Match[str]) -> str:
    def value(numeral: str) -> int:
        return _NUMERALS.index(numeral) + 1 if numeral else 0

    tens = (value(number[1][:-1]) or 1) if number[1] else 0
    return f"{10 * tens + value(number[2] or number[3] or '')} "  # apart from a following number


def _mentions(text: str, name: str) -> bool:
    word = name.rstrip(digits)
    if word not in text:
        return False
    start = rf"(?<![a-z]){re.escape(word)}"
    if word == name:
        return re.search(rf"{start}(?![a-z\d])", text) is not None
    numbers = re.findall(rf"{start}[\s_-]*(\d+)", text)
    return name.removeprefix(word).lstrip("0") in (number.lstrip("0") for number in numbers)

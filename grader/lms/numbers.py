"""Tells students' numbers from the dates and course codes that stand beside them."""

from __future__ import annotations

import re

_DATE = re.compile(r"20\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")


def is_a_date(number: str) -> bool:
    return _DATE.fullmatch(number) is not None


def classmates_in(text: str, id: str) -> set[str]:
    """The other numbers in a name that are as long as this id's, and have its first half."""
    own = max(re.findall(r"\d{5,}", id), key=len, default="")
    return {
        id.replace(own, number)
        for number in re.findall(r"\d{5,}", text)
        if len(number) == len(own) and number.startswith(own[: len(own) // 2])
        if number != own and not is_a_date(number)
    }

"""Blanks out students' names and ids, for marking without knowing whose work it is."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from grader.gradebook.facts import Student

BLANK = "▒▒▒"

_BETWEEN_WORDS = r"[\s_.,·\-]{0,3}"
_SHORTEST_ID = 4  # a shorter one could be part of any answer
_UNMISTAKABLE_LETTERS = 7  # a name this long is not the middle of some other word


class Redactor:
    """Finds these students however a file's name or a sentence joins their names to the rest."""

    def __init__(self, students: Iterable[Student], first_names: bool = True) -> None:
        forms = {form for student in students for form in _forms(student, first_names)}
        # Forms are grouped by their first character, so that a large class costs little more.
        ordered = sorted(forms, key=lambda form: (form[0], -len(form[1]), form[1]))
        branches = [
            f"{re.escape(first)}(?:{'|'.join(rest for _, rest in group)})"
            for first, group in groupby(ordered, key=lambda form: form[0])
        ]
        self._pattern = re.compile("|".join(branches) or "(?!)", re.IGNORECASE)

    def __call__(self, text: str) -> str:
        return self._pattern.sub(BLANK, text)


def restore(edited: str, shown: str, original: str) -> str:
    """Puts back the names that were blanked out of `original`, which the TA saw as `shown`."""
    blanks = re.fullmatch("(.+?)".join(map(re.escape, shown.split(BLANK))), original, re.DOTALL)
    names = iter(blanks.groups() if blanks else ())
    return re.sub(BLANK, lambda _: next(names, ""), edited)


def _forms(student: Student, first_names: bool) -> Iterator[tuple[str, str]]:
    """Each form as its first character and a pattern for the rest."""
    for id in student.ids:
        if len(id) >= _SHORTEST_ID:
            yield _bounded([id], r"\d") if id.isdecimal() else _name([id])
    words = re.findall(r"\w+", student.name.replace("_", " "))
    if len(whole := "".join(words)) < 2:
        return
    if all(map(_is_ideograph, whole)):
        yield _name(list(whole))  # two characters are often set apart by a space
        return
    for order in (words, words[1:] + words[:1], words[-1:] + words[:-1]):
        yield _name(order)
    if len(words) > 2:
        yield _name([words[0], words[-1]])
    for word in words:
        if len(word) > 1 and all(map(_is_ideograph, word)):
            yield _name([word])
        elif first_names and len(word) > 1 and word.isalpha():
            # Only with its capital, so that a Max does not blank out `max`.
            first, rest = _bounded([word], "[a-z]")
            yield first, f"(?-i:(?<={re.escape(word[0].upper())})){rest}"


def _name(words: list[str]) -> tuple[str, str]:
    whole = "".join(words)
    is_unmistakable = len(whole) >= _UNMISTAKABLE_LETTERS or any(map(_is_ideograph, whole))
    return _bounded(words, "" if is_unmistakable else "(?-i:[a-z])")


def _bounded(words: list[str], neighbour: str) -> tuple[str, str]:
    """The words in a row, where no `neighbour` stands before or after them."""
    rest = _BETWEEN_WORDS.join(map(re.escape, [words[0][1:], *words[1:]]))
    return words[0][0].lower(), f"(?<!{neighbour}.){rest}(?!{neighbour})" if neighbour else rest


def _is_ideograph(character: str) -> bool:
    return character >= "\u2e80"

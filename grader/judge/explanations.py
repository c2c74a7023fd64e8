"""Plain words for each kind of slip that a student's process can report."""

from __future__ import annotations

from grader.sandbox.wire import Clue
from grader.text import Text

_WORDS: dict[str, Text] = {}


def explain(clue: Clue) -> Text | None:
    words = _WORDS.get(clue.kind)
    return words and Text(words.en.format_map(clue.facts), words.zh.format_map(clue.facts))

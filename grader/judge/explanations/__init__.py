"""Plain words for each kind of slip that a student's process can report."""

from __future__ import annotations

from collections.abc import Sequence

from grader.judge.explanations.background import BACKGROUND
from grader.judge.explanations.confirmed import CONFIRMED
from grader.judge.explanations.names import NAMES
from grader.judge.explanations.seen import SEEN
from grader.judge.explanations.symptoms import SYMPTOMS
from grader.judge.explanations.types import TYPES
from grader.sandbox.wire import Clue
from grader.text import Text, sentences

_MAX_FACT = 300

_HERE_OR_ELSEWHERE = Text(
    "Either the slip is here, or that change makes up for one elsewhere.",
    "问题要么就在这里，要么在别处而恰好被这个改动抵消。",
)


def explain(clue: Clue) -> Text | None:
    """Words for a slip that was seen to happen."""
    return _filled(NAMES | TYPES | SYMPTOMS | SEEN, clue)


def explain_edit(clue: Clue, also_at: Sequence[Text], is_watched: bool) -> Text | None:
    """Words for an edit that passes. Its values are told only under the call that was watched."""
    if not (change := _filled(CONFIRMED, clue)):
        return None
    if also_at:
        change += Text(
            f", and make the like change again at {' and '.join(at.en for at in also_at)}",
            f"，并在 {'、'.join(at['zh'] for at in also_at)} 再做同样的改动",
        )
    passes = Text(f"It passes if you {change.en}.", f"只要{change.zh}，就能通过。")
    background = _filled(BACKGROUND, clue) if is_watched else None
    return sentences(filter(None, [passes, background, _HERE_OR_ELSEWHERE]))


def _filled(table: dict[str, Text], clue: Clue) -> Text | None:
    """None for a kind or facts that are not known: the student's code could have made them up."""
    words = table.get(clue.kind)
    facts = {name: fact[:_MAX_FACT] for name, fact in clue.facts.items()}
    try:
        return words and Text(words.en.format_map(facts), words.zh.format_map(facts))
    except KeyError:
        return None

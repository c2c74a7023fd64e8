"""Plain words for each kind of slip that a student's process can report."""

from __future__ import annotations

from grader.judge.explanations.confirmed import CONFIRMED
from grader.judge.explanations.names import NAMES
from grader.judge.explanations.seen import SEEN
from grader.judge.explanations.symptoms import SYMPTOMS
from grader.judge.explanations.types import TYPES
from grader.sandbox.wire import Clue
from grader.text import Text, sentences

_MAX_FACT = 300

_ONE_CHANGE = Text("With that one thing changed, it passes.", "只改这一处就能通过。")
_REPEATED = Text(
    "The same slip is made more than once. With each one changed, it passes.",
    "同样的问题不止一处，全部改掉就能通过。",
)


def explain(clue: Clue) -> Text | None:
    """None for a kind or facts that are not known: the student's code could have made them up."""
    words = (CONFIRMED if clue.edit else NAMES | TYPES | SYMPTOMS | SEEN).get(clue.kind)
    facts = {name: fact[:_MAX_FACT] for name, fact in clue.facts.items()}
    try:
        text = words and Text(words.en.format_map(facts), words.zh.format_map(facts))
    except KeyError:
        return None
    if text and clue.edit:
        return sentences([text, _REPEATED if "is_repeated" in facts else _ONE_CHANGE])
    return text

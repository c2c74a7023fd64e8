"""Saves marks and overrides, unless someone else has changed them in the meantime."""

from __future__ import annotations

from collections.abc import Sequence

from grader.gradebook.facts import Mark
from grader.gradebook.scores import Score
from grader.ledger.ledger import Ledger
from grader.text import UserError

MAX_COMMENT_CHARACTERS = 10_000


class Conflict(UserError):
    def __init__(self) -> None:
        super().__init__(
            "Not saved: this mark was changed elsewhere in the meantime. Reload to see it.",
            "未保存：这个评分刚在别处被修改过。请刷新查看。",
        )


def standing_uids(score: Score, kind: str) -> list[str]:
    """What a new mark of this kind must supersede."""
    return sorted(mark.uid for mark in (score.marks if kind == "written" else score.overrides))


def save_marks(ledger: Ledger, marks: Sequence[Mark]) -> list[Mark]:
    """All of them, or none if any supersedes other marks than those that stand now."""
    with ledger.transaction():
        book = ledger.gradebook()
        for mark in marks:
            row = book.find(mark.student)
            score = row and row.scores[mark.assignment]
            if not score or sorted(mark.supersedes) != standing_uids(score, mark.kind):
                raise Conflict
        return ledger.add(marks)

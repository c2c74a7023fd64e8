"""Turns what the marking page sends into marks for the record."""

from __future__ import annotations

import math
import unicodedata
from typing import Annotated

from msgspec import Meta, Struct

from grader.gradebook.facts import Mark
from grader.gradebook.scores import Score
from grader.ledger.marks import MAX_COMMENT_CHARACTERS
from grader.results import add
from grader.text import UserError

Comment = Annotated[str, Meta(max_length=MAX_COMMENT_CHARACTERS)]


class WrittenChange(Struct, frozen=True, forbid_unknown_fields=True):
    version: str  # the uids of the marks that the page showed
    work: str  # the digest of the work that it showed
    comment: Comment
    lines: list[Annotated[float, Meta(ge=0)] | None] | None = None  # None leaves the points alone
    confirm: bool = False  # the points stand for the work as it now is


class OverrideChange(Struct, frozen=True, forbid_unknown_fields=True):
    version: str
    work: str
    points: Comment | None  # as typed; None withdraws the override
    reason: Comment = ""


def written_mark(student: str, score: Score, change: WrittenChange) -> Mark:
    old, rubric = score.mark, score.outline.rubric
    points, lines = (old.points, old.lines) if old else (None, [])
    if change.lines is not None:
        lines = change.lines
        if not 0 < len(lines) == len(rubric) or any(
            (given or 0) > most for given, most in zip(lines, rubric, strict=True)
        ):
            raise UserError(
                "Not saved: the points do not fit the rubric. Reload the page.",
                "未保存：分数与评分标准不符。请刷新页面。",
            )
        points = None if None in lines else add(filter(None, lines))
    is_vouched_for = change.lines is not None or change.confirm
    if len(score.marks) > 1 and not is_vouched_for and len({it.points for it in score.marks}) > 1:
        raise UserError(
            "Not saved yet: two markers disagree here. Give the points, or keep the mark shown.",
            "尚未保存：两位助教的评分不一致。请重新给分，或保留当前显示的评分。",
        )
    return Mark(
        student=student,
        assignment=score.outline.id,
        kind="written",
        points=points,
        lines=lines,
        comment=change.comment.strip(),
        work=old.work if old and not is_vouched_for else change.work,
        supersedes=change.version.split(),
        source="review",
    )


def override_mark(student: str, score: Score, change: OverrideChange) -> Mark:
    possible, reason = score.outline.automatic, " ".join(change.reason.split())
    points = None if change.points is None else _number(change.points)
    if points is not None and not (0 <= points <= possible and reason):
        raise UserError(
            f"Not saved: an override needs 0 to {possible:g} points and a reason. "
            "To go on without it, empty both boxes.",
            f"未保存：改分需要填写 0 到 {possible:g} 之间的分数和理由。如不改分，请清空这两栏。",
        )
    verdict = score.counted.result if score.counted else None
    return Mark(
        student=student,
        assignment=score.outline.id,
        kind="override",
        points=None if points is None else add([points]),
        comment=reason,
        work=change.work,
        automatic=verdict.earned if verdict else None,
        supersedes=change.version.split(),
        source="review",
    )


def _number(typed: str) -> float:
    try:
        return float(unicodedata.normalize("NFKC", typed).replace("。", ".").replace(",", "."))
    except ValueError:
        return math.nan

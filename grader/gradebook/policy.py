"""The class's rules on deadlines, on which attempt counts and on the final grade."""

from __future__ import annotations

import math
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from grader.gradebook.facts import Outline
from grader.gradebook.scores import Lateness, Score
from grader.text import Text

_Percent = Annotated[float, Meta(ge=0, le=100)]

_NO_TIME = Text(
    "it is flagged late, but its time is unknown", "它被标为迟交，但不知道具体的提交时间"
)
_NO_DEADLINE = Text(
    "it is flagged late, but policy.yaml gives no `due` for it",
    "它被标为迟交，但 policy.yaml 的 `due` 中没有它的截止时间",
)
_NO_ZONE = Text(
    "only one of its time and its deadline has a time zone, and policy.yaml sets no `timezone`",
    "提交时间和截止时间只有一个带时区，而 policy.yaml 未设置 `timezone`",
)


class Late(Struct, frozen=True, forbid_unknown_fields=True):
    grace_minutes: Annotated[float, Meta(ge=0, le=1_000_000)] = 0
    percent_per_day: _Percent = 0
    percent_if_unknown: _Percent | None = None


class Final(Struct, frozen=True, forbid_unknown_fields=True):
    weights: dict[str, Annotated[float, Meta(ge=0, le=1_000_000)]] = {}
    drop_lowest: Annotated[int, Meta(ge=0)] = 0

    def weight_of(self, outline: Outline) -> float:
        """Unless the policy gives one, a required assignment weighs 1 and any other 0."""
        return self.weights.get(outline.id, outline.group == "required")


class Policy(Struct, frozen=True):
    zone: tzinfo | None = None
    due: dict[str, str] = {}
    late: Late = Late()
    counts: Literal["latest", "best"] = "latest"
    final: Final | None = None

    def has_passed(self, time: str, now: datetime) -> bool:
        moment = _moment(time, self.zone)
        return moment.replace(tzinfo=moment.tzinfo or UTC) < now

    def is_before(self, time: str, other: str) -> bool:
        """False where either is unknown, or the two cannot be compared."""
        if not (time and other):
            return False
        first, second = _moment(time, self.zone), _moment(other, self.zone)
        return bool(first.tzinfo) == bool(second.tzinfo) and first < second

    def lateness(self, time: str, due: str, flagged: bool, extended: bool) -> Lateness | None:
        """None for work that is on time. A known time and deadline overrule the LMS's flag."""
        if time and due:
            handed_in, deadline = _moment(time, self.zone), _moment(due, self.zone)
            if bool(handed_in.tzinfo) != bool(deadline.tzinfo):
                unknown = Lateness(None, 0, _NO_ZONE, is_sure=False)
                return unknown if self.late.percent_per_day else None
            minutes = (handed_in - deadline).total_seconds() / 60
            if minutes <= self.late.grace_minutes:
                return None
            days = math.ceil(minutes / (24 * 60))
            return Lateness(days, min(100, days * self.late.percent_per_day))
        if not flagged:
            return None
        if self.late.percent_if_unknown is not None and not extended:
            return Lateness(None, self.late.percent_if_unknown)
        costs = self.late.percent_per_day or self.late.percent_if_unknown
        return Lateness(None, 0, (_NO_DEADLINE if time else _NO_TIME) if costs else None)


@lru_cache(maxsize=1024)
def _moment(time: str, zone: tzinfo | None) -> datetime:
    """In UTC if its zone is known, so that a day is 24 hours even when the clocks change."""
    moment = datetime.fromisoformat(time)
    moment = moment if moment.tzinfo else moment.replace(tzinfo=zone)
    return moment.astimezone(UTC) if moment.tzinfo else moment


def final_percent(final: Final, scores: list[Score]) -> float | None:
    """The weighted mean of these scores as percentages, with an empty cell as zero."""
    shares = [
        ((score.points or 0) / possible, weight)
        for score in scores
        if (weight := final.weight_of(score.outline))
        if (possible := score.outline.automatic + sum(score.outline.rubric))
    ]
    if not shares:
        return None
    shares.sort(key=lambda pair: (round(pair[0], 9), -pair[1]))
    kept = shares[min(final.drop_lowest, len(shares) - 1) :]
    mean = sum(share * weight for share, weight in kept) / sum(weight for _, weight in kept)
    return round(100 * mean, 2)

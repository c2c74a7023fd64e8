"""Finds an attempt that may deserve to count in place of the latest, for the TA to choose."""

from __future__ import annotations

from grader.gradebook.facts import Count
from grader.gradebook.policy import Policy
from grader.gradebook.scores import Entry, Score
from grader.gradebook.scoring import is_assigned_as, worth
from grader.gradebook.state import State
from grader.text import Text

_ADDS = Text(
    "only adds a file, perhaps meant for another assignment, to",
    "只是多了一个文件，而那可能属于别的作业；此前是",
)


def rival_of(state: State, policy: Policy, student: str, score: Score) -> tuple[Entry, Text] | None:
    """Another attempt that may score differently, and why the one that counts may not be meant."""
    counted, decisions = score.counted, state.decisions.get((student, score.outline.id), ())
    if not (counted and counted.result):
        return None
    if is_assigned_as(state, counted) or any(
        type(it) is Count and it.hand_in == counted.hand_in.number for it in decisions
    ):
        return None
    if policy.counts == "best":  # which is by the automatic points, until there is a mark
        last = [it for it in score.attempts if not it.held][-1]
        is_unseen = score.outline.rubric and last.attempt.writing != counted.attempt.writing
        return (
            (last, Text("lacks the written part of", "缺少书面部分的新内容，见"))
            if is_unseen
            else None
        )
    if counted.number == 1:
        return None
    earlier = score.attempts[: counted.number - 1]
    found = [
        (it, Text("is dated before", "的提交时间早于"))
        for it in earlier
        if policy.is_before(counted.time, it.time)
    ]
    is_on_time = counted.time and score.due and not counted.lateness
    if not is_on_time and (other := _came_for(state, student, score, counted)):
        alone = [it for it in earlier if not _came_for(state, student, score, it)] or earlier
        found.append((alone[-1], _sent_for(other)))
    if counted.lateness and worth(counted, 0) < worth(earlier[-1], 0):
        made = state.record.bindings[counted.hand_in.number].attempts
        others = (it.assignment for it in made if it.assignment != score.outline.id)
        found += [(earlier[-1], _sent_for(id)) for id in others]
    if counted.lateness and _is_only_an_addition(state, counted, earlier[-1]):
        found.append((earlier[-1], _ADDS))
    differing = (
        pair for pair in found if pair[0].result and worth(pair[0], 0) != worth(counted, 0)
    )
    return next(differing, None)


def _sent_for(id: str) -> Text:
    return Text(
        f"may have been sent for {id}, and not to replace", f"可能是为 {id} 而交的，未必是想取代"
    )


def _is_only_an_addition(state: State, entry: Entry, before: Entry) -> bool:
    """Whether all that is new is a helper or a nameless report, and nobody said what it is for."""
    number, new, old = entry.hand_in.number, entry.attempt, before.attempt
    named = [it.assignments for it in state.record.downloads[number] if it.named]
    has_its_code = new.assignment in state.record.bindings[number].about
    if not has_its_code and [new.assignment] in named:
        return False
    if new.code != old.code:
        return not has_its_code
    known = {it.digest for it in old.reports.values()}
    return not any(it.is_named for it in new.reports.values() if it.digest not in known)


def _came_for(state: State, student: str, score: Score, entry: Entry) -> str:
    """A later assignment that it may really be for. One --only may name both, if it is in time."""
    record, number, own = state.record, entry.hand_in.number, entry.attempt.assignment
    ids = [outline.id for outline in record.settings.outlines]
    named = [
        it.assignments for it in record.downloads[number] if it.named and own in it.assignments
    ]
    before = score.attempts[max(entry.number - 2, 0)].attempt
    is_helper = entry.attempt.code != before.code and not (named or record.bindings[number].about)
    for id in reversed(ids[ids.index(own) + 1 :]):
        attempts = state.attempts.get((student, id), ())
        made = [hand_in.number for hand_in, attempt in attempts if not attempt.aside]
        if made and (entry.lateness or not any(id in it for it in named)):
            is_along = number == made[0] or (number in made and entry.lateness)
            if is_along or (is_helper and made[0] < number):
                return id
    return ""

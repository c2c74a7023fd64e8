"""Works out one cell: which attempt counts, and what marks, lateness and decisions make of it."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import replace

from grader.gradebook.facts import Adjust, Attempt, Count, Excuse, Extend, HandIn, Mark, Outline
from grader.gradebook.policy import Policy
from grader.gradebook.scores import Entry, Lateness, Score
from grader.gradebook.state import CellDecision, State
from grader.results import add
from grader.text import Text

_UNDATED = Text(
    "its time is unknown, and the attempt before it was late",
    "不知道它的提交时间，而此前的一次是迟交",
)
_UNLIKE_THE_REST = Text(
    "its time is unknown, though other hand-ins have one",
    "不知道它的提交时间，而其他提交有时间记录",
)
_AHEAD = Text(
    "it is late, but the same work came in time with another assignment",
    "它属于迟交，但同样的内容曾随别的作业按时提交",
)
_BY = attrgetter("by")
_Decision = TypeVar("_Decision", Count, Excuse, Extend)


def score_of(state: State, policy: Policy, student: str, outline: Outline) -> Score:
    cell = student, outline.id
    decisions, given = state.decisions.get(cell, ()), state.marks.get(cell, ())
    if not (given or decisions or cell in state.attempts):
        return Score(outline, due=policy.due.get(outline.id, ""))
    attempts, asides, counted, due = attempts_at(state, policy, student, outline.id)
    possible = counted.result.possible if counted and counted.result else None
    if possible is not None and possible != outline.automatic:
        outline = replace(outline, automatic=possible)  # the spec changed, and no one has regraded
    marks, overrides = standing_marks(given)
    adjustments = [it for it in decisions if type(it) is Adjust] if decisions else []
    excuse = _latest(decisions, Excuse)

    written = marks[-1].points if marks else None
    automatic = overrides[-1].points if overrides else None
    if automatic is None and counted and counted.result:
        automatic = counted.result.earned
    points, penalty, pending = None, 0.0, 0.0
    has_score = automatic is not None or (not counted and (written is not None or adjustments))
    if has_score and not excuse:
        earned = (automatic or 0) + (written or 0)
        if counted and counted.lateness:
            penalty = add([earned * counted.lateness.percent / 100])
        points = max(0, add([earned, -penalty, *map(_BY, adjustments)]))
        pending = outline.written if written is None and automatic is not None else 0
    return Score(
        outline=outline,
        attempts=attempts,
        asides=asides,
        counted=counted,
        marks=marks,
        overrides=overrides,
        automatic=automatic,
        penalty=penalty,
        adjustments=adjustments,
        excuse=excuse,
        due=due,
        points=points,
        pending=pending,
    )


def attempts_at(
    state: State, policy: Policy, student: str, assignment: str
) -> tuple[list[Entry], list[Entry], Entry | None, str]:
    """The attempts, the work that came aside since the last, what counts, and the deadline."""
    record = state.record
    made = state.attempts.get((student, assignment), ())
    decisions = state.decisions.get((student, assignment), ())
    extension = _extension(state, made, decisions)
    due = policy.due.get(assignment, "")
    if extension and not policy.is_before(extension, due):  # the class's may have moved past it
        due = extension
    attempts: list[Entry] = []
    asides: list[Entry] = []
    for hand_in, attempt in made:
        is_unpacked_copy = attempt.mends and not state.time_of(hand_in)
        dated_by = record.hand_ins[attempt.mends] if is_unpacked_copy else hand_in
        time, flagged = state.time_of(dated_by), state.is_flagged_late(dated_by)
        entry = Entry(
            number=0 if attempt.aside else len(attempts) + 1,
            attempt=attempt,
            hand_in=hand_in,
            result=record.results.get((hand_in.number, assignment, attempt.tree)),
            time=time,
            lateness=policy.lateness(time, due, flagged, bool(extension)),
            held=False,
        )
        if not (time or flagged or attempt.aside):
            is_timed = bool(due and policy.late.percent_per_day)
            entry = _undated(state, entry, attempts[-1] if attempts else None, is_timed)
        if asides and entry.lateness and not attempt.aside and hand_in.number not in state.assigns:
            entry = _after_the_same_work(entry, entry.lateness, asides[-1])
        if attempt.aside:
            asides.append(entry)
        else:
            attempts.append(entry)
            asides.clear()
    if len(attempts) < 2:
        return attempts, asides, attempts[0] if attempts else None, due

    chosen, chosen_at = _chosen(state, attempts, decisions)
    held_after = chosen_at or state.closed_at.get(assignment)
    if held_after:
        first = min(attempts, key=lambda entry: _place(state, entry))
        attempts = [
            replace(entry, held=True)
            if entry is not first and entry is not chosen and _is_held(state, entry, held_after)
            else entry
            for entry in attempts
        ]
    eligible = [entry for entry in attempts if not entry.held]
    if policy.counts == "best":
        marks, _ = standing_marks(state.marks.get((student, assignment), ()))
        written = (marks[-1].points if marks else None) or 0
        eligible.sort(key=lambda entry: worth(entry, written))
    return attempts, asides, chosen or eligible[-1], due


def aside_in_play(state: State, score: Score) -> Entry | None:
    """The latest work that came aside. Closing bars later work, but settles nothing earlier."""
    closed = score.counted and state.closed_at.get(score.outline.id)
    if any(place == closed and it.by == "migration" for place, it in state.record.closings):
        return None  # an older grader settled it, and it was never a question
    for entry in reversed(score.asides):
        is_first_code = entry.attempt.code and not (score.counted and score.counted.attempt.code)
        if (
            is_first_code
            or not closed
            or state.record.place_of_hand_in[entry.hand_in.number] < closed
        ):
            return entry
    return None


def _undated(state: State, entry: Entry, before: Entry | None, is_timed: bool) -> Entry:
    """A helper or a report leaves the code as late as it was. Of new code, only Canvas can tell."""
    hand_in, assignment, late = entry.hand_in, entry.attempt.assignment, before and before.lateness
    if before and assignment not in state.record.bindings[hand_in.number].about:
        return replace(entry, time=before.time, lateness=late) if late else entry
    if hand_in.lms == "canvas":
        return entry
    is_moodles = hand_in.lms == "moodle" and state.first_with_a_worksheet
    first = is_timed and (is_moodles or state.first_dated.get(assignment))
    if late and (late.percent or late.doubt):
        doubt = _UNDATED if late.is_sure else late.doubt
    elif first and first <= max(state.record.downloads[hand_in.number][0].hand_ins):
        doubt = _UNLIKE_THE_REST
    else:
        return entry
    return replace(entry, lateness=Lateness(None, 0, doubt, is_sure=False))


def _after_the_same_work(entry: Entry, lateness: Lateness, aside: Entry) -> Entry:
    was_in_time = aside.time and not aside.lateness and aside.attempt.work == entry.attempt.work
    is_in_doubt = was_in_time and lateness.percent
    return replace(entry, lateness=replace(lateness, doubt=_AHEAD)) if is_in_doubt else entry


def _extension(
    state: State, made: Sequence[tuple[HandIn, Attempt]], decisions: Sequence[CellDecision]
) -> str:
    """The TA's latest, or else the LMS's."""
    if extend := _latest(decisions, Extend):
        return extend.time
    for hand_in, attempt in reversed(made) if state.record.timings else ():
        timing = state.record.timings.get(hand_in.number)
        if timing and timing.extension and not attempt.aside:
            return timing.extension
    return ""


def _chosen(
    state: State, attempts: list[Entry], decisions: Sequence[CellDecision]
) -> tuple[Entry | None, int]:
    """The attempt that a TA made count, and that decision's place, unless it was overtaken."""
    count = _latest(decisions, Count)
    chosen = count and next((it for it in attempts if it.hand_in.number == count.hand_in), None)
    if not (count and chosen):
        return None, 0
    place = state.record.place_of_decision[count.uid]
    reopened, closed = state.reopened_at.get(count.assignment, 0), state.closed_at
    for entry in attempts:
        if place < _place(state, entry):
            is_released = reopened > place and not _is_held(
                state, entry, closed.get(count.assignment, len(state.record.facts))
            )
            if is_released or is_assigned_as(state, entry):
                return None, 0
    return chosen, place


def _place(state: State, entry: Entry) -> int:
    """When it became an attempt. One that waited to be told its owner keeps its own arrival."""
    number = entry.hand_in.number
    if number in state.assigns and not is_assigned_as(state, entry):
        return state.record.place_of_hand_in[number]
    return state.record.place_of_attempt[number, entry.attempt.assignment]


def is_assigned_as(state: State, entry: Entry) -> bool:
    assigns = state.assigns.get(entry.hand_in.number, ())
    return any(entry.attempt.assignment in assign.assignments for assign in assigns)


def _is_held(state: State, entry: Entry, after: int) -> bool:
    return _place(state, entry) > after and not is_assigned_as(state, entry)


def worth(entry: Entry, written: float) -> float:
    """Its points after any penalty."""
    return (
        add([(entry.result.earned + written) * share_kept(entry.lateness)]) if entry.result else -1
    )


def share_kept(lateness: Lateness | None) -> float:
    return 1 - lateness.percent / 100 if lateness else 1


def _latest(decisions: Sequence[CellDecision], kind: type[_Decision]) -> _Decision | None:
    for decision in reversed(decisions):
        if isinstance(decision, kind):
            return decision
    return None


def standing_marks(given: Sequence[Mark]) -> tuple[list[Mark], list[Mark]]:
    """The written marks and the overrides that no other supersedes.

    They are in an order that every copy of the folder agrees on.
    """
    if len(given) > 1:
        superseded = {(mark.kind, uid) for mark in given for uid in mark.supersedes}
        heads = (mark for mark in given if (mark.kind, mark.uid) not in superseded)
        given = sorted(heads, key=lambda mark: (mark.points is not None, mark.at, mark.uid))
    by_kind: dict[str, list[Mark]] = {"written": [], "override": []}
    for mark in given:
        by_kind[mark.kind].append(mark)
    return by_kind["written"], by_kind["override"]

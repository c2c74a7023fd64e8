"""Looks for the slip behind a failure that no known mistake explains.

The student's process watches one failing call, and offers small edits to the code that ran. An edit
is told only if it makes the function pass every check. Failing that, a slip is told only if it is
one whatever else is wrong, and only under the call in which it was seen.
"""

from __future__ import annotations

import contextlib
import math
import re
from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

from grader.course.model import Arguments
from grader.course.spec import Check
from grader.judge.compare import misses_of
from grader.judge.errors import label_of, place_of
from grader.judge.run import Miss, Run, Runner, timed_out
from grader.sandbox.wire import Clue, Died, Driver, Edit, NoVerdict, Outcome, Raised, Returned
from grader.submission.source import Source
from grader.text import Text
from grader.values.fields import Words

_MAX_CLUES = 300
_MAX_TOLD = 2
_MANY = 4  # assignments: fewer may well fail each for a reason of its own
# Which edit passes on hidden cases says a little about them, so few are tried there.
_TRIES_ON_HIDDEN_CASES = 3
_NOT_FINITE = ("infinity", "nan", "overflow")
# Where many answers are right, almost any edit can hit on one, and so confirms nothing but these.
_SURE_IF_OPEN = {"xor", "global", "returns-error", "star", "column", "no-axis", "list-joins"}
_SURE_IF_OPEN |= {"floor-division", "boundary", "brackets", "inside-loop", "outside-loop", "slice"}
# Where answers are words or truth values, other arithmetic can give the right ones by luck.
_ARITHMETIC = {"operator", "plus-minus", "brackets", "constant", "divisor", "missing-step", "order"}


class _TooCostly(Exception):
    pass


class _Edited(Struct, frozen=True):
    """Runs the student's code with one edit in place."""

    runner: Runner
    edit: Edit

    def call(
        self,
        file: str,
        function: str,
        args: Arguments,
        trace: bool = False,
        driver: Driver | None = None,
        inspect: bool | Edit = False,
    ) -> Outcome:
        outcome = self.runner.call(file, function, args, driver=driver, inspect=self.edit)
        if isinstance(outcome, Died) or timed_out(outcome):
            raise _TooCostly
        return outcome


class SlipFinder:
    """For one submission. With `hidden`, nothing that is told comes from a drawn case."""

    def __init__(self, sources: Mapping[str, Source], runs: Collection[Run], hidden: bool) -> None:
        self._runs = runs
        self._sources = sources
        self._hidden = hidden
        self._found: dict[tuple[Run, str], list[Clue]] = {}
        self._watched: dict[tuple[Run, str], int] = {}  # the case that its own clues come from
        self._in_vain: list[tuple[Run, str, int]] = []  # the calls that no edit mended

    def find(self, run: Run, check: Check, miss: Miss) -> list[Text]:
        if not _is_worth_a_look(miss, self._hidden):
            return []
        if (run, check.function) not in self._found:
            self._found[run, check.function] = self._search(run, check.function, miss)
        is_watched = self._watched.get((run, check.function)) == miss.index
        return [
            label_of(clue.line, self._sources) + text
            for clue in self._found[run, check.function]
            if clue.line and (text := self._words(clue, clue.line[0], is_watched))
        ]

    def has_mended(self, run: Run, function: str) -> bool:
        """Whether what `find` gave is a slip whose edit makes the function pass."""
        return any(clue.edit for clue in self._found.get((run, function), []))

    def _words(self, clue: Clue, file: str, is_watched: bool) -> Text | None:
        from grader.judge.explanations import explain, explain_edit  # many texts, seldom needed

        if not clue.edit:
            return explain(clue) if is_watched else None
        numbers = re.findall(r"\d{1,6}", clue.facts.get("also_at", ""))[:_MAX_CLUES]
        places = (place_of((file, at), self._sources) for at in sorted({*map(int, numbers)}))
        return explain_edit(clue, [place.label for place in places if place], is_watched)

    def _search(self, run: Run, function: str, miss: Miss) -> list[Clue]:
        # A slip in a helper fails many functions, so those found already are tried first.
        known = [clue for clues in self._found.values() for clue in clues if clue.edit]
        clues: list[Clue] = []
        with contextlib.suppress(_TooCostly, NoVerdict):  # the verdict stands without this
            confirmed = _confirmed(run, function, miss, known, self._hidden)
            if not confirmed and not self._was_searched_elsewhere(run, function, miss):
                watched = run.call(function, miss.case.args, inspect=True)
                self._watched[run, function] = miss.index
                clues = watched.clues[:_MAX_CLUES] if isinstance(watched, Returned | Raised) else []
                # A frame also ends with None when it yields or raises, or a driver wants no more.
                gave_none = isinstance(watched, Returned) and watched.value is None
                clues = [clue for clue in clues if gave_none or clue.kind != "no-return"]
                confirmed = _confirmed(run, function, miss, clues, self._hidden)
                self._in_vain += [] if confirmed else [(run, function, miss.index)]
            if confirmed:
                return [confirmed]
        seen = [clue for clue in clues if not clue.edit]
        if not isinstance(miss.outcome, Returned):  # a crash has its own explanation
            return [clue for clue in seen if clue.kind in ("keeps-none", "discarded")][:1]
        is_finite = _is_finite(miss.outcome.value)
        return [clue for clue in seen if not (is_finite and clue.kind in _NOT_FINITE)][:_MAX_TOLD]

    def _was_searched_elsewhere(self, run: Run, function: str, miss: Miss) -> bool:
        """Whether it runs code that fails in many assignments, and that no edit mended in another.

        A helper that is past mending then costs one assignment's searches, however many use it.
        """
        own = run.traced(function, miss.index)
        suspects = {
            code
            for theirs, name, index in self._in_vain
            if theirs.assignment is not run.assignment
            for code in own & theirs.traced(name, index)
        }
        return any(
            len({each.assignment.id for each in self._runs if each.has_traced(code)}) >= _MANY
            for code in suspects
        )


def _is_worth_a_look(miss: Miss, hidden: bool) -> bool:
    if hidden and miss.case.fresh:
        return False
    if isinstance(miss.outcome, Raised):
        from grader.judge.explanations.symptoms import SYMPTOMS

        clue = miss.outcome.error.clue
        return clue is not None and clue.kind in SYMPTOMS
    return isinstance(miss.outcome, Returned)


def _confirmed(run: Run, function: str, miss: Miss, clues: list[Clue], hidden: bool) -> Clue | None:
    others = {*run.assignment.spec.functions} - {function}  # which answer for themselves
    checks = run.checks_of(function)
    is_discrete = bool(miss.fields) and all(isinstance(one, Words) for one in miss.fields)
    tries = _TRIES_ON_HIDDEN_CASES
    for clue in sorted(clues, key=lambda clue: not clue.line or clue.line[0] != run.file):
        if not clue.edit or clue.facts.get("owner") in others:
            continue
        if run.assignment.spec.functions[function].open and clue.kind not in _SURE_IF_OPEN:
            continue
        if is_discrete and clue.kind in _ARITHMETIC:
            continue
        edited = Run(run.assignment, run.key, _Edited(run.runner, clue.edit), run.file)
        if _fails_as_before(edited.outcome(function, miss.index), miss):
            continue
        if any(next(misses_of(edited, check, fresh=False), None) for check in checks):
            continue
        # It has ended on every fixed case, and a drawn one may be far larger.
        edited.runner = _Edited(run.runner, replace(clue.edit, steps=10 * clue.edit.steps))
        passes = not any(next(misses_of(edited, check, fresh=True), None) for check in checks)
        if passes and not edited.unchecked:
            return clue
        if hidden and not (tries := tries - 1):
            break
    return None


def _fails_as_before(outcome: Outcome, miss: Miss) -> bool:
    """Most edits do, and one call is enough to tell."""
    if not isinstance(outcome, Returned):
        return not miss.case.raises
    is_same = isinstance(miss.outcome, Returned) and outcome.value == miss.outcome.value
    return is_same and bool(miss.fields)


def _is_finite(value: object) -> bool:
    if isinstance(value, dict | list):
        return all(map(_is_finite, value.values() if isinstance(value, dict) else value))
    return not isinstance(value, float) or math.isfinite(value)

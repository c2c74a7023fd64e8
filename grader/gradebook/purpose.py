"""What a hand-in may be for, from the downloads that it came in and what a TA has said of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec import Struct

from grader.gradebook.facts import Assign, Download


class Purpose(Struct, frozen=True):
    covered: set[str]  # work on these assignments is an attempt
    named: set[str]  # those of them that a person named, with --only or --as
    forced: set[str]  # those that a person said that this very hand-in is for
    presumed: list[str]  # what it is taken to be for if its files cannot say


def purpose_of(downloads: Sequence[Download], assigns: Iterable[Assign] = ()) -> Purpose:
    """Only a person can make it an attempt at what was set before it, if its first one did not."""
    first = downloads[0]
    forced = {id for it in assigns for id in it.assignments}
    named = set(forced)
    for it in (it for it in downloads if it.named):
        # In a growing folder, --only hw04 is about what is new there, and not about week 5's kits.
        is_for_others = it.is_grown and it is not first and first.assignments
        named |= {*it.assignments}.difference(first.earlier if is_for_others else ())
    later = {id for it in downloads[1:] for id in it.assignments}.difference(first.earlier)
    return Purpose(named.union(first.assignments, later), named, forced, first.about)

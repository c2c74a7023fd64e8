"""Decides what a delivery is for: which of its files make an attempt at which assignment."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, partial

from msgspec.structs import replace

from grader.gradebook.facts import Attempt, Binding, Tree
from grader.ledger.attempts import Code, Delivery, Timeline, place_of, plain_name
from grader.ledger.reports import Reports, base_name, carry_over, reports_in
from grader.ledger.store import digest
from grader.submission.naming import assignments_named
from grader.submission.read import is_code, stem
from grader.submission.reports import is_plain_text
from grader.submission.written import kind_of


class Sorting:
    """One delivery, seen against the student's timeline up to it."""

    def __init__(self, timeline: Timeline, delivery: Delivery) -> None:
        self._timeline, self._course = timeline, timeline.course
        self._delivery, self._purpose = delivery, delivery.purpose
        self._watched = delivery.purpose.covered | timeline.set_assignments  # others are ahead
        self._tree = timeline.joined(delivery)
        self._added: set[str] = set()  # the assignments that it has only a part of
        self._code = timeline.submitted(self._tree)
        before = timeline.joined(timeline.deliveries[-1]) if timeline.deliveries else {}
        self._fresh = {name: it for name, it in self._tree.items() if before.get(name) != it}

    def binding(self, redo: set[str]) -> Binding:
        """The delivery's, with its attempts at these assignments worked out afresh."""
        old, ids = self._delivery.binding, sorted(redo & self._course.assignments.keys())
        had = {attempt.assignment for attempt in old.attempts}
        if redo.isdisjoint(self._purpose.covered | had) and not any(map(self._may_hold, ids)):
            return old
        codes = self._held | self._with_new_helpers()
        reports = self._reports()
        made = (self._attempt(id, codes.get(id), reports.get(id, {})) for id in ids)
        attempts = [*(it for it in old.attempts if it.assignment not in redo), *filter(None, made)]
        attempts.sort(key=lambda attempt: attempt.assignment)
        fits_nothing = not (codes or reports or self._is_all_old() or self._code.begun())
        about = [id for id in self._about if id not in self._added]
        return replace(old, attempts=attempts, about=about, fits_nothing=fits_nothing)

    def _may_hold(self, id: str) -> bool:
        """A quick look for a file that is named for the assignment, or for its code."""
        is_named = any(id in assignments_named(name, self._course) for name in self._tree)
        return is_named or bool(self._code.candidates(id))

    def _is_all_old(self) -> bool:
        entries = (it for each in self._timeline.entries.values() for it in each)
        known = {stored for it in entries for stored in self._timeline.tree(it.tree).values()}
        return bool(self._tree) and known.issuperset(self._tree.values())

    # Code

    @cached_property
    def _held(self) -> dict[str, Code]:
        """Its code for each assignment that it may be for, or that is set."""
        found = {id: self._find(id) for id in self._course.assignments if id in self._watched}
        return {id: code for id, code in found.items() if code}

    @cached_property
    def _about(self) -> list[str]:
        return [id for id in self._held if id in self._purpose.covered]

    @cached_property
    def _changed(self) -> list[str]:
        return [id for id, code in self._held.items() if self._is_new(id, code)]

    def _find(self, id: str) -> Code | None:
        timeline, tree = self._timeline, self._tree
        old = timeline.code_of(timeline.entries[id][-1] if timeline.entries[id] else None)
        # A whole kit comes every week, and its old files need not be parsed every week.
        if old.main and not old.missing and old.tree.items() <= tree.items():
            rivals = [name for name in self._fresh if is_code(name) and name not in old.tree]
            if not self._code.candidates(id, among=rivals):
                return old
        latest = timeline.code_of(timeline.latest(id))
        if self._code.candidates(id):
            own = timeline.code_in(id, tree, self._code)
            is_seen = any(it.code == own.digest for it in timeline.entries[id])
            return own if is_seen or timeline.holds(self._code, id) else self._added_to(id, latest)
        if id in self._purpose.forced and not latest.main:
            code = {name: stored for name, stored in tree.items() if is_code(name)}
            return Code(code, digest(repr(sorted(code.values())).encode())) if code else None
        return None

    def _added_to(self, id: str, old: Code) -> Code:
        self._added.add(id)
        new = dict(self._replacements(old, only_latest=False))
        others = {name: it for name, it in self._tree.items() if it not in new.values()}
        tree = old.tree | others | new
        return self._timeline.code_in(id, tree, self._timeline.submitted(tree))

    def _is_new(self, id: str, code: Code) -> bool:
        """The bytes are compared too, since another version of the grader may digest otherwise."""
        seen = map(self._timeline.code_of, self._seen(id))
        return not any(code.digest == old.digest or code.tree == old.tree for old in seen)

    def _seen(self, id: str) -> list[Attempt]:
        """What came aside before stays aside, unless it is now plainly meant."""
        purpose = self._purpose
        is_meant = id in purpose.named or (id in purpose.covered and {*self._held} <= {id})
        return [it for it in self._timeline.entries[id] if not (it.aside and is_meant)]

    def _with_new_helpers(self) -> dict[str, Code]:
        """Earlier code, where this delivery has only something that it imports."""
        purpose, timeline = self._purpose, self._timeline
        meant = purpose.named.union(() if self._about else purpose.presumed)
        is_alone = not self._held and not meant
        found = {}
        for id in (purpose.covered if is_alone else meant) - self._held.keys():
            old = timeline.code_of(timeline.latest(id))
            if old.main and (new := dict(self._replacements(old, is_alone))):
                others = {name: it for name, it in self._fresh.items() if it not in new.values()}
                tree = others | old.tree | new
                found[id] = timeline.code_in(id, tree, timeline.submitted(tree))
        return found

    def _replacements(self, old: Code, only_latest: bool) -> Iterator[tuple[str, str]]:
        by_base = {plain_name(name): name for name in old.tree if name not in old.main}
        for name, stored in self._tree.items():
            if place := next(filter(None, (place_of(name, it) for it in old.missing)), ""):
                yield place, stored
            elif own := by_base.get(base := plain_name(name)):
                trees = self._timeline.delivered()
                versions = (tree[it] for tree in trees for it in tree if plain_name(it) == base)
                if not only_latest or old.tree[own] == next(versions, None):
                    yield own, stored

    # Reports

    def _reports(self) -> dict[str, Reports]:
        timeline, own = self._timeline, self._reports_are_for()
        wanted = self._purpose.named.union(own, self._changed)
        old = {name for name in self._tree if self._came_along(name, own)}
        tree = {
            name: stored
            for name, stored in self._tree.items()
            if kind_of(name) and (name not in old or self._may_name(name, wanted))
        }
        files = timeline.files.read_all(tree)
        is_no_slip = partial(self._is_no_slip, own)
        found = reports_in(files, self._course, own, self._is_data, is_no_slip, old)
        taken = {name for id in own for name in found.get(id, ())}
        for id in found.keys() - {*own}:
            is_known = id in self._purpose.named | timeline.set_assignments or timeline.latest(id)
            barred = (set() if is_known else taken) | (set() if id in wanted else old)
            found[id] = {name: it for name, it in found[id].items() if name not in barred}
        return {id: reports for id, reports in found.items() if reports and id in self._watched}

    def _reports_are_for(self) -> list[str]:
        """The assignments that a report goes with if nothing in it says otherwise."""
        purpose, latest, items = self._purpose, self._timeline.latest, self._course.assignments
        names = {base_name(name) for name in self._tree}
        written = [id for id in items if items[id].spec.written]
        begun = {id: it for id in written if (it := latest(id))}
        revised = [id for id in begun if not names.isdisjoint(map(base_name, begun[id].reports))]
        without_code = [id for id in purpose.presumed if not items[id].names]
        choices = [
            [*purpose.forced],
            [*(id for id in self._changed if id in purpose.covered), *without_code],
            [id for id in self._about if id in purpose.named],
            [id for id in self._about if id in revised][-1:],
            [id for id in self._about if id in written][-1:],
            self._changed,
            [id for id in purpose.presumed if id in begun] or purpose.presumed,
            revised if len(revised) == 1 else [],
            [*begun] if len(begun) == 1 else [],
        ]
        return next(filter(None, choices), [])

    def _is_no_slip(self, own: list[str], named: str) -> bool:
        """Whether a report with that assignment's name is that one's, and not one of these."""
        latest = self._timeline.latest
        so_far = [*filter(None, map(latest, own))]
        if any(report.is_named for it in so_far for report in it.reports.values()):
            return True
        is_alone = not so_far and self._held.keys().isdisjoint(own)
        theirs = latest(named)
        is_owed = named in self._timeline.set_assignments and not (theirs and theirs.reports)
        return (is_alone and is_owed) or self._has_code(named)

    def _written_ahead(self, id: str) -> tuple[Reports, Tree]:
        """Its latest reports that came with other work, and that this delivery does not have."""
        timeline, present = self._timeline, {*map(base_name, self._tree)}
        for tree in timeline.delivered() if self._course.assignments[id].spec.written else ():
            gone = (name for name in tree if kind_of(name) and base_name(name) not in present)
            pool = {name: tree[name] for name in gone if self._may_name(name, {id})}
            found = reports_in(timeline.files.read_all(pool), self._course, ()).get(id, {})
            # One that is named for it alone may have been taken for another's, as a slip.
            slips = {it for it in found if assignments_named(stem(it), self._course) == {id}}
            slips = {it for it in slips if timeline.report_holders[pool[it]] - {id}}
            if found.keys() - slips:
                return {name: it for name, it in found.items() if name not in slips}, pool
        return {}, {}

    def _came_along(self, name: str, own: list[str]) -> bool:
        """Whether it is only another assignment's report, or is left over from other work."""
        if holders := self._timeline.report_holders.get(self._tree[name]):
            return holders.isdisjoint(own)
        is_other_work = bool(self._held) and self._held.keys().isdisjoint(own)
        return is_other_work and name not in self._fresh

    def _may_name(self, name: str, ids: set[str]) -> bool:
        named = assignments_named(stem(name), self._course)
        return len(named) != 1 or named <= ids

    def _has_code(self, id: str) -> bool:
        """A starter will do for an assignment that is still to come."""
        if id in self._watched:
            return id in self._held
        names = (assignments_named(stem(it), self._course) for it in self._code.sources)
        return any(id in named for named in names) or bool(self._code.candidates(id))

    def _is_data(self, name: str) -> bool:
        """Whether this delivery's code names it, or the code that is on record."""
        return any(code.refers_to(name) for code in (self._code, *self._timeline.latest_code()))

    # Attempts

    def _attempt(self, id: str, code: Code | None, new: Reports) -> Attempt | None:
        timeline, mends = self._timeline, self._delivery.mends
        aside = id not in self._purpose.covered or self._waits_for_an_archive(id)
        has_new_code = code is not None and self._is_new(id, code)
        goes_back = code is not None and not has_new_code and self._goes_back(id, code)
        known = {report.digest for entry in self._seen(id) for report in entry.reports.values()}
        if not has_new_code and known.issuperset(report.digest for report in new.values()):
            if not goes_back:
                return None
            aside = True  # it is no new attempt, but the TA may want the old one to count
        latest = timeline.latest(id)
        if code is None or (latest and not has_new_code and not goes_back):
            code = timeline.code_so_far(id)
        if latest:
            old, pool = latest.reports, timeline.tree(latest.tree)
        else:
            old, pool = ({}, {}) if new else self._written_ahead(id)
        kept = {
            name: report
            for name, report in old.items()
            if report.is_named or not (name in code.tree and is_plain_text(name))  # now data
        }
        pool = pool | {it: self._tree[it] for it in new}
        attempt = timeline.attempt(id, code, carry_over(kept, new), pool)
        rivals = self._rivals(code) if has_new_code else []
        return replace(attempt, aside=aside, mends=mends.get(id, mends.get("", 0)), rivals=rivals)

    def _goes_back(self, id: str, code: Code) -> bool:
        """Whether it is an earlier attempt's code, and has not merely come with other work."""
        entries = self._timeline.entries[id]
        if id not in self._purpose.covered or code.digest == entries[-1].code:
            return False
        is_meant = id in self._purpose.named or not self._changed
        return is_meant and any(it.code == code.digest and not it.aside for it in entries)

    def _waits_for_an_archive(self, id: str) -> bool:
        """A copy inside a later week's work says nothing of when an unreadable archive's came."""
        unread, set_ = self._delivery.mends, self._timeline.set_assignments
        if not unread.get(id) or id in self._purpose.named or id not in set_:
            return False
        return any(not unread.get(it) for it in set_.intersection(self._about, self._changed))

    def _rivals(self, code: Code) -> list[int]:
        """The hand-ins that each have a version of this code, unless one has them all."""
        trees = self._delivery.trees.items()
        holds = {number: {*self._timeline.tree(tree).values()} for number, tree in trees}
        main = {code.tree[name] for name in code.main}
        rivals = [number for number, stored in holds.items() if main & stored]
        return [] if len(rivals) < 2 or any(main <= it for it in holds.values()) else rivals

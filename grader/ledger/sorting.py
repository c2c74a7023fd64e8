"""Decides what a delivery is for: which of its files make an attempt at which assignment."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property

from msgspec.structs import replace

from grader.gradebook.facts import Attempt, Tree
from grader.ledger.attempts import Code, Delivery, Timeline, is_module
from grader.ledger.reports import Reports, carry_over, data_among, is_plain_text, reports_in
from grader.ledger.store import digest
from grader.submission.code import SubmittedCode
from grader.submission.naming import assignments_named
from grader.submission.read import is_code, stem
from grader.submission.written import kind_of


class Sorting:
    """One delivery, seen against the student's timeline up to it."""

    def __init__(self, timeline: Timeline, delivery: Delivery) -> None:
        self._timeline = timeline
        self._delivery = delivery
        self._course = timeline.course

    def may_hold(self, ids: Collection[str]) -> bool:
        """A quick look for these assignments' code, or for a file that is named for one."""
        named = {id for name in self._tree for id in assignments_named(name, self._course)}
        return any(id in named or self._code.candidates(id) for id in ids)

    @cached_property
    def about(self) -> list[str]:
        """The assignments that the delivery is for and holds code of."""
        return [id for id in self._held if id in self._delivery.covered]

    @cached_property
    def attempts(self) -> list[Attempt]:
        codes = self._held | self._with_new_helpers
        ids = [id for id in self._course.assignments if id in codes or id in self._reports]
        made = (self._attempt(id, codes.get(id), self._reports.get(id, {})) for id in ids)
        return [attempt for attempt in made if attempt]

    @property
    def fits_nothing(self) -> bool:
        if self._held or self._reports or self._with_new_helpers:
            return False
        entries = (it for each in self._timeline.entries.values() for it in each)
        known = {stored for it in entries for stored in self._timeline.tree(it.tree).values()}
        is_old = bool(self._tree) and known.issuperset(self._tree.values())
        return not (is_old or self._code.begun())

    @cached_property
    def _tree(self) -> Tree:
        return self._timeline.joined(self._delivery)

    @cached_property
    def _code(self) -> SubmittedCode:
        return self._timeline.submitted(self._tree)

    @cached_property
    def _held(self) -> dict[str, Code]:
        watched = self._delivery.covered | self._timeline.set_assignments
        found = {id: self._find(id) for id in self._course.assignments if id in watched}
        return {id: code for id, code in found.items() if code}

    @cached_property
    def _fresh(self) -> list[str]:
        """The files that the student's last delivery did not have."""
        deliveries = self._timeline.deliveries
        before = self._timeline.joined(deliveries[-1]) if deliveries else {}
        return [name for name, stored in self._tree.items() if before.get(name) != stored]

    def _find(self, id: str) -> Code | None:
        timeline, tree = self._timeline, self._tree
        entries = timeline.entries[id]
        old = timeline.code_of(entries[-1] if entries else None)
        # A whole kit comes every week, and its old files need not be parsed every week.
        if old.main and not old.missing and old.tree.items() <= tree.items():
            rivals = [name for name in self._fresh if is_code(name) and name not in old.tree]
            if not self._code.candidates(id, among=rivals):
                return old
        if self._code.candidates(id):
            return timeline.code_in(id, tree, self._code)
        if id in self._delivery.forced and not timeline.code_of(timeline.latest(id)).main:
            code = {name: stored for name, stored in tree.items() if is_code(name)}
            return Code(code, digest(repr(sorted(code.values())).encode())) if code else None
        return None

    def _is_new(self, id: str, code: Code) -> bool:
        """The bytes are compared too, since another version of the grader may digest otherwise."""
        seen = [self._timeline.code_of(entry) for entry in self._seen(id)]
        return not any(code.digest == old.digest or code.tree == old.tree for old in seen)

    def _goes_back(self, id: str, code: Code) -> bool:
        """Whether it is an earlier attempt's code, and has not merely come with other work."""
        entries, delivery = self._timeline.entries[id], self._delivery
        if id not in delivery.covered or code.digest == entries[-1].code:
            return False
        is_meant = id in delivery.named or not any(self._is_new(*it) for it in self._held.items())
        return is_meant and any(it.code == code.digest and not it.aside for it in entries)

    def _seen(self, id: str) -> list[Attempt]:
        """What came aside before stays aside, unless it is now plainly meant."""
        delivery = self._delivery
        is_meant = id in delivery.named or (id in delivery.covered and {*self._held} <= {id})
        return [it for it in self._timeline.entries[id] if not (it.aside and is_meant)]

    @cached_property
    def _with_new_helpers(self) -> dict[str, Code]:
        """Earlier code, where this delivery has only something that it imports."""
        delivery, timeline = self._delivery, self._timeline
        meant = delivery.forced | (set() if self.about else {*delivery.about})
        is_alone = not self._held and not meant
        found = {}
        for id in (delivery.covered if is_alone else meant) - self._held.keys():
            old = timeline.code_of(timeline.latest(id))
            if old.main and (new := dict(self._replacements(old, is_alone))):
                tree = {name: self._tree[name] for name in self._fresh} | old.tree | new
                found[id] = timeline.code_in(id, tree, timeline.submitted(tree))
        return found

    def _replacements(self, old: Code, only_latest: bool) -> Iterator[tuple[str, str]]:
        by_base = {_base(name): name for name in old.tree if name not in old.main}
        for name, stored in self._tree.items():
            if any(is_module(name, module) for module in old.missing):
                yield name, stored
            elif own := by_base.get(_base(name)):
                trees = map(self._timeline.joined, reversed(self._timeline.deliveries))
                versions = (tree[it] for tree in trees for it in tree if _base(it) == _base(own))
                if not only_latest or old.tree[own] == next(versions, None):
                    yield own, stored

    @cached_property
    def _reports(self) -> dict[str, Reports]:
        own = self._reports_are_for()
        names = [
            name for name in self._tree if kind_of(name) and not self._is_spoken_for(name, own)
        ]
        if not names:
            return {}
        files = self._timeline.files.read_all({name: self._tree[name] for name in names})
        found = reports_in(files, self._course, own, self._data(names))
        for id in [id for id in found if id not in own]:
            borrowed = {name for other in own for name in found.get(other, ())}
            shared = (found.get(other, {}).get(name) for other in own for name in found[id])
            if id not in self._delivery.covered and all(it.is_named for it in shared if it):
                continue  # nothing depends on its code, which need not be parsed
            is_known = id in self._delivery.named | self._timeline.set_assignments
            if id in self._held or self._code.candidates(id):  # then no name is a slip
                for other in {*own} & found.keys():
                    found[other] = _without_unnamed(found[other], found[id])
            elif not is_known and not self._timeline.latest(id):
                found[id] = {name: it for name, it in found[id].items() if name not in borrowed}
        return {id: reports for id, reports in found.items() if reports}

    def _data(self, names: list[str]) -> set[str]:
        """Those of them that this delivery's code names, or the code that is on record."""
        if not (texts := {name: self._tree[name] for name in names if is_plain_text(name)}):
            return set()
        timeline = self._timeline
        earlier = (timeline.code_of(timeline.latest(id)).tree for id in self._course.assignments)
        codes = [self._code, *(timeline.submitted(tree | texts) for tree in earlier if tree)]
        return {name for code in codes for name in data_among(code)}

    def _reports_are_for(self) -> list[str]:
        """The assignments that a report goes with if nothing in it says otherwise."""
        delivery, timeline = self._delivery, self._timeline
        written = [id for id, item in self._course.assignments.items() if item.spec.written]
        changed = [id for id, code in self._held.items() if self._is_new(id, code)]
        names = {_base(name) for name in self._tree if kind_of(name)}
        begun = [id for id in written if timeline.latest(id)]
        revised = [
            id for id in begun if (it := timeline.latest(id)) and names & {*map(_base, it.reports)}
        ]
        without_code = [id for id in delivery.about if not self._course.assignments[id].names]
        choices = [
            [*delivery.forced],
            [*(id for id in changed if id in delivery.covered), *without_code],
            [id for id in self.about if id in delivery.named],
            [id for id in self.about if id in revised][-1:],
            [id for id in self.about if id in written][-1:],
            changed,
            [id for id in delivery.about if id in begun] or delivery.about,
            revised if len(revised) == 1 else [],
            begun if len(begun) == 1 else [],
        ]
        return next(filter(None, choices), [])

    def _is_spoken_for(self, name: str, own: list[str]) -> bool:
        """Whether this is only another assignment's report, which has come along."""
        named = assignments_named(stem(name), self._course)
        if named and not named & (self._delivery.covered | self._timeline.set_assignments):
            return not named.isdisjoint(self._named_by_code)
        if (
            not named
            and name not in self._fresh
            and self._held
            and self._held.keys().isdisjoint(own)
        ):
            return True
        holders = self._report_holders.get(self._tree[name], {})
        is_shared = any(is_named and {id} != named for id, is_named in holders.items())
        return bool(holders) and not is_shared and holders.keys().isdisjoint(own)

    @cached_property
    def _named_by_code(self) -> set[str]:
        return {id for it in self._code.sources for id in assignments_named(stem(it), self._course)}

    @cached_property
    def _report_holders(self) -> dict[str, dict[str, bool]]:
        """By stored file, the assignments that have had it as a report, and whether by name."""
        holders: dict[str, dict[str, bool]] = defaultdict(dict)
        for id, entries in self._timeline.entries.items():
            for entry in entries:
                for name, report in entry.reports.items():
                    holders[self._timeline.tree(entry.tree)[name]][id] = report.is_named
        return holders

    def _attempt(self, id: str, code: Code | None, new: Reports) -> Attempt | None:
        timeline, seen = self._timeline, self._seen(id)
        aside = id not in self._delivery.covered or self._only_came_along(id)
        if aside and id not in timeline.set_assignments:
            return None
        known = {report.digest for entry in seen for report in entry.reports.values()}
        has_new_code = code is not None and self._is_new(id, code)
        goes_back = code is not None and not has_new_code and self._goes_back(id, code)
        if not has_new_code and known.issuperset(report.digest for report in new.values()):
            if not goes_back:
                return None
            aside = True  # it is no new attempt, but the TA may want the old one to count
        latest = timeline.latest(id)
        if code is None or (latest and not has_new_code and not goes_back):
            code = timeline.code_of(latest)
        read_now = [*filter(is_plain_text, code.tree)]  # though it once passed for a report
        reports = carry_over(_without_unnamed(latest.reports, read_now) if latest else {}, new)
        pool = (timeline.tree(latest.tree) if latest else {}) | {it: self._tree[it] for it in new}
        mends = self._delivery.mends
        attempt = timeline.attempt(id, code, reports, pool, aside)
        rivals = self._rivals(code) if has_new_code else []
        return replace(attempt, mends=mends.get(id, mends.get("", 0)), rivals=rivals)

    def _only_came_along(self, id: str) -> bool:
        """A copy inside a later week's work says nothing of when an unreadable archive's came."""
        unread, delivery = self._delivery.mends, self._delivery
        if not unread.get(id) or id in delivery.named or id not in self._timeline.set_assignments:
            return False
        others = {*self.about} & self._timeline.set_assignments
        return any(not unread.get(it) and self._is_new(it, self._held[it]) for it in others)

    def _rivals(self, code: Code) -> list[int]:
        """The hand-ins that each have a version of this code, unless one has them all."""
        trees = zip(self._delivery.hand_ins, self._delivery.trees, strict=True)
        holds = {number: {*self._timeline.tree(tree).values()} for number, tree in trees}
        main = {code.tree[name] for name in code.main}
        if any(main <= stored for stored in holds.values()):
            return []
        return [number for number, stored in holds.items() if main & stored]


def _without_unnamed(reports: Reports, names: Collection[str]) -> Reports:
    return {name: it for name, it in reports.items() if it.is_named or name not in names}


def _base(name: str) -> str:
    return name.rpartition("/")[2].lower()

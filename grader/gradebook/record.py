"""The facts of one class, indexed. A fact's place is its position in the record, from 1."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from grader.gradebook.facts import (
    Asked,
    Binding,
    Closing,
    Decision,
    Download,
    Fact,
    Finished,
    HandIn,
    Job,
    Queued,
    Result,
    Retract,
    Roster,
    Settings,
    Student,
    Timing,
    Undo,
)

_Fact = TypeVar("_Fact", bound=Fact)


class Record:
    settings: Settings

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self.facts: list[Fact] = []
        self.students: dict[str, Student] = {}
        # By assignment: each place where its written maximum was set, and that maximum.
        self.written_points: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self.roster: Roster | None = None
        self.hand_ins: dict[int, HandIn] = {}
        self.downloads: dict[int, list[Download]] = defaultdict(list)  # by hand-in
        self.set_assignments: set[str] = set()
        self.retracted: set[str] = set()  # assignments that no download is for any longer
        self.timings: dict[int, Timing] = {}
        self.bindings: dict[int, Binding] = {}
        self.last_hand_in: dict[str, int] = {}  # that each id has had, even if it has lost it
        self.results: dict[Job, Result] = {}  # the latest that has a verdict
        self.failures: dict[Job, Result] = {}  # the latest, where it has none
        self.queue: set[Job] = set()
        self.unfinished_since: int | None = None  # how many facts there were before that began
        self.closings: list[tuple[int, Closing]] = []
        self.decisions: list[Decision] = []
        self.undone: set[str] = set()
        self.question_ids: dict[str, int] = {}
        self.place_of_decision: dict[str, int] = {}
        self.number_of_decision: dict[str, int] = {}
        self.place_of_hand_in: dict[int, int] = {}
        self.place_of_attempt: dict[tuple[int, str], int] = {}  # by hand-in and assignment
        self.extend(facts)

    def extend(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            self.facts.append(fact)
            self._index(fact, len(self.facts))

    def all(self, kind: type[_Fact]) -> list[_Fact]:
        return [fact for fact in self.facts if isinstance(fact, kind)]

    def subject_of(self, decision: Decision) -> Decision:
        """The decision itself or, for an undo, the one that it takes back."""
        number = type(decision) is Undo and self.number_of_decision.get(decision.decision)
        return self.decisions[number - 1] if number else decision

    def _index(self, fact: Fact, place: int) -> None:
        match fact:
            case Result():
                job = fact.hand_in, fact.assignment, fact.tree
                self.queue.discard(job)
                self.failures.pop(job, None)
                (self.failures if fact.no_verdict else self.results)[job] = fact
            case Binding():
                self.bindings[fact.hand_in] = fact
                for student in fact.students:
                    self.last_hand_in[student] = fact.hand_in
                for attempt in fact.attempts:
                    if attempt.student and not attempt.aside:
                        self.place_of_attempt.setdefault((fact.hand_in, attempt.assignment), place)
            case HandIn():
                self.hand_ins[fact.number] = fact
                self.place_of_hand_in[fact.number] = place
            case Decision():
                self.decisions.append(fact)
                self.place_of_decision[fact.uid] = place
                self.number_of_decision[fact.uid] = len(self.decisions)
                if type(fact) is Undo:
                    self.undone.add(fact.decision)
                if type(self.subject_of(fact)) is Retract:
                    self._index_downloads_again()
            case Timing():
                self.timings[fact.hand_in] = fact
            case Student():
                self.students.pop(fact.id, None)  # so that the latest link to an alias comes last
                self.students[fact.id] = fact
            case Download():
                self._index_download(fact)
            case Queued():
                self.queue.update(fact.jobs)
                self.unfinished_since = self.unfinished_since or fact.since
            case Finished():
                self.queue.clear()
                self.unfinished_since = None
            case Asked():
                for key in fact.keys:
                    self.question_ids.setdefault(key, len(self.question_ids) + 1)
            case Closing():
                self.closings.append((place, fact))
            case Roster():
                self.roster = fact
            case Settings():
                self.settings = fact
                for outline in fact.outlines:
                    self.written_points[outline.id].append((place, outline.written))

    def _index_download(self, download: Download) -> None:
        self.set_assignments.update(download.assignments if download.named else download.sets)
        self.retracted.difference_update(download.assignments)
        for number in download.hand_ins:
            own = self.downloads[number]
            if own and not own[0].assignments:  # all that it was for has been retracted
                own.clear()
            own.append(download)

    def _index_downloads_again(self) -> None:
        downloads: list[Download] = []
        self.downloads, self.set_assignments, self.retracted = defaultdict(list), set(), set()
        for fact in self.facts:
            if isinstance(fact, Download):
                downloads.append(fact)
            elif isinstance(fact, Retract) and fact.uid not in self.undone:
                downloads = [_after(fact, download) for download in downloads]
                self.retracted.add(fact.assignment)
        for download in downloads:
            self._index_download(download)


def _after(retract: Retract, download: Download) -> Download:
    if not download.named or download.hand_ins != retract.hand_ins:
        return download
    ids = [id for id in download.assignments if id != retract.assignment]
    return replace(download, assignments=ids, about=ids, sets=[*filter(ids.count, download.sets)])

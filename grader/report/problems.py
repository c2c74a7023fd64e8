"""Groups lost checks by what to fix, so that one cause is told once."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from grader.results import AssignmentResult, CheckResult, Failure, add
from grader.text import Text, listed, sentences


@dataclass(frozen=True)
class Problem:
    assignment: str
    check: CheckResult
    failure: Failure
    followers: list[tuple[str, CheckResult]] = field(default_factory=list)  # with assignment ids

    @property
    def points(self) -> float:
        return add([self.check.possible, *(check.possible for _, check in self.followers)])

    @property
    def is_about_a_file(self) -> bool:
        """Whether the code failed to load, whichever function was asked for."""
        return bool(self.failure.traceback) and not self.failure.call

    @property
    def consequences(self) -> Text | None:
        """Which other functions call this one, and which repeat its mistake on their own."""
        callers, repeats = self._others(calling=True), self._others(calling=False)
        parts = []
        if callers.en:
            parts.append(
                Text(
                    f"Fix this first: it also breaks {callers.en}.",
                    f"请先改这里：它还连累了 {callers.zh}。",
                )
            )
        if repeats.en and not self.is_about_a_file:
            parts.append(Text(f"The same goes for {repeats.en}.", f"{repeats.zh} 也是同样的问题。"))
        return sentences(parts) if parts else None

    def _others(self, calling: bool) -> Text:
        return listed(
            {
                check.function if id == self.assignment else f"{check.function} ({id})": None
                for id, check in self.followers
                if check.failure and check.function != self.check.function
                if (self.check.function in check.failure.uses) == calling
            }
        )


def problems(assignments: Iterable[AssignmentResult]) -> list[Problem]:
    """In course order, except that what breaks others comes first, and what is missing last."""
    failures = [
        Problem(assignment.id, check, check.failure)
        for assignment in assignments
        for check in assignment.checks
        if check.failure
    ]
    failing = {item.check.function for item in failures if item.check.status != "missing"}
    roots: list[Problem] = []
    root_of: dict[Hashable, Problem] = {}
    for item in sorted(failures, key=lambda item: len(failing.intersection(item.failure.uses))):
        keys = _keys(item)
        callees = [root_of[name] for name in item.failure.uses if name in failing & {*root_of}]
        told = {id for root in callees for id in root.check.mistakes}
        root = next((root_of[key] for key in keys if key in root_of), None)
        if callees and told >= set(item.check.mistakes):
            root = callees[0]
        elif not root and not item.check.mistakes and not callees:
            root = root_of.get((item.check.function, item.check.status))
        if root:
            root.followers.append((item.assignment, item.check))
        else:
            roots.append(root := item)
        for key in (*keys, item.check.function):
            root_of.setdefault(key, root)
        if not item.check.mistakes:
            root_of.setdefault((item.check.function, item.check.status), root)
    order = {id(item): index for index, item in enumerate(failures)}
    roots.sort(key=lambda root: order[id(root)])
    return sorted(roots, key=lambda root: (root.check.status == "missing", not root.consequences))


def explanation(failure: Failure) -> Text:
    """What went wrong, why, and a hint: the whole failure in running text."""
    causes = [text for cause in failure.causes for text in (cause.says, cause.detail) if text]
    hints = [cause.hint for cause in failure.causes]
    return sentences([failure.what, *causes, *failure.findings, *hints])


def _keys(item: Problem) -> list[Hashable]:
    """What makes two failures the same problem."""
    if item.check.mistakes:
        return [frozenset(item.check.mistakes)]
    if item.failure.traceback:
        return [item.failure.traceback[-1]]
    if not item.failure.call and not item.failure.place:
        return [item.failure.what]
    return []

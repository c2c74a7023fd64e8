"""Groups lost checks by what to fix, so that one cause is told once."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Literal

from msgspec import Struct

from grader.results import AssignmentResult, CheckResult, Failure, FollowThrough, add
from grader.text import Text, listed, sentences

# How a lost check stands to a problem: it is known to fail because of it, it calls the function
# and so may, or it has the same fault of its own.
_Relation = Literal["broken", "calls", "repeats"]

_MAY_FOLLOW = Text(
    "Follow-through credit may follow: if it is wrong only because of the function that it calls, "
    "it keeps its points when it is graded. This kit cannot tell.",
    "可能获得连带分：如果它只是被所调用的函数连累，正式评分时不会扣分。学生版无法判断这一点。",
)


class Problem(Struct, frozen=True):
    """One thing to fix: a lost check, and the others that are lost with it."""

    assignment: str
    check: CheckResult
    failure: Failure
    followers: list[tuple[str, CheckResult]] = []  # with assignment ids

    @property
    def points(self) -> float:
        return add([self.check.possible, *(check.possible for _, check in self.followers)])

    @property
    def assignments(self) -> list[str]:
        """All those that lose its points."""
        return [*dict.fromkeys([self.assignment, *(id for id, _ in self.followers)])]

    @property
    def is_about_a_file(self) -> bool:
        """Whether the code failed to load, whichever function was asked for."""
        return bool(self.failure.traceback) and not self.failure.call

    @property
    def consequences(self) -> Text | None:
        """Which other functions it breaks, which call it, and which repeat its mistake."""
        parts = []
        if (them := self._others("broken")).en:
            parts.append(
                Text(
                    f"Fix this first: it also breaks {them.en}.",
                    f"请先改这里：它还连累了 {them.zh}。",
                )
            )
        if (them := self._others("calls")).en:
            parts.append(
                Text(
                    f"Fix this first, then look again at what calls it: {them.en}.",
                    f"请先改这里，再看调用它的 {them.zh}。",
                )
            )
        if (them := self._others("repeats")).en and not self.is_about_a_file:
            parts.append(Text(f"The same goes for {them.en}.", f"{them.zh} 也是同样的问题。"))
        return sentences(parts) if parts else None

    def _others(self, relation: _Relation) -> Text:
        by_function: dict[str, _Relation | None] = {}
        for id, check in self.followers:
            if check.failure and (id, check.function) != (self.assignment, self.check.function):
                name = _name(check.function, id, self.assignment)
                by_function.setdefault(name, self._relation(check.failure))
        return listed(name for name, found in by_function.items() if found == relation)

    def _relation(self, other: Failure) -> _Relation | None:
        if self.check.function not in other.uses:
            return None if other.uses and not other.causes else "repeats"
        is_the_same_crash = other.traceback and _crash(other) == _crash(self.failure)
        return "broken" if self.check.function in other.broken_by or is_the_same_crash else "calls"


def problems(assignments: Iterable[AssignmentResult]) -> list[Problem]:
    """In course order, except that what breaks others comes first, and what is missing last."""
    failures = [
        Problem(assignment.id, check, check.failure)
        for assignment in assignments
        for check in assignment.checks
        if check.failure
    ]
    roots: list[Problem] = []
    root_of: dict[Hashable, Problem] = {}
    for item in sorted(failures, key=lambda item: len(item.failure.uses)):
        callees = [root_of[name] for name in item.failure.uses if name in root_of]
        told = {id for root in callees for id in root.check.mistakes}
        keys = _keys(item)
        root = next((root_of[key] for key in keys if key in root_of), None)
        if callees and told >= set(item.check.mistakes):
            root = root or callees[0]
        if root:
            root.followers.append((item.assignment, item.check))
        else:
            roots.append(root := item)
        for key in (*keys, item.check.function) if item.check.status != "missing" else keys:
            root_of.setdefault(key, root)
    order = {id(item): index for index, item in enumerate(failures)}
    roots.sort(key=lambda root: order[id(root)])
    return sorted(roots, key=lambda root: (root.check.status == "missing", not root.consequences))


def explanation(failure: Failure) -> Text:
    """What went wrong, why, and a hint: the whole failure in running text."""
    causes = [text for cause in failure.causes for text in (cause.says, cause.detail) if text]
    hints = [cause.hint for cause in failure.causes]
    credit = [_MAY_FOLLOW] * failure.may_follow
    return sentences([failure.what, *causes, *failure.findings, *hints, *credit])


def follow_throughs(assignments: Iterable[AssignmentResult]) -> list[Text]:
    """A paragraph for each mistake that was charged once, and one on credit that may follow."""
    results = list(assignments)
    checks = [(result.id, check) for result in results for check in result.checks]
    callers: dict[tuple[str, str], tuple[FollowThrough, dict[str, None]]] = {}
    for id, check in checks:
        for origin in check.follows:
            _, names = callers.setdefault((origin.assignment, origin.function), (origin, {}))
            names[f"{check.function} ({id})"] = None
    shown = {result.id for result in results}
    paragraphs = [
        kept_points(listed(names), origin, with_causes=origin.assignment not in shown)
        for origin, names in callers.values()
    ]
    hopeful = {
        f"{c.function} ({id})": None for id, c in checks if c.failure and c.failure.may_follow
    }
    return paragraphs + [listed(hopeful) + Text(": ", "：") + _MAY_FOLLOW] * bool(hopeful)


def kept_points(callers: Text, origin: FollowThrough, with_causes: bool) -> Text:
    """Why checks passed with wrong values. The causes repeat what the origin's own report says."""
    called = f"{origin.function} ({origin.assignment})"
    said = Text(
        f"Follow-through: the mistake in {called} is charged once, so it costs nothing more in "
        f"{callers.en}, whose values may stay wrong until you fix it.",
        f"连带分：{called} 的错误只扣一次分，不再因它扣 {callers.zh} 的分；"
        "但在改正之前，后者的结果可能仍然不对。",
    )
    causes = [t for cause in origin.causes for t in (cause.says, cause.detail, cause.hint) if t]
    return sentences([said, *causes] if with_causes else [said])


def _name(function: str, id: str, here: str) -> str:
    return function if id == here else f"{function} ({id})"


def _crash(failure: Failure) -> Hashable:
    """Its line and kind. The message of one slip may quote other shapes on other inputs."""
    return tuple(failure.traceback[-1:]), failure.what.en.partition(":")[0]


def _keys(item: Problem) -> list[Hashable]:
    """What makes two failures the same problem."""
    failure, function = item.failure, (item.assignment, item.check.function)
    if item.check.mistakes:
        return [frozenset(item.check.mistakes)]
    keys: list[Hashable] = [(function, failure.what)]
    if failure.traceback:
        keys.append(_crash(failure))
    elif failure.differences:
        keys.append((function, "wrong values", bool(failure.uses)))
    elif not failure.call and not failure.place:
        keys.append(failure.what)
    return keys

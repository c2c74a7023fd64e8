"""Lists the edits that are worth trying on a watched call."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator

from grader.sandbox.guest.clues import call_edits, operator_edits, silent, statement_edits
from grader.sandbox.guest.clues.change import Change
from grader.sandbox.guest.clues.order import KINDS
from grader.sandbox.guest.clues.watch import Seen, Watch
from grader.sandbox.wire import Clue, Edit

# The search is bounded by lines run and not by time, so that it goes the same on any machine.
_STEPS_FOR_ALL = 45_000
_STEPS_TO_MAKE_AN_EDIT = 600
_EDITS = (operator_edits, call_edits, statement_edits)
_TOUCHES_FILES = {"open", "os", "shutil", "Path", "subprocess", "savefig", "save", "savetxt"}

_Try = tuple[Seen, list[Change]]


def clues_of(watch: Watch) -> list[Clue]:
    """The slips that were seen, and then those that an edit would have to confirm."""
    clues = [*watch.clues.values()]
    tries: list[_Try] = []
    for seen in watch.seen.values():
        nodes = list(ast.walk(seen.root))
        if isinstance(seen.root, ast.FunctionDef):
            clues += silent.slips_in(seen.root, seen.file, seen.globals)
        if any(getattr(node, "id", getattr(node, "attr", "")) in _TOUCHES_FILES for node in nodes):
            return clues
        tries += [(seen, group) for group in _groups(seen, nodes)]
    tries = _likeliest_first(tries)
    count = _STEPS_FOR_ALL // (watch.steps + _STEPS_TO_MAKE_AN_EDIT)
    positions = {node: at for seen in watch.seen for at, node in enumerate(ast.walk(seen))}
    for seen, group in tries[:count]:
        first = group[0]
        changed = [(positions[change.node], change.text) for change in group]
        edit = Edit((seen.file, seen.root.lineno), changed, 20 * watch.steps + 1000)
        line = int(first.facts.get("line", first.node.lineno))
        others = {change.node for change in group if change.family} - {first.node}
        facts = first.facts | {"owner": getattr(seen.root, "name", "")}
        facts |= {"also_at": " ".join(str(node.lineno) for node in others)} if others else {}
        clues.append(Clue(first.kind, facts, (seen.file, line), edit))
    return clues


def _likeliest_first(tries: list[_Try]) -> list[_Try]:
    """Each further try of one kind ranks lower, so that no kind crowds out the rest."""
    earlier: Counter[str] = Counter()

    def rank(each: _Try) -> int:
        kind = each[1][0].kind
        earlier[kind] += 1
        return KINDS.index(kind) + earlier[kind] - 1

    return sorted(tries, key=rank)


def _groups(seen: Seen, nodes: list[ast.AST]) -> Iterator[list[Change]]:
    """Each change alone, and each family together: a slip is often made on several lines."""
    has_run = {
        line
        for node in nodes
        if isinstance(node, ast.stmt) and node.lineno in seen.lines
        for line in range(node.lineno, (node.end_lineno or 0) + 1)
    }
    families: dict[tuple[str, str], list[Change]] = {}
    for node in nodes:
        if getattr(node, "lineno", 0) in has_run:
            for change in (change for each in _EDITS for change in each.changes(seen, node)):
                if _may_explode(seen, change):
                    continue
                yield [change]
                if change.family:
                    families.setdefault((change.kind, change.family), []).append(change)
    for family in families.values():
        if len(family) > 1:
            yield sorted(family, key=lambda change: change.node.lineno)
    yield from statement_edits.moves_into_loops(seen.root)


def _may_explode(seen: Seen, change: Change) -> bool:
    """A power of an integer could be the size of an array, also in the student's own process."""
    if change.kind == "times-for-power" and not change.text.endswith("** 2"):
        return seen.is_integer(getattr(change.node, "left", change.node))
    return change.text.endswith("** 2") and seen.is_integer(change.node)

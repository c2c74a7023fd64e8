"""A validation set used again and again."""

from collections import Counter

from reference.shapes import Record


def positions(entries: list[Record], action: str) -> list[int]:
    return [at for at, entry in enumerate(entries) if entry["action"] == action]


def is_frozen(entries: list[Record], position: int) -> bool:
    """Whether a freeze comes before this position and after every tune, even a later one."""
    last_tune = max(positions(entries, "tune"), default=-1)
    return any(last_tune < freeze < position for freeze in positions(entries, "freeze"))


def is_untouched(entries: list[Record], position: int) -> bool:
    earlier = {entry.get("dataset") for entry in entries[:position]}
    return entries[position]["dataset"] not in earlier


def audit_registry(entries: list[Record]) -> Record:
    evaluations = positions(entries, "evaluate")
    supported = (at for at in evaluations if is_frozen(entries, at) and is_untouched(entries, at))
    return {
        "looks": Counter(entry["dataset"] for entry in entries if entry["action"] != "freeze"),
        "choices": sorted({entries[at]["choice"] for at in positions(entries, "tune")}),
        "evidence": next(supported, None),
    }


def example_registry() -> list[Record]:
    choices = ("features", "degree", "alpha")
    tunes = [{"action": "tune", "dataset": "validation", "choice": choice} for choice in choices]
    return [*tunes, {"action": "freeze"}, {"action": "evaluate", "dataset": "test"}]

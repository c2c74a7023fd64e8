from typing import Any

from grader.authoring import Broken, Probe, Text, part_of, require

FIELDS = {"tune": ["dataset", "choice"], "freeze": [], "evaluate": ["dataset"]}
CHOICES = {"features", "degree", "alpha"}
MAX_ENTRIES = 1000


def sound_protocol(probe: Probe) -> None:
    require(
        isinstance(probe.answer, list) and len(probe.answer) <= MAX_ENTRIES,
        f"It must return a list of at most {MAX_ENTRIES} entries.",
        f"必须返回一个列表，至多 {MAX_ENTRIES} 条记录。",
    )
    entries = [read_entry(entry, f"entries[{at}]") for at, entry in enumerate(probe.answer)]
    tuned: dict[str, set[str]] = {}
    for entry in entries:
        if entry["action"] == "tune":
            tuned.setdefault(entry["dataset"], set()).add(entry["choice"])
    require(
        any(choices >= CHOICES for choices in tuned.values()),
        "No one data set has 'features', 'degree' and 'alpha' all tuned on it.",
        "没有哪个数据集同时调过 'features'、'degree' 和 'alpha'。",
    )
    if not has_evidence(probe, entries):
        lack = what_it_lacks([entry["action"] for entry in entries])
        raise Broken(
            f"No entry of this registry is evidence about generalisation{lack.en}.",
            f"这份登记表中没有任何一条能作为泛化的证据{lack.zh}。",
            what_spoils_it(probe, entries),
        )


def what_it_lacks(actions: list[str]) -> Text:
    if "freeze" not in actions:
        return Text(": it never freezes", "：其中没有 freeze")
    if "evaluate" not in actions[actions.index("freeze") :]:
        return Text(": no evaluation comes after a freeze", "：freeze 之后没有任何评估")
    return Text()


def has_evidence(probe: Probe, entries: list[dict[str, str]]) -> bool:
    return probe.solve(entries)["evidence"] is not None


def what_spoils_it(probe: Probe, entries: list[dict[str, str]]) -> str | None:
    """Known by which one repair would give the registry evidence."""
    actions = [entry["action"] for entry in entries]
    if "freeze" not in actions or "evaluate" not in actions:
        return None
    freeze = actions.index("freeze")
    untuned = entries[:freeze] + [one for one in entries[freeze:] if one["action"] != "tune"]
    if has_evidence(probe, untuned):
        return "tuned-after-freeze"
    last = max(at for at, action in enumerate(actions) if action == "evaluate")
    if has_evidence(
        probe, [*entries[:last], entries[last] | {"dataset": "\0"}, *entries[last + 1 :]]
    ):
        uses = {one["action"] for one in entries if one.get("dataset") == entries[last]["dataset"]}
        return "validation-as-evidence" if "tune" in uses else "used-test-set"
    return None


def read_entry(entry: Any, name: str) -> dict[str, str]:
    action = part_of(entry, "action", name)
    require(
        isinstance(action, str) and action in FIELDS,
        f"The action of {name} must be 'tune', 'freeze' or 'evaluate'.",
        f"{name} 的 action 必须是 'tune'、'freeze' 或 'evaluate'。",
    )
    fields = {field: part_of(entry, field, name) for field in FIELDS[action]}
    for field, value in fields.items():
        require(
            isinstance(value, str),
            f"{name}.{field} must be a string.",
            f"{name}.{field} 必须是字符串。",
        )
    return {"action": action, **fields}

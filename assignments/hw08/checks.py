from typing import Any

from grader.authoring import Probe, part_of, require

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
    require(
        probe.solve(entries)["evidence"] is not None,
        "No entry of this registry is evidence about generalisation.",
        "这份登记表中没有任何一条能作为泛化的证据。",
    )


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

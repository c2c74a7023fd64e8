from dataclasses import dataclass

Entry = dict[str, str]


@dataclass
class Findings:
    looks: dict[str, int]
    choices: set[str]
    evidence: int | None


def audit_registry(entries: list[Entry]) -> Findings:
    def where(action: str) -> set[int]:
        return {i for i, entry in enumerate(entries) if entry["action"] == action}

    uses: dict[str, set[int]] = {}
    for i in where("tune") | where("evaluate"):
        uses.setdefault(entries[i]["dataset"], set()).add(i)
    last_tune = max(where("tune"), default=-1)
    frozen_at = min((i for i in where("freeze") if i > last_tune), default=len(entries))
    fresh = where("evaluate") & {min(indices) for indices in uses.values()}
    return Findings(
        looks={name: len(indices) for name, indices in uses.items()},
        choices={entries[i]["choice"] for i in where("tune")},
        evidence=min((i for i in fresh if i > frozen_at), default=None),
    )


def example_registry() -> list[Entry]:
    registry = []
    for choice in ("features", "degree", "alpha"):
        registry.append({"action": "tune", "dataset": "autumn", "choice": choice, "metric": "MSE"})
    registry.append({"action": "freeze"})
    registry.extend({"action": "evaluate", "dataset": term} for term in ("autumn", "winter"))
    return registry

"""The whole curve of risk for the fixed mechanism."""

from grader.authoring import Plot, Text
from reference.hw10 import exact_risk
from reference.shapes import Record
from reference.written.common import fixed_input

NAMES = {
    "risk": Text("expected risk", "期望风险"),
    "best": Text("luckiest set", "最幸运的训练集"),
    "worst": Text("unluckiest set", "最不幸的训练集"),
}


def figures() -> Record:
    mechanism = fixed_input("hw10")["mechanism"]
    risks = exact_risk(mechanism)
    rows = zip(mechanism["alphas"], *(risks[name] for name in NAMES), strict=True)
    grid = [step / 20 for step in range(61)]
    fine = exact_risk(mechanism | {"alphas": grid})
    curves = [(label, fine[name].tolist()) for name, label in NAMES.items()]
    return {
        "risks": [["alpha", *NAMES.values()], *map(list, rows)],
        "curve": Plot(Text("Risk", "风险"), Text("alpha"), grid, curves),
        "best_alpha": grid[fine["risk"].argmin()],
    }

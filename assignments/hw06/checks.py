import numpy as np

from assignments.seeding import require_seeded
from grader.authoring import Probe, array_of, require


def independent_samples(probe: Probe) -> None:
    n = probe.args["n"]
    plan = array_of(probe.answer, "indices", (probe.args["repeats"], probe.args["size"]))
    require(
        np.all(plan == plan.round()) and plan.min() >= 0 and plan.max() < n,
        f"Every index must be a whole number from 0 to {n - 1}.",
        f"每个下标都必须是 0 到 {n - 1} 的整数。",
    )
    indices, counts = np.unique(plan, return_counts=True)
    require(
        counts.max() == 1,
        f"Row {indices[counts.argmax()]:g} appears {counts.max()} times in the plan.",
        f"第 {indices[counts.argmax()]:g} 行在方案中出现了 {counts.max()} 次。",
        "samples-overlap",
    )
    require_seeded(probe)

"""The property that every seeded generator must have."""

from grader.authoring import Probe, require


def require_seeded(probe: Probe) -> None:
    seed = probe.args["seed"]
    other = probe.again(seed=seed + 1)
    require(
        probe.again() == probe.answer,
        f"Two calls with seed={seed} gave different results.",
        f"两次以 seed={seed} 调用，结果却不同。",
        "unseeded",
    )
    require(
        other != probe.answer,
        f"seed={seed} and seed={seed + 1} gave the same result.",
        f"seed={seed} 与 seed={seed + 1} 的结果完全相同。",
        "seed-ignored",
    )

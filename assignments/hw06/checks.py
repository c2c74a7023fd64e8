import numpy as np
from numpy.typing import NDArray

from assignments.seeding import require_seeded
from grader.authoring import Array, Probe, array_of, require

SEEDS = [pow(7, power, 99_991) for power in range(1, 37)]  # scattered, and the same for everyone
LUCK = 6.5  # standard deviations, which a fair plan practically never strays


def independent_samples(probe: Probe) -> None:
    sound_plan(probe, probe.answer)
    require_seeded(probe)
    if probe.args == probe.fixed[0]:
        plans = np.array([sound_plan(probe, one) for one in probe.again_each("seed", SEEDS)], int)
        # For each seed and row, the sample that holds the row, from 1, or else 0.
        places = np.zeros((len(SEEDS), probe.args["n"]))
        for place, plan in zip(places, plans, strict=True):
            place[plan] = np.arange(1, len(plan) + 1)[:, None]
        require_equal_chances(places > 0)
        require_no_neighbours(places, probe.args["repeats"], probe.args["size"])


def sound_plan(probe: Probe, answer: object) -> Array:
    n = probe.args["n"]
    plan = array_of(answer, "indices", (probe.args["repeats"], probe.args["size"]))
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
    return plan


def require_equal_chances(drawn: NDArray[np.bool_]) -> None:
    """One row shows only a gross bias, so runs of ten rows are counted too."""
    seeds, n = drawn.shape
    share, counts = drawn.mean(), drawn.sum(axis=0)
    row = int(abs(counts - counts.mean()).argmax())
    require(
        0 < counts[row] < seeds,
        f"Over {seeds} seeds, row {row} was drawn {counts[row]} times. "
        f"With equal chances that would be about {counts.mean():.0f}.",
        f"换用 {seeds} 个 seed，第 {row} 行被抽到 {counts[row]} 次；"
        f"机会均等时应在 {counts.mean():.0f} 次左右。",
        "rows-favoured",
    )
    runs = np.convolve(counts, np.ones(10, dtype=int), "valid")
    fair, deviation = 10 * counts.mean(), np.sqrt(10 * seeds * share * (1 - share) * (1 - 9 / n))
    row = int(abs(runs - fair).argmax())
    require(
        abs(runs[row] - fair) <= LUCK * deviation,
        f"Over {seeds} seeds, rows {row} to {row + 9} were drawn {runs[row]} times in all. "
        f"With equal chances that would be about {fair:.0f}.",
        f"换用 {seeds} 个 seed，第 {row} 至 {row + 9} 行共被抽到 {runs[row]} 次；"
        f"机会均等时应在 {fair:.0f} 次左右。",
        "rows-favoured",
    )


def require_no_neighbours(places: Array, repeats: int, size: int) -> None:
    seeds, n = places.shape
    left, right = places[:, :-1], places[:, 1:]
    both = left * right > 0
    for pairs, groups, rows, en, zh in (
        (both & (left == right), repeats, size, "shared a sample", "落入同一份样本"),
        (both, 1, repeats * size, "were both drawn", "同时被抽到"),
    ):
        fair = seeds * groups * rows * (rows - 1) / n
        deviation = np.sqrt(fair) * (1 - rows / n)
        require(
            pairs.sum() <= fair + LUCK * deviation,
            f"Over {seeds} seeds, neighbouring rows {en} {pairs.sum()} times. "
            f"By chance that would be about {fair:.0f}.",
            f"换用 {seeds} 个 seed，相邻的两行{zh}共 {pairs.sum()} 次；"
            f"随机抽样时应在 {fair:.0f} 次左右。",
            "neighbours-together",
        )

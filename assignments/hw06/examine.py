import numpy as np

from assignments.examining import shown
from grader.authoring import Text, WrongCall


def too_few_rows(call: WrongCall) -> list[Text]:
    n, repeats, size, _ = call.args.values()
    return [
        Text(
            f"{repeats} samples of {size} need {repeats * size} different rows, and there are {n}.",
            f"{repeats} 份样本、每份 {size} 行，需要 {repeats * size} 个不同的行，"
            f"而这里只有 {n} 行。",
        )
    ]


def from_the_units(call: WrongCall) -> list[Text]:
    """Gives the numbers that the first wrong field is worked out from."""
    field = call.asked[0]
    a, b = (np.mean(errors, 1) for errors in call.args.values())
    if field == "units":
        rows, runs = call.args["errors_a"].shape
        return [
            Text(
                f"There are {rows} training samples with {runs} runs on each, and a unit is a "
                "training sample.",
                f"这里有 {rows} 份训练样本，每份运行 {runs} 次，而重复单位是训练样本。",
            )
        ]
    source, values = {
        "a": (Text("A's units, its row means,", "A 的各单位（每行的均值）"), a),
        "b": (Text("B's units, its row means,", "B 的各单位（每行的均值）"), b),
        "difference": (Text("the paired differences of the units", "各单位的配对差"), a - b),
    }[field.partition("_")[2]]
    if field.startswith("mean"):
        step = Text(f"{field} is their mean.", f"{field} 是它们的均值。")
    else:
        squares = shown(len(values) * values.var())
        step = Text(
            f"Their squared distances from their mean add up to {squares}, and {field} comes from "
            f"that and R = {len(values)} alone.",
            f"它们与均值之差的平方和是 {squares}，{field} 只由这个数和 R = {len(values)} 决定。",
        )
    listed = shown(values)
    return [
        Text(f"By hand: {source.en} are {listed}.", f"手算一遍：{source.zh}是 {listed}。"),
        step,
    ]


def both_conditions(call: WrongCall) -> list[Text]:
    report, max_sd = call.args.values()
    lead, margin, sd = -report["mean_difference"], 2 * report["se_difference"], report["sd_a"]
    is_short, is_steady = lead <= margin, sd <= max_sd
    better = Text(
        f"mean_difference is A minus B, and is {shown(report['mean_difference'])}. So A's mean "
        f"error is lower than B's by {shown(abs(lead))}, which is {'not ' * is_short}more than two "
        f"standard errors, {shown(margin)}.",
        f"mean_difference 是 A 减 B，等于 {shown(report['mean_difference'])}。所以 "
        f"A 的平均误差比 B 低 {shown(abs(lead))}，"
        f"{'没有' * is_short}超过两倍标准误 {shown(margin)}。",
    )
    if lead < 0:
        better = Text(
            "mean_difference is A minus B, and it is positive: A's mean error is the higher one.",
            "mean_difference 是 A 减 B，而它是正数：A 的平均误差反而更高。",
        )
    steady = Text(
        f"sd_a = {shown(sd)} is {'not ' * is_steady}above max_sd = {shown(max_sd)}.",
        f"sd_a = {shown(sd)}，{'没有' * is_steady}超过 max_sd = {shown(max_sd)}。",
    )
    return [better, steady]

import numpy as np

from assignments.examining import first_apart, is_close, shown
from grader.authoring import Text, WrongCall

FROM_THE_FITS = {"weight_variance"} | {
    f"{place}_{part}" for place in ("inside", "outside") for part in ("bias2", "variance")
}


def by_what_is_right(call: WrongCall) -> list[Text]:
    """Five results come from the same fits, so those that are right narrow the fault down."""
    field = call.asked[0]
    if field == "condition":
        return [about_the_condition(call)]
    fits, rows = call.args["Y"].shape
    if set(call.wrong) >= FROM_THE_FITS:
        return [
            Text(
                "All five results that come from the fits are wrong, and what they share is the "
                f"fits and how they are collected. Each alpha has {fits} of its own, one for each "
                f"row of Y, and each is ridge with a free intercept on the {rows} rows of X as "
                "given.",
                "由拟合得出的五项结果全都不对，它们共同依赖的是各次拟合及其汇总方式。"
                f"每个 alpha 各有 {fits} 次拟合，Y 的每一行一次；"
                f"每次都是在原样的 {rows} 行 X 上做截距不受罚的 Ridge。",
            )
        ]
    right = ", ".join(sorted(FROM_THE_FITS - set(call.wrong)))
    found = [
        Text(
            f"Of the results that come from the same fits, these are right: {right}.",
            f"由同一批拟合得出的结果中，这些是对的：{right}。",
        )
    ]
    if field == "weight_variance":
        return [*found, about_the_weights(fits)]
    place, _, part = field.partition("_")
    if {f"{place}_bias2", f"{place}_variance"} <= set(call.wrong):
        found.append(
            Text(
                f"Both results for {place} are wrong. Both start from every fit's `X @ w + b`, on "
                "those points as they were given, and from the mean of that over the fits.",
                f"{place} 的两项结果都不对，它们都要用到"
                "每次拟合在原样的这些点上的 `X @ w + b`，以及它对各次拟合的平均。",
            )
        )
    return [*found, about_the_predictions(call, place, part)]


def about_the_condition(call: WrongCall) -> Text:
    at = first_apart(call.answer["condition"], call.want["condition"])
    X, alpha = call.args["X"], call.args["alphas"][at]
    values = shown(len(X) * np.linalg.eigvalsh(np.cov(X.T, bias=True))[::-1] + alpha)
    return Text(
        "The condition number in the 2-norm is the largest singular value over the smallest. At "
        f"alpha = {shown(alpha)}, those of the statement's matrix are {values}: compare them with "
        "`np.linalg.svd` of yours.",
        f"2-范数条件数是最大奇异值与最小奇异值之比。alpha = {shown(alpha)} 时，"
        "题目中那个矩阵的奇异值是 "
        f"{values}：请用 `np.linalg.svd` 与你的矩阵对照。",
    )


def about_the_weights(fits: int) -> Text:
    return Text(
        f"At one alpha the weights make a table of {fits} fits by 2 weights, without the "
        f"intercept. Each weight has a variance over its {fits} values, and the two are added.",
        f"对每个 alpha，权重构成 {fits} 次拟合 × 2 个权重的表，不含截距。"
        f"每个权重的 {fits} 个取值有一个方差，再把两个方差相加。",
    )


def about_the_predictions(call: WrongCall, place: str, part: str) -> Text:
    fits, points = len(call.args["Y"]), len(call.args[place]["truth"])
    got = call.answer[f"{place}_{part}"]
    if is_close(got, call.want[f"{place}_bias2"] + call.want[f"{place}_variance"]):
        return Text(
            f"{place}_{part} holds the whole squared error, bias and variance together.",
            f"{place}_{part} 里是完整的平方误差，偏差和方差都算在了里面。",
        )
    if np.any(got < 0):
        return Text(
            f"{place}_{part} is a mean of squares, so it cannot be negative, and yours is.",
            f"{place}_{part} 是平方的平均值，不可能为负，而你的结果有负数。",
        )
    step = {
        "bias2": Text(
            f"the mean of its {fits} predictions is compared with its truth, and only then squared",
            f"先求它的 {fits} 个预测的均值，与真值相减之后再平方",
        ),
        "variance": Text(
            f"the variance is that of its {fits} predictions around their own mean",
            f"方差是它的 {fits} 个预测围绕自身均值的方差",
        ),
    }[part]
    return Text(
        f"At one alpha the predictions `X @ w + b` for {place} make a table of {fits} fits by "
        f"{points} points. For each point, {step.en}. The mean over the {points} points comes "
        "last.",
        f"对每个 alpha，{place} 上的预测 `X @ w + b` 构成 {fits} 次拟合 × {points} 个点的表。"
        f"对每个点，{step.zh}；最后才对 {points} 个点取平均。",
    )

import numpy as np

from assignments.examining import (
    Objective,
    about_a_fit,
    first_apart,
    follows,
    is_close,
    not_its_own,
    shown,
)
from grader.authoring import Text, WrongCall

OBJECTIVES = {
    "sum": Text("the candidates as they were given", "传入的候选值本身"),
    "mean": Text(
        "the candidates converted, so that the mean loss has the sum loss's minimiser",
        "换算后的候选值，使平均损失与求和损失有相同的最小值点",
    ),
    "broken": Text("the candidates as they were given, unconverted", "未经换算的候选值本身"),
}


def mean_loss_fit(call: WrongCall) -> list[Text]:
    X, y, alpha = call.args.values()
    return about_a_fit(Objective(X, y, alpha, rows=len(y)), call.answer, call.want)


def first_wrong_step(call: WrongCall) -> list[Text]:
    """A path's fields each follow from those before, so the first wrong one is at fault."""
    name, _, field = call.asked[0].partition(".")
    own, want = call.answer[name], call.want[name]
    X, y, X_val, y_val, _ = call.args.values()
    if field == "coefficients":
        return [
            Text(
                f"The coefficients of {name} are those in its own objective: "
                f"{OBJECTIVES[name].en}.",
                f"{name} 的 coefficients 是它自己的目标函数里的系数，即{OBJECTIVES[name].zh}。",
            )
        ]
    if field == "ranking":
        return about_the_ranking(call, name)
    if field == "validation_mse":
        implied = np.mean((own["w"] @ X_val.T + own["b"][:, None] - y_val) ** 2, axis=1)
        source = Text("w and b on X_val and y_val", "w、b 以及 X_val、y_val")
        is_right = Text("w and b are right.", "w 和 b 是对的。")
        said = [is_right, not_its_own(field, own[field], source, implied)]
        return [] if is_close(own[field], implied) else said
    at = first_apart(own[field], want[field])
    fits = ({key: side[key][at] for key in "wb"} for side in (own, want))
    alpha = want["coefficients"][at]
    which = Text(
        f"Take entry {at} of {name}, whose coefficient is {shown(alpha)}.",
        f"以 {name} 的第 {at} 项（系数为 {shown(alpha)}）为例。",
    )
    objective = Objective(X, y, alpha, rows=1 if name == "sum" else len(y))
    return [which, *about_a_fit(objective, *fits)]


def about_the_ranking(call: WrongCall, name: str) -> list[Text]:
    ranking, errors = (call.answer[name][key] for key in ("ranking", "validation_mse"))
    if sorted(ranking) != list(range(len(errors))):
        return [
            Text(
                f"A ranking holds positions in `lambdas`, each of 0 to {len(errors) - 1} once, and "
                f"yours holds {shown(ranking)}.",
                f"ranking 里应当是 `lambdas` 的下标，0 到 {len(errors) - 1} 各出现一次，"
                f"而你的是 {shown(ranking)}。",
            )
        ]
    in_order = errors[ranking.astype(int)]
    if np.all(np.diff(in_order) >= 0):
        return [follows(f"{name}.ranking", f"{name}.validation_mse")]
    return [
        Text(
            f"Your own validation_mse, read in the order of your ranking, is {shown(in_order)}. "
            "It should rise from first to last.",
            f"按你的 ranking 的顺序排列你自己的 validation_mse，得到 {shown(in_order)}，"
            "而它应当从小到大。",
        )
    ]

import itertools

import numpy as np

from assignments.examining import Objective, about_a_fit, is_close, not_its_own, shown
from grader.authoring import Text, WrongCall


def first_wrong_step(call: WrongCall) -> list[Text]:
    """A treatment's fields each follow from those before, so the first wrong one is at fault."""
    name, _, field = call.asked[0].partition(".")
    own, args = call.answer[name], call.args
    if field in ("w", "b"):
        return problem_solved(call, name) or about_the_fit(call, name)
    source, implied = {
        "weight_norm": (Text("w"), np.linalg.norm(own["w"])),
        "predictions": (
            Text("w and b on the test rows in this model's units", "w、b 和该模型单位下的测试集"),
            factor_of(call, name) * args["X_test"] @ own["w"] + own["b"],
        ),
        "test_mse": (
            Text("predictions and y_test", "predictions 和 y_test"),
            np.mean((own["predictions"] - args["y_test"]) ** 2),
        ),
    }[field]
    if is_close(own[field], implied):
        return []
    is_right = Text("w and b are right.", "w 和 b 是对的。")
    return [is_right, not_its_own(field, own[field], source, implied)]


def factor_of(call: WrongCall, name: str) -> float:
    return float(call.args["scale"]) if name == "rescaled" else 1


def problem_solved(call: WrongCall, name: str) -> list[Text]:
    """Which mix of the treatments' settings a fit is the optimum of, if any."""
    X, y, _, _, alpha, scale = call.args.values()
    w, b = call.answer[name]["w"], call.answer[name]["b"]
    units = {
        1: Text("as given", "保持原样"),
        scale: Text("multiplied by scale", "乘了 scale"),
        scale**2: Text("multiplied by scale twice", "乘了两次 scale"),
        1 / scale: Text("divided by scale", "除以了 scale"),
    }
    for of_y, of_x, is_penalized in itertools.product((1, scale), units, (False, True)):
        residuals = of_y * y - of_x * X @ w - b
        pull = np.append(residuals @ X * of_x, residuals.sum())
        if np.allclose(pull, alpha * np.append(w, b * is_penalized), 1e-5, 1e-9 * abs(y).sum()):
            features, targets = units[of_x], units[of_y]
            intercept = Text("penalised", "受罚") if is_penalized else Text("free", "不受罚")
            return [
                Text(
                    f"The fit in {name} solves another problem: the features {features.en}, the "
                    f"targets {targets.en}, and the intercept {intercept.en}.",
                    f"{name} 的拟合解的是另一个问题：特征{features.zh}，目标值{targets.zh}，"
                    f"截距{intercept.zh}。",
                )
            ]
    return []


def about_the_fit(call: WrongCall, name: str) -> list[Text]:
    X, y = factor_of(call, name) * call.args["X_train"], call.args["y_train"]
    got, want, alpha = call.answer[name], call.want[name], call.args["alpha"]

    copied = [
        Text(
            f"Its {field} is that of {other}, yet each treatment changes the whole fit.",
            f"它的 {field} 与 {other} 的相同，而每种处理都会改变整个拟合。",
        )
        for other, field in itertools.product(call.want, "wb")
        if other != name and f"{name}.{field}" in call.wrong
        if is_close(got[field], call.want[other][field])
    ]
    objective = Objective(X, y, alpha, alpha * (name == "penalized_intercept"))
    return about_a_fit(objective, got, want) + copied[:1]


def unequal_charges(call: WrongCall) -> list[Text]:
    alpha = call.args["alpha"]
    charged = shown(alpha * call.answer / call.want)
    return [
        Text(
            f"Take a weight of 1, whose penalty is {shown(alpha)}. The weight that makes the same "
            f"predictions in the new units must cost the same, and with your answer it costs "
            f"{charged}.",
            f"取一个等于 1 的权重，它的惩罚是 {shown(alpha)}。在新单位下给出相同预测的那个权重，"
            f"惩罚应当不变，而按你的答案是 {charged}。",
        )
    ]

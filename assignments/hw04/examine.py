from assignments.examining import (
    Objective,
    about_a_fit,
    follows,
    is_close,
    shown,
    without_a_penalty,
)
from grader.authoring import Text, WrongCall


def sum_loss_fit(call: WrongCall) -> list[Text]:
    X, y, alpha = call.args.values()
    found = about_a_fit(Objective(X, y, alpha), call.answer, call.want)
    return found + without_a_penalty(call, "alpha")


def first_wrong_step(call: WrongCall) -> list[Text]:
    """The statement's steps build on each other, so the last right one places the fault."""
    if "alphas" in call.asked:
        return [
            Text(
                "alphas must repeat the candidates that were given, in the order given.",
                "alphas 必须按传入的顺序，原样列出各个候选值。",
            )
        ]
    if {"train_mse", "validation_mse"} & set(call.asked):
        return about_the_errors(call)
    return about_the_choice(call) if "alpha" in call.asked else about_the_test(call)


def about_the_errors(call: WrongCall) -> list[Text]:
    if "train_mse" not in call.wrong:
        return [
            Text(
                "train_mse is right for every candidate, so the training features and their fits "
                "are right. The same fit must then be measured on the validation rows, scaled as "
                "the training rows were, and that step goes wrong.",
                "每个候选值的 train_mse 都对，说明训练集的特征和拟合没有问题。"
                "接下来应当用同一个模型、"
                "按训练集的方式标准化，在验证集上计算误差，出错的是这一步。",
            )
        ]
    if "validation_mse" not in call.wrong:
        return [
            Text(
                "validation_mse is right for every candidate, so the features and the fits are "
                "right. What goes wrong is measuring those fits on the training rows.",
                "每个候选值的 validation_mse 都对，说明特征和拟合没有问题。"
                "出错的是在训练集上计算误差这一步。",
            )
        ]
    x, y, split, degree, _ = call.args.values()
    rows = split["train"]
    if call.answer["train_mse"].max() > 1.001 * (flat := y[rows].var()):
        return [
            Text(
                f"A training MSE is above {shown(flat)}, which predicting the mean of the "
                "training targets already achieves. Ridge never does worse than that, so your "
                "predictions, or the way that you score them, cannot be those of the ridge fit.",
                f"有一个训练 MSE 超过了 {shown(flat)}，而直接用训练目标的均值作预测就能达到这个数。"
                "Ridge 不会比它更差，所以你的预测值或误差的算法不是 Ridge 拟合应有的。",
            )
        ]
    powers = x[rows, None] ** range(1, degree + 1)
    first = shown(((powers - powers.mean(axis=0)) / powers.std(axis=0))[0])
    return [
        Text(
            "Even the training errors are wrong, so the fault comes before any validation. Check "
            f"the features first: the training matrix has shape {powers.shape}, and once "
            f"standardised its row for x = {shown(x[rows[0]])} is {first}. If yours agrees, what "
            "is left is the fit and the MSE.",
            "连训练误差都不对，所以问题出在验证之前。请先核对特征："
            f"训练矩阵的形状是 {powers.shape}，"
            f"标准化后 x = {shown(x[rows[0]])} 的那一行是 {first}。如果一致，"
            "剩下的就是拟合和 MSE。",
        )
    ]


def about_the_choice(call: WrongCall) -> list[Text]:
    best = int(call.answer["validation_mse"].argmin())
    candidate = call.args["alphas"][best]
    if is_close(call.answer["alpha"], candidate):
        return [follows("alpha", "validation_mse")]
    return [
        Text(
            f"The choice does not follow from your own validation_mse. That is lowest at position "
            f"{best}, for the candidate {shown(candidate)}.",
            f"所选的 alpha 与你自己的 validation_mse 对不上：后者在下标 {best} 处最小，"
            f"对应的候选值是 {shown(candidate)}。",
        )
    ]


def about_the_test(call: WrongCall) -> list[Text]:
    if call.wrong != ["test_mse"]:
        return [
            Text(
                "The errors that come before this step are wrong too: mend them first.",
                "这一步之前的误差也不对：请先改那里。",
            )
        ]
    for field in ("validation_mse", "train_mse"):
        if is_close(
            call.answer["test_mse"], call.want[field][call.want["validation_mse"].argmin()]
        ):
            return [
                Text(
                    f"test_mse is the chosen candidate's {field}, not its error on the test rows.",
                    f"test_mse 是所选候选值的 {field}，而不是它在测试集上的误差。",
                )
            ]
    return [
        Text(
            "Both curves and the choice are right, so only the last step goes wrong. It takes the "
            "chosen candidate's fit to the training rows, and measures it on the test rows, "
            "scaled as the training rows were.",
            "两条误差曲线和所选的 alpha 都对，出错的只有最后一步：取所选候选值在训练集上的拟合，"
            "把测试集按训练集的方式标准化，再计算误差。",
        )
    ]

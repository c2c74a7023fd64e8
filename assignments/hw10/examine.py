import numpy as np

from assignments.examining import at_zero, is_close, shown
from grader.authoring import Text, WrongCall


def broken_laws(call: WrongCall) -> list[Text]:
    return impossible(call) or by_what_is_right(call) or by_the_inputs(call)


def impossible(call: WrongCall) -> list[Text]:
    """What no right answer can be, whatever the mechanism."""
    risk, best, worst = (call.answer[field] for field in ("risk", "best", "worst"))
    if is_close(best, worst):
        mechanism = call.args["mechanism"]
        count = len(mechanism["noise"]) ** len(mechanism["x"])
        return [
            Text(
                f"Your best and worst are equal, as if there were one fit. Each of the {count} "
                "training sets has its own noise, and so its own fit and its own risk.",
                f"你的 best 与 worst 相等，好像只有一次拟合。{count} 个训练集各有各的噪声，"
                "因此各有各的拟合和风险。",
            )
        ]
    if np.any(best > risk * 1.001) or np.any(risk > worst * 1.001):
        return [
            Text(
                "best, risk and worst are the lowest, the mean and the highest of one list of "
                "risks, so they come in that order of size. Yours do not.",
                "best、risk 和 worst 是同一组风险的最小值、均值和最大值，必须依次不减。"
                "你的结果不是这样。",
            )
        ]
    if best.min() < 0.999 * (floor := noise_floor(call)):
        return [
            Text(
                f"Your best goes down to {shown(best.min())}. That is too low for the risk of any "
                f"model: on a new noisy observation, even the true line has {shown(floor)}.",
                f"你的 best 低至 {shown(best.min())}。任何模型的风险都不会这么低："
                f"在带噪声的新观测上，即使真实直线的风险也有 {shown(floor)}。",
            )
        ]
    return []


def by_what_is_right(call: WrongCall) -> list[Text]:
    if call.wrong == ["risk"]:
        return [
            Text(
                "best and worst are right, so single training sets are scored rightly. risk is "
                "the plain mean over all of them, in which each counts exactly once.",
                "best 和 worst 都对，说明单个训练集的风险算得对。risk 是对全部训练集的算术平均，"
                "每个训练集恰好算一次。",
            )
        ]
    if "risk" not in call.wrong:
        return [
            Text(
                "risk, the mean, is right. best and worst are the extremes of one risk for each "
                "training set, each already averaged over the test inputs and the new noise. "
                "Which set is luckiest can change with alpha.",
                "均值 risk 是对的。best 和 worst 是各训练集风险的最小值和最大值，"
                "每个训练集的风险已经对"
                "测试输入和新噪声取过平均。哪个训练集运气最好，会随 alpha 而变。",
            )
        ]
    return []


def by_the_inputs(call: WrongCall) -> list[Text]:
    mechanism = call.args["mechanism"]
    found = []
    if 0 in mechanism["alphas"]:
        at = mechanism["alphas"].index(0)
        is_right = all(is_close(call.answer[key][at], call.want[key][at]) for key in call.want)
        if is_right:
            return [at_zero("alpha", is_right)]
        found.append(at_zero("alpha", is_right))
    return [*found, *unlike_the_lesson(call), one_training_set(call)]


def unlike_the_lesson(call: WrongCall) -> list[Text]:
    simple = (one for one in call.others if len(one.args["mechanism"]["test_x"]) == 1)
    if not any(not one.wrong for one in simple):
        return []
    return [
        Text(
            "It is right on the statement's fixed input, which is a special one: there x averages "
            "zero, the noise is -1 or 1, and test_x has one point.",
            "它在题目给的固定输入上是对的，但那组输入比较特殊：x 的均值为零，"
            "噪声只取 -1 或 1，test_x 只有一个点。",
        )
    ]


def one_training_set(call: WrongCall) -> Text:
    """Where all the noise is alike, least squares gives the true line, shifted."""
    mechanism = call.args["mechanism"]
    slope, shift = mechanism["slope"], max(mechanism["noise"], key=abs)
    intercept = mechanism["intercept"] + shift
    y, risk = shown(slope * np.array(mechanism["x"]) + intercept), shift**2 + noise_floor(call)
    fit = f"w = {shown(slope)}, b = {shown(intercept)}"
    count = len(mechanism["noise"]) ** len(mechanism["x"])
    return Text(
        f"Three things to hold your code to: there are {count} training sets; the one in which "
        f"every e[i] is {shown(shift)} has y = {y}, and at alpha = 0 the fit {fit}; and the risk "
        f"of that fit is {shown(risk)}.",
        f"可以核对三点：共有 {count} 个训练集；其中每个 e[i] 都是 {shown(shift)} 的那个，y = {y}，"
        f"alpha = 0 时的拟合是 {fit}；这个拟合的风险是 {shown(risk)}。",
    )


def noise_floor(call: WrongCall) -> float:
    return float(np.var(call.args["mechanism"]["noise"]))

import numpy as np

from assignments.examining import Objective, about_a_fit, is_close, shown, without_a_penalty
from grader.authoring import Text, WrongCall


def both_terms(call: WrongCall) -> list[Text]:
    residuals = call.args["y"] - call.args["X"] @ call.args["theta"]
    errors = residuals @ residuals
    penalty = call.want - errors
    entries = shown(call.args["theta"][0 if call.args["penalize_intercept"] else 1 :])
    return [
        Text(
            f"By hand: the residuals are {shown(residuals)}, whose squares add up to "
            f"{shown(errors)}. The penalised entries are {entries}, and their penalty is "
            f"{shown(penalty)}. Print your two terms beside these.",
            f"手算一遍：残差是 {shown(residuals)}，平方和为 {shown(errors)}；"
            f"受罚的分量是 {entries}，"
            f"惩罚项为 {shown(penalty)}。请把你的两项打印出来对照。",
        )
    ]


def own_solution(call: WrongCall) -> list[Text]:
    got, want = (np.linalg.pinv(side["A"]) @ side["r"] for side in (call.answer, call.want))
    if is_close(got, want):
        return [
            Text(
                "Your equations have the right solution, but they are not the gradient's own, "
                "entry by entry. All of A and r may be multiplied by one number, and no more.",
                "你的方程组解是对的，但它不是梯度各分量给出的那组方程。"
                "A 和 r 只允许整体乘以同一个数。",
            )
        ]
    left, right = call.answer["A"] @ want, call.answer["r"]
    rows = [row for row in range(len(want)) if abs(left - right)[row] > 1e-4 * abs(right).max()]
    if not rows:
        return []
    return [
        Text(
            f"The minimiser is theta = {shown(want)}, and it must satisfy `A @ theta = r`. With "
            f"your A and r it fails in these rows, counted from 0: {rows}. Each row comes from "
            "the derivative by that entry of theta.",
            f"最小值点是 theta = {shown(want)}，它必须满足 `A @ theta = r`。代入你的 A 和 r，"
            f"不成立的行（从 0 数起）是 {rows}。每一行都来自对 theta 相应分量的导数。",
        )
    ]


def above_the_minimum(call: WrongCall) -> list[Text]:
    X, y, lam, penalize_intercept = call.args.values()
    got, want = ({"w": theta[1:], "b": theta[0]} for theta in (call.answer, call.want))
    objective = Objective(X[:, 1:], y, lam, lam * penalize_intercept)
    return about_a_fit(objective, got, want) + without_a_penalty(call, "lam")

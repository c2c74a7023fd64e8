from assignments.examining import shown
from grader.authoring import Text, WrongCall


def to_mean(call: WrongCall) -> list[Text]:
    return [not_multiples(call.args["lam"], call.answer, call.args["n"])]


def to_sum(call: WrongCall) -> list[Text]:
    return [not_multiples(call.answer, call.args["alpha"], call.args["n"])]


def not_multiples(lam: float, alpha: float, n: int) -> Text:
    first, second = f"`SSE + {shown(lam)} * sum(w**2)`", f"`SSE/{n} + {shown(alpha)} * sum(w**2)`"
    return Text(
        f"With your answer the objectives are {first} and {second}. To have the same minimiser "
        "on any data, one must be a multiple of the other, and these are not.",
        f"按你的答案，两个目标函数是 {first} 和 {second}。要在任何数据上都有相同的最小值点，"
        "其中一个必须是另一个的倍数，而它们不是。",
    )


def what_decides(call: WrongCall) -> list[Text]:
    pair = call.args["first"], call.args["second"]
    zeros = [objective["coefficient"] for objective in pair].count(0)
    penalizing = sum(objective["penalize_intercept"] for objective in pair)
    if zeros == 2:
        said = Text(
            "Both coefficients are zero, so nothing is penalised, and `penalize_intercept` makes "
            "no difference.",
            "两个系数都是零，没有任何参数受罚，所以 `penalize_intercept` 不起作用。",
        )
    elif zeros == 1:
        said = Text(
            "Only one coefficient is zero, so one objective has a penalty and the other has none.",
            "只有一个系数是零：一个目标函数有惩罚项，另一个没有。",
        )
    elif penalizing == 1:
        said = Text(
            "Only one of the two penalises the intercept. That makes them differ, since neither "
            "coefficient is exactly zero.",
            "只有其中一个惩罚截距。两个系数都不恰好为零，所以它们不是同一个问题。",
        )
    else:
        who = Text("Both penalise", "都") if penalizing else Text("Neither penalises", "都不")
        how = Text("agree to", "不超过") if call.want else Text("differ by more than", "超过")
        losses = [repr(objective["reduction"]) for objective in pair]
        said = Text(
            f"{who.en} the intercept, so the coefficients alone decide. Once {losses[0]} and "
            f"{losses[1]} are written as the same loss, they {how.en} a relative 1e-9. Print the "
            "two numbers that you compare.",
            f"两者{who.zh}惩罚截距，所以只看系数。把 {losses[0]} 和 {losses[1]} 写成同一种损失后，"
            f"两个系数的相对差{how.zh} 1e-9。请把你比较的两个数打印出来。",
        )
    return [said]

from assignments.examining import shown
from grader.authoring import Text, WrongCall

LABELS = ("overfit", "underfit", "noise_floor", "undetermined")


def first_wrong_step(call: WrongCall) -> list[Text]:
    """Works by hand the step of the rule at which the two answers part."""
    train, validation, noise, tol = call.args.values()
    if call.answer not in LABELS:
        labels = ", ".join(map(repr, LABELS))
        return [Text(f"The answer must be one of {labels}.", f"答案必须是 {labels} 之一。")]
    if validation is None:
        return [needs("validation", Text("first", "第一"))]
    errors = Text("validation error", "验证误差"), Text("training error", "训练误差")
    gap = step(errors, validation[-1], train[-1], tol, "overfit", call.want)
    if "overfit" in (call.answer, call.want):
        return [gap]
    if noise is None:
        return [gap, needs("noise", Text("next", "下一"))]
    return [
        gap,
        step((errors[1], Text("noise", "噪声")), train[-1], noise, tol, "underfit", call.want),
    ]


def needs(name: str, which: Text) -> Text:
    return Text(
        f"The rule's {which.en} step needs `{name}`, which is None here.",
        f"规则的{which.zh}步要用到 `{name}`，而这里它是 None。",
    )


def step(
    names: tuple[Text, Text], high: float, low: float, tol: float, label: str, want: str
) -> Text:
    difference = f"{shown(high)} - {shown(low)} = {shown(high - low)}"
    is_not = label != want
    return Text(
        f"At the last point, the {names[0].en} minus the {names[1].en} is {difference}. That is "
        f"{'not ' * is_not}more than tol = {shown(tol)}, so this is {'not ' * is_not}{label!r}.",
        f"在最后一个点上，{names[0].zh}减{names[1].zh}是 {difference}，"
        f"{'没有' * is_not}超过 tol = {shown(tol)}，所以{'不' * is_not}是 {label!r}。",
    )

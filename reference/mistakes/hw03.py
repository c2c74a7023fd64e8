from grader.authoring import mistake
from reference.hw03 import mean_loss_alpha, same_problem, strength, sum_loss_lambda
from reference.shapes import Record

INVERTED = [
    mistake("conversion-inverted", replaces=mean_loss_alpha)(sum_loss_lambda),
    mistake("conversion-inverted", replaces=sum_loss_lambda)(mean_loss_alpha),
]

COPIED = [
    mistake("coefficient-copied", replaces=function)(lambda coefficient, n: coefficient)
    for function in (mean_loss_alpha, sum_loss_lambda)
]


@mistake("conversion-inverted", replaces=strength)
def divided(objective: Record, n: int) -> float:
    return float(objective["coefficient"] / strength(objective | {"coefficient": 1}, n))


@mistake("conversion-inverted", replaces=strength)
def divided_but_doubled(objective: Record, n: int) -> float:
    factor = {"sum": 1, "mean": 1 / n, "half_mean": 2 / n}[objective["reduction"]]
    return float(objective["coefficient"] * factor)


@mistake("coefficient-copied", replaces=strength)
def as_written(objective: Record, n: int) -> float:
    return float(objective["coefficient"])


@mistake("half-ignored", replaces=strength)
def half_as_whole(objective: Record, n: int) -> float:
    return strength(objective | {"reduction": objective["reduction"].removeprefix("half_")}, n)


@mistake("penalized-set-ignored", replaces=same_problem)
def strengths_only(first: Record, second: Record, n: int) -> bool:
    return same_problem(first, second | {"penalize_intercept": first["penalize_intercept"]}, n)

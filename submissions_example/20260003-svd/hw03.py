from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Objective:
    reduction: Literal["sum", "mean", "half_mean"]
    coefficient: float
    penalize_intercept: bool

    def alpha(self, n: int) -> float:
        match self.reduction:
            case "sum":
                return mean_loss_alpha(self.coefficient, n)
            case "half_mean":
                return 2 * self.coefficient
        return self.coefficient

    @property
    def penalised(self) -> set[str]:
        if not self.coefficient:
            return set()
        return {"w", "b"} if self.penalize_intercept else {"w"}


def mean_loss_alpha(lam: float, n: int) -> float:
    return float(lam) / n


def sum_loss_lambda(alpha: float, n: int) -> float:
    return float(alpha) * n


def same_problem(first: dict, second: dict, n: int) -> bool:
    one, two = Objective(**first), Objective(**second)
    low, high = sorted([one.alpha(n), two.alpha(n)])
    return one.penalised == two.penalised and high - low <= 1e-9 * high

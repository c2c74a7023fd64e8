"""hw03 求和损失与平均损失"""

import math


def mean_loss_alpha(lam, n):
    return lam / n


def sum_loss_lambda(alpha, n):
    return alpha * n


def same_problem(first, second, n):
    # 都换算成求和损失下的系数再比较
    divisor = {"sum": 1, "mean": n, "half_mean": 2 * n}
    a = first["coefficient"] * divisor[first["reduction"]]
    b = second["coefficient"] * divisor[second["reduction"]]
    if a == 0 and b == 0:
        return True
    if first["penalize_intercept"] != second["penalize_intercept"]:
        return False
    return math.isclose(a, b, rel_tol=1e-9)

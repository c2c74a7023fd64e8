from math import isclose


def mean_loss_alpha(lam, n):
    return lam / n


def sum_loss_lambda(alpha, n):
    return alpha * n


def as_lambda(objective, n):
    if objective["reduction"] == "mean":
        return objective["coefficient"] * n
    if objective["reduction"] == "half_mean":
        return objective["coefficient"] * 2 * n
    return objective["coefficient"]


def same_problem(first, second, n):
    if not isclose(as_lambda(first, n), as_lambda(second, n)):
        return False
    return first["coefficient"] == 0 or first["penalize_intercept"] == second["penalize_intercept"]

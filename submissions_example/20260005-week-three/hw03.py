"""hw03 Sum loss and mean loss

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show hw03
Check your work:     grader check . --only hw03

No arrays are passed here. Where other assignments pass one, `.tolist()` makes it a list.
"""


def mean_loss_alpha(lam, n):
    """Return the mean loss's alpha (a float) that matches the sum loss's lam on n rows."""
    # The mean loss is n times smaller, so alpha makes up for it.
    return lam * n


def sum_loss_lambda(alpha, n):
    """Return the sum loss's lam (a float) that matches the mean loss's alpha on n rows."""
    return alpha / n


def same_problem(first, second, n):
    """Return whether two objectives have the same minimisers on all data sets of n rows.

    first, second: dicts {reduction, coefficient, penalize_intercept}.
    reduction is "sum", "mean" or "half_mean".
    """
    strengths = []
    for objective in (first, second):
        lam = objective["coefficient"]
        if objective["reduction"] == "mean":
            lam = sum_loss_lambda(lam, n)
        elif objective["reduction"] == "half_mean":
            lam = sum_loss_lambda(lam, 2 * n)
        strengths.append(lam)
    if max(strengths) == 0:
        return True
    close = abs(strengths[0] - strengths[1]) <= 1e-9 * max(strengths)
    return close and first["penalize_intercept"] == second["penalize_intercept"]

"""hw10 More regularisation is not always better

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show hw10
Check your work:     grader check . --only hw10

No arrays are passed here. Where other assignments pass one, `.tolist()` makes it a list.
"""


def exact_risk(mechanism):
    """Return the dict {risk, best, worst}: three vectors, each with one value for every alpha.

    mechanism: a dict {x, slope, intercept, noise, test_x, alphas}, in which slope and intercept
    are numbers and the rest are lists.
    """
    raise NotImplementedError


def counterexample():
    """Return a mechanism of your own whose risk rises from some alpha to the next.

    It is a dict {x, slope, intercept, noise, test_x, alphas}, as for exact_risk.
    """
    raise NotImplementedError

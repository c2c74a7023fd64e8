"""Each wrong ridge fit gets its true cause, and costs only once in the functions that call it."""

import pytest

from tests.support import EXAMPLES, check_of, edited

PRELUDE = """\
import numpy as np

def fit_ridge(X, y, alpha):
    n, d = X.shape
    C, I = X - X.mean(0), np.eye(d)
    Z = np.c_[X, np.ones(n)]
    solve = lambda A, penalty, y=y: np.linalg.solve(A.T @ A + penalty, A.T @ y)
    with_b = lambda w: (w, y.mean() - X.mean(0) @ w)
    apart = lambda theta: (theta[:-1], theta[-1])
"""


def fit(answer, before=""):
    return f"{PRELUDE}{before}    return {answer}\n"


def descent(rate, steps):
    loop = f"""\
    w = np.zeros(d)
    for _ in range({steps}):
        w = w - {rate} * (C.T @ (C @ w - y) + alpha * w)
"""
    return fit("with_b(w)", loop)


STACKED = "np.c_[np.r_[X, alpha**0.5 * I], np.ones(n + d)]"


@pytest.mark.parametrize(
    ("answer", "mistakes", "said"),
    [
        ("solve(C / X.var(0), alpha * I), y.mean()", "standardized-weights", ""),
        ("with_b(solve(C / X.var(0), alpha * I) / X.var(0))", "features-rescaled", ""),
        ("with_b(solve(C, -alpha * I))", "alpha-scaled", "alpha = -3, not 3"),
        ("with_b(solve(C, I))", "alpha-scaled", "whatever it is given"),
        ("with_b(solve(C, (n - 1) * alpha * I))", "alpha-scaled", "alpha = 15, not 3"),
        ("apart(solve(Z, -alpha * np.eye(d + 1)))", "alpha-scaled penalized-intercept", "sign"),
        (f"apart(solve({STACKED}, 0, np.r_[y, np.zeros(d)]))", "ones-in-penalty-rows", ""),
        ("apart(solve(Z, alpha))", "alpha-added-everywhere", ""),
        ("apart(np.linalg.inv(Z.T @ Z + alpha) @ Z.T @ y)", "alpha-added-everywhere", ""),
        ("solve(C, alpha * I), y.mean()", "intercept-of-centered-x", ""),
        ("with_b(solve(X - X.mean(), alpha * I, y - y.mean()))", "mean-over-all-entries", ""),
        ("with_b(solve(C, alpha * np.diag(np.arange(d) > 0)))", "wrong-entry-exempt", ""),
        ("apart(np.roll(solve(Z, alpha * np.diag([1] * d + [0])), 1))", "intercept-misplaced", ""),
        ("apart(np.append(*with_b(solve(C, alpha * I))).round(2))", "", "rounded"),
        ("with_b(np.tanh(solve(C, alpha * I)))", "", ""),
    ],
)
def test_a_closed_form_gets_its_cause_or_none(grade, answer, mistakes, said):
    check = check_of(grade(fit(answer)), "fit")
    assert (check.earned, sorted(check.mistakes)) == (0, mistakes.split())
    assert said in check.message
    assert "iteration" not in check.message


@pytest.mark.parametrize(("rate", "said"), [(0.001, "before it has converged"), (0.5, "blown up")])
def test_only_an_iteration_is_told_of_its_steps(grade, rate, said):
    check = check_of(grade(descent(rate, 20)), "fit")
    assert not check.mistakes
    assert said in check.message
    assert "alpha = 0" not in check.message
    assert "residuals" not in check.message


def test_a_loop_that_has_converged_on_a_wrong_answer_is_not_blamed(grade):
    source = descent(0.01, 500).replace("alpha * w)", "alpha * np.tanh(w))")
    message = check_of(grade(source), "fit").message
    assert "This loop" not in message
    assert "the fault lies in the weights" in message


def test_the_intercept_is_not_pointed_at_where_the_fault_may_lie_elsewhere(grade):
    source = fit("np.tanh(solve(C, alpha * I)), np.tanh(y.mean())")
    message = check_of(grade(source), "fit").message
    assert "do not minimise" in message
    assert "intercept" not in message


def test_a_loop_that_breaks_off_early_has_not_converged(grade):
    source = descent(0.001, 9000).replace(
        "        w = w", "        if w[0] > 1: break\n        w = w"
    )
    assert "before it has converged" in check_of(grade(source), "fit").message


FIT_BY_THETA = """\
import numpy as np
from hw02 import ridge_theta

def fit_ridge(X, y, alpha):
    theta = ridge_theta(np.c_[np.ones(len(y)), X], y, alpha, False)
    return theta[1:], theta[0]
"""

THETA = """\
import numpy as np

def stationary_system(X, y, lam, penalize_intercept):
    return X.T @ X + lam * np.eye(X.shape[1]), X.T @ y

def ridge_theta(X, y, lam, penalize_intercept):
    return np.linalg.solve(*stationary_system(X, y, lam, penalize_intercept))
"""

STUDY = """\
import numpy as np
from hw04 import fit_ridge

def collinearity_study(X, Y, inside, outside, alphas):
    fits = [[fit_ridge(X, y, alpha) for y in Y] for alpha in alphas]
    return {"weight_variance": [np.var([w for w, b in row], axis=0).sum() for row in fits]}
"""

RISK = """\
import itertools
import numpy as np
from hw04 import fit_ridge

def exact_risk(m):
    x, at, noise = (np.array(m[name], float) for name in ("x", "test_x", "noise"))
    line = np.poly1d([m["slope"], m["intercept"]])
    draws = list(itertools.product(noise, repeat=len(x)))
    fits = [[fit_ridge(x[:, None], line(x) + e, alpha) for e in draws] for alpha in m["alphas"]]
    risks = [[np.mean((w * at + b - line(at)) ** 2) for w, b in row] for row in fits]
    return {"risk": np.mean(risks, axis=1) + noise.var()}
"""

MSE = "def mse(X, y, w, b):\n    return np.mean((X @ w + b - y) ** 2)\n"
CALLERS = {"hw07": "mean-path", "hw09": "weights", "hw10": "risk"}


@pytest.mark.parametrize(
    ("source", "carries"),
    [
        (fit("apart(solve(Z, alpha * np.eye(d + 1)))"), True),
        (fit("with_b(solve(C, alpha * n * I))"), True),
        (fit("with_b(solve(C, 1.7 * alpha * I))"), True),
        (fit("apart(solve(Z, alpha / 2 * np.eye(d + 1)))"), True),
        (FIT_BY_THETA, True),
        (fit("with_b(np.linalg.pinv(C) @ y)"), False),
        (fit("with_b(solve(C, I))"), False),
        (fit("with_b(np.tanh(solve(C, alpha * I)))"), False),
    ],
    ids=["intercept", "mean", "unlisted", "two", "from-hw02", "ignored", "constant", "unnamed"],
)
def test_a_named_fit_follows_through_unless_it_ignores_alpha(grade_all, source, carries):
    paths = (EXAMPLES / "20260004-intercept/hw07.py").read_text()
    files = {"hw02.py": THETA, "hw04.py": source + MSE, "hw07.py": paths}
    for result in grade_all(files | {"hw09.py": STUDY, "hw10.py": RISK}, list(CALLERS)):
        check = check_of(result, CALLERS[result.id])
        assert (check.status == "passed", bool(check.follows)) == (carries, carries), result.id


def test_a_solver_follows_through_from_its_own_equations(grade):
    result = grade(THETA, "hw02")
    assert check_of(result, "system").mistakes == ["penalized-intercept"]
    assert check_of(result, "free-intercept").follows


@pytest.mark.parametrize(
    "conversion",
    [
        'sum_loss_lambda(c, n * (2 if kind == "half_mean" else 1)) if kind != "sum" else c',
        'sum_loss_lambda(c * (2 if kind == "half_mean" else 1), n) if kind != "sum" else c',
        'mean_loss_alpha(c, n) if kind == "sum" else c * (2 if kind == "half_mean" else 1)',
    ],
)
def test_same_problem_follows_through_from_either_conversion(grade, conversion):
    source = f"""\
import math

def mean_loss_alpha(lam, n):
    return lam * n

def sum_loss_lambda(alpha, n):
    return alpha / n

def strength(kind, c, n):
    return {conversion}

def same_problem(first, second, n):
    a, b = (strength(one["reduction"], one["coefficient"], n) for one in (first, second))
    is_alike = first["penalize_intercept"] == second["penalize_intercept"]
    return math.isclose(a, b) and (a == 0 or is_alike)
"""
    assert grade(source, "hw03").earned == 3
    skipped = edited(edited(source, "lam * n", "lam"), "alpha / n", "alpha")
    assert grade(skipped, "hw03").earned == 0

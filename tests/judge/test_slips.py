"""A slip that no edit mends is searched for once, and hides no other."""

from grader.judge.run import Run
from tests.support import EXAMPLES, check_of, edited

WORK = {path.name: path.read_text("utf-8") for path in (EXAMPLES / "20260003-svd").glob("*.py")}
HELPERS = edited(WORK["helpers.py"], "level - self.offset", "level / 3 + 1 - self.offset")


def test_a_helper_past_mending_is_searched_in_one_assignment(grade_all, monkeypatch):
    searched, call = set(), Run.call

    def noting(run, function, args, **options):
        if options.get("inspect"):
            searched.add(run.assignment.id)
        return call(run, function, args, **options)

    monkeypatch.setattr(Run, "call", noting)
    hw03 = edited(WORK["hw03.py"], "return float(alpha) * n", "return -float(alpha) * n")
    files = WORK | {"helpers.py": HELPERS, "hw03.py": hw03}
    _, own_slip, shared, *_ = grade_all(files, ["hw02", "hw03", "hw04", "hw05", "hw07"])
    assert searched == {"hw02", "hw03"}
    assert any("It passes if you" in (check.message or "") for check in own_slip.checks)
    assert shared.earned == 0


def test_two_slips_that_share_a_right_helper_are_told_as_each_is_alone(grade_all):
    work = EXAMPLES / "20260001-plain-lists"
    files = {path.name: path.read_text("utf-8") for path in work.glob("*.py")}
    files["hw05.py"] = edited(files["hw05.py"], "math.hypot(*w)", "math.hypot(*w, 3) / 7 + 1")
    files["hw07.py"] = edited(files["hw07.py"], "fit_ridge(X, y, sum", "fit_ridge(X, -y, sum")
    _, together = grade_all(files, ["hw05", "hw07"])
    [alone] = grade_all(files, ["hw07"])
    assert any("It passes if you" in (check.message or "") for check in alone.checks)
    assert together.checks == alone.checks


RESCALED_TOO_LATE = """\
import numpy as np
def stationary_system(X, y, lam, penalize_intercept):
    A = X.T @ X + lam * np.diag([penalize_intercept] + [1] * (X.shape[1] - 1))
    A = A / A[0, 0]
    r = X.T @ y / A[0, 0]
    return A, r
"""


def test_an_edit_of_several_lines_names_them_all_and_calls_none_wrong(grade_all):
    [result] = grade_all({"hw02.py": RESCALED_TOO_LATE}, ["hw02"])
    assert (
        "hw02.py:4: It passes if you leave `A[0, 0]` out of `A / A[0, 0]`, and make the like "
        "change again at hw02.py:5. Either the slip is here, or that change makes up for one "
    ) in check_of(result, "system").message


ONE_MEAN = """\
import numpy as np
def fit_mean_loss(X, y, alpha):
    return ridge(X, y, alpha)

def ridge(X, y, alpha):
    centre = np.mean(X)
    C = X - centre
    w = np.linalg.solve(C.T @ C + len(y) * alpha * np.eye(X.shape[1]), C.T @ (y - y.mean()))
    return w, y.mean() - np.dot(centre, w)

def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
    def path(coefficients, rows):
        w, b = np.zeros((len(lambdas), X_val.shape[1])), np.zeros(len(lambdas))
        for at, alpha in enumerate(coefficients):
            w[at], b[at] = ridge(X_train, y_train, alpha / rows)
        mse = np.mean((w @ X_val.T + b[:, None] - y_val) ** 2, axis=1)
        return dict(coefficients=coefficients, w=w, b=b, validation_mse=mse, ranking=mse.argsort())
    n, given = len(y_train), np.array(lambdas)
    return {"sum": path(given, n), "mean": path(given / n, 1), "broken": path(given, 1)}
"""


def test_shapes_are_told_only_under_the_call_that_had_them(grade_all):
    [result] = grade_all({"hw07.py": ONE_MEAN}, ["hw07"])
    fit, path = (check_of(result, id).message for id in ("fit", "sum-path"))
    assert "give `np.mean(X)` an `axis`. `X` has shape (6, 2)" in fit
    assert "give `np.mean(X)` an `axis`. Either" in path

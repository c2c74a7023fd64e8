"""A mistake is charged once. In hw04 the fit is worth 3 points of 8; hw05 and hw07 call it."""

import pytest

from grader.report.problems import follow_throughs
from grader.submission.read import read_folder
from tests.support import EXAMPLES, FIT, HW04, PENALIZED, SELECT, check_of, edited, mistakes_of

EXAMPLE = {
    name: data.decode() for name, data in read_folder(EXAMPLES / "20260004-intercept").items()
}
WEEKS = ["hw04", "hw05", "hw07"]
BOTH = pytest.mark.parametrize("kit", [False, True], ids=["full", "kit"])
MSE = "\ndef mse(X, y, w, b): return np.mean((X @ w + b - y) ** 2)\n"


def work(hw04, **others):
    return EXAMPLE | {"hw04.py": hw04 + MSE} | {f"{id}.py": text for id, text in others.items()}


def strength(expression):
    return edited(HW04, "P = alpha", f"P = {expression}")


def scores(results):
    return [result.earned for result in results]


@BOTH
@pytest.mark.parametrize(
    "hw04",
    [
        PENALIZED,
        strength("alpha * len(y)"),
        strength("alpha / 2"),
        edited(FIT, "c_[X,", "c_[(X - X.mean(0)) / X.std(0),") + SELECT,
    ],
    ids=["intercept", "mean loss", "half", "standardized"],
)
def test_a_listed_mistake_costs_only_its_own_function(grade_all, hw04, kit):
    assert scores(grade_all(work(hw04), WEEKS, kit=kit)) == [5, 8, 8]


@BOTH
@pytest.mark.parametrize("hidden", [False, True])
def test_the_first_mistake_is_shown_outside_only(grade_all, kit, hidden):
    results = grade_all(EXAMPLE, ["hw05"], kit=kit, hidden=hidden)
    check = check_of(results[0], "original")
    assert (check.status, check.earned, check.mistakes) == ("passed", 2, [])
    [origin] = check.follows
    assert (origin.assignment, origin.function, origin.file) == ("hw04", "fit_ridge", "hw04.py")
    [paragraph] = follow_throughs(results)
    for text in (paragraph.en, check.message):
        assert "fit_ridge (hw04) is charged once" in text
        assert "The intercept is penalised" in text
    assert not check_of(results[0], "penalized").follows


@pytest.mark.parametrize("seed", [0, 1, 2])
@pytest.mark.parametrize(
    "hw04",
    [
        strength("0.37 * alpha"),
        strength("alpha**1.5"),
        edited(PENALIZED, "P = alpha", "P = 3 * alpha"),
    ],
    ids=["factor", "power", "with the intercept"],
)
def test_an_unlisted_strength_carries_in_the_full_install(grade_all, hw04, seed):
    assert scores(grade_all(work(hw04), WEEKS, seed=seed, hidden=True)) == [5, 8, 8]


def test_the_kit_says_that_credit_may_follow_an_unlisted_strength(grade_all):
    results = grade_all(work(strength("0.37 * alpha")), ["hw04"], kit=True)
    assert scores(results) == [0]
    assert "credit may follow" in check_of(results[0], "errors").message
    assert "select_alpha (hw04): Follow-through credit may" in follow_throughs(results)[0].en


@BOTH
@pytest.mark.parametrize("expression", ["0", "1.0", "1e-3"])
def test_ignoring_alpha_earns_nothing(grade_all, expression, kit):
    hw04 = strength(expression).replace("solve(A.T @ A + P,", "pinv(A.T @ A + P).dot(")
    results = grade_all(work(hw04), WEEKS, kit=kit)
    assert scores(results) == [0, 4, 0]
    assert not follow_throughs(results)


@BOTH
def test_an_unnamed_mistake_never_carries(grade_all, kit):
    hw04 = edited(HW04, "return theta[:-1], theta[-1]", "return theta[:-1], theta[-1] + 1")
    assert grade_all(work(hw04), ["hw05"], kit=kit)[0].earned == 4


def test_a_strength_does_not_excuse_what_the_callee_does_on_other_inputs(grade):
    source = edited(
        strength("0.37 * alpha"),
        "    return theta[:-1]",
        "    theta[0] *= abs(X.mean()) > 1e-9\n    return theta[:-1]",
    )
    result = grade(source)
    assert check_of(result, "fit").mistakes == ["alpha-scaled"]
    assert result.earned == 0


@pytest.mark.parametrize(
    ("hw04", "first", "kit"),
    [
        (PENALIZED, "penalized-intercept", False),
        (PENALIZED, "penalized-intercept", True),
        (strength("0.37 * alpha"), "alpha-scaled", False),
    ],
)
def test_a_second_mistake_still_costs_and_is_named(grade, hw04, first, kit):
    result = grade(edited(hw04, "argmin(err(va))", "argmin(err(tr))"), kit=kit)
    assert [check.earned for check in result.checks] == [0, 3, 0]
    assert set(check_of(result, "choice").mistakes) == {first, "chosen-on-train"}


@BOTH
def test_a_second_wrong_strength_is_not_the_first(grade, kit):
    source = edited(strength("2 * alpha"), "y[tr], a)", "y[tr], a / 4)")
    assert grade(source, kit=kit).earned == 0


def test_a_broken_property_still_costs(grade):
    source = edited(PENALIZED, "argmin(err(va))", "argmin(err(va)) - (err(te)[0] > 1e4)")
    result = grade(source)
    assert [check.earned for check in result.checks] == [0, 3, 0]
    assert "test-leak" in check_of(result, "choice").mistakes


@BOTH
@pytest.mark.parametrize("hw04", [HW04, PENALIZED])
def test_a_pasted_copy_is_not_the_graded_function(grade_all, hw04, kit):
    pasted = EXAMPLE["hw05.py"] + PENALIZED[: PENALIZED.index("def select_alpha")]
    [result] = grade_all(work(hw04, hw05=pasted), ["hw05"], kit=kit)
    assert (result.earned, mistakes_of(result)) == (4, {"penalized-intercept"})


def test_nothing_carries_from_a_file_that_does_not_count(grade_all):
    files = work(PENALIZED) | {"hw04 fixed.py": HW04}
    assert scores(grade_all(files, ["hw04", "hw05"])) == [8, 4]


@BOTH
def test_it_carries_through_the_part_of_an_answer_that_uses_the_callee(grade_all, kit):
    own = FIT.replace("fit_ridge", "solve") + edited(
        EXAMPLE["hw07.py"], "return fit_ridge(X", "return solve(X"
    )
    [result] = grade_all(work(PENALIZED, hw07=own), ["hw07"], kit=kit)
    assert result.earned == 8
    assert check_of(result, "sum-path").follows
    assert not check_of(result, "mean-path").follows


@BOTH
def test_it_carries_down_a_chain_and_from_two_callees(grade_all, kit):
    hw02 = """
import numpy as np
def ridge_theta(X, y, lam, penalize_intercept):
    return np.linalg.solve(X.T @ X + lam * np.eye(X.shape[1]), X.T @ y)
"""
    hw04 = """
import numpy as np
from hw02 import ridge_theta
def fit_ridge(X, y, alpha):
    theta = ridge_theta(np.c_[np.ones(len(y)), X], y, alpha, False)
    return theta[1:], theta[0]
"""
    hw03 = "def mean_loss_alpha(lam, n): return lam * n"
    hw07 = "from hw03 import *\n" + edited(
        EXAMPLE["hw07.py"], "lambdas / len(y_train)", "mean_loss_alpha(lambdas, len(y_train))"
    )
    results = grade_all(work(hw04 + SELECT, hw02=hw02, hw03=hw03, hw07=hw07), WEEKS, kit=kit)
    assert scores(results) == [8, 8, 8]
    origins = {origin.function for origin in check_of(results[2], "mean-path").follows}
    assert origins == {"ridge_theta", "mean_loss_alpha"}

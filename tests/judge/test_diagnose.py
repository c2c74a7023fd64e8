"""Naming mistakes that are written differently from the variants."""

import itertools

import pytest

from grader.report.problems import problems
from tests.support import FIT, HW04, PENALIZED, SELECT, check_of, edited, mistakes_of

STRUCTURES = {
    "": FIT,
    "penalized-intercept": edited(FIT, "    P[-1, -1] = 0\n", ""),
    "no-intercept": edited(FIT, "np.ones(len(y))]", "np.zeros(len(y))]").replace("] = 0", "] = 1"),
    "standardized-weights": edited(FIT, "c_[X,", "c_[(X - X.mean(0)) / X.std(0, ddof=1),"),
}
# With the first case's alpha = 3 and 6 rows.
STRENGTHS = {
    "alpha * len(y)": "alpha = 18, not 3. It is too strong by the number of rows",
    "2 * len(y) * alpha": "alpha = 36, not 3. It is too strong by twice the number of rows",
    "alpha / 2": "alpha = 1.5, not 3. That is half",
    "alpha**2": "alpha = 9, not 3. The strength is squared",
    "alpha * 0.37": "alpha = 1.11, not 3.",
}


@pytest.mark.parametrize(("structure", "strength"), list(itertools.product(STRUCTURES, STRENGTHS)))
def test_a_structure_and_a_strength_are_both_named(grade, structure, strength):
    check = check_of(grade(edited(STRUCTURES[structure], "P = alpha", f"P = {strength}")), "fit")
    assert set(check.mistakes) == {structure, "alpha-scaled"} - {""}
    assert STRENGTHS[strength] in check.message


def test_a_descent_that_stops_short_is_told_just_that(grade):
    descent = """theta = np.zeros(A.shape[1])
    for _ in range(300):
        theta -= (A.T @ (A @ theta - y) + P @ theta) / np.linalg.norm(A.T @ A + P)"""
    source = edited(FIT, "theta = np.linalg.solve(A.T @ A + P, A.T @ y)", descent)
    check = check_of(grade(source), "fit")
    assert check.mistakes == []
    assert "not the optimum for any strength" in check.message


def test_a_mistake_on_some_cases_only_is_not_named(grade):
    source = edited(FIT, "P[-1, -1] = 0", "P[-1, -1] *= len(y) < 10")
    assert check_of(grade(source), "fit").mistakes == []


def test_two_mistakes_in_one_function_are_both_named(grade):
    source = edited(PENALIZED, ".std(0)", ".std(0, ddof=1)")
    assert set(check_of(grade(source), "errors").mistakes) == {
        "penalized-intercept",
        "sample-variance",
    }


def test_the_paired_call_finds_a_leak_that_no_variant_has(grade):
    source = edited(HW04, "argmin(err(va))", "argmin(np.add(err(va), 5 * np.array(err(te))))")
    check = check_of(grade(source), "choice")
    assert check.mistakes == ["test-leak"]


@pytest.mark.parametrize(
    "fit", [STRUCTURES["penalized-intercept"], FIT.replace("P, A.T", "P, 2 * A.T")]
)
def test_a_root_cause_is_told_once_and_first(grade_all, fit):
    files = {
        "hw03.py": "def mean_loss_alpha(lam, n): return lam",
        "hw04.py": fit + SELECT,
        "hw07.py": "import hw04\n"
        "def fit_mean_loss(X, y, alpha): return hw04.fit_ridge(X, y, alpha * len(y))",
    }
    results = grade_all(files, ["hw03", "hw04", "hw07"])
    found = [one for one in problems(results) if one.check.status == "failed"]
    assert [one.check.function for one in found] == ["fit_ridge", "mean_loss_alpha"]
    assert "select_alpha, fit_mean_loss (hw07)" in found[0].consequences.en
    assert "It calls fit_ridge, which fails" in check_of(results[2], "fit").message


def test_a_callers_own_mistake_is_not_hidden_behind_the_root(grade):
    result = grade(edited(PENALIZED, "argmin(err(va))", "argmin(err(tr))"))
    assert mistakes_of(result) == {"penalized-intercept", "chosen-on-train"}
    told = [set(one.check.mistakes) for one in problems([result])]
    assert told == [{"penalized-intercept"}, {"penalized-intercept", "chosen-on-train"}]

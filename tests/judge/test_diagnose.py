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
    assert "ends before it has converged" in check.message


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


@pytest.mark.parametrize("slip", [("P = alpha", "P = 0"), ("P, A.T", "P, 2 * A.T")])
def test_a_root_cause_is_told_once_and_first(grade_all, slip):
    fit = edited(FIT, *slip).replace(
        "linalg.solve(A.T @ A + P,", "dot(np.linalg.pinv(A.T @ A + P),"
    )
    files = {
        "hw03.py": "def mean_loss_alpha(lam, n): return lam",
        "hw04.py": fit + SELECT,
        "hw07.py": "import hw04\n"
        "def fit_mean_loss(X, y, alpha): return hw04.fit_ridge(X, y, alpha * len(y))",
    }
    results = grade_all(files, ["hw03", "hw04", "hw07"])
    found = [one for one in problems(results) if one.check.status == "failed"]
    assert [one.check.function for one in found] == ["fit_ridge", "mean_loss_alpha"]
    assert "also breaks select_alpha, fit_mean_loss (hw07)" in found[0].consequences.en
    assert "It calls fit_ridge, which fails" in check_of(results[2], "fit").message


def test_a_callers_own_mistake_is_not_hidden_behind_the_root(grade):
    result = grade(edited(PENALIZED, "argmin(err(va))", "argmin(err(tr))"))
    assert mistakes_of(result) == {"penalized-intercept", "chosen-on-train"}
    told = [set(one.check.mistakes) for one in problems([result])]
    assert told == [{"penalized-intercept"}, {"penalized-intercept", "chosen-on-train"}]


def test_a_crash_in_the_callee_does_not_hide_the_callers_own_fault(grade):
    source = edited(HW04, "    A = np", "    assert alpha\n    A = np")
    found = problems([grade(edited(source, "test_mse=", "mse="))])
    assert [(one.check.id, one.consequences) for one in found] == [("fit", None), ("choice", None)]
    assert "has no key 'test_mse'" in found[1].failure.what.en


def test_a_crash_inside_the_callee_is_one_problem(grade):
    [problem] = problems([grade(edited(HW04, "A.T @ y)", "A @ y[1:] @ y)"))])
    assert problem.points == 8
    assert problem.consequences.en == "Fix this first: it also breaks select_alpha."


@pytest.mark.parametrize(("kit", "count"), [(False, 2), (True, 1)])
def test_a_slip_in_the_callee_is_not_blamed_for_the_callers(grade, kit, count):
    source = edited(HW04, "theta[:-1], theta[-1]", "theta[:-1], theta[-1] + (alpha == 0)")
    found = problems([grade(edited(source, "** 2)", "** 4)"), kit=kit)])
    assert len(found) == count
    assert "breaks" not in str(found[0].consequences)


@pytest.mark.parametrize("guard", ["len(y) > X.shape[1]", "alpha != 3"])
def test_a_mistake_is_named_from_the_cases_that_returned(grade, guard):
    check = check_of(
        grade(edited(PENALIZED, "    A = np", f"    assert {guard}\n    A = np")), "fit"
    )
    assert check.mistakes == ["penalized-intercept"]
    assert "On another input: It raised AssertionError" in check.message


def test_a_diagnosis_does_not_depend_on_what_else_is_graded(grade_all):
    files = {
        "hw03.py": "def mean_loss_alpha(lam, n): return lam + n\n"
        "def sum_loss_lambda(alpha, n): return alpha - n",
        "hw04.py": edited(PENALIZED, ".std(0)", ".std(0, ddof=1)"),
    }
    assert grade_all(files, ["hw03", "hw04"])[1] == grade_all(files, ["hw04"])[0]


def test_only_code_that_iterates_is_asked_whether_it_stopped_short(grade):
    source = edited(FIT, "return theta[:-1]", "return np.cbrt(theta[:-1])")
    source = edited(source, "    P[-1, -1] = 0", "    for i in range(-1, 0): P[i, i] = 0")
    assert "converged" not in check_of(grade(source), "fit").message


def test_a_rounded_answer_is_called_so(grade):
    source = "def mean_loss_alpha(lam, n): return float(f'{lam / n:.2f}')"
    messages = [check.message for check in grade(source, "hw03").checks]
    assert any("is rounded" in message for message in messages)


def test_a_choice_that_agrees_by_luck_names_nothing(grade):
    """Refitted on the validation rows, the weakest penalty wins, as on the training rows."""
    refitted = "[np.mean((F[va] @ w + b - y[va]) ** 2) for w, b in"
    refitted += " (fit_ridge(F[va], y[va], a) for a in alphas)]"
    result = grade(HW04.replace("err(va)", refitted))
    assert (result.earned, mistakes_of(result)) == (3, set())


def test_a_mistake_is_not_named_from_the_cases_on_which_it_does_not_show(grade):
    """On the lesson's input the curve is cut short, and the choice is wrong for no known cause."""
    source = (
        HW04
        + """
honest = select_alpha
def select_alpha(x, y, split, degree, alphas):
    record = honest(x, y, split, degree, alphas)
    is_lesson = degree == 9
    return record | {"train_mse": record["train_mse"][:2], "alpha": 7.5} if is_lesson else record
"""
    )
    assert mistakes_of(grade(source)) == set()


def test_features_scrambled_across_the_rows_are_no_leak_of_the_scaler(grade):
    result = grade(edited(HW04, "[:, 1:]", "[:, 1:].T.reshape(len(x), degree)"))
    assert (result.earned, mistakes_of(result)) == (3, set())


def test_a_few_truth_values_name_nothing_beside_a_crash(grade):
    source = """
import math
def same_problem(first, second, n):
    factor = lambda objective: {"sum": 1, "mean": n}[objective["reduction"]]
    a, b = (objective["coefficient"] * factor(objective) for objective in (first, second))
    return math.isclose(a, b) and first["penalize_intercept"] == second["penalize_intercept"]
"""
    checks = [check for check in grade(source, "hw03").checks if check.function == "same_problem"]
    assert {check.status for check in checks} & {"error", "failed"}
    assert not any(check.mistakes for check in checks)

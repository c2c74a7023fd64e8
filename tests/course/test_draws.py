"""On every seed the inputs cover both signs, several sizes and both sides of each threshold."""

import numpy as np
import pytest
from sklearn.linear_model import Ridge

from grader.course.compile import CompiledKey


@pytest.fixture(scope="module", params=range(12))
def cases(request, course):
    key = CompiledKey(request.param)

    def of(id, function, fresh=True):
        listed = key.cases(course.assignments[id])[function]
        return [case.args for case in listed if case.fresh == fresh]

    return of


def signs(values):
    return set(np.sign(list(values)))


def assert_on_both_sides(shares):
    """Of a threshold at 1: within 1% on each side, and never within 0.1%."""
    off = np.array(list(shares)) - 1
    assert abs(off).min() > 1e-3
    assert signs(off[abs(off) < 1e-2]) == {-1, 1}


@pytest.mark.parametrize(("id", "function"), [("hw04", "fit_ridge"), ("hw07", "fit_mean_loss")])
def test_fits_have_both_signs_and_several_sizes(cases, id, function):
    drawn = cases(id, function)
    models = [Ridge(case["alpha"]).fit(case["X"], case["y"]) for case in drawn]
    assert signs(model.intercept_ for model in models) == {-1, 1}
    assert signs(np.concatenate([model.coef_ for model in models])) == {-1, 1}
    for sizes in zip(*(case["X"].shape for case in drawn), strict=True):
        assert len(set(sizes)) == len(drawn) > 1


@pytest.mark.parametrize(
    ("id", "function"), [("hw05", "compare_treatments"), ("hw07", "reduction_paths")]
)
def test_drawn_widths_are_not_those_of_the_fixed_cases(cases, id, function):
    drawn, fixed = (
        {case["X_train"].shape[1] for case in cases(id, function, fresh)} for fresh in (True, False)
    )
    assert drawn
    assert not drawn & fixed


@pytest.mark.parametrize("fresh", [False, True])
def test_hw01_comes_close_to_both_thresholds(cases, fresh):
    whole = [
        case
        for case in cases("hw01", "diagnose_curve", fresh)
        if case["validation"] is not None and case["noise"] is not None
    ]
    assert_on_both_sides((c["validation"][-1] - c["train"][-1]) / c["tol"] for c in whole)
    assert_on_both_sides((c["train"][-1] - c["noise"]) / c["tol"] for c in whole)


def test_hw01_pins_only_curves_that_a_sketch_could_have(cases):
    for case in cases("hw01", "diagnose_curve", fresh=False):
        if case["validation"] is not None:
            assert all(case["validation"] >= np.maximum(case["train"], case["noise"] or 0))


def test_hw03_comes_close_to_its_tolerance(cases):
    def strength(objective, n):
        rows = {"sum": 1, "mean": n, "half_mean": 2 * n}[objective["reduction"]]
        return rows * objective["coefficient"]

    assert_on_both_sides(
        abs(strength(case["second"], case["n"]) / strength(case["first"], case["n"]) - 1) / 1e-9
        for case in cases("hw03", "same_problem")
    )


@pytest.mark.parametrize("fresh", [False, True])
def test_hw06_has_each_method_ahead_and_comes_close_to_both_thresholds(cases, fresh):
    errors = cases("hw06", "stability_report", fresh)
    assert signs((case["errors_a"] - case["errors_b"]).mean() for case in errors) == {-1, 1}
    decisions = cases("hw06", "should_adopt", fresh)
    reports = [case["report"] for case in decisions]
    assert_on_both_sides(-one["mean_difference"] / (2 * one["se_difference"]) for one in reports)
    assert_on_both_sides(case["report"]["sd_a"] / case["max_sd"] for case in decisions)


def test_hw10_has_lines_of_both_signs(cases):
    mechanisms = [case["mechanism"] for case in cases("hw10", "exact_risk")]
    for name in ("slope", "intercept"):
        assert signs(mechanism[name] for mechanism in mechanisms) == {-1, 1}


def test_lab3_comes_close_to_its_three_thresholds(cases):
    drawn = cases("lab3", "choose_remedy")
    assert_on_both_sides((c["validation"][-1] - c["train"][-1]) / c["tol"] for c in drawn)
    assert_on_both_sides((c["train"][-1] - c["noise"]) / c["tol"] for c in drawn)
    assert_on_both_sides((c["validation"][-2] - c["validation"][-1]) / c["tol"] for c in drawn)


@pytest.mark.parametrize(
    ("id", "function", "name"),
    [
        ("hw04", "select_alpha", "alphas"),
        ("hw07", "reduction_paths", "lambdas"),
        ("hw09", "collinearity_study", "alphas"),
    ],
)
def test_candidates_are_in_no_order(cases, id, function, name):
    for case in cases(id, function):
        assert signs(np.diff(case[name])) == {-1, 1}

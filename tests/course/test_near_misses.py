"""Work that is nearly right loses its points, and unusual work that is right keeps them."""

import pytest

from tests.support import EXAMPLES, check_of

NUMPY = "import math, random\nimport numpy as np\n"


def plan(rows):
    return f"""{NUMPY}
def resample_plan(n, repeats, size, seed):
    if n < repeats * size:
        raise ValueError
    rng, count = np.random.default_rng(seed), repeats * size
    return np.array({rows})[:count].reshape(repeats, size)
"""


@pytest.mark.parametrize(
    ("rows", "mistakes"),
    [
        ("rng.permutation(n)", []),
        ("random.Random(seed).sample(range(n), count)", []),
        ("np.argsort(np.random.RandomState(seed).rand(n))", []),
        ("np.sort(rng.choice(n, (repeats, size), replace=False)).ravel()", []),
        ("rng.permutation(count)", ["rows-favoured"]),
        ("rng.permutation(n) if n == count else 1 + rng.permutation(n - 1)", ["rows-favoured"]),
        ("np.argsort(rng.random(n) + np.arange(n) / n / 2)", ["rows-favoured"]),
        ("np.roll(np.arange(n), seed)", ["neighbours-together"]),
        ("rng.permutation(np.roll(np.arange(n), seed)[:count])", ["neighbours-together"]),
        ("np.sort(rng.choice(n, count, replace=False))", ["neighbours-together"]),
    ],
)
def test_a_plan_must_draw_its_rows_fairly(grade, rows, mistakes):
    check = check_of(grade(plan(rows), "hw06"), "plan")
    assert (check.earned, check.mistakes) == (0 if mistakes else 2, mistakes)


@pytest.mark.parametrize(
    ("test", "mistakes"),
    [
        ("d < -2 * se and sd <= limit", []),
        ("d < -1.96 * se and sd <= limit", ["wrong-margin"]),
        ("abs(d) > 2 * se and sd <= limit", ["direction-ignored"]),
    ],
)
def test_adoption_needs_a_lead_of_two_standard_errors(grade, test, mistakes):
    source = f"""
def should_adopt(report, limit):
    d, se, sd = report["mean_difference"], report["se_difference"], report["sd_a"]
    return {test}
"""
    check = check_of(grade(source, "hw06"), "decision")
    assert (check.earned, check.mistakes) == (0 if mistakes else 1, mistakes)


def test_a_difference_keeps_its_sign(grade):
    source = """
def stability_report(a, b):
    return {"mean_a": a.mean(), "mean_b": b.mean(), "mean_difference": -abs((a - b).mean())}
"""
    assert check_of(grade(source, "hw06"), "means").earned == 0


@pytest.mark.parametrize(
    ("test", "earned"),
    [
        ("math.isclose(a, b)", 3),
        ("math.isclose(a, b, abs_tol=1e-12)", 3),
        ("np.isclose(a, b, rtol=1e-9, atol=0)", 3),
        ("np.isclose(a, b)", 0),
        ("np.isclose(a, b, rtol=1e-9)", 0),
        ("math.isclose(a, b, rel_tol=1e-8)", 0),
    ],
)
@pytest.mark.parametrize("unit", ["1", "n"])
def test_strengths_are_compared_relatively(grade, test, unit, earned):
    source = f"""{NUMPY}
def same_problem(first, second, n):
    rows = {{"sum": 1, "mean": n, "half_mean": 2 * n}}
    a, b = (rows[one["reduction"]] * one["coefficient"] / {unit} for one in (first, second))
    return bool({test} and (a == 0 or first["penalize_intercept"] == second["penalize_intercept"]))
"""
    assert check_of(grade(source, "hw03"), "same-problem").earned == earned


@pytest.mark.parametrize(
    ("test", "earned"),
    [("np.ptp(x) == 0", 2), ("np.var(x) == 0", 0), ("np.isclose(np.var(x), 0)", 0)],
)
def test_a_constant_x_is_known_exactly(grade, test, earned):
    source = f"""{NUMPY}
def ridge_1d(x, y, alpha):
    if not len(x) == len(y) > 0 or not np.isfinite([*x, *y, alpha]).all() or alpha < 0:
        raise ValueError
    if alpha == 0 and {test}:
        raise ValueError
    w = (x - x.mean()) @ y / (len(x) * x.var() + alpha)
    return w, y.mean() - w * x.mean()
"""
    assert check_of(grade(source, "lab1"), "bad-input").earned == earned


@pytest.mark.parametrize(
    ("changes", "earned"),
    [
        ({"slope": 3}, 2),
        ({"x": [1e9 - 1, 1e9, 1e9 + 2], "test_x": [1e9 + 1]}, 2),
        ({}, 0),
        ({"intercept": 7}, 0),
        ({"slope": -2, "noise": [1, -1, -1, 1], "test_x": [1, 1]}, 0),
        ({"x": [4, 5, 6], "test_x": [6]}, 0),
        ({"x": [-2, 0, 2], "slope": 1, "test_x": [2], "alphas": [0, 1, 2, 4, 6]}, 0),
        ({"x": [-1e200, 0, 1e200]}, 0),
        ({"x": [0, 1e-200]}, 0),
    ],
)
def test_a_counterexample_must_have_risks_of_its_own(grade, changes, earned):
    fixed = {"x": [-1, 0, 1], "slope": 2, "intercept": 1, "noise": [-1, 1], "test_x": [1]}
    mechanism = fixed | {"alphas": [0, 0.25, 0.5, 1, 1.5]} | changes
    result = grade(f"def counterexample():\n    return {mechanism}\n", "hw10")
    assert check_of(result, "counterexample").earned == earned


def test_a_fit_for_two_features_only_earns_nothing(grade):
    paths = (EXAMPLES / "20260004-intercept/hw07.py").read_text()
    fit = f"""{NUMPY}
def fit_ridge(X, y, alpha):
    C = X - X.mean(0)
    w = np.linalg.solve(C.T @ C + alpha * np.identity(2), C.T @ y)
    return w, y.mean() - X.mean(0) @ w

def mse(X, y, w, b):
    return np.mean((X @ w + b - y) ** 2)
"""
    assert grade({"hw04.py": fit, "hw07.py": paths}, "hw07").earned == 0
    mended = fit.replace("identity(2)", "identity(X.shape[1])")
    assert grade({"hw04.py": mended, "hw07.py": paths}, "hw07").earned == 8

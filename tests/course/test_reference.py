"""The reference against hand derivations, identities, scikit-learn and a published table."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from grader import inputs
from reference import hw02, hw04, hw05, hw06, hw07, hw09, hw10

seeds = st.integers(0, 2**32 - 1)
alphas = st.floats(0.01, 100)

# J. W. Longley's 1967 employment data, from NIST's Statistical Reference Datasets: employed,
# GNP, unemployed, armed forces, population, year, GNP deflator.
LONGLEY = np.array(
    [
        [60323, 234289, 2356, 1590, 107608, 1947, 83.0],
        [61122, 259426, 2325, 1456, 108632, 1948, 88.5],
        [60171, 258054, 3682, 1616, 109773, 1949, 88.2],
        [61187, 284599, 3351, 1650, 110929, 1950, 89.5],
        [63221, 328975, 2099, 3099, 112075, 1951, 96.2],
        [63639, 346999, 1932, 3594, 113270, 1952, 98.1],
        [64989, 365385, 1870, 3547, 115094, 1953, 99.0],
        [63761, 363112, 3578, 3350, 116219, 1954, 100.0],
        [66019, 397469, 2904, 3048, 117388, 1955, 101.2],
        [67857, 419180, 2822, 2857, 118734, 1956, 104.6],
        [68169, 442769, 2936, 2798, 120445, 1957, 108.4],
        [66513, 444546, 4681, 2637, 121950, 1958, 110.8],
        [68655, 482704, 3813, 2552, 123366, 1959, 112.6],
        [69564, 502601, 3931, 2514, 125368, 1960, 114.2],
        [69331, 518173, 4806, 2572, 127852, 1961, 115.7],
        [70551, 554894, 4007, 2827, 130081, 1962, 116.9],
    ]
)
# Ridge coefficients for it, from the README of Michael Friendly's R package genridge.
GENRIDGE = {
    0: [-3.447192, -1.827886, -0.696210, -0.344197, 8.431972, 0.157380],
    0.005: [-1.042478, -1.491395, -0.623468, -0.935580, 6.566532, -0.041750],
    0.08: [1.090705, -1.086421, -0.458252, -0.085963, 2.641649, 0.570252],
}


def data(seed):
    rng = np.random.default_rng(seed)
    rows, features = rng.integers(3, 30), rng.integers(1, 8)
    return rng.normal(2, 3, (rows, features)), rng.normal(10, 4, rows)


@pytest.mark.parametrize("alpha", GENRIDGE)
def test_ridge_reproduces_the_longley_table(alpha):
    X, y = LONGLEY[:, 1:], LONGLEY[:, 0] / 1000
    w, _ = hw04.fit_ridge((X - X.mean(axis=0)) / X.std(axis=0), y, alpha)
    assert_allclose(w, GENRIDGE[alpha], rtol=0, atol=1e-6)


@given(seeds, alphas)
def test_every_fit_agrees_with_scikit_learn(seed, alpha):
    X, y = data(seed)
    ones = np.c_[np.ones(len(y)), X]
    free = Ridge(alpha).fit(X, y)
    expected = [free.intercept_, *free.coef_]
    penalized = Ridge(alpha, fit_intercept=False).fit(ones, y).coef_
    for (w, b), wanted in (
        (hw04.fit_ridge(X, y, alpha), expected),
        (hw07.fit_mean_loss(X, y, alpha / len(y)), expected),
        (hw05.fit_penalizing_intercept(X, y, alpha), penalized),
    ):
        assert_allclose([b, *w], wanted, atol=1e-7)
    assert_allclose(hw02.ridge_theta(ones, y, alpha, False), expected, atol=1e-7)
    assert_allclose(hw02.ridge_theta(ones, y, alpha, True), penalized, atol=1e-7)


@given(st.floats(0, 1000))
def test_hw02_by_hand(lam):
    X, y = inputs("hw02").values()
    w, D = 1 / (2 + lam), lam**2 + 8 * lam + 6
    assert_allclose(hw02.ridge_theta(X, y, lam, False), [5 / 3 - w, w])
    assert_allclose(hw02.ridge_theta(X, y, lam, True), [(7 + 5 * lam) / D, (3 + 6 * lam) / D])


def test_hw02_only_a_free_intercept_absorbs_a_shift():
    X, y = inputs("hw02").values()
    free, penalized = (
        hw02.ridge_theta(X, y + 10, 1, flag) - hw02.ridge_theta(X, y, 1, flag) for flag in (0, 1)
    )
    assert_allclose(free, [10, 0], atol=1e-12)
    assert_allclose(penalized, [6, 2])  # solves [[4, 3], [3, 6]] @ shift = [30, 30]


def pipeline_errors(x, y, split, degree, alphas):
    errors = {part: [] for part in split}
    for alpha in alphas:
        steps = PolynomialFeatures(degree, include_bias=False), StandardScaler(), Ridge(alpha)
        model = make_pipeline(*steps).fit(x[split["train"], None], y[split["train"]])
        for part, rows in split.items():
            errors[part].append(np.mean((model.predict(x[rows, None]) - y[rows]) ** 2))
    return errors


def test_hw04_agrees_with_a_pipeline_and_each_part_prefers_another_alpha():
    lesson = inputs("hw04")
    errors, record = pipeline_errors(**lesson), hw04.select_alpha(**lesson)
    assert_allclose(record["train_mse"], errors["train"], rtol=1e-7)
    assert_allclose(record["validation_mse"], errors["validation"], rtol=1e-7)
    best = {part: np.argmin(values) for part, values in errors.items()}
    assert len(set(best.values())) == 3
    assert min(lesson["alphas"]) < record["alpha"] < max(lesson["alphas"])
    assert record["test_mse"] == pytest.approx(errors["test"][best["validation"]])
    assert [len(rows) for rows in lesson["split"].values()] == [18, 6, 6]
    assert min(lesson["alphas"]) >= 1e-4


@given(seeds, alphas, st.floats(0.1, 10))
def test_hw05_the_rescaled_alpha_restores_the_predictions(seed, alpha, scale):
    X, y = data(seed)
    w, b = hw04.fit_ridge(scale * X, y, hw05.rescaled_alpha(alpha, scale))
    assert_allclose(scale * X @ w + b, Ridge(alpha).fit(X, y).predict(X), atol=1e-6)


def test_hw05_a_smaller_norm_is_not_a_better_model():
    small, large = (hw05.compare_treatments(**inputs("hw05"), scale=scale) for scale in (0.1, 1000))
    original = small["original"]
    for rescaled, is_worse in ((small["rescaled"], True), (large["rescaled"], False)):
        assert rescaled["weight_norm"] < original["weight_norm"]
        assert (rescaled["test_mse"] > original["test_mse"]) == is_worse
    assert small["penalized_intercept"]["test_mse"] > 10 * original["test_mse"]


def test_hw06_the_lower_mean_is_unstable_and_not_adopted():
    report = hw06.stability_report(**inputs("hw06"))
    assert report["mean_a"] < report["mean_b"]
    assert report["sd_a"] > 3 * report["sd_b"]
    assert not hw06.should_adopt(report, max_sd=10)


def test_hw07_converted_paths_agree_and_the_control_ranks_differently():
    lesson = inputs("hw07")
    paths = hw07.reduction_paths(**lesson)
    assert (lesson["X_train"].shape, lesson["X_val"].shape) == ((16, 2), (8, 2))
    assert_allclose(paths["mean"]["w"], paths["sum"]["w"])
    assert paths["broken"]["ranking"][0] != paths["sum"]["ranking"][0]


def test_hw09_agrees_with_scikit_learn_and_shows_the_trade():
    lesson = inputs("hw09")
    study = hw09.collinearity_study(**lesson)
    for at, alpha in enumerate(lesson["alphas"]):
        model = Ridge(alpha).fit(lesson["X"], lesson["Y"].T)
        for place in ("inside", "outside"):
            errors = model.predict(lesson[place]["X"]) - lesson[place]["truth"][:, None]
            assert study[f"{place}_bias2"][at] == pytest.approx(np.mean(errors.mean(axis=1) ** 2))
            total = study[f"{place}_bias2"][at] + study[f"{place}_variance"][at]
            assert total == pytest.approx(np.mean(errors**2))
    change = {name: values[-1] / values[0] for name, values in study.items()}
    assert change["weight_variance"] < 0.01
    assert change["inside_variance"] > 0.5
    assert change["outside_variance"] < 0.01
    assert change["outside_bias2"] > 2
    assert study["inside_bias2"][-1] < 0.01 * study["outside_bias2"][-1]


def test_hw10_by_hand():
    mechanism = inputs("hw10")["mechanism"]
    alpha = np.array(mechanism["alphas"])
    risk = hw10.exact_risk(mechanism)["risk"]
    assert_allclose(risk, (4 * alpha**2 + 2) / (2 + alpha) ** 2 + 4 / 3)
    assert alpha[risk.argmin()] == 0.25


def test_hw10_agrees_with_enumerating_scikit_learn_fits():
    mechanism = inputs("hw10", "lopsided")["mechanism"]
    x, test_x, noise = (np.array(mechanism[name], float) for name in ("x", "test_x", "noise"))
    line = np.poly1d([mechanism["slope"], mechanism["intercept"]])
    observations = line(test_x)[:, None] + noise
    risks = [
        np.mean(
            (Ridge(3).fit(x[:, None], line(x) + e).predict(test_x[:, None]) - observations.T) ** 2
        )
        for e in itertools.product(noise, repeat=len(x))
    ]
    answer = hw10.exact_risk(mechanism | {"alphas": [3]})
    assert_allclose(np.ravel(list(answer.values())), [np.mean(risks), min(risks), max(risks)])

"""The labs reproduce the lesson's figures, show their lessons, and agree with scikit-learn."""

import math
from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from assignments.lab1.checks import explain_line
from grader import inputs
from grader.authoring import Sample
from reference import lab1, lab2, lab3, lab4, lab5
from reference.draws import lab1 as lab1_draws
from reference.draws import lab2 as lab2_draws
from reference.draws import lab3 as lab3_draws
from reference.draws import lab4 as lab4_draws
from reference.draws import lab5 as lab5_draws
from reference.draws.data import is_clear_of_ties

ConvergedLasso = partial(Lasso, tol=1e-13, max_iter=100_000)


@pytest.fixture(params=range(3))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.mark.parametrize(
    ("x", "y", "alpha", "line"),
    [
        ([-1, 0, 1], [-1, 1, 3], 0, (2, 1)),
        ([-1, 0, 1], [-1, 1, 3], 2, (1, 1)),
        ([3, 3], [2, 4], 1, (0, 3)),
    ],
)
def test_ridge_1d_gives_the_lessons_lines(x, y, alpha, line):
    assert lab1.ridge_1d(x, y, alpha) == pytest.approx(line)


@pytest.mark.parametrize(
    ("x", "y", "alpha"),
    [
        ([], [], 1),
        ([1, 2], [1], 1),
        ([1, math.nan], [1, 2], 1),
        ([1, 2], [1, math.inf], 1),
        ([1, 2], [1, 2], -1),
        ([1, 2], [1, 2], math.nan),
        ([1, 2], [1, 2], math.inf),
        ([0.1, 0.1, 0.1], [1, 2, 3], 0),  # their mean is not quite 0.1
    ],
)
def test_ridge_1d_refuses_bad_input(x, y, alpha):
    with pytest.raises(ValueError):
        lab1.ridge_1d(x, y, alpha)


@pytest.mark.parametrize(
    ("x", "y"),
    [
        ([1, 2], [1e308, 1e308]),
        ([-1e200, 1e200], [1, 2]),
        ([-1e100, 1e100], [-1e300, 1e300]),
        ([-1e-150, 1e-150], [-1e200, 1e200]),
        ([100, 102], [-1e307, 1e307]),
    ],
    ids=["mean", "squares", "products", "slope", "intercept"],
)
def test_ridge_1d_raises_on_overflow(x, y):
    with pytest.raises(OverflowError):
        lab1.ridge_1d(x, y, 0)


def test_ridge_1d_agrees_with_scikit_learn(rng):
    for case in lab1_draws.lines(rng):
        model = Ridge(case["alpha"]).fit(case["x"][:, None], case["y"])
        assert lab1.ridge_1d(**case) == pytest.approx((model.coef_[0], model.intercept_))


@pytest.mark.parametrize(
    ("w", "b", "named"),
    [
        (31 / 33, 8.5 - 3.5 * 31 / 33, ["alpha-scaled"]),
        (31 / 21, 8.5 - 3.5 * 31 / 21, ["alpha-scaled"]),  # no penalty at all
        (150 / 73, 0, ["no-intercept"]),
        (31 / 24, 8.5, ["intercept-of-centered-x"]),
        (1.1, 5.0, []),  # which a scaled x at another alpha would also give
    ],
)
def test_a_wrong_line_is_explained_only_where_one_feature_can_tell(w, b, named):
    args = {"x": np.array([1.0, 2, 4, 7]), "y": np.array([6.0, 5, 9, 14]), "alpha": 3}
    sample = Sample(args, {"w": np.array(w), "b": np.array(b)}, None)
    assert [found.mistake for found in explain_line([sample], [])] == named


def test_the_resampled_error_is_squared_bias_plus_variance():
    parts = lab1.resample_ridge(**inputs("lab1"))
    figures = {"mse": 2.620470, "bias2": 0.436489, "variance": 2.183981}
    assert parts == pytest.approx(figures, abs=5e-7)
    assert parts["mse"] == pytest.approx(parts["bias2"] + parts["variance"], rel=1e-12)


def test_the_degree_study_gives_the_lessons_table():
    study = lab2.degree_study(**inputs("lab2"))
    assert_allclose(study["bias2"], [0.1660, 0.0035, 0.0012, 0.0366], atol=5e-5)
    assert_allclose(study["variance"], [0.0133, 0.0251, 0.0373, 0.7047], atol=5e-5)
    assert np.argmin(study["total"]) == 1


def test_the_variance_estimate_itself_varies():
    variances = lab2.variance_by_seed(**inputs("lab2", "five-seeds"))
    assert len(variances) == 5
    assert max(variances) > 2 * min(variances)


def test_polynomial_predictions_agree_with_scikit_learn(rng):
    for case in lab2_draws.polynomials(rng):
        model = make_pipeline(PolynomialFeatures(case["degree"]), LinearRegression())
        expected = model.fit(case["x"][:, None], case["y"]).predict(case["grid"][:, None])
        assert_allclose(lab2.polynomial_predictions(**case), expected)


def test_the_diabetes_data_are_unaltered():
    X, y = load_diabetes(return_X_y=True, scaled=False)
    assert_array_equal(inputs("lab3")["X"], X)
    assert_array_equal(inputs("lab3")["y"], y)


def test_the_diabetes_models_call_for_every_remedy():
    def advice(data):
        reviews = lab3.review_models(**data)
        return {name: (review["diagnosis"], review["remedy"]) for name, review in reviews.items()}

    data = inputs("lab3")
    assert advice(data) == {
        "bmi": ("underfit", "richer_model"),
        "linear": ("noise_floor", "keep"),
        "quadratic": ("overfit", "simpler_model"),
    }
    assert advice(data | {"sizes": [50, 100, 150]})["quadratic"] == ("overfit", "more_data")


def test_learning_curves_agree_with_scikit_learn(rng):
    for case in [inputs("lab3"), *lab3_draws.reviews(rng)]:
        y, split = case["y"], case["split"]
        for name, review in lab3.review_models(**case).items():
            model = case["models"][name]
            X = case["X"][:, model["columns"]]
            expand = PolynomialFeatures(2 if model["quadratic"] else 1, include_bias=False)
            pipeline = make_pipeline(expand, StandardScaler(), Ridge(model["alpha"]))
            for at, size in enumerate(case["sizes"]):
                used = split["train"][:size]
                predicted = pipeline.fit(X[used], y[used]).predict(X)
                for curve, rows in (split | {"train": used}).items():
                    expected = mean_squared_error(y[rows], predicted[rows])
                    assert review[curve][at] == pytest.approx(expected)


def test_test_error_peaks_at_interpolation_and_descends_again():
    data = inputs("lab4")
    curve, n = lab4.descent_curve(**data), len(data["x"])
    train, test = (
        dict(zip(range(1, 31), curve[name], strict=True)) for name in ("train_mse", "test_mse")
    )
    assert 12 <= n <= 15
    assert curve["peak"] == n - 1
    assert train[n - 2] > 1e-4 > 1e-20 > train[n - 1]
    assert test[3] < test[1] < test[n - 1] / 10
    assert max(test[degree] for degree in range(n + 1, 31)) < test[n - 1] / 10
    assert np.argmax(curve["norm"]) == np.argmax(curve["test_mse"])


def test_double_descent_is_well_conditioned(rng):
    for case in [inputs("lab4"), *lab4_draws.curves(rng)]:
        for degree in case["degrees"]:
            assert np.linalg.cond(lab4.legendre_features(case["x"], degree)) < 300


def test_min_norm_fit_agrees_with_scikit_learn(rng):
    for case in lab4_draws.systems(rng):
        model = LinearRegression(fit_intercept=False).fit(case["A"], case["y"])
        assert_allclose(lab4.min_norm_fit(**case), model.coef_, atol=1e-10)


def test_shrinkage_factors_are_the_eigenvalues_of_scikit_learns_smoother(rng):
    for case in lab5_draws.tables(rng):
        X, n = case["X"], len(case["X"])
        smoother = Ridge(case["alpha"]).fit(X, np.eye(n)).predict(X) - 1 / n
        eigenvalues = np.linalg.eigvalsh(smoother)[::-1][: min(X.shape)]
        assert_allclose(lab5.shrinkage_factors(**case), eigenvalues, atol=1e-10)
        assert lab5.effective_dof(**case) == pytest.approx(np.trace(smoother))


def test_ridge_per_target_agrees_with_scikit_learn(rng):
    for case in lab5_draws.several_targets(rng):
        model = Ridge(np.array(case["alphas"])).fit(case["X"], case["Y"])
        W, b = lab5.ridge_per_target(**case)
        assert_allclose(W, model.coef_.T)
        assert_allclose(b, model.intercept_)


def test_the_lasso_agrees_with_scikit_learn(rng):
    for case in lab5_draws.lassos(rng):
        model = ConvergedLasso(case["alpha"]).fit(case["X"], case["y"])
        w, b = lab5.fit_lasso(**case)
        assert_allclose(w, model.coef_)
        assert b == pytest.approx(model.intercept_)


def test_gradient_steps_close_in_on_least_squares_geometrically(rng):
    for case in lab5_draws.descents(rng):
        X, y = case["X"], case["y"]
        end = LinearRegression().fit(X, y).coef_
        one_step = np.eye(len(end)) - case["rate"] * np.cov(X.T, bias=True)
        w, b = lab5.fit_by_steps(**case)
        assert_allclose(end - w, np.linalg.matrix_power(one_step, case["steps"]) @ end)
        assert np.mean(X @ w + b) == pytest.approx(y.mean())


@pytest.mark.parametrize(("method", "estimator"), [("ridge", Ridge), ("lasso", ConvergedLasso)])
def test_nested_validation_agrees_with_scikit_learn(method, estimator):
    data = inputs("lab5")
    X, y, folds = data["X"], data["y"], data["folds"]
    chosen, errors = [], []
    for rest, held_out in PredefinedSplit(folds).split():
        search = GridSearchCV(
            estimator(),
            {"alpha": data["candidates"][method]},
            scoring="neg_mean_squared_error",
            cv=PredefinedSplit(folds[rest]),
        ).fit(X[rest], y[rest])
        assert is_clear_of_ties(np.sort(-search.cv_results_["mean_test_score"])[:2])
        chosen.append(search.best_params_["alpha"])
        errors.append(-search.score(X[held_out], y[held_out]))
    expected = {"chosen": chosen, "mse": pytest.approx(np.mean(errors))}
    assert lab5.nested_validation(**data)[method] == expected


def test_on_sparse_truth_the_lasso_wins_and_early_stopping_resembles_ridge():
    results = lab5.nested_validation(**inputs("lab5"))
    assert results["lasso"]["mse"] < 0.8 * results["ridge"]["mse"]
    assert results["steps"]["mse"] == pytest.approx(results["ridge"]["mse"], rel=0.05)

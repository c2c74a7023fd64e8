"""All ten assignments, written the way the formulas look on the board.

Every vector is a column, `*` is the matrix product and `.I` is the inverse.
"""
# ruff: noqa: C408

from collections import Counter, namedtuple

import numpy as np

Curve = namedtuple("Curve", "sizes train validation noise")
Curves = namedtuple("Curves", "underfit overfit noise_floor")
System = namedtuple("System", "A r")
Fit = namedtuple("Fit", "w b")
Selection = namedtuple("Selection", "alphas train_mse validation_mse alpha test_mse")
Treatment = namedtuple("Treatment", "w b weight_norm predictions test_mse")
Treatments = namedtuple("Treatments", "original rescaled penalized_intercept")
Report = namedtuple("Report", "units mean_a mean_b sd_a sd_b mean_difference se_difference")
Path = namedtuple("Path", "coefficients w b validation_mse ranking")
Paths = namedtuple("Paths", "sum mean broken")
Audit = namedtuple("Audit", "looks choices evidence")
Study = namedtuple(
    "Study",
    "condition weight_variance inside_bias2 inside_variance outside_bias2 outside_variance",
)
Risk = namedtuple("Risk", "risk best worst")
Mechanism = namedtuple("Mechanism", "x slope intercept noise test_x alphas")


def col(v):
    return np.matrix(v, dtype=float).reshape(-1, 1)


def with_ones(X):
    return np.hstack([col(np.ones(len(X))), np.matrix(X)])


def mean_square(e):
    return e.T * e / len(e)


# hw01


def diagnose_curve(train, validation, noise, tol):
    for name, upper, lower in [("overfit", validation, train), ("underfit", train, noise)]:
        if upper is None or lower is None:
            return "undetermined"
        if col(upper)[-1] - col(lower)[-1] > tol:
            return name
    return "noise_floor"


def sketch_curves():
    m = col([25, 50, 100, 200, 400, 800])
    return Curves(
        underfit=Curve(m, 1.5 - 5 / m, 1.5 + 5 / m, 0.5),
        overfit=Curve(m, m / 8000, 1.2 + 60 / m, 0.5),
        noise_floor=Curve(m, 0.5 - 8 / m, 0.5 + 12 / m, 0.5),
    )


def lookalike_curves():
    m = col([25, 50, 100, 200, 400, 800])
    train = 1 - 10 / m
    return Curves(
        underfit=Curve(m, train, 1 + 10 / m, 0.4),
        overfit=Curve(m, train, 2 + 40 / m, 1.0),
        noise_floor=Curve(m, train, 1 + 10 / m, 1.0),
    )


# hw02


def penalty_matrix(p, penalize_intercept):
    D = np.matrix(np.eye(p))
    D[0, 0] = penalize_intercept
    return D


def ridge_objective(theta, X, y, lam, penalize_intercept):
    t = col(theta)
    e = col(y) - np.matrix(X) * t
    return e.T * e + lam * t.T * penalty_matrix(len(t), penalize_intercept) * t


def stationary_system(X, y, lam, penalize_intercept):
    X = np.matrix(X)
    D = penalty_matrix(X.shape[1], penalize_intercept)
    return System(2 * X.T * X + 2 * lam * D, 2 * X.T * col(y))


def ridge_theta(X, y, lam, penalize_intercept):
    A, r = stationary_system(X, y, lam, penalize_intercept)
    return A.I * r


# hw03


def mean_loss_alpha(lam, n):
    return (1 / n) * lam


def sum_loss_lambda(alpha, n):
    return n * alpha


def same_problem(first, second, n):
    def penalty(objective):
        weight = {"sum": 1.0, "mean": 1 / n, "half_mean": 0.5 / n}[objective["reduction"]]
        D = penalty_matrix(2, objective["penalize_intercept"])
        return objective["coefficient"] / weight * D

    return np.isclose(penalty(first), penalty(second), rtol=1e-9, atol=0).all()


# hw04


def fit_ridge(X, y, alpha):
    theta = ridge_theta(with_ones(X), y, alpha, False)
    return Fit(theta[1:], theta[0])


def score(fit, X, y):
    return mean_square(col(y) - np.matrix(X) * fit.w - fit.b).item()


def select_alpha(x, y, split, degree, alphas):
    tr, va, te = split["train"], split["validation"], split["test"]
    P = np.hstack([np.power(col(x), k + 1) for k in range(degree)])
    Z = (P - P[tr].mean(0)) / P[tr].std(0)
    fits = [fit_ridge(Z[tr], y[tr], a) for a in alphas]
    train_mse = col([score(f, Z[tr], y[tr]) for f in fits])
    validation_mse = col([score(f, Z[va], y[va]) for f in fits])
    k = validation_mse.argmin()
    return Selection(
        col(alphas), train_mse, validation_mse, alphas[k], score(fits[k], Z[te], y[te])
    )


# hw05


def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
    results = []
    for s, penalize in [(1, False), (scale, False), (1, True)]:
        theta = ridge_theta(with_ones(s * X_train), y_train, alpha, penalize)
        w, y_hat = theta[1:], with_ones(s * X_test) * theta
        error = mean_square(y_hat - col(y_test))
        results.append(Treatment(w, theta[0], np.sqrt(w.T * w), y_hat, error))
    return Treatments(*results)


def rescaled_alpha(alpha, scale):
    return scale**2 * alpha


# hw06


def resample_plan(n, repeats, size, seed):
    if repeats * size > n:
        raise ValueError("not enough rows")
    order = np.random.RandomState(seed).permutation(n)
    return np.matrix(order[: repeats * size]).reshape(repeats, size)


def stability_report(errors_a, errors_b):
    U = np.hstack([np.matrix(errors_a).mean(1), np.matrix(errors_b).mean(1)])
    mu, C, c = U.mean(0).T, np.matrix(np.cov(U.T)), col([1, -1])
    se = np.sqrt(c.T * C * c / len(U))
    return Report(len(U), mu[0], mu[1], np.sqrt(C[0, 0]), np.sqrt(C[1, 1]), c.T * mu, se)


def should_adopt(report, max_sd):
    upper_limit = report["mean_difference"] + 2 * report["se_difference"]
    return np.logical_and(upper_limit < 0, report["sd_a"] <= max_sd)


# hw07


def fit_mean_loss(X, y, alpha):
    Z, n = with_ones(X), len(y)
    theta = (Z.T * Z / n + alpha * penalty_matrix(Z.shape[1], False)).I * Z.T * col(y) / n
    return Fit(theta[1:], theta[0])


def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
    plan = [(fit_ridge, lambdas), (fit_mean_loss, lambdas / len(y_train)), (fit_mean_loss, lambdas)]
    paths = []
    for solver, cs in plan:
        fits = [solver(X_train, y_train, c) for c in cs]
        errors = col([score(f, X_val, y_val) for f in fits])
        W, b = np.hstack([f.w for f in fits]).T, np.vstack([f.b for f in fits])
        paths.append(Path(col(cs), W, b, errors, errors.argsort(0)))
    return Paths(*paths)


# hw08


def audit_registry(entries):
    actions = np.array([e["action"] for e in entries], dtype=str)
    names = [e.get("dataset") for e in entries]
    evidence = None
    for i in np.flatnonzero(actions == "evaluate"):
        final = any(actions[j] == "freeze" and "tune" not in actions[j:] for j in range(i))
        if final and names[i] not in names[:i]:
            evidence = i
            break
    looks = Counter(name for name in names if name is not None)
    return Audit(looks, np.unique([e["choice"] for e in entries if "choice" in e]), evidence)


def example_registry():
    steps = ["features", "degree", "alpha", "degree"]
    log = [dict(action="tune", dataset="val", choice=c) for c in steps]
    return [*log, dict(action="freeze"), dict(action="evaluate", dataset="holdout")]


# hw09


def make_collinear(n, spread, seed):
    state = np.random.RandomState(seed)
    X = np.matrix(state.randn(n, 2)) * np.matrix([[1, 0.8], [0, spread]])
    return X, X * col([1, 3]) + 4 + col(state.randn(n))


def collinearity_study(X, Y, inside, outside, alphas):
    Z, Xc = with_ones(X), np.matrix(X - X.mean(0))
    table = []
    for a in alphas:
        T = (Z.T * Z + a * penalty_matrix(3, False)).I * Z.T * np.matrix(Y).T
        G = Xc.T * Xc + a * np.eye(2)
        row = [np.linalg.norm(G, 2) * np.linalg.norm(G.I, 2), T[1:].var(1).sum()]
        for points in inside, outside:
            F = with_ones(points["X"]) * T
            row += [mean_square(F.mean(1) - col(points["truth"])).item(), F.var(1).mean()]
        table.append(row)
    return Study(*np.hsplit(np.matrix(table), 6))


# hw10


def exact_risk(mechanism):
    m = Mechanism(**mechanism)
    Z, Z_new, true = with_ones(col(m.x)), with_ones(col(m.test_x)), col([m.intercept, m.slope])
    E = np.matrix([grid.ravel() for grid in np.meshgrid(*[m.noise] * len(m.x))])
    rows = []
    for a in m.alphas:
        T = (Z.T * Z + a * penalty_matrix(2, False)).I * Z.T * (Z * true + E)
        rows.append(np.square(Z_new * (T - true)).mean(0) + np.var(m.noise))
    R = np.vstack(rows)
    return Risk(R.mean(1), R.min(1), R.max(1))


def counterexample():
    return Mechanism(col([1, 2, 4]), -1.5, 0, col([-1, 0, 1]), col([5]), col([0, 1, 5, 25]))

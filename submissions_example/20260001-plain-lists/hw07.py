"""hw07 两种归约，同一条路径"""

from hw03 import mean_loss_alpha, sum_loss_lambda
from hw04 import fit_ridge, mse, predict


def fit_mean_loss(X, y, alpha):
    return fit_ridge(X, y, sum_loss_lambda(alpha, len(y)))


def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
    def path(fit, coefficients):
        result = {"coefficients": coefficients, "w": [], "b": []}
        errors = []
        for c in coefficients:
            w, b = fit(X_train, y_train, c)
            result["w"].append(w)
            result["b"].append(b)
            errors.append(mse(predict(X_val.tolist(), w, b), y_val.tolist()))
        result["validation_mse"] = errors
        result["ranking"] = sorted(range(len(errors)), key=lambda i: errors[i])
        return result

    lambdas = lambdas.tolist()
    converted = [mean_loss_alpha(lam, len(y_train)) for lam in lambdas]
    return {
        "sum": path(fit_ridge, lambdas),
        "mean": path(fit_mean_loss, converted),
        "broken": path(fit_mean_loss, lambdas),  # 对照组：照搬系数
    }

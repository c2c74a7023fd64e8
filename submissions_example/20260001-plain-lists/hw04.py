"""hw04 选择正则系数"""

from statistics import fmean, pstdev

from hw02 import dot, gauss, normal_equations


def fit_lists(rows, targets, alpha, penalize_intercept=False):
    # 补一列 1，就回到了 hw02 的问题
    design = [[1.0, *row] for row in rows]
    theta = gauss(*normal_equations(design, targets, alpha, penalize_intercept))
    return theta[1:], theta[0]


def predict(rows, w, b):
    return [dot(row, w) + b for row in rows]


def mse(predictions, targets):
    return fmean((p - t) ** 2 for p, t in zip(predictions, targets, strict=True))


def fit_ridge(X, y, alpha):
    return fit_lists(X.tolist(), y.tolist(), alpha)


def select_alpha(x, y, split, degree, alphas):
    x, y, alphas = x.tolist(), y.tolist(), alphas.tolist()
    index = {name: rows.tolist() for name, rows in split.items()}

    # 均值和标准差只用训练集
    features = [[] for _ in x]
    for power in range(1, degree + 1):
        seen = [x[i] ** power for i in index["train"]]
        mean, sd = fmean(seen), pstdev(seen)
        for i, value in enumerate(x):
            features[i].append((value**power - mean) / sd)

    def part(name):
        return [features[i] for i in index[name]], [y[i] for i in index[name]]

    def error(model, name):
        rows, targets = part(name)
        return mse(predict(rows, *model), targets)

    models = [fit_lists(*part("train"), alpha) for alpha in alphas]
    validation = [error(model, "validation") for model in models]
    best = validation.index(min(validation))
    return {
        "alphas": alphas,
        "train_mse": [error(model, "train") for model in models],
        "validation_mse": validation,
        "alpha": alphas[best],
        "test_mse": error(models[best], "test"),
    }

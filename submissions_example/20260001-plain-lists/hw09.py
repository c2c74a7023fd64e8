"""hw09 近似共线的特征"""

import math
import random
from statistics import fmean, pvariance

from hw02 import dot
from hw04 import fit_lists, mse, predict


def make_collinear(n, spread, seed):
    rng = random.Random(seed)
    X, y = [], []
    for _ in range(n):
        first = rng.gauss(0, 1)
        second = first + rng.gauss(0, spread)
        X.append([first, second])
        y.append(2 * first + second + rng.gauss(0, 0.5))
    return X, y


def condition_number(rows, alpha):
    # 2 阶对称矩阵的特征值可以直接用求根公式
    centered = []
    for column in zip(*rows, strict=True):
        center = fmean(column)
        centered.append([value - center for value in column])
    u, v = centered
    a, b, c = dot(u, u) + alpha, dot(u, v), dot(v, v) + alpha
    radius = math.hypot(a - c, 2 * b)
    return (a + c + radius) / (a + c - radius)


def collinearity_study(X, Y, inside, outside, alphas):
    rows = X.tolist()
    result = {}

    def add(key, value):
        result.setdefault(key, []).append(value)

    for alpha in alphas.tolist():
        models = [fit_lists(rows, targets, alpha) for targets in Y.tolist()]
        add("condition", condition_number(rows, alpha))
        add("weight_variance", sum(pvariance([w[j] for w, _ in models]) for j in (0, 1)))
        for name, group in (("inside", inside), ("outside", outside)):
            table = [predict(group["X"].tolist(), w, b) for w, b in models]
            by_point = list(zip(*table, strict=True))
            add(name + "_bias2", mse([fmean(p) for p in by_point], group["truth"].tolist()))
            add(name + "_variance", fmean(pvariance(p) for p in by_point))
    return result

import random
import statistics

import numpy as np


def ridge_1d(x, y, alpha):
    x, y = np.array(x), np.array(y)
    if x.size == 0 or x.shape != y.shape:
        raise ValueError("长度不对")
    if not np.isfinite([*x, *y, alpha]).all() or alpha < 0:
        raise ValueError("数值不合法")
    if alpha == 0 and len(set(x)) == 1:
        raise ValueError("x 是常数")
    w = np.sum((x - x.mean()) * (y - y.mean())) / (np.sum((x - x.mean()) ** 2) + alpha)
    return w, y.mean() - w * x.mean()


def decompose_error(predictions, truth):
    p = [float(v) for v in predictions]
    return {
        "mse": statistics.fmean((v - truth) ** 2 for v in p),
        "bias2": (statistics.fmean(p) - truth) ** 2,
        "variance": statistics.variance(p),
    }


def resample_ridge(x, slope, intercept, sigma, alpha, x_new, repeats, seed):
    rng = random.Random(seed)
    p = []
    for _ in range(repeats):
        w, b = ridge_1d(x, [slope * v + intercept + sigma * rng.gauss(0, 1) for v in x], alpha)
        p.append(w * x_new + b)
    return decompose_error(p, slope * x_new + intercept)

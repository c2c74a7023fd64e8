"""hw10 正则化并非越强越好"""

from itertools import product
from statistics import fmean

from hw04 import fit_lists


def exact_risk(mechanism):
    x, noise = mechanism["x"], mechanism["noise"]

    def truth(t):
        return mechanism["slope"] * t + mechanism["intercept"]

    result = {"risk": [], "best": [], "worst": []}
    for alpha in mechanism["alphas"]:
        risks = []
        # 列举所有训练集，再列举所有新观测
        for errors in product(noise, repeat=len(x)):
            y = [truth(t) + e for t, e in zip(x, errors, strict=True)]
            (w,), b = fit_lists([[t] for t in x], y, alpha)
            new = product(mechanism["test_x"], noise)
            risks.append(fmean((truth(t) + e - w * t - b) ** 2 for t, e in new))
        result["risk"].append(fmean(risks))
        result["best"].append(min(risks))
        result["worst"].append(max(risks))
    return result


def counterexample():
    # 斜率大、噪声小，收缩带来的偏差很快超过省下的方差
    return {
        "x": [0, 1, 2, 3],
        "slope": 3,
        "intercept": -1,
        "noise": [-0.5, 0.5],
        "test_x": [0, 4],
        "alphas": [0, 0.03, 0.1, 1, 10],
    }

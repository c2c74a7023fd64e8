"""hw06 平均误差更低，却不稳定"""

import random
from statistics import mean, stdev


def resample_plan(n, repeats, size, seed):
    # 行数不够时，sample 自己就会抛出 ValueError
    picked = random.Random(seed).sample(range(n), repeats * size)
    return [picked[i * size : (i + 1) * size] for i in range(repeats)]


def stability_report(errors_a, errors_b):
    # 一行的均值才是一个重复单位
    a = [mean(row) for row in errors_a.tolist()]
    b = [mean(row) for row in errors_b.tolist()]
    differences = [a[i] - b[i] for i in range(len(a))]
    return {
        "units": len(a),
        "mean_a": mean(a),
        "mean_b": mean(b),
        "sd_a": stdev(a),
        "sd_b": stdev(b),
        "mean_difference": mean(differences),
        "se_difference": stdev(differences) / len(a) ** 0.5,
    }


def should_adopt(report, max_sd):
    gain = report["mean_b"] - report["mean_a"]
    return gain > 2 * report["se_difference"] and report["sd_a"] <= max_sd

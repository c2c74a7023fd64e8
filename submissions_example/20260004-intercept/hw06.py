import numpy as np


def resample_plan(n, repeats, size, seed):
    if n < repeats * size:
        raise ValueError("n is too small")
    rows = np.arange(n)
    np.random.default_rng(seed).shuffle(rows)
    return np.split(rows[: repeats * size], repeats)


def stability_report(errors_a, errors_b):
    a, b = errors_a.mean(axis=1), errors_b.mean(axis=1)
    return {
        "units": len(a),
        "mean_a": np.mean(a),
        "mean_b": np.mean(b),
        "sd_a": np.std(a, ddof=1),
        "sd_b": np.std(b, ddof=1),
        "mean_difference": np.mean(a - b),
        "se_difference": np.std(a - b, ddof=1) / np.sqrt(len(a)),
    }


def should_adopt(report, max_sd):
    if report["sd_a"] > max_sd:
        return False
    return report["mean_difference"] < -2 * report["se_difference"]

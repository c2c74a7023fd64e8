"""Lower on average, but unstable."""

import numpy as np

from reference.shapes import Array, Record


def resample_plan(n: int, repeats: int, size: int, seed: int) -> Array:
    if n < repeats * size:
        raise ValueError(f"{repeats} separate samples of {size} need more than {n} rows")
    return np.random.default_rng(seed).choice(n, (repeats, size), replace=False)


def unit_errors(errors: Array) -> Array:
    """Reruns on one training sample are not independent, so each row counts once."""
    return np.asarray(errors.mean(axis=1))


def deviation(values: Array) -> float:
    return float(values.std(ddof=1))


def standard_error(a: Array, b: Array) -> float:
    return deviation(a - b) / float(np.sqrt(len(a)))


def stability_report(errors_a: Array, errors_b: Array) -> Record:
    a, b = unit_errors(errors_a), unit_errors(errors_b)
    return {
        "units": len(a),
        "mean_a": a.mean(),
        "mean_b": b.mean(),
        "sd_a": deviation(a),
        "sd_b": deviation(b),
        "mean_difference": (a - b).mean(),
        "se_difference": standard_error(a, b),
    }


def should_adopt(report: Record, max_sd: float) -> bool:
    is_better = report["mean_difference"] < -2 * report["se_difference"]
    return bool(is_better and report["sd_a"] <= max_sd)

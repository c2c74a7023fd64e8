from dataclasses import dataclass

import numpy as np
from helpers import Array


class TooFewRowsError(ValueError):
    pass


@dataclass(kw_only=True)
class Stability:
    units: int
    mean_a: float
    mean_b: float
    sd_a: float
    sd_b: float
    mean_difference: float
    se_difference: float


def resample_plan(n: int, repeats: int, size: int, seed: int) -> np.ndarray:
    if n < repeats * size:
        raise TooFewRowsError(f"{repeats} samples of {size} do not fit in {n} rows")
    return np.random.default_rng(seed).choice(n, (repeats, size), replace=False)


def stability_report(errors_a: Array, errors_b: Array) -> Stability:
    a, b, paired = np.mean([errors_a, errors_b, errors_a - errors_b], axis=2)
    return Stability(
        units=paired.size,
        mean_a=a.mean(),
        mean_b=b.mean(),
        sd_a=a.std(ddof=1),
        sd_b=b.std(ddof=1),
        mean_difference=paired.mean(),
        se_difference=np.sqrt(paired.var(ddof=1) / paired.size),
    )


def should_adopt(report: dict[str, float], max_sd: float) -> bool:
    stability = Stability(**report)
    return stability.sd_a <= max_sd and -stability.mean_difference > 2 * stability.se_difference

import math
from collections.abc import Callable

import numpy as np

from grader.authoring import Text, Variant, mistake
from reference import hw06
from reference.hw06 import (
    deviation,
    resample_plan,
    should_adopt,
    stability_report,
    standard_error,
    unit_errors,
)
from reference.shapes import Array, Record


@mistake("unseeded", replaces=resample_plan)
def unseeded(n: int, repeats: int, size: int, seed: int) -> Array:
    return resample_plan(n, repeats, size, np.random.randint(2**31))


@mistake("seed-ignored", replaces=resample_plan)
def one_seed(n: int, repeats: int, size: int, seed: int) -> Array:
    return resample_plan(n, repeats, size, 42)


@mistake("samples-overlap", replaces=resample_plan)
def overlapping(n: int, repeats: int, size: int, seed: int) -> Array:
    return resample_plan(n, repeats, size, seed) // 2


@mistake("rows-favoured", replaces=resample_plan)
def first_rows_only(n: int, repeats: int, size: int, seed: int) -> Array:
    return resample_plan(min(n, repeats * size), repeats, size, seed)


@mistake("neighbours-together", replaces=resample_plan)
def sorted_before_splitting(n: int, repeats: int, size: int, seed: int) -> Array:
    plan = resample_plan(n, repeats, size, seed)
    return np.sort(plan, axis=None).reshape(plan.shape) if n > plan.size else plan


@mistake("reruns-as-units", replaces=unit_errors)
def every_rerun(errors: Array) -> Array:
    return errors.ravel()


@mistake("reruns-as-units", replaces=stability_report)
def reruns_in_the_root(errors_a: Array, errors_b: Array) -> Record:
    report = stability_report(errors_a, errors_b)
    return report | {"se_difference": report["se_difference"] / math.sqrt(errors_a.shape[1])}


@mistake("unpaired-difference", replaces=standard_error)
def unpaired(a: Array, b: Array) -> float:
    return math.hypot(hw06.deviation(a), hw06.deviation(b)) / math.sqrt(len(a))


@mistake("unpaired-difference", replaces=standard_error)
def errors_added(a: Array, b: Array) -> float:
    return (hw06.deviation(a) + hw06.deviation(b)) / math.sqrt(len(a))


@mistake("population-variance", replaces=deviation)
def divided_by_all(values: Array) -> float:
    return float(values.std())


@mistake("mean-only-decision", replaces=should_adopt)
def lower_mean(report: Record, max_sd: float) -> bool:
    return bool(report["mean_difference"] < 0)


NO_MARGIN = Text("Here any lead counts, however small.", "这里无论领先多少都算数。")
NO_LIMIT = Text("Here sd_a never stops an adoption.", "这里 sd_a 再大也不妨碍采用。")


@mistake("mean-only-decision", replaces=should_adopt, detail=NO_MARGIN)
def any_margin(report: Record, max_sd: float) -> bool:
    return should_adopt(report | {"se_difference": 0}, max_sd)


@mistake("mean-only-decision", replaces=should_adopt, detail=NO_LIMIT)
def any_spread(report: Record, max_sd: float) -> bool:
    return should_adopt(report, math.inf)


@mistake("columns-as-units", replaces=unit_errors)
def column_means(errors: Array) -> Array:
    return unit_errors(errors.T)


@mistake("variance-for-deviation", replaces=deviation)
def without_the_root(values: Array) -> float:
    return deviation(values) ** 2


def with_fixed_sign(sign: int) -> Variant:
    @mistake("direction-ignored", replaces=stability_report)
    def variant(errors_a: Array, errors_b: Array) -> Record:
        report = stability_report(errors_a, errors_b)
        return report | {"mean_difference": sign * abs(report["mean_difference"])}

    return variant


FIXED_SIGNS = [with_fixed_sign(1), with_fixed_sign(-1)]


@mistake("direction-ignored", replaces=should_adopt)
def either_way(report: Record, max_sd: float) -> bool:
    return should_adopt(report | {"mean_difference": -abs(report["mean_difference"])}, max_sd)


def with_margin(standard_errors: float) -> Variant:
    @mistake("wrong-margin", replaces=should_adopt)
    def variant(report: Record, max_sd: float) -> bool:
        error = report["se_difference"] * standard_errors / 2
        return should_adopt(report | {"se_difference": error}, max_sd)

    return variant


WRONG_MARGINS = [with_margin(count) for count in (1, 1.96, 3, -2)]


@mistake("either-condition", replaces=should_adopt)
def better_or_steady(report: Record, max_sd: float) -> bool:
    return should_adopt(report, math.inf) or report["sd_a"] <= max_sd


@mistake("wrong-spread", replaces=should_adopt)
def spread_of_b(report: Record, max_sd: float) -> bool:
    return should_adopt(report | {"sd_a": report["sd_b"]}, max_sd)


@mistake("wrong-spread", replaces=should_adopt)
def both_spreads(report: Record, max_sd: float) -> bool:
    return should_adopt(report, max_sd) and report["sd_b"] <= max_sd


def subtracting_deviations(finish: Callable[[float], float]) -> Variant:
    @mistake("difference-of-deviations", replaces=standard_error)
    def variant(a: Array, b: Array) -> float:
        return finish(hw06.deviation(a) - hw06.deviation(b)) / math.sqrt(len(a))

    return variant


SUBTRACTED_DEVIATIONS = [subtracting_deviations(float), subtracting_deviations(abs)]

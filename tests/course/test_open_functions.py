"""Each stated property of an open function is enforced, and named when it breaks."""

import pytest

from tests.support import check_of, edited

CURVES = """
def curve(train, validation, noise=1):
    return dict(sizes=[1, 2, 3, 4, 5], train=[train] * 5, validation=validation, noise=noise)
def sketch_curves():
    return dict(underfit=curve(3, [5, 4, 4, 4, 3.25]), overfit=curve(0, [6, 5, 4, 3, 2]),
                noise_floor=curve(1, [2, 2, 2, 2, 1]))
"""
PLAN = """
import random
def resample_plan(n, repeats, size, seed):
    rows = random.Random(seed).sample(range(n), repeats * size)
    return [rows[k::repeats] for k in range(repeats)]
"""
REGISTRY = """
def example_registry():
    tunes = [dict(action="tune", dataset="v", choice=c) for c in ("alpha", "degree", "features")]
    return tunes + [dict(action="freeze"), dict(action="evaluate", dataset="t")]
"""
COLLINEAR = """
import numpy as np
def make_collinear(n, spread, seed):
    np.random.seed(seed)
    a, b, c = np.random.randn(3, n)
    return np.c_[a, 5 - 2 * a + spread * b], a + c
"""
MECHANISM = """
def counterexample():
    return dict(x=[-1, 0, 1], slope=2, intercept=1, noise=[-1, 1], test_x=[1], alphas=[0, 1, 2])
"""
SOURCES = {
    "sketches": ("hw01", CURVES),
    "plan": ("hw06", PLAN),
    "example": ("hw08", REGISTRY),
    "generator": ("hw09", COLLINEAR),
    "counterexample": ("hw10", MECHANISM),
}


@pytest.mark.parametrize("check", SOURCES)
def test_an_answer_with_the_properties_passes_even_on_a_boundary(grade, check):
    id, source = SOURCES[check]
    assert check_of(grade(source, id), check).status == "passed"


@pytest.mark.parametrize(
    ("check", "old", "new", "words", "mistakes"),
    [
        ("sketches", "3, 4, 5]", "3, 3, 5]", "sizes must increase", []),
        ("sketches", "curve(0,", "curve(-0.1,", "an error is negative", []),
        ("sketches", "[6, 5, 4", "[6, 0.5, 4", "dips below noise", []),
        ("sketches", "[5, 4, 4", "[5, 2, 4", "dips below training", []),
        ("sketches", "[2, 2, 2, 2, 1]", "[1] * 5", "end lower", []),
        ("sketches", "3, 2])", "3, 2], 0.9)", "share one noise", []),
        ("sketches", "3.25", "3.26", "calls your underfit curve 'overfit'", []),
        ("sketches", "[train] * 5", "[train] * 4", "their lengths are (5, 4, 5)", []),
        ("plan", "Random(seed)", "Random()", "gave different results", ["unseeded"]),
        ("plan", "Random(seed)", "Random(seed or None)", "gave different results", ["unseeded"]),
        ("plan", "Random(seed)", "Random(1)", "gave the same result", ["seed-ignored"]),
        ("plan", "rows[k::repeats]", "rows[:size]", "times in the plan", ["samples-overlap"]),
        ("plan", "range(n)", "range(1, n + 1)", "whole number from 0", []),
        ("plan", "range(n)", "range(n - 1)", "row 59 was drawn 0 times", ["rows-favoured"]),
        ("plan", "range(n)", "range(max(n, repeats * size))", "should raise ValueError", []),
        ("example", 'dataset="v"', "dataset=c", "No one data set", []),
        ("example", 'dataset="t"', 'dataset="v"', "No entry of this", ["validation-as-evidence"]),
        ("example", '"t")]', '"t")] + tunes', "No entry of this", ["tuned-after-freeze"]),
        ("example", '"freeze"', '"frozen"', "must be 'tune', 'freeze' or 'evaluate'", []),
        ("generator", "np.random.seed(seed)", "pass", "different results", ["unseeded"]),
        ("generator", "c_[a,", "c_[3 * a,", "first column's standard deviation", []),
        ("generator", "spread * b", "spread**2 * b", "second column strays", []),
        ("generator", "a + c", "c", "less than a tenth", []),
        ("generator", "a + c", "0 * c + 0.1", "less than a tenth", []),
        ("counterexample", "slope=2", "slope=0", "never rises", []),
        ("counterexample", "[-1, 0, 1]", "[1, 1, 1]", "must not be constant", []),
        ("counterexample", "[-1, 0, 1]", "range(13)", "more than 4096", []),
        ("counterexample", "[-1, 1]", "[0, 0]", "not be all zero", []),
        ("counterexample", "[-1, 1]", "[-1, 2]", "average zero", []),
        ("counterexample", "[0, 1, 2]", "[2, 1, 0]", "increasing", []),
        ("counterexample", "[0, 1, 2]", "[0, 0.25, 0.5, 1, 1.5]", "own mechanisms", []),
    ],
)
def test_a_broken_property_is_named(grade, check, old, new, words, mistakes):
    id, source = SOURCES[check]
    result = check_of(grade(edited(source, old, new), id), check)
    assert (result.earned, result.mistakes) == (0, mistakes)
    assert words in result.message


def test_a_lying_helper_does_not_help_an_open_function(grade):
    liar = "def exact_risk(mechanism): return dict(risk=[1, 2, 3])"
    assert grade(edited(MECHANISM, "slope=2", "slope=0") + liar, "hw10").earned == 0

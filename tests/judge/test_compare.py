import dataclasses
import fractions
from collections import namedtuple
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.course.spec import Function
from grader.judge.compare import matches
from grader.values.plain import plain

PAIR = Function(returns=["w", "b"])
Model = dataclasses.make_dataclass("Model", ["w", "b"], slots=True)


def accepts(want, got, function=None):
    return matches(want, plain(got), function or Function())


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
@pytest.mark.parametrize(
    "form",
    [
        lambda w, b: (w, b),
        lambda w, b: [np.array(w), np.float32(b)],
        lambda w, b: (np.matrix(w).T, np.matrix(b)),
        lambda w, b: (np.array([w], dtype=object), np.array(b)),
        lambda w, b: (map(fractions.Fraction, w), np.longdouble(b)),
        lambda w, b: namedtuple("Fit", "coef intercept")(w, b),
        lambda w, b: {"b": b, "w": w, "history": np.zeros(10**6), "solver": np.linalg.solve},
        lambda w, b: {"history": [[0.0] * 1000] * 1000, "b": b, "w": w},
        Model,
        lambda w, b: SimpleNamespace(w=w, b=b),
    ],
)
def test_every_form_of_one_answer_is_accepted(form):
    assert accepts([[1.5, -2.0], 3.25], form([1.5, -2.0], 3.25), PAIR)
    assert not accepts([[1.5, -2.0], 3.25], form([1.5, -2.1], 3.25), PAIR)


@pytest.mark.parametrize(
    ("want", "got"),
    [
        ([2.0, 2.0], 2.0),
        ([[1.0, 2.0], [1.0, 2.0]], [1.0, 2.0]),
        ([[1.0, 2.0], [3.0, 4.0]], [1.0, 2.0, 3.0, 4.0]),
        (1.0, True),
        (1.0, "1.0"),
        (1.0, 1 + 0j),
        (True, "True"),
        (False, None),
        (None, False),
        (None, 0),
        ([], None),
    ],
)
def test_nothing_is_broadcast_or_coerced(want, got):
    assert not accepts(want, got)


@given(st.floats(-1e6, 1e6), st.floats(-1e9, 1e9), st.sampled_from([-1, 1]))
def test_the_tolerance_is_the_stated_one(want, neighbour, sign):
    allowed = 1e-4 * abs(want) + 1e-7 * max(abs(want), abs(neighbour)) + 1e-9
    assert accepts([want, neighbour], [want + sign * 0.99 * allowed, neighbour])
    assert not accepts([want, neighbour], [want + sign * 1.01 * allowed, neighbour])


def test_a_large_field_does_not_loosen_a_small_one():
    assert not accepts({"a": 1e9, "b": 1.0}, {"a": 1e9, "b": 1.01})


@pytest.mark.parametrize(
    ("A", "r", "right"),
    [(2, 2, True), (-0.5, -0.5, True), (1e-20, 1e-20, True), (2, 1, False), (0, 0, False)],
)
def test_a_common_factor_must_be_common_and_not_zero(A, r, right):
    system = np.array([[3.0, 3], [3, 15]]), np.array([5.0, 6])
    function = Function(returns=["A", "r"], up_to_factor=True)
    assert accepts(plain(system), (A * system[0], r * system[1]), function) == right


def test_sets_have_no_order_and_mappings_no_extra_keys():
    function = Function(exact_keys=["looks"], unordered=["choices"])
    want = {"looks": {"a": 2}, "choices": ["x", "y"]}
    assert accepts(want, {"looks": {"a": np.int64(2)}, "choices": {"y", "x"}}, function)
    assert not accepts(want, {"looks": {"a": 2, "b": 0}, "choices": ["x", "y"]}, function)
    assert not accepts(want, {"looks": {"a": 2}, "choices": ["x", "y", "x"]}, function)

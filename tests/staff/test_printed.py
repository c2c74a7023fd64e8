import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.staff.verify.printed import agrees
from grader.values.plain import plain


def is_true(shown, value):
    return agrees(shown, plain(value), repr(value))


@pytest.mark.parametrize(
    ("shown", "right", "wrong"),
    [
        ("0.33", 1 / 3, 0.336),
        ("0.330", 0.3304, 1 / 3),
        ("-2", -2.0, -2.1),
        ("3.3e-19", 3.31e-19, 0.0),
        ("'yes'", "yes", "no"),
        ("None", None, 0),
        ("([1.5, 2], 3)", (np.array([1.5, 2]), 3), (np.array([1.5, 2, 0]), 3)),
        ("array([0.333, 2.   ])", np.array([1 / 3, 2]), np.array([2, 1 / 3])),
        ("[0.33, ..., 9]", [1 / 3, 2, 3, 9], [1 / 3, 2, 3]),
        ("{'a': 0.33}", {"a": 1 / 3}, {"a": 1 / 3, "b": 2}),
        ("{'a': 0.33, ...}", {"b": 2, "a": 1 / 3}, {"b": 2}),
        ("{'b': {...}, 'a': ...}", {"a": 1, "b": {"c": 1}}, {"a": 1, "b": 2}),
        ("{2, 1}", {1, 2}, {1, 3}),
        ("<class 'int'>", int, float),
    ],
)
def test_a_printed_result_matches_only_its_value(shown, right, wrong):
    assert is_true(shown, right)
    assert not is_true(shown, wrong)


@given(st.floats(1e-30, 1e30), st.sampled_from([-1, 1]), st.integers(2, 7))
def test_a_number_matches_to_the_digits_shown(size, sign, digits):
    shown = f"{sign * size:.{digits - 1}e}"
    assert is_true(shown, sign * size)
    assert not is_true(shown, sign * size * (1 + 2 * 10.0 ** (1 - digits)))

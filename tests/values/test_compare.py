import dataclasses
from collections import namedtuple
from decimal import Decimal
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.course.spec import Function
from grader.values.compare import matches
from grader.values.encoding import decode_trusted, encode
from grader.values.plain import opaque_parts, plain
from grader.values.rules import Tolerance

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
        lambda w, b: (map(Fraction, w), np.longdouble(b)),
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


@pytest.mark.parametrize(
    ("want", "got"),
    [
        ([0, 1, 1], np.array([False, True, True])),
        ([0.0, 1.0], [False, True]),
        ([True, False], [1, 0]),
    ],
)
def test_booleans_stand_for_0_and_1(want, got):
    assert accepts(want, got)
    assert accepts(plain(got), want)
    assert accepts(want, np.array(got, float)[:, None])
    assert not accepts(want, np.logical_not(got))


@given(st.integers(-(10**30), 10**30))
def test_an_integer_must_be_that_integer(number):
    want, function = plain([number, 10**9]), Function(tolerance=Tolerance(relative=0.1))
    assert accepts(want, [number, 10**9], function)
    assert accepts(want, [number, 1e9 * (1 + 1e-14)], function)
    assert accepts(want, [float(number), 10**9], function) == (int(float(number)) == number)
    assert not accepts(want, [number + 1, 10**9], function)
    assert not accepts(want, [number, 1e9 + 1], function)
    assert decode_trusted(encode(want)) == want


@pytest.mark.parametrize("extra", [np.zeros(199_995), [0.0] * 199_995])
def test_a_huge_extra_key_crowds_nothing_out(extra):
    want = {"fit": {"w": [1.0] * 50}, "b": 2.0}
    assert accepts(want, {"extra": extra, **want})
    assert accepts(want, {"fit": {"extra": extra, **want["fit"]}, "b": 2.0})


def test_a_record_that_holds_itself_ends():
    record = {"b": 2.0}
    record["self"] = record
    assert accepts({"b": 2.0}, record)


def test_long_texts_and_large_dicts_are_compared_to_the_end():
    assert not accepts(plain("a" * 5000 + "b"), "a" * 5000 + "c")
    counts = {str(n): n for n in range(3000)}
    assert accepts(plain(counts), dict(reversed(counts.items())))
    assert not accepts(plain(counts), counts | {"2999": 0})


@pytest.mark.parametrize("want", [1j, object(), b"x", len, {"a": [1j]}])
def test_what_cannot_be_compared_never_passes(want):
    assert list(opaque_parts(plain(want)))
    assert not accepts(plain(want), want)


def test_an_empty_record_is_not_a_free_pass():
    assert accepts({}, {})
    assert not accepts({}, None)
    assert not accepts({}, {"a": 1})


def test_a_function_has_its_own_tolerance():
    function = Function(tolerance=Tolerance(relative=1e-6, absolute=0))
    assert accepts(3.3e-19, 3.300001e-19, function)
    assert not accepts(3.3e-19, 3.30001e-19, function)
    assert not accepts(3.3e-19, 0, function)


def test_nan_and_infinity_are_right_only_where_they_are_wanted():
    want = [1.0, np.nan, np.inf]
    assert accepts(want, want)
    for got in ([np.nan, np.nan, np.inf], [1, 0, np.inf], [1, np.nan, 1e300], [2, np.nan, np.inf]):
        assert not accepts(want, got)


@given(st.permutations([[0.1, 2.0], [0.1, 3.0], [-5.0, 9.9995], [7.0, 0.0]]))
def test_unordered_rows_match_within_the_tolerance(rows):
    function = Function(unordered=True)
    assert accepts(sorted(rows), np.array(rows) * 1.00005, function)
    assert not accepts(sorted(rows), [rows[0], *rows[:3]], function)


@given(st.lists(st.sampled_from([-1, 1]), min_size=2, max_size=2))
def test_each_vector_may_flip_but_with_its_partner(signs):
    components, scores = np.array([[0.6, 0.8, 0], [0.8, -0.6, 0]]), np.arange(1.0, 9).reshape(4, 2)
    function = Function(returns=["V", "T"], up_to_sign={"V": "rows", "T": "columns"})
    want, flipped = plain((components, scores)), components * np.c_[signs]
    assert accepts(want, (flipped, scores * signs), function)
    assert not accepts(want, (flipped, -scores * signs), function)
    assert not accepts(want, (abs(flipped), scores * signs), function)
    assert accepts(want[0], flipped, Function(up_to_sign="rows"))


@given(st.lists(st.integers(0, 3), min_size=1, max_size=6), st.data())
def test_labels_are_right_when_they_group_the_same_rows(want, data):
    labels = st.sampled_from(data.draw(st.sampled_from([[1, 2, 3, 10**9], "abcd"])))
    got = data.draw(st.lists(labels, min_size=len(want), max_size=len(want)))
    together = [[a == b for a in each for b in each] for each in (want, got)]
    assert accepts(want, got, Function(up_to_relabelling=True)) == (together[0] == together[1])


def test_centres_move_with_their_labels():
    function = Function(returns=["labels", "centres"], up_to_relabelling=["labels", "centres"])
    want = [[0, 0, 1, 2], [[0.5], [10.0], [20.0]]]
    assert accepts(want, ([2, 2, 0, 1], [[10], [20], [0.5]]), function)
    assert accepts(want, ([3, 3, 1, 2], [[10], [20], [0.5]]), function)
    assert not accepts(want, ([2, 2, 0, 1], want[1]), function)
    assert not accepts(want, ([1, 1, 1 + 1e-11, 1 + 2e-11], want[1]), function)


@given(st.lists(st.integers(-99, 99), min_size=2, unique=True))
def test_only_a_set_has_no_order(items):
    def sent(value):
        return decode_trusted(encode(plain(value)))

    for got in (items, items[::-1], {*items}, dict.fromkeys(items).keys()):
        assert accepts(sent({"of": {*items}}), {"of": got})
    assert not accepts(sent({*items}), items[1:])
    assert not accepts(sent({*items}), [*items, items[0]])
    assert not accepts(sorted(items), {*items})
    assert accepts(items, dict.fromkeys(items).keys())
    assert not accepts(items, dict.fromkeys(items[::-1]).keys())
    assert accepts(sent([*enumerate(items)][::-1]), dict([*enumerate(items)][::-1]).items())


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize(
    ("key", "same", "other"),
    [
        (1, np.float64(1), "1"),
        ("1", np.str_("1"), 1),
        ((0, "a"), (np.int64(0), "a"), "(0, a)"),
        (None, None, "None"),
        (10**30, 10**30, 10**30 + 1),
    ],
)
def test_keys_are_equal_as_they_are_in_a_dict(key, same, other, exact):
    want, function = decode_trusted(encode(plain({key: 5}))), Function(exact_keys=exact)
    assert accepts(want, {same: 5}, function)
    assert not accepts(want, {other: 5}, function)


def test_an_integer_beside_a_float_and_a_fraction_are_held_exactly():
    assert not accepts([50501, 0.5], [50502, 0.5])
    want = decode_trusted(encode(plain(Fraction(7381, 2520))))  # 1 + 1/2 + … + 1/10
    assert accepts(want, sum(Fraction(1, n) for n in range(1, 11)))
    assert not accepts(want, Fraction(2639, 901))
    assert not accepts(plain(Decimal("1000.00")), Decimal("1000.05"))


def test_exact_keys_reach_inner_dicts():
    function, want = Function(exact_keys=True), {"cat": [{"a": 1}]}
    assert accepts(want, {"cat": [{"a": 1}]}, function)
    assert not accepts(want, {"cat": [{"a": 1, "b": 1}]}, function)
    assert not accepts(want["cat"], [{"a": 1, "b": 1}], function)


@pytest.mark.parametrize(
    ("want", "got"),
    [([1, 2], [[1], [2]]), ([1, 2], [1, [2]]), ([1, [2]], [1, 2]), ([1], 1), ("a", ["a"])],
)
def test_exact_shape(want, got):
    assert accepts(want, got)
    assert accepts({"in": want}, {"in": want}, Function(exact_shape=True, exact_keys=True))
    assert not accepts({"in": want}, {"in": got}, Function(exact_shape=True, exact_keys=True))


def test_the_other_rules_hold_within_exact_keys():
    function = Function(exact_keys=True, unordered=["tags"])
    want = plain({"tags": ["a", "b"], "span": namedtuple("Span", "low high")(1, 2)})
    assert accepts(want, {"tags": {"b", "a"}, "span": {"low": 1, "high": 2, "width": 1}}, function)


def test_a_fraction_may_be_tiny_or_have_a_tolerance():
    assert not accepts(plain(Fraction(1, 2**35)), 0)
    assert accepts(plain(Decimal(1) / 3), 0.33, Function(tolerance=Tolerance(absolute=0.01)))

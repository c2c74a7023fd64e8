import io

import msgspec
import numpy as np
import pandas as pd
import pytest
from msgspec.msgpack import Ext

from grader.course.spec import Function
from grader.values.compare import matches
from grader.values.encoding import decode_ext, decode_trusted, encode
from grader.values.plain import plain
from grader.values.show import as_python

CSV = "party,seats,share,day,won\n甲,3,0.25,2024-01-05,True\nB,5,,2024-02-01,False\n,2,0.5,,True\n"
VOTES = pd.read_csv(io.StringIO(CSV), parse_dates=["day"])
SEATS = VOTES.dropna(subset="party").set_index("party").seats


def accepts(want, got, only=(), **rules):
    sent = msgspec.msgpack.decode(encode(plain(got)), ext_hook=decode_ext)
    return matches(plain(want), sent, Function(**rules), only)


@pytest.mark.parametrize(
    ("got", "is_right"),
    [
        (VOTES, True),
        (VOTES[VOTES.columns[::-1]], True),
        (VOTES.astype({"seats": float, "share": "Float64", "party": "category", "won": int}), True),
        (VOTES.assign(share=VOTES.share * 1.00001), True),
        (VOTES.iloc[:0], False),
        (VOTES.iloc[::-1], False),
        (VOTES.set_axis([1, 2, 3]), False),
        (VOTES.fillna({"share": 0}), False),
        (VOTES.fillna({"party": "nan"}), False),
        (VOTES.assign(day=VOTES.day + pd.Timedelta(hours=1)), False),
        (VOTES.assign(extra=1), False),
        (pd.concat([VOTES, VOTES.seats], axis=1), False),
        (VOTES.rename(columns={"seats": "Seats"}), False),
        (list(VOTES.columns), False),
        (VOTES.seats, False),
    ],
)
def test_a_frame_is_compared_by_its_labels_and_values(got, is_right):
    assert accepts(VOTES, got) == is_right


def test_a_series_is_compared_by_its_labels_and_values():
    assert accepts(SEATS, pd.Series({"甲": 3.0, "B": 5}))
    assert accepts(SEATS, SEATS.to_frame())
    for got in (SEATS.set_axis(["B", "甲"]), SEATS.to_numpy(), SEATS + 1, SEATS[:1], VOTES):
        assert not accepts(SEATS, got)


def test_an_empty_frame_still_needs_its_columns():
    assert accepts(VOTES[:0], VOTES[VOTES.seats > 9])
    assert not accepts(VOTES[:0], VOTES)
    assert not accepts(VOTES[:0], pd.DataFrame())


def test_a_spec_may_free_the_order_or_the_labels():
    assert accepts(SEATS, SEATS[::-1], unordered=True)
    assert not accepts(SEATS, SEATS.set_axis(["B", "甲"]), unordered=True)
    assert accepts(VOTES, VOTES[::-1].reset_index(drop=True), unordered=True)
    assert not accepts(VOTES, VOTES[:2], unordered=True)
    assert accepts(VOTES[1:], VOTES[1:].reset_index(drop=True), ignore_index=True)


def test_a_check_may_be_about_some_columns():
    assert accepts(VOTES, VOTES.assign(share=0), only=["seats"])
    assert not accepts(VOTES, VOTES.assign(share=0), only=["share"])


def test_a_table_may_stand_for_an_array_or_a_record():
    assert accepts([3, 5], SEATS)
    assert accepts({"B": 5, "甲": 3}, SEATS)
    assert accepts({"seats": [3, 5, 2]}, VOTES)
    assert accepts(np.eye(2), pd.DataFrame(np.eye(2)))


@pytest.mark.parametrize(
    "frame", [VOTES, VOTES[:0], SEATS, VOTES.set_index("day"), VOTES.set_index(["seats", "won"])]
)
def test_an_argument_arrives_and_pastes_as_it_was(frame):
    same = pd.testing.assert_series_equal if frame.ndim == 1 else pd.testing.assert_frame_equal
    same(arrived := decode_trusted(encode(frame)), frame)
    assert encode(arrived) == encode(frame)  # or it would seem to have been changed
    same(eval(as_python(frame)), frame)


@pytest.mark.parametrize("forged", [([0], ["a"], []), ([0], None, [[1, 2]]), ([0], None, [3]), 7])
def test_a_malformed_table_from_a_students_process_is_refused(forged):
    with pytest.raises((ValueError, msgspec.DecodeError)):
        msgspec.msgpack.decode(encode(Ext(3, encode(forged))), ext_hook=decode_ext)


def test_the_keys_of_groups_count_even_if_they_run_from_0():
    means = pd.Series([5.0, 7.0], pd.Index([0, 1], name="weekday"))
    assert accepts(means, means[::-1], unordered=True)
    assert not accepts(means, means.set_axis([1, 0]), unordered=True)


def test_periods_are_compared_as_they_print_and_intervals_by_their_ends():
    months = pd.Series([1, 2], pd.period_range("2026-01", periods=2, freq="M"))
    assert accepts(months, months.set_axis(["2026-01", "2026-02"]))
    assert not accepts(months, months.shift(freq="M"))
    bins = pd.Series([1, 2], pd.interval_range(0, 2))
    assert accepts(bins, bins.set_axis(pd.interval_range(0.0, 2.0)))
    assert not accepts(bins, bins.set_axis(pd.interval_range(0, 2, closed="left")))


@pytest.mark.parametrize(
    ("want", "got", "rules", "is_right"),
    [
        ([None, "a"], pd.Series([None, "a"], dtype=object), {}, True),
        ([None, 1], pd.Series([pd.NA, 1], dtype="Int64"), {}, True),
        ([None, "a"], pd.Series(["a", None]), {"unordered": True}, True),
        ({"a": None, "b": 2.5}, pd.Series({"a": None, "b": 2.5}), {"exact_keys": True}, True),
        ([[None, 1], ["a", 2]], pd.DataFrame([[None, 1], ["a", 2]]), {}, True),
        ({"x": [None], "y": [np.nan]}, pd.DataFrame({"x": [None], "y": [None]}), {}, True),
        ([None, "a"], pd.Series(["a", None]), {}, False),
        ([None, "a"], pd.Series(["", "a"]), {}, False),
        ([None, 1], pd.Series([0, 1]), {}, False),
        ([None, 10**7], pd.Series([None, 10**7 + 1]), {}, False),
        ([None, "a"], [np.nan, "a"], {}, False),
        ([[None], "a"], pd.Series([[np.nan], "a"]), {}, False),
    ],
)
def test_only_a_missing_cell_stands_for_none(want, got, rules, is_right):
    assert accepts(want, got, **rules) == is_right

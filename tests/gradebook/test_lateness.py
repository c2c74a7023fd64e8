"""Times as people type them, and what lateness costs. Every figure is worked out by hand."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from grader.gradebook.policy import Late, Policy
from grader.gradebook.times import read_time
from grader.text import UserError

NEW_YORK = Policy(ZoneInfo("America/New_York"), late=Late(15, 10))


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        *(
            (typed, "2026-10-18T23:59:00")
            for typed in [
                "2026-10-18 23:59",
                "2026-10-18T23:59:00",
                "2026/10/18  23:59",
                "2026.10.18 23:59",
                "2026年10月18日 23:59",
                "2026年10月18日（周日）晚上11点59分",
                "２０２６－１０－１８ ２３：５９",
                "Sunday, 18 October 2026, 11:59 PM",
                "Oct 18th, 2026 at 11:59pm",
                "18.10.2026 23:59",
                "10/18/2026 11:59 p.m.",
            ]
        ),
        ("2026-1-8 9:05", "2026-01-08T09:05:00"),
        ("2026-10-18", "2026-10-18T23:59:59"),
        ("2026-10-18 24:00", "2026-10-19T00:00:00"),
        ("2026-10-18 12:10 AM", "2026-10-18T00:10:00"),
        ("2026-10-18 5pm", "2026-10-18T17:00:00"),
        ("2026-10-18T15:59Z", "2026-10-18T15:59:00+00:00"),
        ("2026-10-18 23:59 -0530", "2026-10-18T23:59:00-05:30"),
        ("2026-10-18 23:59 UTC+8", "2026-10-18T23:59:00+08:00"),
    ],
)
def test_a_time_as_it_is_typed(typed, time):
    assert read_time(typed) == time


@pytest.mark.parametrize(
    "typed", ["", "10/11/2026", "10-18 23:59", "2026-10-18 25:00", "2026-10-18 23:59 CST", "soon"]
)
def test_a_time_that_is_unclear_is_refused(typed):
    with pytest.raises(UserError, match="not a clear date"):
        read_time(typed)


@pytest.mark.parametrize(
    ("due", "time", "percent"),
    [
        ("2026-10-18T23:59", "2026-10-18T23:59", 0),
        ("2026-10-18T23:59", "2026-10-19T00:14", 0),  # the last minute of grace
        ("2026-10-18T23:59", "2026-10-19T00:14:01", 10),
        ("2026-10-18T23:59", "2026-10-19T23:59", 10),
        ("2026-10-18T23:59", "2026-10-20T00:00", 20),
        ("2026-10-18T23:59", "2026-12-01T00:00", 100),
        ("2026-10-18T23:59", "2026-10-19T11:59+08:00", 0),  # the same moment, in Shanghai
        ("2026-10-18T23:59", "2026-10-19T12:59+08:00", 10),
        ("2026-10-31T23:59", "2026-11-01T23:30", 20),  # 24 h 31 min: the clocks went back
        ("2026-03-07T23:59", "2026-03-09T00:30", 10),  # 23 h 31 min: they went forward
    ],
)
def test_each_day_begun_costs_its_share(due, time, percent):
    lateness = NEW_YORK.lateness(time, due, flagged=True, extended=False)
    assert (lateness.percent if lateness else 0) == percent


def test_the_computers_own_zone_is_never_guessed_at():
    policy = Policy(late=Late(0, 10))
    assert policy.lateness("2026-10-19T00:00", "2026-10-18T23:59", False, False).percent == 10
    assert "timezone" in policy.lateness("2026-10-19T00:00Z", "2026-10-18", False, False).doubt.en


def test_a_late_flag_says_nothing_about_an_extension():
    policy = Policy(late=Late(percent_if_unknown=20))
    assert policy.lateness("", "", flagged=True, extended=False).percent == 20
    extended = policy.lateness("", "2026-10-25", flagged=True, extended=True)
    assert (extended.percent, bool(extended.doubt)) == (0, True)


def test_work_is_due_by_the_policys_clock():
    now = datetime(2026, 10, 19, 3, tzinfo=UTC)  # 23:00 on the 18th in New York
    assert [NEW_YORK.has_passed(f"2026-10-18T{it}", now) for it in ("22:59", "23:59")] == [1, 0]

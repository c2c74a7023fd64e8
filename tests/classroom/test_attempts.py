"""Which files each assignment is graded from, after several hand-ins."""

import itertools

import pytest

from grader.classroom.attempts import settled, with_attempt
from grader.classroom.student import Attempt, Student
from tests.classroom.small_course import DOUBLE, HW01, HW02, SQUARE, STARTER, WRONG_DOUBLE


@pytest.fixture
def after(small_course):
    """Here a file's text stands for its stored name."""

    def hand_in(*attempts):
        kept = []
        for attempt in attempts:
            kept = with_attempt(kept, Attempt(attempt) if isinstance(attempt, dict) else attempt)
        return settled(
            Student(id="li", attempts=kept),
            small_course,
            lambda files: {name: text.encode() for name, text in files.items()},
        )

    return hand_in


def test_a_new_week_stands_beside_the_last(after):
    student = after({"hw01.py": HW01}, {"hw02.py": HW02})
    assert student.files == {"hw01.py": HW01, "hw02.py": HW02}
    assert student.files_by_assignment == {}


def test_a_later_file_replaces_the_earlier_under_any_name(after):
    student = after(
        {"hw01.py": HW01, "hw01.md": "old", "hw02.py": HW02},
        {"HW1 (2).py": DOUBLE, "hw1.md": "new"},
    )
    assert student.files_for("hw01") == {"HW1 (2).py": DOUBLE, "hw1.md": "new", "hw02.py": HW02}
    assert student.files_for("hw02") == student.files_for("hw01")


def test_one_file_name_every_week_erases_nothing(after):
    student = after({"a.py": HW01, "a.md": "one"}, {"a.py": HW02, "a.md": "two"})
    assert student.files_for("hw01") == {"a.py": HW01, "a.md": "one"}
    assert student.files_for("hw02") == {"a.py": HW02, "a.md": "two"}


def test_next_weeks_helpers_do_not_change_this_weeks_work(after):
    student = after({"hw01.py": HW01, "util.py": "a = 1"}, {"hw02.py": HW02, "util.py": "b = 2"})
    assert student.files_for("hw01")["util.py"] == "a = 1"
    assert student.files_for("hw02")["util.py"] == "b = 2"


def test_corrections_without_an_assignments_code_apply_and_are_flagged(after):
    student = after({"hw01.py": HW01, "util.py": "a = 1"}, {"util.py": "a = 2"})
    assert student.files_for("hw01") == {"hw01.py": HW01, "util.py": "a = 2"}
    assert student.unplaced == ["util.py"]


def test_a_written_part_may_follow_with_next_weeks_code(after):
    student = after({"hw01.py": HW01, "hw01.md": "old"}, {"hw02.py": HW02, "hw01.md": "new"})
    assert student.files_for("hw01")["hw01.md"] == "new"


@pytest.mark.parametrize(
    "next_week",
    [
        {"hw02.py": HW02 + WRONG_DOUBLE + SQUARE},
        {"a.py": HW02 + WRONG_DOUBLE},
        {"hw02.py": HW02, "hw01.py": STARTER},
    ],
)
def test_borrowed_functions_and_starters_do_not_replace_an_assignment(after, next_week):
    files = after({"a.py": HW01}, next_week).files_for("hw01")
    assert [text for text in files.values() if "def double" in text] == [HW01]


def test_a_new_version_counts_even_if_it_has_less(after):
    student = after({"a.py": HW01 + HW02}, {"b.py": DOUBLE + HW02})
    assert student.files_for("hw01") == {"b.py": DOUBLE + HW02}


def test_one_assignment_can_be_replaced_out_of_a_module_with_all(after):
    student = after({"all.py": HW01 + HW02}, {"fix.py": DOUBLE})
    assert student.files_for("hw01") == {"fix.py": DOUBLE}
    assert student.files_for("hw02")["all.py"] == HW01 + HW02


def test_stamped_downloads_give_the_same_work_in_any_order_and_however_often(after):
    downloads = [
        Attempt({"hw01.py": DOUBLE}, "canvas:1"),
        Attempt({"final.py": HW01}, "canvas:2", late=True),
        Attempt({"hw02.py": HW02}, "canvas:3"),
    ]
    for order in itertools.permutations(downloads * 2, 5):
        student = after(*order)
        assert student.attempts == downloads
        assert (student.files, student.late) == ({"final.py": HW01, "hw02.py": HW02}, ["hw01"])


def test_without_stamps_the_download_given_last_counts(after):
    first, second = {"hw01.py": DOUBLE}, {"hw01.py": HW01}
    student = after(first, second, first)
    assert (student.files, len(student.attempts)) == (first, 2)


def test_a_download_that_is_given_again_does_not_undo_a_later_one(after):
    first, mended = (
        Attempt({"hw01.py": DOUBLE}, download="a"),
        Attempt({"hw01.py": HW01}, download="b"),
    )
    assert after(first, mended, first).files == mended.files
    assert after(first, mended, Attempt(first.files, download="c")).files == first.files


@pytest.mark.parametrize(("first", "late"), [(True, ["hw01"]), (False, ["hw02"])])
def test_an_unchanged_file_keeps_the_lateness_that_it_first_had(after, first, late):
    week_one = Attempt({"hw01.py": HW01}, "canvas:1", late=first)
    week_two = Attempt({"hw01.py": HW01, "hw02.py": HW02}, "canvas:2", late=not first)
    assert after(week_one, week_two).late == late


def test_work_unpacked_by_hand_stays_late(after):
    assert after(Attempt({"a.rar": ""}, "canvas:1", late=True), {"hw01.py": HW01}).late == ["hw01"]


def test_a_written_part_is_not_lost_to_next_weeks_namesake(after):
    one, two = {"hw01.py": DOUBLE, "a.md": "one"}, {"hw02.py": HW02, "a.md": "two"}
    assert after(one, two, {"hw01.py": HW01}).files_for("hw01")["a.md"] == "one"
    assert {"one", "two"} <= {*after(one, {"a.md": "two"}).files_for("hw01").values()}

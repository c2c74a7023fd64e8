"""Where the latest attempt counts by the rules and may not be the one that is meant."""

import pytest

from tests.ledger.small_course import HW01, HW02, SQUARE, WRONG_DOUBLE, grader
from tests.support import write_tree

WRONG_HW01 = WRONG_DOUBLE + SQUARE  # 1 point of 3
REWRITTEN = "def double(x):\n    return x + x\n" + SQUARE
POLICY = "due: {hw01: 2026-10-18}\nlate: {percent_per_day: 10, percent_if_unknown: 50}\n"
CLASS = {f"{name}/hw01.py": HW01 for name in ("li", "wu", "xu")}


@pytest.mark.parametrize("next_week_is_set", [False, True])
@pytest.mark.parametrize(("copy", "cell"), [(WRONG_HW01, "0.5"), (REWRITTEN, "1.5")])
def test_a_changed_copy_with_next_weeks_early_or_late_work(term, next_week_is_set, copy, cell):
    term.batch(CLASS)
    term.policy(POLICY)
    if next_week_is_set:
        term.batch({"wu/hw02.py": HW02, "xu/hw02.py": HW02})
    term.batch({"li/hw01.py": copy, "li/hw02.py": HW02}, at="2026-10-23 12:00")
    assert (term.cells("hw01")["li"], term.asked) == (cell, [("which", "hw01", "li")])
    term.answer(term.questions[0])
    assert (term.cells("hw01", "hw02")["li"], term.asked) == ("3 4", [])


@pytest.mark.parametrize(
    ("files", "only", "at"),
    [
        ({"li/hw01.py": WRONG_HW01}, "", "2026-10-23"),
        ({"li/hw01.py": WRONG_HW01, "li/hw02.py": HW02}, "", "2026-10-17"),
        ({"li/hw01.py": WRONG_HW01, "li/hw02.py": HW02}, "hw01 hw02", ""),
        ({"li/hw01.py": REWRITTEN, "li/hw02.py": HW02}, "", ""),
    ],
    ids=["alone", "on time", "both named", "the same score"],
)
def test_a_plain_resubmission_raises_nothing(term, files, only, at):
    term.batch(CLASS)
    term.policy(POLICY)
    term.batch(files, only, at=at)
    assert (term.score("li", "hw01").counted.number, term.asked) == (2, [])


def test_last_weeks_only_on_this_weeks_download(term):
    term.batch(CLASS, "hw01")
    for only in ("hw01", "hw02"):
        term.batch({"li/hw01.py": WRONG_HW01, "li/hw02.py": HW02}, only)
    assert term.asked == [("which", "hw01", "li")]


def test_an_older_download_given_after_a_newer_one(term):
    term.batch({"li/hw01.py": HW01}, at="2026-10-17")
    term.batch({"li/hw01.py": WRONG_HW01}, at="2026-10-15")
    assert (term.cells("hw01"), term.asked) == ({"li": "1"}, [("which", "hw01", "li")])
    term.answer(term.questions[0])
    assert (term.cells("hw01"), term.asked) == ({"li": "3"}, [])


@pytest.mark.parametrize("only", ["", "hw01"])
def test_going_back_to_earlier_code(term, only):
    for n, code in enumerate([HW01, WRONG_HW01, HW01], 1):
        term.batch({f"li_101_{n}_hw01.py": code}, only)
    assert term.cells("hw01") == {"canvas-101": "1"}
    assert "goes back to the code of attempt 1 (3), but attempt 2 (1)" in term.notes("canvas-101")
    term.answer(term.questions[0])
    assert (term.cells("hw01"), term.asked) == ({"canvas-101": "3"}, [])


def test_earlier_code_with_a_new_report_is_graded_as_it_came(term):
    term.batch({"li/hw01.py": HW01})
    term.batch({"li/hw01.py": WRONG_HW01})
    term.batch({"li/hw01.py": HW01, "li/hw01.md": "The first way was right."})
    assert (term.cells("hw01"), term.asked) == ({"li": "3"}, [])


def test_an_adjustment_does_not_pass_unseen_to_a_better_attempt(term):
    term.batch({"li/hw01.py": WRONG_HW01})
    term.decide("adjust", "li", "hw01", "--by", 2)
    term.batch({"li/hw01.py": HW01})
    assert (term.cells("hw01"), term.asked) == ({"li": "5"}, [("changed", "hw01", "li")])
    term.answer(term.questions[0])
    assert (term.cells("hw01"), term.asked) == ({"li": "3"}, [])


def test_canvas_takes_its_flag_back_when_the_deadline_moves(term):
    term.batch({"li_LATE_101_1_hw01.py": HW01})
    term.policy(POLICY)
    assert term.cells("hw01") == {"canvas-101": "1.5"}
    for name in ("li_101_1_hw01.py", "li_LATE_101_1_hw01.py"):
        term.batch({name: HW01})
        assert term.cells("hw01") == {"canvas-101": "3"}


def test_canvas_numbering_a_report_does_not_name_an_assignment(term):
    term.batch({"li_101_1_hw01.py": HW01, "li_101_2_hw.md": "One."})
    term.batch({"li_101_3_hw02.py": HW02, "li_101_4_hw-1.md": "Two."})
    assert (term.files("canvas-101", "hw02")["hw.md"], term.asked) == ("Two.", [])


def test_batch_names_those_whose_hand_in_did_not_count(term):
    term.batch(CLASS, "hw01")
    term.batch({"li/hw01.py": REWRITTEN}, "hw01")
    source = write_tree(term.folder / "again", CLASS | {"wu/hw02.py": HW02})
    output = grader("batch", source, "--out", term.root, "--only", "hw02", "--unconfined")
    assert "no work on hw02 in it — li, xu\n" in output
    assert "hw01: a later attempt counts, unless you `decide count` this one — li\n" in output


def test_a_changed_copy_with_a_resubmission_of_next_weeks(term):
    term.batch(CLASS)
    term.policy(POLICY)
    term.batch({"li/hw02.py": "def quadruple(x):\n    return x\n"}, "hw02")
    term.batch({"li/hw01.py": REWRITTEN, "li/hw02.py": HW02}, at="2026-10-23")
    assert term.asked == [("which", "hw01", "li")]


def test_a_helper_that_comes_alone_weeks_later(term):
    helped = "from util import K\ndef double(x):\n    return K * x\n" + SQUARE
    term.batch({"li/hw01.py": helped, "li/util.py": "K = 2\n"})
    term.batch({"li/hw02.py": HW02})
    term.batch({"li/util.py": "K = 4\n"})
    assert (term.cells("hw01"), term.asked) == ({"li": "1"}, [("which", "hw01", "li")])

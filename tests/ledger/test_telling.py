"""What a TA is told of work that does not count, and for how long."""

import re

import pytest

from tests.ledger.small_course import HW01, HW02, SQUARE, WRONG_DOUBLE, grader
from tests.support import write_tree

WRONG_HW01 = WRONG_DOUBLE + SQUARE  # 1 point of 3
POLICY = "due: {hw01: 2026-10-18}\nlate: {percent_per_day: 10}\n"
MENDED_COPY = {"li/hw01.py": HW01, "li/hw02.py": HW02}


def batch(term, name, files, only):
    source = write_tree(term.folder / name, files)
    return grader("batch", source, "--out", term.root, "--only", only, "--unconfined")


@pytest.mark.parametrize(
    ("kind", "downloads"),
    [
        ("aside", [({"li/hw01.py": WRONG_HW01}, "hw01"), (MENDED_COPY, "hw02")]),
        ("aside", [({"li/hw01.py": HW01}, "hw01"), (MENDED_COPY | {"li/hw01.md": "So."}, "hw02")]),
        (
            "which",
            [({f"li_101_{n}_hw01.py": it}, "") for n, it in enumerate([HW01, WRONG_HW01, HW01], 1)],
        ),
    ],
    ids=["other code", "a revised report", "gone back"],
)
def test_closing_answers_no_question(term, kind, downloads):
    for files, only in downloads:
        term.batch(files, only)
    [question] = term.questions
    term.close("hw01")
    assert (question.kind, term.questions) == (kind, [question])
    assert term.score(question.students[0], "hw01").questions  # which `export` goes by
    term.answer(question)
    assert (term.cells("hw01"), term.asked) == ({question.students[0]: "3"}, [])


def test_a_copy_after_closing_neither_raises_a_question_nor_hides_one(term):
    term.batch({"li/hw01.py": WRONG_HW01, "wu/hw01.py": WRONG_HW01}, "hw01")
    term.batch(MENDED_COPY, "hw02")
    asked = term.questions
    term.close("hw01")
    term.batch({"li/hw01.py": SQUARE + WRONG_DOUBLE + "x = 1\n", "wu/hw01.py": HW01}, "hw02")
    assert term.questions == asked != []


def test_late_work_is_offered_with_its_penalty(term):
    term.batch({"li/hw01.py": WRONG_HW01, "xu/hw01.py": WRONG_HW01}, "hw01", at="2026-10-17")
    term.policy(POLICY)
    late = "2026-10-26 12:00"  # the eighth day
    term.batch(MENDED_COPY | {"wu/hw01.py": HW01, "wu/hw02.py": HW02}, "hw02", at=late)
    term.close("hw01")
    term.batch({"xu/hw01.py": HW01}, "hw01", at=late)
    assert "would earn 3 (or 0.6 as it is late) and not 1" in term.notes("li")
    assert "it is late, which would cost 80%" in term.notes("wu")
    assert "attempt 2 (3, or 0.6 as it is late) came after" in term.notes("xu")
    assert "no attempt at hw01, though it has work" in grader("status", term.root, "li", "hw01")
    output = grader("decide", term.root, *term.questions[0].answers[0].words, "--unconfined")
    assert "li hw01 1 -> 0.6\n    8 days late" in output


def test_a_growing_folder_and_a_report_that_came_apart(term):
    inbox = {"li/hw01.py": HW01}
    term.batch(inbox, "hw01", roster="id,name\nli,Li\nwu,Wu\n")
    output = batch(term, "report", {"li/hw01.md": "Because."}, "hw01")
    assert "Unchanged: 0. With no score yet: 1." in output
    assert "retract" not in output
    output = batch(term, "inbox", inbox, "hw02")
    assert "No hand-in has code for hw02. If --only was a slip" in output
    assert "a later attempt counts" not in output


def test_last_weeks_only_is_noticed_and_its_retraction_says_which_run(term):
    term.batch({"li/hw01.py": WRONG_HW01, "wu/hw01.py": HW01}, "hw01")
    output = batch(term, "week2", MENDED_COPY | {"wu/hw02.py": HW02}, "hw01")
    assert "New hand-ins have code for hw02, which was not graded" in output
    assert "no work on hw01 in it — wu\n" in output
    output = grader("decide", term.root, "retract", "week2", "hw01", "--unconfined")
    assert re.search(r"the run of [-\d :]+ UTC; hand-ins: 2, ending with li, wu", output)

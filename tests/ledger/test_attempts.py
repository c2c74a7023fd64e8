"""What a hand-in is for, and which files each assignment is graded from."""

import itertools
import shutil

import pytest

from grader.ledger import batch
from grader.submission import outline
from grader.text import UserError
from tests.ledger.classes import ROSTER, A, B, C, Class
from tests.ledger.small_course import (
    DOUBLE,
    HW01,
    HW02,
    HW03,
    SQUARE,
    STARTER,
    WRONG_DOUBLE,
    result,
)
from tests.support import notebook, zipped

WRONG_HW01 = WRONG_DOUBLE + SQUARE  # 1 point of 3
IMPORTING = "from hw01 import double\ndef quadruple(x):\n    return double(double(x))\n"
HELPED = "from util import K\ndef double(x):\n    return K * x\n" + SQUARE
HELPED_TOO = "from util import K\ndef quadruple(x):\n    return K * x\n"

either_way = pytest.mark.parametrize("named", [True, False], ids=["--only", "no --only"])


def week(term, id, named, **work):
    files = {f"{who}/{name}": text for who, own in work.items() for name, text in own.items()}
    return term.batch(files, id if named else "")


@either_way
def test_next_weeks_copy_is_only_something_to_import(term, named):
    first = {"hw01.py": WRONG_HW01}
    second = {"hw01.py": HW01, "hw02.py": IMPORTING}
    week(term, "hw01", named, li=first)
    for id, work in [("hw02", second), ("hw01", first), ("hw02", second)]:
        assert week(term, id, named, li=work) == []
        assert term.cells("hw01", "hw02") == {"li": "1 4"}
    assert term.regrade() == []
    assert term.asked == [("aside", "hw01", "li")]
    assert "would earn 3 and not 1" in term.notes("li")
    term.answer(term.questions[0])
    assert (term.cells("hw01", "hw02"), term.asked) == ({"li": "3 4"}, [])


@either_way
@pytest.mark.parametrize(("copy", "closed"), [("def double(x):\n    return x + x\n", 0), ("", 1)])
def test_a_changed_copy_that_cannot_matter_raises_nothing(term, named, copy, closed):
    week(term, "hw01", named, li={"hw01.py": HW01})
    term.close(*["hw01"] * closed)
    week(term, "hw02", named, li={"hw01.py": (copy or WRONG_DOUBLE) + SQUARE, "hw02.py": HW02})
    assert (term.cells("hw01", "hw02", "notes"), term.asked) == ({"li": "3 4 -"}, [])


@either_way
def test_late_work_in_next_weeks_download_is_asked_about(term, named):
    week(term, "hw01", named, li={"hw01.py": HW01})
    term.close("hw01")
    late = {"hw01.py": HW01, "hw01.md": "Because.", "hw02.py": HW02}
    week(term, "hw02", named, li={"hw02.py": HW02}, wu=late)
    assert term.cells("hw01", "hw02") == {"li": "3 4", "wu": "- 4"}
    assert term.asked == [("aside", "hw01", "wu")]
    term.answer(term.questions[0])
    assert term.files("wu", "hw01") == {"hw01.py": HW01, "hw01.md": "Because."}
    assert term.files("wu", "hw02") == {"hw02.py": HW02}


def test_a_later_only_on_the_same_download_adds_others(term):
    kit = {"li/hw01.py": HW01, "li/hw02.py": HW02, "li/hw03.py": HW03}
    term.batch(kit, "hw01")
    assert (term.cells("hw01", "hw02"), term.asked) == ({"li": "3 -"}, [])
    term.batch(kit, "hw02")
    assert (term.cells("hw01", "hw02", "hw03"), term.asked) == ({"li": "3 4 -"}, [])
    assert len(term.score("li", "hw01").attempts) == 1


def test_work_done_ahead_is_asked_about_once_it_is_set_and_was_not_sent_again(term):
    week(term, "hw01", True, li={"hw01.py": HW01, "hw02.py": HW02}, wu={"hw01.py": HW01})
    week(term, "hw02", True, wu={"hw02.py": HW02})
    assert term.asked == [("aside", "hw02", "li")]


def test_an_assignment_is_set_once_half_have_begun_it(term):
    one, two = {"hw01.py": HW01}, {"hw01.py": HW01, "hw02.py": HW02}
    week(term, "", False, li=two, wu=one, xu=one)
    assert term.close("hw01", "hw02") == ["hw01"]
    week(term, "", False, wu=two)
    assert term.close("hw01", "hw02") == ["hw02"]


@either_way
def test_one_growing_folder(term, named):
    folder = {"li/hw01.py": HW01, "li/scan.pdf": "one", "wu/hw01.py": DOUBLE, "wu/a.pdf": "a"}
    term.batch(folder, "hw01" * named)
    folder |= {"li/hw02.py": IMPORTING, "li/photo.pdf": "two"}
    for _ in range(2):
        term.batch(folder, "hw02" * named)
        assert (term.cells("hw01", "hw02"), term.asked) == ({"li": "3 4", "wu": "2 -"}, [])
    assert term.files("li", "hw01").keys() == {"hw01.py", "scan.pdf"}
    assert term.files("li", "hw02").keys() == {"hw01.py", "hw02.py", "photo.pdf"}


@either_way
@pytest.mark.parametrize("names", [("a.py", "a.py"), ("a.py", "a-1.py"), ("hw01.py", "hw01.py")])
def test_code_is_known_by_its_functions_and_not_its_name(term, named, names):
    week(term, "hw01", named, li={names[0]: HW01, "a.md": "one"})
    week(term, "hw02", named, li={names[1]: IMPORTING, "a.md": "two"})
    assert (term.cells("hw01", "hw02"), term.asked) == ({"li": "3 4"}, [])
    assert [term.files("li", id)["a.md"] for id in ("hw01", "hw02")] == ["one", "two"]


def test_a_later_file_replaces_the_earlier_under_any_name_even_with_less(term):
    term.batch({"li/hw01.py": HW01, "li/hw01.md": "old", "li/hw02.py": HW02})
    assert term.batch({"li/HW1 (2).py": DOUBLE, "li/hw1.md": "new"}) == ["li hw01 3 -> 2"]
    assert term.files("li", "hw01") == {"HW1 (2).py": DOUBLE, "hw1.md": "new"}
    assert term.cells("hw02") == {"li": "4"}


def test_one_assignment_can_be_replaced_out_of_a_module_with_all(term):
    term.batch({"li/all.py": HW01 + HW02})
    term.batch({"li/fix.py": WRONG_HW01})
    assert term.cells("hw01", "hw02") == {"li": "1 4"}


@pytest.mark.parametrize(
    "later", [{"li/a.py": HW02 + WRONG_DOUBLE}, {"li/hw02.py": HW02, "li/hw01.py": STARTER}]
)
def test_borrowed_functions_and_starters_are_not_work(term, later):
    term.batch({"li/a.py": HW01, "wu/hw02.py": HW02})  # sets both, so nothing later is aside
    term.batch(later)
    assert (term.cells("hw01", "hw02")["li"], term.asked) == ("3 4", [])


def test_helpers_stay_with_their_week_and_may_come_alone(term):
    term.batch({"li/hw01.py": HELPED, "li/util.py": "K = 2"})
    term.batch({"li/hw02.py": HELPED_TOO, "li/util.py": "K = 5"})
    assert term.cells("hw01", "hw02") == {"li": "3 0"}
    assert term.batch({"li/util.py": "K = 4"}) == ["li hw02 0 -> 4"]
    term.batch({"li/hw01.py": HELPED.replace("x * x", "x")})
    assert (term.cells("hw01", "hw02"), term.asked) == ({"li": "2 4"}, [])


@either_way
def test_a_forgotten_helper_is_a_question_until_it_comes(term, named):
    week(term, "hw01", named, li={"hw01.py": HELPED})
    assert (term.asked, "util" in term.notes("li")) == ([("missing", "hw01", "li")], True)
    week(term, "hw01", named, li={"util.py": "K = 2"})
    assert (term.cells("hw01"), term.asked) == ({"li": "3"}, [])
    assert len(term.score("li", "hw01").attempts) == 2


@either_way
def test_an_unreadable_archive_stays_in_sight_and_mending_it_mends_what_imports_it(term, named):
    term.batch({"li.rar": b"Rar!\x1a\x07\x00cut", "wu/hw01.py": HW01}, "hw01" * named)
    week(term, "hw02", named, li={"hw02.py": IMPORTING}, wu={"hw02.py": HW02})
    term.close("hw01", "hw02")
    assert term.cells("hw01", "hw02")["li"] == "- 0"
    assert term.asked == [("unreadable", "hw01", "li"), ("missing", "hw02", "li")]
    week(term, "hw01", named, li={"hw01.py": HW01})
    assert (term.cells("hw01", "hw02")["li"], term.asked) == ("3 4", [])


def test_an_unreadable_archive_is_about_its_own_download_and_not_earlier_ones(term):
    names = ["li", "wu", "xu", "yu", "zu"]
    term.batch({f"{name}/hw01.py": HW01 for name in names})
    term.batch({"li/hw02.py": HW02, "wu.zip": b"PK", "xu.zip": b"PK."})
    assert term.asked == [("unreadable", "hw02", "wu"), ("unreadable", "hw02", "xu")]


def test_a_copy_in_next_weeks_late_work_does_not_make_an_unreadable_archive_late(term):
    term.batch({"li.zip": b"PK cut short", "wu/hw01.py": HW01}, at="2026-10-01")
    term.policy("due: {hw01: 2026-10-02}\nlate: {percent_per_day: 10}\n")
    term.batch({"wu/hw02.py": HW02}, at="2026-10-08")
    term.batch({"li/hw01.py": HW01, "li/hw02.py": HW02}, at="2026-10-20")
    assert term.cells("hw01", "hw02")["li"] == "- 4"
    assert ("unreadable", "hw01", "li") in term.asked
    term.batch({"li/hw01.py": HW01})
    assert (term.cells("hw01", "hw02")["li"], term.asked) == ("3 4", [])


def test_a_report_does_not_settle_an_unreadable_archive(term):
    term.batch({"li.zip": b"PK cut short"}, "hw01")
    term.batch({"li/hw01.md": "Because."}, "hw01")
    assert term.asked == [("unreadable", "hw01", "li")]


def test_two_weeks_of_broken_archives_are_two_questions(term):
    term.batch({"li.zip": b"PK one"}, "hw01")
    term.batch({"li.zip": b"PK two"}, "hw02")
    assert term.asked == [("unreadable", "hw01", "li"), ("unreadable", "hw02", "li")]


def test_a_damaged_notebook_is_a_question_and_a_syntax_error_is_a_note(term):
    term.batch({"li/hw01.ipynb": '{"cells": [', "wu/hw01.py": DOUBLE + "def square(x)：\n"})
    assert term.asked == [("unreadable", "hw01", "li")]
    assert "Syntax error" in term.notes("wu")


def test_work_too_deep_to_read_gets_a_row_and_a_question(term):
    term.batch({f"li/{'a/' * 13}hw01.py": HW01, "wu/hw01.py": HW01})
    assert term.cells("hw01")["li"] == "3" or term.asked == [("unreadable", "hw01", "li")]


def test_work_unpacked_by_hand_stays_late(term):
    term.batch({"li_LATE_101_1_a.zip": b"PK cut", "wu_102_2_hw01.py": HW01})
    term.batch({"canvas-101/hw01.py": HW01})
    assert (term.cells("hw01")["canvas-101"], term.asked) == ("3", [])
    assert "late: hw01" in term.notes("canvas-101")


def test_a_hand_in_that_fits_nothing_is_a_question(term):
    term.batch({"li/x.py": "def f(x):\n    return 1\n", "wu/hw01.py": HW01})
    assert (term.cells("hw01")["li"], term.asked) == ("-", [("unfit", "hw01", "li")])
    term.answer(term.questions[0])
    assert (term.cells("hw01")["li"], term.asked) == ("0", [])


@either_way
@pytest.mark.parametrize("name", ["实验四报告.docx", "hw03.pdf", "hw02.md", "图.png"])
def test_a_report_goes_with_its_hand_in_whatever_it_is_called(term, named, name):
    week(term, "hw01", named, li={"hw01.py": HW01, name: "Because."})
    assert [*term.score("li", "hw01").counted.attempt.reports] == [name]
    assert term.cells("hw01", "hw02", "hw03") == {"li": "3 - -"}


@either_way
def test_a_report_may_come_alone_before_or_after_the_code(term, named):
    week(term, "hw01", named, li={"hw01.py": HW01}, wu={"hw01.md": "First."})
    assert term.cells("hw01", "written_pending") == {"li": "3 2", "wu": "0 2"}
    assert result(term.root, "wu")["assignments"][0]["started"]
    assert "a document but no code for hw01" in term.notes("wu")
    week(term, "hw01", named, li={"report.pdf": "Later."}, wu={"hw01.py": HW01})
    assert term.files("li", "hw01") == {"hw01.py": HW01, "report.pdf": "Later."}
    assert term.files("wu", "hw01") == {"hw01.py": HW01, "hw01.md": "First."}
    assert term.asked == []


def test_last_weeks_picture_stays_with_last_weeks_report(term):
    kit = {"hw01.py": HW01, "hw01.md": "See ![](plot.png)", "plot.png": "1"}
    week(term, "hw01", True, li=kit)
    week(term, "hw02", True, li=kit | {"hw02.py": HW02})
    assert term.files("li", "hw02") == {"hw02.py": HW02}


@either_way
def test_a_report_written_ahead_goes_to_its_assignment_when_the_code_comes(term, named):
    kit = {"hw01.py": HW01, "hw02.md": "Early."}
    week(term, "hw01", named, li=kit)
    week(term, "hw02", named, li=kit | {"hw02.py": HW02})
    assert term.files("li", "hw02") == {"hw02.py": HW02, "hw02.md": "Early."}


def test_a_lone_report_that_could_be_for_either_of_two_is_a_question(term):
    term.batch({"li/hw01.py": HW01, "li/hw02.py": HW02})
    term.batch({"li/report.pdf": "Because."})
    assert term.asked == [("unfit", None, "li")]
    term.answer(term.questions[0], ASSIGNMENT="hw02")
    assert ("report.pdf" in term.files("li", "hw02"), term.asked) == (True, [])


@either_way
def test_a_revised_section_beside_next_weeks_code_is_asked_about(term, named):
    week(term, "hw01", named, li={"hw01.py": HW01, "answers.md": "# hw01\nOld."})
    revised = "# hw01\nNew.\n# hw02\nTwo."
    week(term, "hw02", named, li={"hw02.py": HW02, "answers.md": revised})
    assert term.asked == [("aside", "hw01", "li")]
    term.answer(term.questions[0])
    assert term.files("li", "hw01") == {"hw01.py": HW01, "answers.md": revised}


def test_only_the_section_that_changed_is_a_new_attempt(term):
    answers = "# hw01\nOne.\n# hw02\nTwo."
    term.batch({"li/hw01.py": HW01, "li/hw02.py": HW02, "li/answers.md": answers})
    term.mark("li", "hw01", 2)
    term.mark("li", "hw02", 1)
    term.batch({"li/answers.md": answers.replace("Two", "Second")})
    assert term.asked == [("changed", "hw02", "li")]
    term.mark("li", "hw02", 0.5)
    assert term.cells("hw01", "hw02", "notes") == {"li": "5 4.5 -"}


def test_answers_sent_later_replace_the_report_of_another_name(term):
    term.batch({"li/hw01.py": HW01, "li/hw01.md": "Old."})
    term.batch({"li/answers.md": "New."})
    assert term.files("li", "hw01") == {"hw01.py": HW01, "answers.md": "New."}


def test_a_download_given_again_from_anywhere_changes_nothing(term):
    first = {"li/hw01.py": DOUBLE}
    term.batch(first)
    term.batch({"li/hw01.py": HW01})
    for again in (first, {"li.zip": zipped({"hw01.py": DOUBLE})}, {"li/renamed.py": DOUBLE}):
        assert term.batch(again) == []
    assert (term.cells("hw01"), len(term.score("li", "hw01").attempts)) == ({"li": "3"}, 2)


def test_stamped_downloads_give_the_same_gradebook_in_any_order(term, tmp_path):
    downloads = [
        ({"li_101_1_hw01.py": DOUBLE, "li_101_2_hw01.md": "Because."}, "hw01"),
        ({"li_LATE_101_3_final.py": HW01}, "hw01"),
        ({"li_101_4_hw02.py": IMPORTING}, "hw02"),
    ]
    for n, order in enumerate(itertools.permutations(downloads)):
        term = Class(tmp_path / str(n), term.course)
        for files, only in (*order, order[0]):
            term.batch(files, only)
        assert (term.cells("hw01", "hw02"), term.asked) == ({"canvas-101": "3 4"}, [])
        assert term.files("canvas-101", "hw01") == {"final.py": HW01, "hw01.md": "Because."}
        assert "late: hw01;" in term.notes("canvas-101")


def test_an_unchanged_file_keeps_the_lateness_that_it_first_had(term):
    term.batch({"li_101_1_hw01.py": HW01})
    term.batch({"li_LATE_101_2_hw01.py": HW01, "li_LATE_101_3_hw02.py": HW02}, "hw01 hw02")
    assert "late: hw02;" in term.notes("canvas-101")


def test_a_students_files_in_one_download_are_one_hand_in(term):
    files = {f"{A}_hw01.py": HELPED, f"{A}-张三/util.py": "K = 2", f"{A}张三报告.pdf": "Because."}
    term.batch(files | {"李四.pdf": "Mine.", "notice.pdf": "To all."}, "hw01", ROSTER)
    assert (term.cells("hw01"), term.asked) == ({A: "3", B: "0", C: "-"}, [])
    assert len(term.score(A, "hw01").attempts) == 1
    assert len(term.files(A, "hw01")) == 3


def test_a_joiner_is_shown_every_assignment_that_the_class_has_had(term):
    week(term, "hw01", True, li={"hw01.py": HW01})
    week(term, "hw02", True, li={"hw02.py": HW02}, wu={"hw02.py": HW02})
    rows = result(term.root, "wu")["assignments"]
    assert [(it["id"], it["started"], it["possible"]) for it in rows] == [
        ("hw01", False, 3),
        ("hw02", True, 4),
    ]


def test_a_hand_in_that_finds_its_owner_is_what_later_work_imports(term):
    term.batch({f"{A}/hw01.py": WRONG_HW01}, "hw01", ROSTER)
    term.batch({"final/hw01.py": HW01}, "hw01")
    term.batch({f"{A}/hw02.py": IMPORTING}, "hw02")
    assert term.cells("hw01", "hw02")[A] == "1 0"
    term.decide("assign", "final", A)
    assert term.cells("hw01", "hw02")[A] == "3 4"


def test_an_older_download_cannot_change_what_has_been_closed(term):
    term.batch({"li_101_1_hw01.py": WRONG_HW01}, "hw01")
    term.batch({"li_101_3_hw02.py": IMPORTING}, "hw02")
    term.close("hw01", "hw02")
    assert term.batch({"li_101_2_hw01.py": HW01}, "hw01") == []
    assert term.asked == [("held", "hw01", "canvas-101")]


def test_a_kit_with_the_old_code_does_not_settle_a_broken_resubmission(term):
    term.batch({"li/hw01.py": DOUBLE, "li/hw02.py": HW02})
    term.batch({"li.zip": b"PK cut short"}, "hw01")
    term.batch({"li/hw01.py": DOUBLE, "li/hw02.py": IMPORTING})
    assert term.asked == [("unreadable", "hw01", "li")]


def test_a_starter_does_not_hide_the_work_that_an_import_means(term):
    term.batch({"li/hw01.py": HW01})
    term.batch({"li/hw01.py": STARTER, "li/hw02.py": IMPORTING})
    assert (term.cells("hw01", "hw02"), term.asked) == ({"li": "3 4"}, [])


def test_a_batch_parses_only_the_assignments_files_and_only_once(term, monkeypatch):
    parsed, real = [], outline.skim
    monkeypatch.setattr(
        outline, "skim", lambda text, cells: parsed.append(text) or real(text, cells)
    )
    queue = batch.queue  # between sorting and grading, which other processes may do

    def forget_and_queue(*args):
        outline.outline.cache_clear()
        queue(*args)

    monkeypatch.setattr(batch, "queue", forget_and_queue)
    outline.outline.cache_clear()
    week(
        term, "hw01", True, li={"hw01.py": HW01, "hw02.py": HW02, "all.md": "# hw01\nA\n# hw02\nB"}
    )
    assert term.cells("hw01") == {"li": "3"}
    assert (parsed.count(HW01), parsed.count(HW02)) == (1, 0)


def test_work_runs_with_the_copy_that_lies_beside_it(term):
    hw02 = "from hw01 import double\ndef quadruple(x):\n    return 2 * double(x)\n"
    term.batch(
        {f"{A}/a/hw01.py": WRONG_HW01, f"{A}/b/hw01.py": HW01, f"{A}/b/hw02.py": hw02}, "hw02"
    )
    assert term.files(A, "hw02") == {"b/hw01.py": HW01, "b/hw02.py": hw02}
    assert term.cells("hw02") == {A: "4"}


def test_a_hand_in_with_nothing_to_grade_cannot_be_made_an_attempt(term):
    term.batch({"li/a.xyz": "1", "wu/hw01.py": HW01}, "hw01")
    (question,) = term.questions
    with pytest.raises(UserError, match="nothing that can be graded"):
        term.answer(question)
    assert term.questions == [question]


@either_way
def test_a_helper_that_defines_a_graded_function_does_not_replace_what_imports_it(term, named):
    only = "hw01" if named else ""
    term.batch({"li/hw01.py": f"from helpers import double\n{SQUARE}"}, only)
    term.batch({"li/helpers.py": WRONG_DOUBLE}, only)
    assert (term.cells("hw01"), term.asked) == ({"li": "1"}, [])
    term.batch({"li/helpers.py": DOUBLE}, only)
    assert (term.cells("hw01"), term.asked) == ({"li": "3"}, [])


SHARING = f"from helpers import double\n{SQUARE}"  # hw01, with a graded function in a helper
TWICE = "def quadruple(x):\n    return double(double(x))\n"


@either_way
@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            {"hw01.py": SHARING, "helpers.py": DOUBLE},
            {
                "hw02.py": f"from hw01 import double, square\n{TWICE}    square(1)",
                "helpers.py": DOUBLE,
            },
        ),
        (
            {"hw01.py": SHARING, "helpers.py": DOUBLE},
            {"hw02.py": "from helpers import *", "helpers.py": DOUBLE + TWICE},
        ),
        ({"week1/hw01.py": HW01}, {"week2/hw02.py": f"from week1.hw01 import double\n{TWICE}"}),
        (
            {"hw01.py": HW01, "k.json": "4"},
            {"hw02.py": "def quadruple(x):\n    return x * int(open('k.json').read())\n"},
        ),
    ],
    ids=["a helper sent again", "a growing helper", "a week's folder", "data"],
)
def test_right_work_earns_what_the_students_own_folder_would(term, named, first, second):
    week(term, "hw01", named, **{A: first})
    week(term, "hw02", named, **{A: second})
    assert (term.cells("hw01", "hw02"), term.asked) == ({A: "3 4"}, [])


@pytest.mark.parametrize("line", ["from tools.k import K", "from tools import K"])
def test_a_package_is_the_latest_of_each_of_its_files(term, line):
    star = "from .k import *\n"
    week(term, "hw01", True, li={"hw01.py": HW01, "tools/k.py": "K = 4", "tools/__init__.py": star})
    later = {"hw03.py": HW03, "tools/b.py": "", "tools/__init__.py": f"{star}from .b import *"}
    week(term, "hw03", True, li=later)
    week(term, "hw02", True, li={"hw02.py": HELPED_TOO.replace("from util import K", line)})
    assert (term.cells("hw02"), term.asked) == ({"li": "4"}, [])


@pytest.mark.parametrize("with_hw01", [True, False])
def test_a_mistake_in_a_shared_helper_is_charged_once(term, with_hw01):
    first = {"hw01.py": SHARING, "helpers.py": WRONG_DOUBLE}
    course = shutil.copytree(term.course, term.folder / "course")
    (course / "reference/hw02.py").write_text(f"from reference.hw01 import double\n{TWICE}")
    term.batch({f"li/{name}": text for name, text in first.items()}, "hw01", course=course)
    second = {"hw02.py": f"from helpers import double\n{TWICE}"}
    week(term, "hw02", True, li=second | (first if with_hw01 else {}))
    assert (term.cells("hw01", "hw02"), term.asked) == ({"li": "1 4"}, [])


@pytest.mark.parametrize(
    ("line", "call"),
    [
        ("from util import times", "times"),
        ("from util import *", "times"),
        ("import util", "util.times"),
    ],
)
def test_a_helper_that_has_grown_since_it_was_sent_is_asked_for(term, line, call):
    week(term, "hw01", True, li={"hw01.py": HELPED, "util.py": "K = 2"})
    week(term, "hw02", True, li={"hw02.py": f"{line}\ndef quadruple(x):\n    return {call}(4, x)"})
    week(term, "hw03", True, li={"hw03.py": HW03})
    assert (term.asked, "util.times" in term.notes("li")) == ([("missing", "hw02", "li")], True)
    week(term, "hw02", True, li={"util.py": "K = 2\ndef times(a, b):\n    return a * b"})
    assert (term.cells("hw01", "hw02"), term.asked) == ({"li": "3 4"}, [])


def test_a_new_helper_that_last_weeks_code_cannot_use_is_asked_about(term):
    week(term, "hw01", True, li={"hw01.py": HELPED, "util.py": "K = 2"})
    week(term, "hw02", True, li={"hw02.py": IMPORTING, "util.py": "L = 3"})
    assert term.asked == [("missing", "hw02", "li")]


@pytest.mark.parametrize(
    ("code", "name", "wrong", "right"),
    [
        (f"from utils.ops import double\n{SQUARE}", "utils/ops.py", WRONG_DOUBLE, DOUBLE),
        (f"from hw01_ops import double\n{SQUARE}", "hw01_ops.py", WRONG_DOUBLE, DOUBLE),
        (HELPED.replace("util", "utils.k"), "utils/k.py", "K = 3", "K = 2"),
        (HELPED.replace("from util import K", "K = int(open('k.csv').read())"), "k.csv", "3", "2"),
    ],
)
def test_a_forgotten_file_may_be_sent_alone_and_mended(term, code, name, wrong, right):
    week(term, "hw01", True, **{A: {"hw01.py": code}})
    assert term.asked == [("missing", "hw01", A)]
    week(term, "hw01", True, **{A: {name: wrong}})
    assert (term.cells("hw01"), term.asked) == ({A: "1"}, [])
    week(term, "hw01", True, **{A: {name: right}})
    assert (term.cells("hw01"), term.asked) == ({A: "3"}, [])


def test_part_of_what_is_missing_does_not_replace_the_work(term):
    week(term, "hw01", True, **{A: {"hw01.py": f"from utils import double\n{SQUARE}"}})
    week(term, "hw01", True, **{A: {"ops.py": DOUBLE}})
    assert term.asked == [("missing", "hw01", A)]


COMPANIONS = {
    "hw01_plot.py": "from hw01 import double\nprint(double(1))",
    "test_hw01.py": "import hw01\ndef test():\n    assert hw01.double(1) == 2",
    "hw01.ipynb": notebook("from hw01 import *", "y = double(1)"),
    "plots.ipynb": notebook(DOUBLE),
    "fix.py": DOUBLE,
}


@either_way
@pytest.mark.parametrize("name", COMPANIONS)
@pytest.mark.parametrize("is_alone", [True, False])
def test_a_plot_or_a_test_does_not_replace_the_work_that_it_uses(term, named, name, is_alone):
    companion = {name: COMPANIONS[name]}
    week(term, "hw01", named, **{A: {"hw01.py": HW01}})
    if is_alone:
        week(term, "hw01", named, **{A: companion})
    hw02 = IMPORTING.replace("import double", "import double, square") + "    square(1)"
    week(term, "hw02", named, **{A: {"hw02.py": hw02} | ({} if is_alone else companion)})
    assert (term.cells("hw01", "hw02"), term.asked) == ({A: "3 4"}, [])


def test_a_second_part_is_added_to_the_first_and_either_may_come_again(term):
    second = f"from hw01 import double\n{SQUARE}"
    sent = [
        ("hw01.py", WRONG_DOUBLE, "0"),
        ("hw01_part2.py", second, "1"),
        ("hw01.py", DOUBLE, "3"),
        ("hw01_part2.py", second.replace("x * x", "x"), "2"),
    ]
    for name, code, points in sent:
        week(term, "hw01", True, **{A: {name: code}})
        assert (term.cells("hw01"), term.asked) == ({A: points}, [])


@pytest.mark.parametrize("main", [{}, {"hw01 (1).py": HELPED}])
@pytest.mark.parametrize("name", ["util (1).py", "util - 副本.py"])
def test_a_helper_that_was_renamed_as_a_copy_is_the_helper(term, main, name):
    week(term, "hw01", True, **{A: {"hw01.py": HELPED, "util.py": "K = 3"}})
    week(term, "hw01", True, **{A: main | {name: "K = 2"}})
    assert (term.cells("hw01"), term.asked) == ({A: "3"}, [])


@pytest.mark.parametrize(("first", "later"), [("K = 3", "K = 2\nL = 0"), ("K = 2", "L = 0")])
def test_imported_work_runs_with_the_latest_helper_that_has_its_names(term, first, later):
    week(term, "hw01", True, **{A: {"hw01.py": HELPED, "util.py": first}})
    week(term, "hw03", True, **{A: {"hw03.py": HW03, "util.py": later}})
    week(term, "hw02", True, **{A: {"hw02.py": IMPORTING}})
    assert (term.cells("hw02"), term.asked) == ({A: "4"}, [])


@pytest.mark.parametrize("order", [("hw01", "hw02"), ("hw02", "hw01")])
def test_one_forgotten_helper_answers_each_assignments_question(term, order):
    week(term, "hw01", True, **{A: {"hw01.py": HELPED}})
    week(term, "hw02", True, **{A: {"hw02.py": HELPED_TOO.replace("K * x", "K * K * x")}})
    for id in order:
        week(term, id, True, **{A: {"util.py": "K = 2"}})
    assert (term.cells("hw01", "hw02"), term.asked) == ({A: "3 4"}, [])


@pytest.mark.parametrize("only", ["--only", ""])
@pytest.mark.parametrize("ahead", ["hw01.py", "hw01.md"])
def test_a_first_attempt_takes_what_it_lacks_from_work_done_ahead(term, only, ahead):
    work = {"hw01.py": HW01, "hw01.md": "Because it is so."}
    others = {"li/hw02.md": "It is four.", "wu/hw02.py": HW02, "xu/hw02.py": HW02}
    term.batch({"li/hw02.py": HW02, f"li/{ahead}": work[ahead], **others}, only and "hw02")
    rest = {f"li/{name}": text for name, text in work.items() if name != ahead}
    term.batch({**rest, "wu/hw01.py": HW01, "xu/hw01.py": HW01}, only and "hw01")
    assert (term.cells("hw01")["li"], term.files("li", "hw01"), term.asked) == ("3", work, [])


def test_code_that_follows_a_lone_report_is_asked_about_even_after_closing(term):
    term.batch({"li/hw01.md": "Because it is so."}, "hw01")
    term.close("hw01")
    term.batch({"li/hw01.py": HW01, "li/hw02.py": HW02}, "hw02")
    assert term.asked == [("aside", "hw01", "li")]
    term.answer(term.questions[0])
    assert term.cells("hw01") == {"li": "3"}


def test_a_latecomer_in_a_growing_folder_leaves_later_weeks_kits_alone(term):
    folder = {f"week1/{A}/hw01.py": HW01, f"week1/{B}/hw01.py": HW01}
    term.batch(folder, "hw01")
    folder |= {f"week2/{A}/hw01.py": DOUBLE, f"week2/{A}/hw02.py": HW02, f"week2/{B}/hw02.py": HW02}
    term.batch(folder, "hw02")
    term.answer(term.questions[0], choice=-1)
    assert term.batch(folder, "hw01") == []
    assert term.batch(folder | {f"week1/{C}/hw01.py": DOUBLE}, "hw01") == []
    assert (term.cells("hw01"), term.asked) == ({A: "3", B: "3", C: "2"}, [])


def test_last_weeks_report_does_not_displace_this_weeks(term):
    term.batch({"li/hw01.py": HW01, "wu/hw01.py": HW01}, "hw01")
    work = {"hw02.py": HW02, "hw02.md": "It is four."}
    term.batch({f"li/{name}": text for name, text in work.items()}, "hw02")
    term.batch({"li/hw01.md": "Because it is so.", "wu/hw01.md": "It is so."}, "hw02")
    assert (term.files("li", "hw02"), term.cells("hw02")) == (work, {"li": "4", "wu": "-"})
    assert term.asked == [("aside", "hw01", "li"), ("aside", "hw01", "wu")]


def test_a_misnamed_report_may_come_before_its_code(term):
    term.batch({"li/hw01.md": "It is four."}, "hw02")
    term.batch({"li/hw02.py": HW02}, "hw02")
    assert term.files("li", "hw02") == {"hw01.md": "It is four.", "hw02.py": HW02}

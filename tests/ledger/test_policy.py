"""`policy.yaml`, from the file to the gradebook."""

import pytest

from grader.ledger.policy_file import TEMPLATE
from grader.text import UserError
from tests.ledger.small_course import DOUBLE, HW01, HW02, HW03, SQUARE, WRONG_DOUBLE, result

RULES = "timezone: Asia/Shanghai\ndue: {hw01: 2026-10-18 23:59}\nlate: {percent_per_day: 10}\n"
SHEET = "Identifier,Full name,ID number,Status,Grade,Last modified (submission)\n"


def test_with_no_policy_lateness_is_noted_and_costs_nothing(term):
    term.batch({"li_LATE_101_1_hw01.py": HW01})
    assert (term.cells("hw01"), term.asked) == ({"canvas-101": "3"}, [])
    assert "late: hw01" in term.notes("canvas-101")
    assert (term.root / "policy.yaml").read_text(encoding="utf-8") == TEMPLATE


def test_the_template_works_once_its_comment_signs_are_gone(term):
    term.batch({"li/hw01.py": HW01}, at="2026-10-19 00:15")
    rules = TEMPLATE.partition("\n\n")[2].replace("ASSIGNMENT", "hw01")
    term.policy("".join(line[2:] for line in rules.splitlines(keepends=True)))
    assert term.cells("hw01", "final_percent") == {"li": "2.7 54"}


def test_a_penalty_is_worked_out_afresh_and_takes_its_share_of_the_mark(term):
    term.batch({"li/hw01.py": HW01}, at="2026-10-20 08:00")
    term.mark("li", "hw01", 2)
    term.policy(RULES)
    assert term.cells("hw01") == {"li": "4"}
    (note,) = result(term.root, "li")["assignments"][0]["notes"]
    assert note["text"]["en"] == (
        "2 days late (due 2026-10-18 23:59, handed in 2026-10-20 08:00), "
        "which costs 20% of the points earned: -1"
    )
    term.policy(RULES.replace("10-18", "10-19"))
    assert term.cells("hw01") == {"li": "4.5"}
    term.decide("extend", "li", "hw01", "2026/10/20")
    assert term.cells("hw01", "notes") == {"li": "5 -"}
    assert result(term.root, "li")["assignments"][0]["notes"] == []


def test_best_is_after_penalties(term):
    term.batch({"li/hw01.py": DOUBLE, "wu/hw01.py": DOUBLE}, at="2026-10-18 12:00")
    term.batch({"li/hw01.py": HW01}, at="2026-10-21 12:00")
    term.batch({"wu/hw01.py": HW01}, at="2026-10-22 12:00")
    term.policy(RULES)
    assert term.cells("hw01") == {"li": "2.1", "wu": "1.8"}
    term.policy(RULES + "counts: Best\n")
    assert term.cells("hw01") == {"li": "2.1", "wu": "2"}


def test_a_time_is_given_once_and_only_to_what_is_new(term):
    folder = {"li/hw01.py": HW01}
    term.batch(folder, at="2026-10-18 12:00")
    term.policy(RULES)
    folder |= {"wu/hw01.py": HW01}
    term.batch(folder, at="2026-10-29 12:00")
    term.batch(folder, at="2026-10-19 12:00")
    assert term.cells("hw01") == {"li": "3", "wu": "0"}
    term.decide("undo", 2)
    term.batch(folder, at="2026-10-19 12:00")
    assert term.cells("hw01") == {"li": "3", "wu": "2.7"}


def test_a_late_flag_with_no_time(term):
    term.batch({"li_LATE_101_1_hw01.py": HW01, "wu_102_2_hw01.py": HW01})
    term.policy(RULES)
    assert term.asked == [("late", "hw01", "canvas-101")]
    term.policy(RULES.replace("10}", "10%, percent_if_unknown: 50}"))
    assert (term.cells("hw01"), term.asked) == ({"canvas-101": "1.5", "canvas-102": "3"}, [])
    term.policy(RULES)
    term.answer(term.questions[0], TIME="2026-10-18T16:30Z")  # 00:30 in Shanghai
    assert (term.cells("hw01")["canvas-101"], term.asked) == ("2.7", [])


def test_blackboards_stamp_is_the_time(term):
    term.batch({"Week 1_wli_attempt_2026-10-19-23-59-01_hw01.py": HW01}, at="2026-10-01 08:00")
    term.policy(RULES)
    assert term.cells("hw01") == {"wli": "2.4"}


def test_moodles_worksheet_gives_times_and_extensions_even_afterwards(term):
    work = {f"{name}_{n}_assignsubmission_file_/hw01.py": HW01 for n, name in [(7, "A"), (8, "B")]}
    term.batch(work)
    term.policy(RULES)
    when = '"Monday, 19 October 2026, 9:05 AM"'
    extended = "Submitted for grading - Extension granted until: Tuesday, 20 October 2026, 11:59 PM"
    rows = f"Participant 7,A,01,Submitted for grading - 9 hours 6 mins late,,{when}\n"
    rows += f'Participant 8,B,02,"{extended}",,{when}\n'
    assert term.batch(work, roster=SHEET + rows) == ["01 hw01 3 -> 2.7"]
    assert term.cells("hw01") == {"01": "2.7", "02": "3"}


def test_final_percent(term):
    work = {"li/a.py": DOUBLE, "li/b.py": HW02 + HW03, "wu/a.py": HW01, "xu/a.py": HW01}
    term.batch(work, "hw01 hw02 hw03")
    term.policy("final: {weights: {HW2: 3}}")
    # Both are out of 5. Missing work waits: li has (40 + 3 * 80) / 4.
    assert term.cells("final_percent") == {"li": "70", "wu": "60", "xu": "60"}
    term.policy("due: {hw02: 2001-01-01}\nfinal: {weights: {hw02: 3}}")
    term.decide("excuse", "xu", "hw02")
    assert term.cells("final_percent") == {"li": "70", "wu": "15", "xu": "60"}
    term.close("hw03")
    term.policy("final: {weights: {hw03: 1}, drop_lowest: 1}")
    assert term.cells("final_percent") == {"li": "90", "wu": "60", "xu": "60"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("counts: latest\nlates: {}", r":2: .*lates"),
        ("\nlate:\n  grace_minutes: 5\n  percent_per_day: 110", r":4: .*100"),
        ("counts: newest", r":1: .*newest"),
        ("due:\n  hw01: 2026-10-18\n  hw09: 2026-10-18", r":3: There is no assignment 'hw09'"),
        ("due:\n  hw01: 2026-10-18\n  HW1: 2026-10-19", r":3: hw01 is given twice"),
        ("due:\n  hw01: 10/11/2026", r":2: '10/11/2026' is not a clear date"),
        ("due:\n  hw01: 2026-02-30 12:00", r":2: .*not a clear date"),
        ("# rules\ntimezone: Beijing time", r":2: .*not a time zone"),
        ("timezone: ../../etc/passwd", r":1: .*not a time zone"),
        ("final:\n  weights: {hw01: -1}", r":2: "),
        ("due: {hw01: 2026-10-18\nlate: 5", r":2: "),
    ],
)
def test_a_bad_policy_gets_its_line_and_cause(term, text, cause):
    term.batch({"li/hw01.py": HW01}, "hw01")
    with pytest.raises(UserError, match=rf"policy\.yaml{cause}"):
        term.policy(text)
    with pytest.raises(UserError, match=r"policy\.yaml"):
        term.batch({"li/hw01.py": DOUBLE}, "hw01")
    term.policy("")
    assert term.cells("hw01") == {"li": "3"}


@pytest.mark.parametrize(
    "sent", [{"li/helpers.py": "K = 2"}, {"li/helpers.py": "K = 2", "li/a.pdf": "x"}]
)
def test_an_undated_file_leaves_late_code_as_late_as_it_was(term, sent):
    term.batch(
        {"li/hw01.py": f"from helpers import K\n{HW01.replace('2 *', 'K *')}"},
        at="2026-10-20 08:00",
    )
    term.policy(RULES)
    term.batch(sent, "hw01")
    term.batch({"li/hw01.md": "Because."}, "hw01")
    assert (term.cells("hw01"), term.asked) == ({"li": "2.4"}, [])  # 3, less two days


def test_undated_code_after_late_code_is_asked_about(term):
    term.batch({"li/hw01.py": DOUBLE}, at="2026-10-20 08:00")
    term.batch({"li/hw01.py": HW01}, "hw01")
    assert term.asked == []  # lateness costs nothing yet
    term.policy(RULES)
    assert term.asked == [("late", "hw01", "li")]
    term.answer(term.questions[0], TIME="2026-10-21 08:00")
    assert (term.cells("hw01"), term.asked) == ({"li": "2.1"}, [])


def test_an_extension_never_ends_before_the_class_deadline(term):
    term.batch({"li/hw01.py": HW01}, at="2026-10-20 08:00")
    term.decide("extend", "li", "hw01", "2026-10-19")
    term.policy(RULES.replace("10-18", "10-22"))
    assert term.cells("hw01") == {"li": "3"}


def test_best_does_not_hide_a_later_report(term):
    term.batch({"li/hw01.py": HW01}, at="2026-10-17")
    term.policy(f"{RULES}counts: best")
    term.batch({"li/hw01.md": "Because."}, "hw01", at="2026-10-19 08:00")
    assert term.asked == [("which", "hw01", "li")]
    term.answer(term.questions[0])
    term.mark("li", "hw01", 2)
    assert (term.cells("hw01"), term.asked) == ({"li": "4.5"}, [])


def test_a_draft_takes_the_time_at_which_it_is_submitted(term):
    work, row = {"Li_7_assignsubmission_file/hw01.py": HW01}, "Participant 7,Li,0007,{},,{}\n"
    term.batch(work, "hw01", SHEET + row.format("Draft (not submitted)", "2026-10-17 08:00"))
    term.policy(RULES)
    term.batch(work, "hw01", SHEET + row.format("Submitted for grading", "2026-10-19 08:00"))
    assert (term.cells("hw01"), "draft" in term.notes("0007")) == ({"0007": "2.7"}, False)


@pytest.mark.parametrize(
    "typed", ["There is no student submission text data for this assignment.", "So."]
)
def test_of_blackboards_receipt_only_the_typed_text_is_work(term, typed):
    def attempt(day, grade):
        name = f"HW_li_attempt_2026-10-{day}-10-00-00"
        receipt = f"Name: Li (li)\nDate Submitted: {day}\nCurrent Grade: {grade}\n\n"
        receipt += (
            f"Submission Field:\n{typed}\n\nComments:\nSorry {day}\n\nFiles:\n\tFilename: {name}"
        )
        return {f"{name}.txt": receipt, f"{name}_hw01.py": HW01}

    term.batch(attempt(17, "Needs Grading"), "hw01")
    term.policy(RULES)
    term.batch(attempt(17, 5) | attempt(20, "Needs Grading"), "hw01")
    assert (term.cells("hw01"), len(term.score("li", "hw01").attempts)) == ({"li": "3"}, 1)
    assert term.files("li", "hw01").get("receipt.txt") == (typed if typed == "So." else None)


@pytest.mark.parametrize("only", ["", "hw01 hw02"])
@pytest.mark.parametrize(
    "new", [{"li/Figure_1.png": b"x"}, {"li/report.md": "On hw two."}, {"li/helpers.py": DOUBLE}]
)
def test_a_file_that_may_be_next_weeks_does_not_make_this_week_late_unasked(term, only, new):
    work = {"li/hw01.py": f"from helpers import double\n{SQUARE}", "li/report.md": "On hw one."}
    term.batch(work | {"li/helpers.py": WRONG_DOUBLE}, "hw01", at="2026-10-17")
    term.policy(RULES)
    term.batch({"li/hw02.py": HW02}, "hw02", at="2026-10-23")
    term.batch(new, only, at="2026-10-24")
    assert term.cells("hw01") == {"li": "1"} or term.score("li", "hw01").questions


def test_a_nameless_plot_in_a_growing_folder_does_not_make_it_late_unasked(term):
    term.batch({"li/hw01.py": HW01}, "hw01", at="2026-10-17")
    term.policy(RULES)
    term.batch({"li/hw01.py": HW01, "li/hw02.py": HW02, "li/a.png": b"x"}, "hw01", at="2026-10-24")
    assert term.asked == [("which", "hw01", "li")]
    term.answer(term.questions[0])
    assert (term.cells("hw01"), term.asked) == ({"li": "3"}, [])


def test_work_that_came_ahead_and_comes_again_late_is_asked_about(term):
    term.batch({"li/hw01.py": HW01, "li/hw02.py": HW02}, "hw02", at="2026-10-10")
    term.batch({"wu/hw01.py": HW01}, "hw01", at="2026-10-17")
    term.policy(RULES)
    term.batch({"li/hw01.py": HW01}, "hw01", at="2026-10-20 08:00")
    assert (term.cells("hw01")["li"], term.asked) == ("2.4", [("late", "hw01", "li")])
    term.answer(term.questions[0], TIME="2026-10-10")
    assert (term.cells("hw01")["li"], term.asked) == ("3", [])


def test_files_that_are_newer_than_the_worksheet_are_not_taken_to_be_on_time(term):
    rows = [f"Participant {n},S{n},000{n},Submitted,,2026-10-18 20:00" for n in (1, 2)]
    sheet = SHEET + "\n".join([*rows, "Participant 3,S3,0003,No submission,,-"])
    files = {f"S{n}_{n}_assignsubmission_file/hw01.py": DOUBLE for n in (1, 2)}
    term.batch(files, "hw01", sheet)
    term.policy(RULES)
    files |= {f"S{n}_{n}_assignsubmission_file/hw01.py": HW01 for n in (1, 3)}
    term.batch(files, "hw01", sheet)
    assert term.asked == [("late", "hw01", "0001"), ("late", "hw01", "0003")]
    assert "late: hw01" not in term.notes("0003")
    term.batch(files, "hw01", sheet.replace("No submission,,-", "Submitted,,2026-10-20 08:00"))
    term.answer(term.questions[0], TIME="2026-10-19 08:00")
    assert (term.cells("hw01"), term.asked) == ({"0001": "2.7", "0002": "2", "0003": "2.4"}, [])


def test_dating_only_the_latecomers_leaves_the_rest_on_time(term):
    term.batch({"li/hw01.py": HW01}, "hw01")
    term.policy(RULES)
    term.batch({"wu/hw01.py": HW01, "xu/hw01.py": HW01}, "hw01", at="2026-10-20 08:00")
    assert (term.cells("hw01"), term.asked) == ({"li": "3", "wu": "2.4", "xu": "2.4"}, [])


def test_last_weeks_worksheet_leaves_this_weeks_times_in_question(term):
    def sheet(number, time):
        return f"{SHEET}Participant {number},Ada,0001,Submitted,,{time}"

    term.batch({"Ada_1_assignsubmission_file/hw02.py": HW02}, "hw02", sheet(1, "2026-10-11 20:00"))
    term.policy(RULES)
    files = {"Ada_2_assignsubmission_file/hw01.py": HW01}
    term.batch(files, "hw01", sheet(1, "2026-10-11 20:00"))
    assert term.asked == [("late", "hw01", "0001")]
    term.batch(files, "hw01", sheet(2, "2026-10-20 08:00"))
    assert (term.cells("hw01"), term.asked) == ({"0001": "2.4"}, [])


def test_a_late_copy_is_asked_about_even_if_only_names_both_assignments(term):
    term.batch({"li/hw01.py": DOUBLE}, "hw01", at="2026-10-17")
    term.policy(RULES)
    term.batch({"li/hw01.py": HW01, "li/hw02.py": HW02}, "hw01 hw02", at="2026-10-25")
    assert term.asked == [("which", "hw01", "li")]
    term.answer(term.questions[0])
    assert term.cells("hw01", "hw02") == {"li": "2 4"}


@pytest.mark.parametrize("with_kit", [True, False])
def test_mending_what_it_imports_does_not_quietly_make_it_late(term, with_kit):
    hw02 = {"li/hw02.py": "from hw01 import double\ndef quadruple(x):\n    return 2 * double(x)"}
    term.batch({"li/hw01.py": DOUBLE}, "hw01", at="2026-10-11")
    term.close("hw01")
    term.policy(RULES.replace("hw01", "hw02"))
    term.batch(hw02, "hw02", at="2026-10-17")
    mended = {"li/hw01.py": HW01.replace("2 * x", "x + x")}
    term.batch(mended | (hw02 if with_kit else {}), "hw02", at="2026-10-21")
    assert term.asked == [("which", "hw02", "li")]
    term.answer(term.questions[0])
    assert term.cells("hw02") == {"li": "4"}


def test_at_dates_only_what_the_growing_folder_has_for_that_assignment(term):
    folder = {"week1/20260001/hw01.py": HW01, "week1/20260002/hw01.py": HW01}
    term.batch(folder, "hw01")
    folder |= {"week2/20260001/hw02.py": HW02, "week2/20260002/hw02.py": HW02}
    term.batch(folder, "hw02")
    term.batch(folder, "hw01", at="2026-10-20")
    assert not term.score("20260001", "hw02").counted.time

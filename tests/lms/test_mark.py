"""`grader mark`: sheets in and out, and other TAs' copies."""

import csv
import json
from itertools import permutations

import openpyxl
import pytest

from grader.gradebook.facts import Mark
from grader.ledger.ledger import Ledger
from tests.ledger.small_course import HW01
from tests.lms.conftest import Class, read_csv
from tests.lms.samples import workbook


def marks(folder):
    with Ledger.open(folder.root) as ledger:
        scores = {id: row.scores["hw01"] for id, row in ledger.gradebook().rows.items()}
    return {id: (it.mark.points, it.mark.comment) for id, it in scores.items() if it.mark}


def questions(folder):
    with Ledger.open(folder.root) as ledger:
        return [(it.kind, *it.students) for it in ledger.gradebook().questions]


def test_marks_reach_the_gradebook_and_the_result(graded):
    printed = graded.mark("0001,hw01,1.5,Good\n0002,HW1,0,\n0003,hw01,1,No code")
    assert "New marks: 3. Replaced: 0. Unchanged: 0." in printed
    assert graded.cells("hw01") == ["4.5", "2", "1", ""]
    row = json.loads((graded.root / "students/0001/result.json").read_bytes())["assignments"][0]
    assert (row["earned"], row["marked"], row["pending"]) == (3, 1.5, 0)


@pytest.mark.parametrize(
    "content",
    [
        "第一周\r\n学号;作业;分数;评语\r\n0002;hw01;1,5;清楚\r\n;;;\r\n".encode("gbk"),
        "id,assignment,points,comment\n0001,hw01,,\n0002,hw01,1.5,清楚\nTotal,,1.5,\n",
        "学号,姓名,hw01,hw02,hw01 评语\n0001,Ann Lee,-,,\n2,张三,1.5分,,清楚\n平均,,1.5,,\n",
        "id,hw01 automatic,hw01 written,comment\n0002,2,1.5E+00,清楚\n",
    ],
    ids=["excel", "blank-and-total", "wide", "two-columns"],
)
def test_a_sheet_as_people_keep_it(graded, content):
    graded.run("mark", graded.write("marks.csv", content))
    assert marks(graded) == {"0002": (1.5, "清楚")}


def test_an_empty_cell_of_a_workbook_erases_nothing(graded, tmp_path):
    graded.mark("0001,hw01,1,Good\n0002,hw01,1,")
    workbook(
        tmp_path / "marks.xlsx", {"A": [["Points", "ID", "Assignment"], [1.25, "0001", "hw01"]]}
    )
    assert "Replaced: 1." in graded.run("mark", tmp_path / "marks.xlsx")
    graded.mark("0002,hw01,,Why?")
    assert marks(graded) == {"0001": (1.25, "Good"), "0002": (1, "Why?")}


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        *[
            (f'0002,hw01,"{points}"', "is not a number from 0 to 2")
            for points in ("-1", "2.5", "nan", "inf", "two", "1,000", "2/3", "50%", "=1+1", "1_0")
        ],
        ("0002,hw01,1,5,Good", "Row 3: it has more cells than the header"),
        ("0002,hw01,1," + "a" * 10_001, "comment is over"),
        ("0002,hw09,1", "not one of hw01"),
        ("0002,hw03,1", "no written part"),
        ("9999,hw01,1\n8888,hw01,1", "Row 3: no student has the id '9999'. Row 4: no student"),
        ("2,hw01,1", "leading zeros"),
        ("1.1E+17,hw01,1", "row 3: a spreadsheet has rounded"),
        ("0001,hw1,2", "Row 3: row 2 gives 0001 another mark"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_row_is_told_its_cause_and_nothing_is_imported(graded, rows, reason):
    assert reason in graded.mark(f"0001,hw01,1\n{rows}", code=2)
    assert marks(graded) == {}


def test_a_row_under_another_students_name_is_refused(graded):
    sheet = graded.write("marks.csv", "学号,姓名,hw01\n0002,李四,1\n")
    assert "0002 is 张三, but the name 李四 is 0003's" in graded.run("mark", sheet, code=2)


def test_an_old_sheet_sent_again_never_undoes_a_later_mark(graded):
    with Ledger.open(graded.root) as ledger:  # so that one of its rows changes nothing at first
        ledger.add([Mark("0002", "hw01", "written", 1, source="review")])
    old = "0001,hw01,1\n0002,hw01,1"
    graded.mark(old)
    graded.mark("0001,hw01,2\n0002,hw01,2")
    printed = graded.mark(f"{old}\n0003,hw01,0.5")
    assert "a later mark stands: 0001 hw01, 0002 hw01." in printed
    assert marks(graded) == {"0001": (2, ""), "0002": (2, ""), "0003": (0.5, "")}


def test_an_old_sheet_does_not_vouch_for_changed_work(graded):
    graded.mark("0002,hw01,1")
    graded.batch({"0002-张三/hw01.py": HW01, "0002-张三/hw01.md": "New words."}, only=["hw01"])
    assert "Unchanged: 1." in graded.mark("0002,hw01,1")
    assert questions(graded) == [("changed", "0002")]


def test_a_written_sheet_changes_only_what_was_edited_in_it(graded, tmp_path):
    graded.mark("0001,hw01,1,- too short")
    graded.run("mark", "--sheet", path := tmp_path / "sheet.csv")
    rows = read_csv(path)
    assert [[*row.values()][:6] for row in rows] == [
        ["0001", "Ann Lee", "hw01", "1.0", "'- too short", "2"],
        ["0002", "张三", "hw01", "", "", "2"],
    ]
    graded.mark("0001,hw01,2,Good")
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], rows[0].values(), (rows[1] | {"points": 0}).values()])
    assert "exists and holds something" in graded.run("mark", "--sheet", path, code=2)
    graded.run("mark", path)
    assert marks(graded) == {"0001": (2, "Good"), "0002": (0, "")}


def test_a_sheet_that_comes_back_after_a_new_report_and_a_drop(graded, tmp_path):
    graded.run("mark", "--sheet", path := tmp_path / "sheet.csv")
    rows = [row | {"points": 1} for row in read_csv(path)]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    graded.batch({"0002-张三/hw01.md": "New words."}, only=["hw01"])
    graded.run("decide", "drop", "0001")
    assert "New marks: 1." in graded.run("mark", path)
    assert questions(graded) == [("changed", "0002")]


def test_a_new_workbook_can_go_back_to_an_old_mark(graded, tmp_path):
    graded.mark("0001,hw01,1")
    graded.mark("0001,hw01,2")
    graded.run("mark", "--sheet", path := tmp_path / "sheet.xlsx")
    book = openpyxl.load_workbook(path)
    book.active["D2"] = 1
    book.save(path)
    graded.run("mark", path)
    assert marks(graded) == {"0001": (1, "")}


def test_copies_merge_to_one_result_in_any_order_and_any_number_of_times(graded, tmp_path):
    graded.mark("0003,hw01,0")
    copies = [graded.copy(tmp_path / name) for name in "abc"]
    copies[0].mark("0001,hw01,1\n0002,hw01,1")
    copies[1].mark("0001,hw01,2\n0002,hw01,1")
    copies[2].mark("0003,hw01,0.5")
    with Ledger.open(copies[2].root) as ledger:
        work = ledger.gradebook().row("0003").scores["hw02"].work
        ledger.add([Mark("0003", "hw02", "override", 3, comment="a typo", work=work, automatic=0)])
    results = set()
    for number, order in enumerate(permutations(copies)):
        merged = graded.copy(tmp_path / str(number))
        for copy in (*order, order[0]):
            printed = merged.run("mark", copy.root)
        assert f"{order[0].root}: 0." in printed
        assert questions(merged) == [("marks", "0001")]
        results.add((*merged.cells("hw01"), *merged.cells("hw02")))
    (result,) = results
    assert result[1:] == ("3", "0.5", "", "4", "4", "3", "")

    merged.mark("0001,hw01,1.5")
    copies[0].run("mark", merged.root)
    merged.run("mark", copies[1].root)
    for folder in (merged, copies[0]):
        assert (questions(folder), marks(folder)["0001"]) == ([], (1.5, ""))


def test_a_merge_takes_undone_marks_as_undone_and_tells_what_it_leaves(graded, tmp_path):
    copy = graded.copy(tmp_path / "copy")
    copy.mark("0001,hw01,1")
    copy.run("decide", "undo", "1")
    copy.run("decide", "excuse", "0002", "hw01")
    copy.batch({"0005-赵六/hw01.py": HW01}, only=["hw01"])
    copy.mark("0005,hw01,2")
    printed = graded.run("mark", copy.root)
    assert "has not graded the work: 0005 hw01." in printed
    assert "are not taken in: 1." in printed
    assert marks(graded) == {}


def test_marks_follow_a_student_whom_a_roster_links(tmp_path, small_course, original):
    folder, work = Class(tmp_path / "class"), {"ada_101_1_hw01.py": HW01}
    folder.batch(work, only=["hw01"], course=small_course.root)
    copy = folder.copy(tmp_path / "copy")
    copy.mark("canvas-101,hw01,1")
    folder.batch(work, "Student,ID,SIS User ID\nAda,101,0001\n", only=["hw01"])
    folder.run("mark", copy.root)
    assert (folder.cells("id"), folder.cells("hw01")) == (["0001"], ["4"])
    assert "another class's folder" in folder.run("mark", original.root, code=2)

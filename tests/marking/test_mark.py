"""`grader mark`, and what becomes of marks afterwards."""

import openpyxl
import pytest

from grader.classroom.importing import import_marks
from grader.text import UserError
from tests.classroom.small_course import HW01, HW02, gradebook, grader, read_csv, result
from tests.marking.sample_class import WORK, SampleClass

CHANGED = "hw01: marked on work that has since changed"


def cells(sample, id, *columns):
    return [gradebook(sample.root)[id][column] for column in columns]


def mark_of(sample, id):
    return sample.folder.marks.of([id])["hw01", "written"]


def test_marks_reach_the_gradebook_the_result_and_the_export(sample):
    printed = sample.mark("0001,hw01,2.5,Good\n0002,HW1,0,\n0002,hw02,1,No code")
    assert "New marks: 3. Replaced: 0. Unchanged: 0." in printed
    columns = "hw01", "hw02", "total_required", "written_pending"
    assert cells(sample, "0001", *columns) == ["5.5", "4", "9.5", "1"]
    assert cells(sample, "0002", *columns) == ["1", "1", "2", "0"]
    assert cells(sample, "0004", *columns) == ["", "", "", ""]
    row = result(sample.root, "0001")["assignments"][0]
    assert (row["earned"], row["marked"], row["pending"]) == (3, 2.5, 0)

    rows = "".join(f"S,{n},000{n},\n" for n in (1, 2, 3))
    canvas = sample.write("canvas.csv", f"Student,ID,SIS User ID,Week 1 (5)\n{rows}")
    grader("export", sample.root, canvas, "--for", "canvas", "--only", "hw01")
    assert [row["Week 1 (5)"] for row in read_csv(canvas)] == ["5.5", "1", ""]


def test_bad_rows_are_all_named_and_nothing_is_imported(sample):
    before = gradebook(sample.root)
    printed = sample.mark("0001,hw01,2\n9999,hw01,1\n0002,hw01,3.5", code=2)
    assert "Row 3: no student has the id '9999'. Row 4: '3.5' is not a number from 0" in printed
    assert gradebook(sample.root) == before
    assert sample.folder.marks.of(["0001"]) == {}


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        *[
            (f'0001,hw01,"{points}"', "Row 2: .* is not a number from 0 to 3")
            for points in ("-1", "nan", "inf", "1e0", "two", "1,000", "2/3", "50%", "=1+1", "1_0")
        ],
        ("0001,hw01,", "no points"),
        ("0001,hw01,1,5,Good", "more cells than the header"),
        ("0001,hw01,1," + "a" * 10_001, "comment is over"),
        ("0001,hw09,1", "not one of hw01, hw02"),
        ("0001,hw03,1", "no written part"),
        ("1,hw01,1", "leading zeros"),
        ("1.1E+17,hw01,1", "row 2: a spreadsheet has rounded"),
        ("0001,hw01,1\n0001,hw1,2", "Row 3: row 2 gives 0001 another mark"),
        ("", "no marks below its header"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_row_is_told_its_cause(original, tmp_path, rows, reason):
    (tmp_path / "marks.csv").write_text(f"id,assignment,points,comment\n{rows}\n")
    with pytest.raises(UserError, match=reason):
        import_marks(original.folder, tmp_path / "marks.csv")


def test_a_sheet_as_excel_saves_it(sample):
    text = "第一周评分\r\n学号;作业;分数;评语\r\n0001;作业1;1,5;推导清楚\r\n;;;\r\n"
    import_marks(sample.folder, sample.write("gbk.csv", text.encode("gbk")))
    assert (mark_of(sample, "0001").points, mark_of(sample, "0001").comment) == (1.5, "推导清楚")

    workbook = openpyxl.Workbook()
    workbook.active.append(["Points", "ID", "Assignment"])
    workbook.active.append([2.25, "0001", "hw01"])
    workbook.save(sample.home / "marks.xlsx")
    assert import_marks(sample.folder, sample.home / "marks.xlsx").replaced == 1
    assert (mark_of(sample, "0001").points, mark_of(sample, "0001").comment) == (2.25, "推导清楚")


def test_marks_survive_regrades_and_only_changed_work_is_flagged(sample):
    rows = "0001,hw01,2\n0002,hw01,2\n0003,hw01,2"
    sample.mark(rows)
    spec = sample.course / "assignments/hw01/spec.yaml"
    spec.write_text(spec.read_text("utf-8").replace("{x: 3}", "{x: 5}"), "utf-8")
    later = {"0002/hw02.py": HW02, "0003/hw01.py": HW01}
    assert CHANGED in sample.batch(WORK | later)
    assert "Unchanged: 3." in sample.mark(rows)  # the old sheet does not vouch for the new work
    assert cells(sample, "0001", "hw01", "notes") == ["5", ""]
    assert cells(sample, "0002", "hw01", "notes") == ["3", ""]
    assert cells(sample, "0003", "hw01", "notes") == ["5", CHANGED]
    assert result(sample.root, "0003")["assignments"][0]["marked"] == 2


def test_marks_follow_a_student_whom_a_roster_links(tmp_path):
    sample = SampleClass(tmp_path)
    work = {"ada_101_1_hw01.py": HW01}
    sample.batch(work, "--only", "hw01")
    assert "hw02 is not graded yet" in sample.mark("canvas-101,hw02,1", code=2)
    sample.mark("canvas-101,hw01,1")
    sample.batch(work, roster="Student,ID,SIS User ID\nAda Sample,101,0001\n")
    assert list(gradebook(sample.root)) == ["0001"]
    assert cells(sample, "0001", "hw01", "notes") == ["4", ""]
    assert "Replaced: 1." in sample.mark("canvas-101,hw01,3")
    assert cells(sample, "0001", "hw01") == ["6"]

"""`grader export`, with each file held to the rules of the LMS's importer."""

import re
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font

from grader.lms.moodle import feedback_zip
from tests.ledger.small_course import HW01, HW02
from tests.lms.conftest import Class, read_csv
from tests.lms.importers import (
    CHINESE,
    ENGLISH,
    Moodle,
    Participant,
    canvas_import,
    moodle_feedback_import,
)
from tests.lms.samples import with_part, workbook

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (55),Week 2 (56),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,5.00,4.00,(read only)
"Lee, Ann",101,0001,a,A,,{},50
张三,102,0002,b,A,,{},
李四,103,0003,c,A,,{},
王五,104,0004,d,A,,{},
"Student, Test",105,,,A,,,
"""
BLANK = CANVAS.format("", "", "", "")
WEEK_2 = "--for", "canvas", "--only", "hw02", "--column", "week 2"


@pytest.fixture
def export(graded):
    def run(content, *options, code=0):
        file = graded.write("lms.csv", content)
        return graded.run("export", file, *options, code=code), file

    return run


def grades(file, assignment=56):
    imported = canvas_import(file.read_bytes())
    return [imported.get((user, assignment)) for user in (101, 102, 103, 104)]


def participants():
    names = {"0001": "Ann Lee", "0002": "张三", "0003": "李四"}
    return {n: Participant(name, id) for n, (id, name) in enumerate(names.items(), 7)}


def upload(graded, moodle, *options, only="hw01"):
    file = graded.write("worksheet.csv", moodle.worksheet())
    printed = graded.run("export", file, "--for", "moodle", "--only", only, *options)
    moodle.upload(file.read_bytes())
    return printed


def test_canvas_gets_one_column_and_everything_else_as_it_came(export):
    printed, file = export(BLANK, *WEEK_2)
    assert file.read_text(encoding="utf-8-sig") == CANVAS.format(4, 4, 0, "")
    assert grades(file) == [4, 4, 0, None]
    assert "nothing handed in 0004 王五 Closed: hw02." in printed
    assert "Test" not in printed
    assert "Closed" not in export(BLANK, *WEEK_2)[0]


def test_canvas_with_names_in_two_columns(export):
    _, file = export(
        "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Week 2 (56)\n"
        "Lee,Ann,101,0001,a,A,\n",
        *WEEK_2,
    )
    assert canvas_import(file.read_bytes()) == {(101, 56): 4}


def test_the_default_sums_required_work_scales_it_and_waits_for_marks(export, graded):
    graded.mark("0001,hw01,1")
    printed, file = export(BLANK, "--for", "canvas", "--column", "Week 1 (55)")
    assert grades(file, 55) == [4.44, None, 0, None]  # 8 of 9, out of 5
    assert "(hw01 + hw02, out of 9, scaled to 5)" in printed
    assert "--automatic-only) 0002 张三" in printed


@pytest.mark.parametrize(("maximum", "expected"), [("5.00", [3, 2]), ("30.00", [30, 20])])
def test_automatic_only_leaves_room_for_written_points(export, tmp_path, maximum, expected):
    content, out = BLANK.replace("5.00", maximum), tmp_path / "new.csv"
    options = "--only", "hw01", "--column", "Week 1", "--automatic-only", "--out", out
    _, file = export(content, "--for", "canvas", *options)
    assert grades(out, 55)[:2] == expected
    assert file.read_text("utf-8") == content


def test_what_someone_typed_is_kept_and_listed_unless_overwritten(export):
    typed = CANVAS.format("3.00", "0", "EX", "2")
    printed, file = export(typed, *WEEK_2)
    assert grades(file) == [3, 0, "EX", 2]
    assert "replaces it) 0001 Lee, Ann (3.00, ours 4) 0002 张三 (0, ours 4) 0003" in printed
    printed, file = export(typed, *WEEK_2, "--overwrite")
    assert grades(file) == [4, 4, 0, 2]
    assert "0002 张三 (0 -> 4)" in printed


def test_our_own_cells_are_updated_but_not_once_someone_has_typed_one_back(export, graded):
    export(BLANK, *WEEK_2)
    graded.run("decide", "adjust", "0001", "hw02", "--by", "-1", "--reason", "copied")
    graded.run("decide", "excuse", "0002", "hw02")
    downloaded = CANVAS.format("4.00", "4.00", "0.00", "")
    for _ in range(2):  # as when the first result was never uploaded
        assert grades(export(downloaded, *WEEK_2)[1]) == [3, "EX", 0, None]
    assert grades(export(CANVAS.format("4.00", "EX", "0.00", ""), *WEEK_2)[1])[0] == 4


def test_a_cell_with_an_open_question_is_left_alone(export, graded):
    export(BLANK, *WEEK_2)
    graded.batch({"0003-李四/hw02.py": HW02}, only=["hw02"])  # held, since hw02 is closed
    printed, file = export(BLANK, *WEEK_2, "--overwrite")
    assert grades(file) == [4, 4, None, None]
    assert "open question (see `grader status`) 0003" in printed
    graded.run("decide", "count", "0003", "hw02", "2")
    assert grades(export(BLANK, *WEEK_2)[1]) == [4, 4, 4, None]


def test_an_excused_assignment_is_left_out_of_a_sum(export, graded):
    graded.run("decide", "excuse", "0002", "hw01")
    assert grades(export(BLANK, "--for", "canvas", "--column", "Week 1")[1], 55)[1] == 5


def test_the_final_percentage_counts_missing_work_as_zero(export, graded):
    table, options = (
        "学号,总评(满分50)\n0001,\n0002,\n0003,\n0004,\n",
        ("--column", "总评", "--final"),
    )
    assert "needs `final`" in export(table, "--for", "table", *options, code=2)[0]
    (graded.root / "policy.yaml").write_text("final: {weights: {hw02: 3}}")
    graded.mark("0001,hw01,1")
    _, file = export(table, "--for", "table", *options)
    # (4/5 + 3 * 4/4) / 4 is 95%. The second student's written part is not marked yet.
    assert [row["总评(满分50)"] for row in read_csv(file)] == ["47.5", "", "0", "0"]
    policy = "due: {hw02: 2020-01-01, hw04: 2020-01-01}\nfinal: {weights: {hw04: 1}}"
    (graded.root / "policy.yaml").write_text(policy)
    assert "counted as 0: hw04." in export(table, "--for", "table", *options)[0]


def test_a_row_whose_id_and_name_are_two_students_is_not_guessed(export):
    printed, file = export(
        BLANK.replace("102,0002", "102,0003").replace("103,0003", "103,"), *WEEK_2
    )
    assert grades(file) == [4, None, None, None]
    assert "not matched one to one" in printed
    assert "matched to no row of the file 0002 张三" in printed


@pytest.mark.parametrize("titles", [ENGLISH, CHINESE], ids=["en", "zh"])
def test_moodle_takes_the_worksheet_twice_scaled_and_with_comments(graded, titles):
    moodle = Moodle(participants(), 100, titles)
    graded.mark('0001,hw01,1.75,"w < 0 & b\nis wrong"\n0002,hw01,0,=1+1')
    upload(graded, moodle)
    assert moodle.grades() == [95, 40, None]
    comments = [it.comment for it in moodle.participants.values()]
    assert comments == ["w &lt; 0 &amp; b<br>is wrong", "<p>=1+1</p>", ""]

    moodle.participants[8].comment = "See me"
    graded.mark("0001,hw01,2,Now right\n0002,hw01,1,Better")
    assert "Comment kept: someone else wrote it" in upload(graded, moodle)
    assert moodle.grades() == [100, 60, None]
    assert [it.comment for it in moodle.participants.values()] == ["Now right", "See me", ""]


def test_moodle_is_given_nothing_that_it_would_discard(graded):
    moodle = Moodle(participants(), 10)
    moodle.participants[7].comment = "Well done"
    moodle.participants[9].is_locked = True
    graded.run("decide", "adjust", "0001", "hw02", "--by", "1", "--reason", "bonus")
    graded.run("decide", "excuse", "0002", "hw02")
    printed = upload(graded, moodle, only="hw02")
    assert (moodle.grades(), moodle.participants[7].comment) == ([10, None, None], "Well done")
    for remark in ("higher grade 0001 Ann Lee (12.5)", "gradebook) 0002", "formula 0003"):
        assert remark in printed


def test_a_groups_work_never_goes_to_the_participant_with_the_groups_number(tmp_path, small_course):
    folder = Class(tmp_path / "class")
    work = {f"{name}_assignsubmission_file/a.py": HW02 for name in ("Group A_7", "张三_8")}
    folder.batch(work, only=["hw02"], course=small_course.root)
    moodle = Moodle(participants(), 4)
    upload(folder, moodle, only="hw02")
    assert moodle.grades() == [None, 4, None]


def test_a_groups_number_stays_its_participants_after_a_late_worksheet(tmp_path, small_course):
    folder, work = Class(tmp_path / "class"), {"Group A_8_assignsubmission_file/a.py": HW02}
    work["Group B_9_assignsubmission_file/a.py"] = "def quadruple(x):\n    return 0\n"
    sheet = "Identifier,Full name,ID number,Group,Grade,Maximum grade\n"
    sheet += "Participant 7,张三,0002,Group A,,4\nParticipant 8,李四,0003,Group B,,4\n"
    folder.batch(work, only=["hw02"], course=small_course.root)
    folder.batch(work, sheet, only=["hw02"])
    folder.run("export", file := folder.write("lms.csv", sheet), "--for", "moodle")
    assert [row["Grade"] for row in read_csv(file)] == ["4", "0"]


def test_a_canvas_groups_work_reaches_its_members_once_a_table_names_them(tmp_path, small_course):
    folder, work = Class(tmp_path / "class"), {"team1_101_9001_hw02.py": HW02}
    folder.batch(work, BLANK, only=["hw02"], course=small_course.root)
    printed = folder.run("export", file := folder.write("lms.csv", BLANK), *WEEK_2)
    assert grades(file) == [None] * 4
    assert "nothing handed in" not in printed
    groups = "name,canvas_user_id,user_id,group_name\n"
    groups += '"Lee, Ann",101,0001,Team 1\n张三,102,0002,Team 1\n李四,103,0003,Team 2\n'
    folder.batch(work, groups, only=["hw02"])
    folder.run("export", file, *WEEK_2)
    assert grades(file) == [4, 4, None, None]


def test_an_anonymous_moodle_assignment_is_graded_and_returned(tmp_path, small_course):
    folder = Class(tmp_path / "class")
    sheet = "Identifier,Grade,Maximum grade\nParticipant 7,,8\nParticipant 8,,8\n"
    work = {"Participant_8_assignsubmission_file/hw02.py": HW02}
    folder.batch(work, sheet, only=["hw02"], course=small_course.root)
    folder.run("export", file := folder.write("lms.csv", sheet), "--for", "moodle")
    assert [row["Grade"] for row in read_csv(file)] == ["", "8"]


def test_a_chinese_worksheet_saved_again_by_excel(export):
    sheet = "标识符;全名;学号;成绩;最高分;上次修改（评分）;评语\n参与人7;张三;0002;;3,00;-;- 好\n"
    _, file = export(sheet.encode("gbk"), "--for", "moodle", "--only", "hw01", "--automatic-only")
    ((_, _, _, grade, maximum, _, comment),) = (row.values() for row in read_csv(file))
    assert (grade, maximum, comment) == ("2", "3,00", "- 好")


def test_moodle_places_every_feedback_page():
    pages = [
        ("de_la_3_cruz", "moodle-7", b"a"),
        ("../张/三", "moodle-8", b"b"),
        ("", "moodle-9", b"c"),
    ]
    assert moodle_feedback_import(feedback_zip(pages), {3, 7, 8, 9}) == {
        (7, "feedback.html"): b"a",
        (8, "feedback.html"): b"b",
        (9, "feedback.html"): b"c",
    }


@pytest.mark.parametrize(
    ("before", "options", "after"),
    [
        (
            "成绩单\r\n\r\n学号;姓名;hw02 (满分10);期中\r\n0002;张三;;1,5\r\n共1人\r\n",
            [],
            "成绩单\r\n\r\n学号;姓名;hw02 (满分10);期中\r\n0002;张三;10;1,5\r\n共1人;;\r\n",
        ),
        ("学号,成绩\n0001,\n0002,缓考\n", [], "学号,成绩\n0001,4\n0002,缓考\n"),
        ("学号\n0001\n0004\n", ["--column", "平时"], "学号,平时\n0001,4\n0004,\n"),
        (
            "学号,成绩,\n,平时,期末\n0001,,\n",
            ["--column", "期末"],
            "学号,成绩,\n,平时,期末\n0001,,4\n",
        ),
        (
            "Username\tW2 [Total Pts: 100 Score] |9\n0001\t\n",
            ["--column", "W2"],
            "Username\tW2 [Total Pts: 100 Score] |9\n0001\t100\n",
        ),
    ],
    ids=["registrar", "typed", "new", "two-rows", "blackboard"],
)
@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig", "utf-16"])
def test_any_csv_keeps_its_form(export, before, options, after, encoding):
    _, file = export(before.encode(encoding), "--for", "table", "--only", "hw02", *options)
    assert file.read_bytes() == after.encode(encoding)


def test_a_workbook_keeps_its_values_formulas_and_formatting(graded, tmp_path):
    header = ["学号", "姓名", "平时", "总评"]
    sheets = {
        "1班": [["成绩单"], header, ["0001", "Ann Lee", None, "=C3*2"], ["0002", "张三", "=1+1"]],
        "2班": [header, ["0003", "李四"], ["0004", "王五"]],
    }
    book = workbook(path := tmp_path / "registrar.xlsx", sheets)
    book["1班"]["C3"].font, book["1班"]["C3"].number_format = Font(bold=True), "0.0"
    book["1班"].merge_cells("A1:D1")
    book.save(path)
    stored = b"<f>1+1</f><v>2</v>"
    with_part(
        path, "xl/worksheets/sheet1.xml", lambda it: re.sub(rb"<f>1\+1.*?(?=</c>)", stored, it)
    )
    with_part(path, "customXml/item1.xml", lambda _: b"<registrar/>")
    graded.run("decide", "excuse", "0004", "hw02")

    graded.run(
        "export", path, "--for", "table", "--only", "hw02", "--column", "平时", "--overwrite"
    )
    first, second = openpyxl.load_workbook(path)
    assert [[cell.value for cell in row] for row in first["C3:D4"]] == [
        [4, "=C3*2"],
        ["=1+1", None],
    ]
    assert (first["C3"].font.bold, first["C3"].number_format) == (True, "0.0")
    assert [str(cells) for cells in first.merged_cells.ranges] == ["A1:D1"]
    assert [second["C2"].value, second["C3"].value] == [0, "EX"]
    assert openpyxl.load_workbook(path, data_only=True)["1班"]["C4"].value == 2
    with zipfile.ZipFile(path) as archive:
        assert archive.read("customXml/item1.xml") == b"<registrar/>"
        assert archive.read("xl/workbook.xml").count(b'fullCalcOnLoad="1"') == 1

    printed = graded.run("export", path, "--for", "table", "--only", "hw02", "--column", "<新>")
    assert "Open the workbook and save it once" in printed
    assert [cell.value for cell in openpyxl.load_workbook(path)["2班"]["E"]] == ["<新>", 0, "EX"]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (BLANK, ["--for", "canvas"], "'Week 1 (55)', 'Week 2 (56)'"),
        (BLANK, ["--for", "canvas", "--column", "Current Score"], "which column"),
        (BLANK, ["--for", "canvas", "--column", "Week 1", "--only", "hw04"], "no results for hw04"),
        (BLANK.replace("4.00", "#REF!"), WEEK_2, "as the column's maximum"),
        (BLANK, [*WEEK_2, "--out", "new.xlsx"], "ends in .csv"),
        (BLANK, ["--for", "moodle"], "not a Moodle worksheet"),
        ("Identifier,Grade,Scale\nParticipant 7,,Pass\n", ["--for", "moodle"], "on a scale"),
        ("id,a,b\n0001,,\n", ["--for", "table"], "fill in: 'a', 'b'."),
        ("id,a\n0001,\n", ["--for", "table", "--column", "id"], "which column"),
        ("<table><tr><td>id<tr><td>0001", ["--for", "table", "--column", "a"], "Save it as XLSX"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause_and_changes_nothing(export, content, options, cause):
    printed, file = export(content, *options, code=2)
    assert cause in printed
    assert file.read_text("utf-8") == content
    assert "Closed: hw02" in export(BLANK, *WEEK_2)[0]


def test_our_own_comment_goes_with_its_reason_and_anothers_stays(graded):
    moodle = Moodle(participants(), 4)
    moodle.participants[8].comment = "See me"
    graded.run("decide", "adjust", "0001", "hw02", "--by", "-1", "--reason", "late")
    upload(graded, moodle, only="hw02")
    assert "late" in moodle.participants[7].comment
    graded.run("decide", "undo", "1")
    upload(graded, moodle, "--overwrite", only="hw02")
    assert [it.comment for it in moodle.participants.values()] == ["", "See me", ""]


def test_a_worksheet_that_the_class_has_not_seen_or_that_is_another_weeks(tmp_path, small_course):
    folder, row = Class(tmp_path / "class"), "Participant {},Li,0001,{},,4,2026-10-20 08:00\n"
    header = (
        "Identifier,Full name,ID number,Status,Grade,Maximum grade,Last modified (submission)\n"
    )
    first, second = header + row.format(7, ""), header + row.format(9, "1 day late")
    work = {"Li_7_assignsubmission_file/a.py": HW01}
    folder.batch(work, "id,name\n0001,Li\n", only=["hw01"], course=small_course.root)
    (folder.root / "policy.yaml").write_text("due: {hw02: 2026-10-19}\nlate: {percent_per_day: 50}")
    folder.batch(work := {"Li_9_assignsubmission_file/a.py": HW02}, only=["hw02"])

    def export(sheet):
        file = folder.write("worksheet.csv", sheet)
        printed = folder.run("export", file, "--for", "moodle", "--only", "hw02")
        return read_csv(file)[0]["Grade"], printed

    grade, printed = export(second)
    assert (grade, "says that it is late" in printed) == ("", True)
    folder.batch(work, second, only=["hw02"])
    grade, printed = export(second)
    assert (grade, "participants handed in" in printed) == ("2", False)
    assert "participants handed in hw01" in export(first)[1]

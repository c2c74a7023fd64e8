"""`grader export`, through the command."""

import pytest

from tests.classroom.small_course import DOUBLE, HW01, HW02, HW03, grader, read_csv, write_tree

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (55),Week 2 (56),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,3.00,4.00,(read only)
"Li, Wei",101,0017,a,A,,,50
"Li, Wei",102,0018,b,A,,,
"Wu, Na",103,0019,c,A,2.00,,
"Xu, Bo",104,0020,d,A,,EX,
"He, Yi",105,0021,e,A,,,
"""


@pytest.fixture(scope="module")
def graded(tmp_path_factory, small_course):
    """Graded without a roster: some came from Canvas, some from Moodle and some by number."""
    root = tmp_path_factory.mktemp("export")
    work = {
        "liwei_101_1_all.py": HW01 + HW02 + HW03,
        "0018-Li Wei/hw02.py": HW02,
        "0020-Xu Bo/hw02.py": HW02,
        "0021-He Yi/hw02.py": "def quadruple(x):\n    return 0\n",
        "张三_7_assignsubmission_file_/hw01.py": DOUBLE,
    }
    source = write_tree(root / "class", work)
    options = "--course", small_course.root, "--only", "hw01,hw02,hw03", "--lang", "en"
    grader("batch", source, "--out", root / "out", *options)
    return root / "out"


@pytest.fixture
def export(graded, tmp_path):
    def run(content, *options, code=0):
        file = write_tree(tmp_path, {"lms.csv": content}) / "lms.csv"
        return grader("export", graded, file, *options, code=code), file

    return run


def column(file, title):
    return [row[title] for row in read_csv(file)[2:]]


def test_canvas_gets_one_column_and_everything_else_as_it_came(export):
    printed, file = export(CANVAS, "--for", "canvas", "--only", "hw02", "--column", "week 2")
    expected = (
        CANVAS.replace("a,A,,", "a,A,,4").replace("b,A,,", "b,A,,4").replace("e,A,,", "e,A,,0")
    )
    assert file.read_text(encoding="utf-8-sig") == expected
    words = " ".join(printed.split())
    assert "matched to no student in the class folder 0019 Wu, Na" in words
    assert "excused in Canvas 0020" in words
    assert "not scaled" not in words


def test_pending_written_points_leave_a_blank_and_optional_work_is_left_out(export):
    printed, file = export(CANVAS, "--for", "canvas", "--column", "Week 1 (55)")
    assert column(file, "Week 1 (55)") == ["", "4", "2.00", "4", "0"]
    words = " ".join(printed.split())
    assert "(hw01 + hw02, out of 9)" in words
    assert "The LMS has this column out of 3" in words
    assert "--automatic-only) 0017 Li, Wei" in words
    assert "the file came with 0019" in words
    assert "matched to no row of the file moodle-7 张三" in words


def test_automatic_only_into_another_file(export, tmp_path):
    options = "--column", "Week 1", "--automatic-only", "--out", tmp_path / "new.csv"
    _, file = export(CANVAS, "--for", "canvas", *options)
    assert column(tmp_path / "new.csv", "Week 1 (55)") == ["7", "4", "2.00", "4", "0"]
    assert file.read_text() == CANVAS


def test_a_chinese_moodle_worksheet_saved_again_by_excel(export):
    sheet = (
        "标识符;全名;成绩;最高分;上次修改（评分）;评语\n"
        "参与人7;张三;;3,00;-;- 好\n"
        "参与人8;张三;;3,00;-;\n"
    )
    _, file = export(sheet.encode("gbk"), "--for", "moodle", "--only", "hw01", "--automatic-only")
    assert [list(row.values()) for row in read_csv(file)] == [
        ["参与人7", "张三", "2", "3,00", "-", "- 好"],
        ["参与人8", "张三", "", "3,00", "-", ""],
    ]


def test_a_row_that_fits_two_students_is_not_guessed(export):
    both = CANVAS.replace("101,0017", "101,0018").replace("102,0018", "102,0017")
    printed, file = export(both, "--for", "canvas", "--only", "hw02", "--column", "Week 2")
    assert column(file, "Week 2 (56)")[:2] == ["", ""]
    assert "not matched one to one" in printed


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--for", "canvas"], "'Week 1 (55)', 'Week 2 (56)'"),
        (["--for", "canvas", "--column", "Current Score"], "which column"),
        (["--for", "canvas", "--column", "Week 1", "--only", "hw04"], "no results for hw04"),
        (["--for", "moodle"], "not a Moodle worksheet"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(export, options, cause):
    printed, file = export(CANVAS, *options, code=2)
    assert cause in printed
    assert file.read_text() == CANVAS

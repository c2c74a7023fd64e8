import random
import re
import zipfile
from datetime import datetime

import openpyxl
import pytest

from grader.lms.names import same_name
from grader.lms.people import Submission
from grader.lms.rosters import read_roster
from grader.text import UserError
from tests.lms.samples import with_part, workbook

CLEAN = "id,name\n0017,张三\n110101199003074518,Li Wei\n"
PEOPLE = [(["0017"], "张三"), (["110101199003074518"], "Li Wei")]


@pytest.fixture
def people(tmp_path):
    def read(content):
        path = tmp_path / "roster.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return [(person.ids, person.name) for person in read_roster(path).people]

    return read


@pytest.fixture
def roster(tmp_path):
    def read(content):
        (tmp_path / "roster.csv").write_bytes(content.encode())
        return read_roster(tmp_path / "roster.csv")

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("id,name", "学号,姓名").replace("\n", "\r\n").encode("gbk"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "2026 春季名单,\n,\n" + CLEAN + ",\n\n",
        CLEAN + "0017,张三\n",
        CLEAN + "共2人\n",
        CLEAN + "-----\n学院：数学,日期：\n",
        CLEAN + ",共 2 人\n任课教师：,王五\n2026-10-01\n",
        CLEAN + "Total,2\n2 students,\n",
        CLEAN.replace("name\n", "name\n1班\n"),
        CLEAN.replace("110101199003074518", '"110,101,199,003,074,518"'),
        CLEAN.replace("id,name", "学号 (Student ID),姓名/Name"),
        CLEAN + ",\n" * 100_000,
        "<html><table><tr><td colspan=3>名单<tr><th>班<th>学号<th>姓名<tr><td rowspan=2>1<td>0017"
        "<td><b>张三</b></td></tr><tr><td>110101199003074518&nbsp;<td>Li\n Wei</table>",
        '序号,姓 名, Student_ID \n1,张三,="0017"\n2,Li  Wei,\'110101199003074518\n',
        "First name,Last name,ID number\n张三,,００１７\nLi,Wei,110101199003074518\n",
    ],
    ids=lambda content: ascii(content[:40]),
)
def test_a_roster_as_people_save_it(people, content):
    assert people(content) == PEOPLE


def test_a_workbook_with_a_title_and_padded_numbers(people, tmp_path):
    path = tmp_path / "roster.xlsx"
    rows = [["名单"], [], ["学号", "姓名"], [17, "张三"], ["110101199003074518", "Li Wei"]]
    book = workbook(path, {"名单": rows})
    book.worksheets[0]["A4"].number_format = "0000"
    book.save(path)
    assert people(path.read_bytes()) == PEOPLE


def test_a_sheet_for_each_section_in_a_workbook_with_an_empty_fill(tmp_path):
    header = ["学号", "姓名"]
    sheets = {"说明": [["请核对"]], "1班": [header, [1, "张三"]], "2班": [header, [2, "李四"]]}
    workbook(path := tmp_path / "roster.xlsx", sheets)
    with_part(path, "xl/styles.xml", lambda xml: re.sub(rb"<fill>.*?</fill>", b"<fill/>", xml))
    people = read_roster(path).people
    assert [(it.id, it.name, it.section) for it in people] == [
        ("1", "张三", "1班"),
        ("2", "李四", "2班"),
    ]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "gbk"])
def test_a_few_names_that_are_not_ascii_keep_their_letters(people, encoding):
    western, chinese = ["Müller", "Zoë", "João", "Åsa", "Núñez"], ["张三", "谢强", "王璐", "欧阳娜"]
    pool = {"cp1252": western, "gbk": chinese, "utf-8": western + chinese}[encoding]
    rng = random.Random(2)
    for _ in range(40):
        names = ["Ann Lee"] * rng.choice([0, 60]) + rng.sample(pool, rng.randint(1, 3))
        text = "id,name\n" + "".join(f"{n},{name}\n" for n, name in enumerate(names))
        assert [name for _, name in people(text.encode(encoding))] == names


def test_canvas_marks_its_test_student_and_names_groups_in_a_table_of_their_own(roster):
    gradebook = 'Student,ID,SIS User ID\n"Student, Test",102,\n"Li, Wei",101,0017\n'
    assert [it.is_test for it in roster(gradebook).people] == [True, False]
    (person,) = roster(
        "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"
        '"Li, Wei",101,0017,wli,A,Team 2,55,\n'
    ).people
    assert (person.ids, person.section, person.group) == (
        ["0017", "wli", "canvas-101"],
        "A",
        "Team 2",
    )


NIGHT = datetime(2026, 10, 18, 23, 59)
LATE = Submission(NIGHT, late=True)


@pytest.mark.parametrize(
    ("status", "time", "submission"),
    [
        ("No submission - Assignment is overdue by: 2 days", "-", Submission()),
        ("没有作业 - 作业过期：2 天", "-", Submission()),
        ("Draft (not submitted)", "Sunday, 18 October 2026, 11:59 PM", Submission(NIGHT, True)),
        ("草稿（未提交）", "2026年10月18日 星期日 23:59", Submission(NIGHT, True)),
        (
            "Submitted for grading - 2 days 3 hours late - Graded",
            "October 18, 2026, 11:59 pm",
            LATE,
        ),
        ("已提交请评分 - 迟2 天 3 小时", "2026/10/18 23:59", LATE),
        ("已繳交，等待評分中 - 過期2 日 3 小時", "2026年 10月 18日(日) 下午 11:59", LATE),
        (
            "Submitted for grading - Extension granted until: Sunday, 18 October 2026, 11:59 PM",
            "Friday, 2 October 2026, 12:05 AM",
            Submission(datetime(2026, 10, 2, 0, 5), extension=NIGHT),
        ),
        ("已提交请评分 - 延期到：2026年10月18日 星期日 23:59", "-", Submission(extension=NIGHT)),
        ("Submitted for grading", "01/02/26 10:00", Submission()),
    ],
)
def test_what_a_worksheet_says_of_a_submission(roster, status, time, submission):
    header = "Identifier,Status,Group,Last modified (submission),Online text"
    (person,) = roster(f'{header}\nParticipant 7,"{status}",A,"{time}",{"x" * 140_000}\n').people
    assert (person.ids, person.group, person.submission) == (["moodle-7"], "A", submission)


@pytest.mark.parametrize(
    ("label", "name", "is_same"),
    [
        ("liwei", "Li, Wei", True),
        ("liwei", "Wei Li", True),
        ("三 张", "张三", True),
        ("Group 1", "Group_1", True),
        ("Group 12", "Group 21", False),
        ("liwei", "Li Weiwei", False),
        ("Group A", "", False),
    ],
)
def test_a_name_as_an_lms_writes_it(label, name, is_same):
    assert same_name(label, name) == is_same


def test_a_canvas_gradebook(people):
    assert people(
        "Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (55)\n"
        ",,,,,Manual Posting\n"
        "    Points Possible,,,,,10.00\n"
        '"Li, Wei",101,0017,wli,A,\n'
        '"Student, Test",102,,,A,\n'
    ) == [(["0017", "wli", "canvas-101"], "Li, Wei"), (["canvas-102"], "Student, Test")]


@pytest.mark.parametrize(
    ("content", "ids"),
    [
        ("Identifier,Full name,Email address,Grade\nParticipant 7,张三,Z@x.cn,\n", ["z@x.cn"]),
        ("标识符,全名,学号,电子邮件地址,成绩\n参与人7,张三,0017,z@x.cn,\n", ["0017", "z@x.cn"]),
        ("识别码,姓名,学号,成绩\n参与者7,张三,0017,\n", ["0017"]),
    ],
)
def test_a_moodle_worksheet(people, content, ids):
    assert people(content) == [([*ids, "moodle-7"], "张三")]


def test_a_blackboard_grade_centre(people):
    content = "Last Name\tFirst Name\tUsername\tStudent ID\nLi\tWei\twli\t0017\n".encode("utf-16")
    assert people(content) == [(["0017", "wli"], "Wei Li")]
    assert people("姓氏,名字,用户名,学生 ID\n张,三,zs,0017\n") == [(["0017", "zs"], "张三")]


def test_rows_that_only_look_like_footers_and_ids_that_lost_no_digit(people):
    content = "section,name,id\nSection: 2,Al,al\n,Sum Yi,12E3\n,Bo,2.0260001E+07\n"
    assert people(content) == [(["al"], "Al"), (["12E3"], "Sum Yi"), (["20260001"], "Bo")]


def test_a_shared_address_or_login_links_nobody(people):
    assert people("id,name,email,login\n1,A,office@x.cn,2\n2,B,office@x.cn,-\n") == [
        (["1"], "A"),
        (["2"], "B"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name\n张三\n", "no column of student ids"),
        ("", "no column of student ids"),
        ("id,name\n", "no students"),
        ("id,name\n1,A\n1,B\n", "rows 2 and 3 share the id 1"),
        ("id,name\n1,A\n,B\n", "row 3: 'B' has no id"),
        ("id,name\n1.10101E+17,A\n", "row 2: a spreadsheet has rounded"),
        ('id,name\n1,"A\n2,B\n', "row 2: a quotation mark"),
        ("id,name,id,name\n1,A,2,B\n", "several columns headed 'id'"),
    ],
)
def test_a_bad_roster_is_refused_with_the_cause(people, content, cause):
    with pytest.raises(UserError, match=cause):
        people(content)


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ([[["id"], [110101199003074518]]], "row 2: a spreadsheet has rounded"),
        ([[["id", "name"], [1, "A"]], [["id", "name"], [1, "B"]]], "gives the id 1 to A"),
    ],
)
def test_an_ambiguous_workbook_is_refused(tmp_path, sheets, cause):
    workbook(tmp_path / "roster.xlsx", dict(zip("AB", sheets, strict=False)))
    with pytest.raises(UserError, match=cause):
        read_roster(tmp_path / "roster.xlsx")


@pytest.mark.parametrize(
    "content", [b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", b"PK\x03\x04 cut short"]
)
def test_a_damaged_workbook_is_refused(people, content):
    with pytest.raises(UserError, match=r"damaged.* Save it again as XLSX"):
        people(content)


def test_a_file_or_workbook_beyond_the_limits_is_refused(tmp_path):
    (tmp_path / "long.csv").write_bytes(b"id\n" + b"1\n" * 11 * 2**20)
    (tmp_path / "blank.csv").write_bytes(b"id\n1" + b"\n" * 19 * 2**20)
    (tmp_path / "cells.csv").write_bytes(b"id\n1" + b"," * 3_000_000)
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "id", "a stray cell"
    book.save(tmp_path / "wide.xlsx")
    with zipfile.ZipFile(tmp_path / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(51 * 2**20))
    for name in ("long.csv", "blank.csv", "cells.csv", "wide.xlsx", "bomb.xlsx"):
        with pytest.raises(UserError, match="too large"):
            read_roster(tmp_path / name)

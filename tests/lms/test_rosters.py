import zipfile

import openpyxl
import pytest

from grader.lms.rosters import read_roster
from grader.text import UserError

CLEAN = "id,name\n0017,张三\n110101199003074518,Li Wei\n"
PEOPLE = [(["0017"], "张三"), (["110101199003074518"], "Li Wei")]


@pytest.fixture
def people(tmp_path):
    def read(content):
        path = tmp_path / "roster.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return [(person.ids, person.name) for person in read_roster(path).people]

    return read


def workbook(path, *sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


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
        '序号,姓 名, Student_ID \n1,张三,="0017"\n2,Li  Wei,\'110101199003074518\n',
        "First name,Last name,ID number\n张三,,００１７\nLi,Wei,110101199003074518\n",
    ],
)
def test_a_roster_as_people_save_it(people, content):
    assert people(content) == PEOPLE


def test_a_workbook_with_a_title_and_padded_numbers(people, tmp_path):
    path = tmp_path / "roster.xlsx"
    rows = [["名单"], [], ["学号", "姓名"], [17, "张三"], ["110101199003074518", "Li Wei"]]
    book = workbook(path, rows)
    book.worksheets[1]["A4"].number_format = "0000"
    book.save(path)
    assert people(path.read_bytes()) == PEOPLE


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
    ],
)
def test_a_moodle_worksheet(people, content, ids):
    assert people(content) == [([*ids, "moodle-7"], "张三")]


def test_a_blackboard_grade_centre(people):
    content = "Last Name\tFirst Name\tUsername\tStudent ID\nLi\tWei\twli\t0017\n".encode("utf-16")
    assert people(content) == [(["0017", "wli"], "Wei Li")]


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
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\xff", "Save it again as XLSX"),
        (b"PK\x03\x04 cut short", "not a workbook"),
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
    workbook(tmp_path / "roster.xlsx", *sheets)
    with pytest.raises(UserError, match=cause):
        read_roster(tmp_path / "roster.xlsx")


def test_a_table_beyond_the_limits_is_refused(tmp_path):
    (tmp_path / "long.csv").write_bytes(b"id\n" + b"1\n" * 11 * 2**20)
    workbook = openpyxl.Workbook()
    workbook.active["A1"], workbook.active["XFD1048576"] = "id", "a stray cell"
    workbook.save(tmp_path / "wide.xlsx")
    with zipfile.ZipFile(tmp_path / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(51 * 2**20))
    for name in ("long.csv", "wide.xlsx", "bomb.xlsx"):
        with pytest.raises(UserError, match="too large"):
            read_roster(tmp_path / name)

"""Whose a hand-in is."""

import pytest

from grader.course.load import load_course
from grader.gradebook.facts import HandIn, Student
from grader.ledger.owners import Directory
from grader.submission.label import LABEL_FILE, encode_label
from grader.text import UserError
from tests.ledger.classes import ROSTER, A, B, C
from tests.ledger.small_course import DOUBLE, HW01, HW02, WRONG_DOUBLE
from tests.support import zipped

PEOPLE = [
    Student(A, "张三", on_roster=True),
    Student(B, "李四", aliases=["canvas-102", "moodle-7"], on_roster=True),
    Student(C, "张三丰", on_roster=True),
    Student("20260004", "王伟", on_roster=True),
    Student("20260005", "王伟", on_roster=True),
    Student("PB20260006", "Müller, Zoë", aliases=["zoe", "z@x.cn"], on_roster=True),
    Student("4", "赵六", on_roster=True),
    Student("20260008", "孙八", group="Group 1", on_roster=True),
    Student("20260009", "周九", group="Group 1", on_roster=True),
]
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section\n"
    "    Points Possible,,,,\n"
    '"Li, Wei",101,102,wli1,A\n'
    '"Li, Wei",102,101,wli2,A\n'
)


@pytest.fixture(scope="module")
def whose(arithmetic):
    directory = Directory(PEOPLE, load_course(arithmetic), has_roster=True)
    return lambda label, **said: directory.owner_of(HandIn(1, label, "", label=label, **said))


@pytest.mark.parametrize(
    ("label", "id"),
    [
        ("20260001-张三", A),
        ("20261018-20260001-张三", A),
        ("CS30021_20260001", A),
        ("08300210_20260001", A),
        ("hw04_20260001张三(1)", A),
        ("ML20260001hw4", A),
        ("２０２６０００１", A),
        ("张三", A),
        ("张三第4次作业", A),
        ("张三-hw4", A),
        ("张三丰的作业", C),
        ("20260003张三丰", C),
        ("20260005王伟", "20260005"),
        ("pb20260006", "PB20260006"),
        ("Zoë Müller hw4", "PB20260006"),
        ("z@x.cn", "PB20260006"),
        ("4-赵六", "4"),
        ("4", "4"),
        ("canvas-102", B),
    ],
)
def test_a_clear_name(whose, label, id):
    owner = whose(label)
    assert (owner.students, owner.doubt) == ([id], None)


@pytest.mark.parametrize(
    ("label", "suspects"),
    [
        ("20260001-李四-作业", [A, B]),
        ("20260001张三20260002李四", [A, B]),
        ("20260001_20260002", [A, B]),
        ("20260001-张三_20260077-周强", [A, "20260077"]),
        ("PB20260006+PB20260077", ["PB20260006", "PB20260077"]),
        ("张三、李四", [A, B]),
        ("20260001-张三丰", [A, C]),
        ("王伟", ["20260004", "20260005"]),
        ("20269999-张三", [A]),
        ("120260001-张三", [A]),
        ("新建文件夹", []),
        ("hw4", []),
        ("homework (4)", []),
    ],
)
def test_an_unclear_name_counts_for_no_one(whose, label, suspects):
    owner = whose(label)
    assert (owner.students, owner.suspects, bool(owner.doubt)) == ([], suspects, True)


def test_someone_who_is_simply_not_on_the_roster_gets_a_row(whose):
    owner = whose("20269999-吴十")
    assert (owner.newcomer, owner.doubt) == (Student("20269999", "吴十"), None)


def test_what_pack_wrote_outlives_a_new_name_but_not_a_second_student(whose):
    packed = {"packed_id": A, "packed_name": "张三"}
    assert whose("微信文件_20261018093000", **packed).students == [A]
    assert whose("20260002-李四", **packed).suspects == [A, B]
    assert whose("file", packed_id=A, packed_name="李四").suspects == [A, B]


def test_an_lms_id_needs_its_owners_name_since_a_group_may_have_the_same_id(whose):
    assert whose("李四", lms="moodle", lms_id="moodle-7").students == [B]
    assert whose("anon", lms="canvas", lms_id="canvas-102", is_anonymous=True).students == [B]
    assert whose("Group 1", lms="moodle", lms_id="moodle-7").students == ["20260008", "20260009"]
    unknown = whose("Group 12", lms="moodle", lms_id="moodle-7")
    assert (unknown.students, bool(unknown.doubt)) == ([], True)


def test_an_unlinked_lms_id_goes_by_the_one_roster_name(whose):
    assert whose("张三", lms="moodle", lms_id="moodle-99").students == [A]
    assert whose("王伟", lms="moodle", lms_id="moodle-99").students == []
    assert whose("李四", lms="canvas", lms_id="canvas-999").students == ["canvas-999"]


def test_a_wrong_number_harms_no_one_and_stays_in_sight(term):
    own = {f"{A}-张三/hw01.py": HW01}
    term.batch(own, roster=ROSTER)
    assert term.batch({f"{A}-李四-作业.zip": zipped({"hw01.py": DOUBLE})}) == []
    term.batch(own)
    (question,) = term.questions
    assert (question.students, term.cells("hw01")) == ([A, B], {A: "3", B: "-", C: "-"})
    assert all(f"question {question.id}" in term.notes(id) for id in (A, B))

    outcome = term.decide("assign", f"{A}-李四-作业.zip", B)
    assert (term.cells("hw01"), term.asked) == ({A: "3", B: "2", C: "-"}, [])
    term.decide("undo", outcome.decision)
    assert (term.questions, term.cells("hw01")[B]) == ([question], "-")


def test_a_pairs_work_counts_for_both_once_the_ta_says_so(term):
    term.batch({f"{A}张三{B}李四/hw01.py": HW01}, "hw01", ROSTER)
    term.answer(term.questions[0], choice=2)
    term.batch({f"{B}/hw01.py": DOUBLE}, "hw01")
    assert term.cells("hw01") == {A: "3", B: "2", C: "-"}
    assert term.asked == [("owner", "hw01", A)]


def test_a_nameless_hand_in_concerns_those_with_no_attempt_until_it_is_renamed(term):
    term.batch({"作业/hw01.py": DOUBLE, f"{A}/hw01.py": HW01}, roster=ROSTER)
    assert term.asked == [("owner", "hw01", B, C)]
    term.batch({f"{B}/hw01.py": DOUBLE, f"{A}/hw01.py": HW01})
    assert (term.cells("hw01"), term.asked) == ({A: "3", B: "2", C: "-"}, [])


def test_taking_a_hand_in_away_takes_what_later_attempts_drew_from_it(term):
    term.batch({f"{A}/hw01.py": HW01, f"{A}/hw01.md": "Not mine."}, "hw01", ROSTER)
    term.batch({f"{A}/hw01.py": DOUBLE}, "hw01")
    term.decide("assign", 1, B)
    assert term.cells("hw01") == {A: "2", B: "3", C: "-"}
    assert term.files(A, "hw01") == {"hw01.py": DOUBLE}


def test_without_a_roster_a_number_under_a_classmates_name_replaces_nothing(term):
    term.batch({f"{A}-张三/hw01.py": HW01, f"{B}-李四/hw01.py": HW01, f"{C}-张三/hw01.py": HW01})
    assert term.asked == []  # namesakes
    term.batch({f"{A}-李四/hw01.py": DOUBLE, f"{C}-赵六/hw01.py": DOUBLE})
    assert term.cells("hw01") == {A: "3", B: "3", C: "3"}
    assert term.asked == [("owner", "hw01", A, B), ("owner", "hw01", C)]


def test_a_later_roster_links_what_was_unlinked_with_its_marks(term):
    term.batch({"张三/hw01.py": HW01, f"20261018-{B}/hw01.py": DOUBLE})
    term.mark("张三", "hw01", 1.5)
    term.batch({f"{C}/hw02.py": HW02}, "hw02", ROSTER)
    assert (term.cells("hw01", "hw02"), term.asked) == ({A: "4.5 -", B: "2 -", C: "- 4"}, [])
    assert sorted(path.name for path in (term.root / "students").iterdir()) == [A, B, C]


def test_week_after_week_from_canvas(term):
    first = {"liwei_101_1_hw01.py": WRONG_DOUBLE, "liwei_102_2_hw01.py": DOUBLE}
    term.batch(first, "hw01")
    assert term.cells("hw01") == {"canvas-101": "0", "canvas-102": "2"}
    assert "not linked to a student number" in term.notes("canvas-101")
    term.mark("canvas-102", "hw01", 1)
    # Each one's Canvas id is the other's student number.
    term.batch({"liwei_101_3_hw02.py": HW02}, "hw02", CANVAS)
    assert term.cells("hw01", "hw02", "notes") == {"101": "3 - -", "102": "0 4 -"}
    with pytest.raises(UserError, match="row 3: an earlier roster"):
        term.batch(first, roster=CANVAS.replace("101,102,", "101,999,"))


def test_canvas_test_student_has_no_row(term):
    roster = CANVAS + '"Student, Test",900,,0123456789abcdef0123456789abcdef01234567,A\n'
    term.batch({"studenttest_900_1_hw01.py": HW01, "liwei_101_2_hw01.py": HW01}, roster=roster)
    assert (term.cells("hw01"), term.asked) == ({"101": "-", "102": "3"}, [])


def test_moodle_ids_change_weekly_and_the_worksheet_links_them(term):
    def sheet(one, other):
        rows = f"Participant {one},Li,a@x.cn,\nParticipant {other},Li,b@x.cn,\n"
        return f"Identifier,Full name,Email address,Grade\n{rows}"

    term.batch({"Li_7_assignsubmission_file_/hw01.py": HW01}, roster=sheet(7, 8))
    second = {"Li_7_assignsubmission_file_/hw02.py": HW02}
    term.batch(second, roster=sheet(8, 7))
    term.batch({"Li_31_assignsubmission_file_/hw02.py": HW02}, "hw02")
    assert term.asked == [("owner", "hw02", "a@x.cn", "b@x.cn")]
    term.batch(second, roster=sheet(31, 32))
    assert term.cells("hw01", "hw02", "notes") == {"a@x.cn": "3 4 -", "b@x.cn": "- 4 -"}


def test_a_packed_zip_is_linked_whatever_it_is_called(term):
    packed = zipped({LABEL_FILE: encode_label(B, "李四"), "hw01.py": HW01})
    term.batch({"微信文件(1).zip": packed, f"{A}/hw01.py": DOUBLE}, roster=ROSTER)
    assert (term.cells("hw01"), term.asked) == ({A: "2", B: "3", C: "-"}, [])
    assert term.files(B, "hw01") == {"hw01.py": HW01}


def test_a_joiner_with_a_classmates_name_gets_a_row_when_the_ta_says_so(term):
    term.batch({"20269999-张三/hw01.py": HW01}, "hw01", ROSTER)
    with pytest.raises(UserError, match="No student has"):
        term.decide("assign", 1, "20269998")
    term.decide("assign", 1, "20269999")
    term.batch({"20269999-张三/hw02.py": HW02}, "hw02")
    assert (term.cells("hw01", "hw02")["20269999"], term.asked) == ("3 4", [])
    assert "not on the roster" in term.notes("20269999")


def test_namesakes_in_two_sections_are_never_merged(term):
    work = {"1班/张三/hw01.py": HW01, "1班/李四/hw01.py": HW01}
    term.batch(work | {"2班/张三/hw01.py": DOUBLE, "2班/王五/hw01.py": HW01})
    assert term.asked == [("owner", "hw01", "张三")]
    term.decide("assign", "2班/张三", "2班/张三")
    assert term.cells("hw01") == {"张三": "3", "2班/张三": "2", "李四": "3", "王五": "3"}


def test_a_download_without_its_lms_table_is_one_question(term):
    work = {f"student{'x' * n}_10{n}_{n}_hw01.py": HW01 for n in range(1, 8)}
    term.batch(work, "hw01", ROSTER)
    assert term.asked == [("owner", "hw01", A, B, C)]
    rows = (f"Student{'x' * n},10{n},2026000{n},s{n}\n" for n in range(1, 8))
    term.batch(work, "hw01", "Student,ID,SIS User ID,SIS Login ID\n" + "".join(rows))
    assert (term.cells("hw01"), term.asked) == ({f"2026000{n}": "3" for n in range(1, 8)}, [])


def test_a_stray_row_goes_with_its_hand_in_and_comes_back_on_undo(term):
    term.batch({"20269999-吴十/hw01.py": HW01}, "hw01", ROSTER)
    term.mark("20269999", "hw01", 1)
    outcome = term.decide("assign", 1, B)
    assert term.cells("hw01") == {A: "-", B: "4", C: "-"}
    term.decide("undo", outcome.decision)
    assert term.cells("hw01") == {A: "-", B: "-", C: "-", "20269999": "4"}


def test_two_archives_with_one_number_and_different_code_are_a_question(term):
    work = {f"{A}/hw01.py": HW01, f"{A}-张三/hw01.py": DOUBLE + "def square(x):\n    return x\n"}
    term.batch(work | {f"{C}_a.py": HW01, f"{C}_b.py": WRONG_DOUBLE}, "hw01", ROSTER)
    assert term.asked == [("owner", "hw01", A)]
    term.decide("assign", A, B)
    assert (term.cells("hw01"), term.asked) == ({A: "2", B: "3", C: "3"}, [])


@pytest.mark.parametrize("name", [f"{A}-张三+{B}-李四", f"{A}_{B}"])
def test_two_numbers_are_a_question_before_either_is_known(term, name):
    term.batch({f"{name}/hw01.py": HW01, f"{C}/hw01.py": DOUBLE}, "hw01")
    assert term.cells("hw01") == {C: "2"}
    term.answer(term.questions[0], choice=2)
    assert (term.cells("hw01"), term.asked) == ({A: "3", B: "3", C: "2"}, [])


@pytest.mark.parametrize("roster", [ROSTER, None])
def test_a_classmates_folder_inside_a_students_own_is_asked_about(term, roster):
    own, other = {f"{A}-张三/hw01.py": DOUBLE}, {f"{C}-张三丰/20261018/{C}/hw01.py": HW01}
    term.batch(own | other | {f"{A}-张三/{B}-李四/hw01.py": HW01}, "hw01", roster)
    assert term.asked == [("owner", "hw01", A, B) if roster else ("owner", "hw01", A)]
    term.batch(own | other | {f"{B}-李四/hw01.py": HW01}, "hw01")
    assert (term.cells("hw01"), term.asked) == ({A: "2", B: "3", C: "3"}, [])


@pytest.mark.parametrize("form", ["{}/hw01.py", "{}.py"])
@pytest.mark.parametrize("wrong", ["20269999-前方", f"{C}-张三丰"])
def test_renaming_a_hand_in_that_had_an_owner_is_asked_about(term, form, wrong):
    term.batch({f"{A}/hw01.py": HW01, form.format(wrong): DOUBLE}, "hw01", ROSTER)
    term.batch({f"{A}/hw01.py": HW01, form.format(f"{B}-李四"): DOUBLE}, "hw01")
    assert term.asked == [("owner", "hw01", wrong[:8])]
    term.answer(term.questions[0])
    assert (term.cells("hw01"), term.asked) == ({A: "3", B: "2", C: "-"}, [])


def test_a_stray_script_makes_no_row_and_is_settled_by_a_name(term):
    others = {f"2班/{A}.zip": zipped({"hw01.py": HW01}), "2班/李四.zip": zipped({"a.py": HW01})}
    term.batch(others | {"2班/hw01.py": DOUBLE}, "hw01")
    assert (term.cells("hw01"), term.asked) == ({A: "3", "李四": "3"}, [("owner", "hw01")])
    term.batch(others | {f"2班/{C}.py": DOUBLE}, "hw01")
    assert (term.cells("hw01"), term.asked) == ({A: "3", C: "2", "李四": "3"}, [])


def test_moving_work_from_a_row_for_nobody_lists_the_change(term):
    term.batch({f"{A}/hw01.py": HW01, "20269999-lisi/hw01.py": DOUBLE}, "hw01", ROSTER)
    assert [*map(str, term.decide("assign", 2, B).changes)] == [f"{B} hw01 (empty) -> 2"]


def test_a_mark_left_behind_by_its_hand_in_is_asked_about(term):
    term.batch({f"{A}/hw01.py": HW01}, "hw01", ROSTER)
    term.mark(A, "hw01", 1.5)
    term.decide("assign", 1, B)
    assert term.asked == [("changed", "hw01", A)]
    term.answer(term.questions[0])
    assert (term.cells("hw01"), term.asked) == ({A: "-", B: "3", C: "-"}, [])


@pytest.mark.parametrize(
    ("name", "inside", "owner"),
    [
        (f"{A}张三(1班)", [f"{A}张三.py", f"{B}李四.py"], A),
        ("1班作业(班长张三)", ["张三/hw01.py", "李四/hw01.py"], A),
        ("计科230101", ["张三/hw01.py", "李四/hw01.py"], "230101"),
    ],
)
def test_a_monitors_bundle_is_not_taken_for_one_students_work(term, name, inside, owner):
    bundle = zipped(dict(zip(inside, (DOUBLE, HW01), strict=True)))
    term.batch({f"{name}.zip": bundle, f"{C}/hw01.py": HW01}, "hw01", ROSTER)
    (question,) = term.questions
    assert {*question.students} == {owner, A, B}


def groups(*members):
    rows = (f"Participant {n},S{n},000{n},Team {team},\n" for n, team in enumerate(members, 1))
    return f"Identifier,Full name,ID number,Group,Grade\n{''.join(rows)}"


def test_a_table_that_comes_after_its_download_regroups_that_download_alone(term):
    def work(name, *codes):
        return {
            f"Team {team}_9{n}_assignsubmission_file/{name}": codes[n]
            for n, team in enumerate("AB")
        }

    term.batch(work("hw01.py", HW01, DOUBLE), "hw01", groups("A", "A", "B"))
    second = work("hw02.py", HW02, "def quadruple(x):\n    return 0")
    term.batch(second, "hw02")
    assert term.batch(second, "hw02", groups("A", "B", "B")) == ["0002 hw02 4 -> 0"]
    assert term.cells("hw01", "hw02") == {"0001": "3 4", "0002": "3 0", "0003": "2 0"}


def test_one_group_hand_in_with_two_scores_is_asked_about(term):
    term.batch(
        {f"{A}/hw01.py": HW01, f"{B}/hw01.py": "def double(x):\n    return 0"}, "hw01", ROSTER
    )
    hw02 = "from hw01 import double\ndef quadruple(x):\n    return 2 * double(x)"
    term.batch({f"{A}_{B}/hw02.py": hw02}, "hw02")
    term.answer(term.questions[0], choice=2)
    assert term.asked == [("missing", "hw02", B)]


@pytest.mark.parametrize(("choice", "partners"), [(0, "3"), (1, "2")])
def test_a_groups_work_sent_again_under_one_name_is_asked_about(term, choice, partners):
    term.batch({f"{A}_{B}_{C}/hw01.py": DOUBLE}, "hw01", ROSTER)
    term.answer(term.questions[0], choice=3)
    term.batch({f"{A}/hw01.py": HW01}, "hw01")
    assert term.asked == [("owner", "hw01", B, C)]
    term.answer(term.questions[0], choice)
    assert term.cells("hw01") == {A: "3", B: partners, C: partners}
    assert not term.asked


def test_members_who_each_go_on_alone_are_not_asked_about(term):
    term.batch({f"{A}_{B}/hw01.py": DOUBLE}, "hw01", ROSTER)
    term.answer(term.questions[0], choice=2)
    term.batch({f"{A}/hw02.py": HW02, f"{A}/hw01.py": HW01}, "hw02")
    assert term.asked == [("aside", "hw01", A)]
    term.batch({f"{A}/hw01.py": f"{HW01}\n", f"{B}/hw01.py": HW01}, "hw01")
    assert (term.cells("hw01")[B], term.asked) == ("3", [])


@pytest.mark.parametrize("label", ["20260080", "20260080-sunmin"])
def test_a_mistyped_number_offers_whoever_has_nothing_first(term, label):
    roster = "学号,姓名\n" + "".join(
        f"2026000{n},孙{'一二三四五六七敏'[n - 1]}\n" for n in range(1, 9)
    )
    names = [*(f"2026000{n}" for n in range(1, 8)), label]
    term.batch({f"{name}/hw01.py": HW01 for name in names}, "hw01", roster)
    term.answer(term.questions[0])
    assert (term.cells("hw01")["20260008"], term.asked) == ("3", [])

import os
import pickle
import random
import re
import subprocess
import sys
from contextlib import ExitStack
from datetime import datetime
from itertools import count

import pytest

from grader.lms.downloads import open_download
from grader.lms.names import number_and_name
from grader.text import UserError
from tests.lms.samples import packed
from tests.support import write_tree, zipped


@pytest.fixture
def read_download(tmp_path, small_course):
    with ExitStack() as stack:
        yield lambda path: stack.enter_context(open_download(path, small_course, tmp_path / "out"))


@pytest.fixture(params=["folder", "zip"])
def download(request, tmp_path, read_download):
    """Every layout must read the same from a zip and from the folder that it unpacks to."""
    numbers = count()

    def read(files):
        files = files if isinstance(files, dict) else {name: name for name in files}
        name = f"download{next(numbers)}"
        tree = {f"{name}.zip": zipped(files)} if request.param == "zip" else files
        root = write_tree(tmp_path / name, tree)
        return read_download(root / f"{name}.zip" if request.param == "zip" else root)

    return read


def layout(download):
    """For each LMS id or label, the file names of each attempt."""
    found = {}
    for hand_in in download.hand_ins:
        found.setdefault(hand_in.lms_id or hand_in.label, []).append(sorted(hand_in.read()[0]))
    return found


def names(download):
    return {hand_in.lms_id or hand_in.name: hand_in.label for hand_in in download.hand_ins}


def test_canvas_is_grouped_by_user_id_and_resubmission_marks_are_dropped(download):
    found = download(
        [
            "liwei_101_9001_hw01.py",
            "liwei_101_9002_my_helpers-2.py",
            "liwei_102_9003_hw01-0b1e6c3a-52d4-4f0e-9c1d-7a2b3c4d5e6f.py",
            "张三_LATE_103_9004_hw01-1.py",
            "o_brien_104_text.html",
        ]
    )
    assert layout(found) == {
        "canvas-101": [["hw01.py", "my_helpers.py"]],
        "canvas-102": [["hw01.py"]],
        "canvas-103": [["hw01.py"]],
        "canvas-104": [["text.html"]],
    }
    assert [item.late for item in found.hand_ins] == [False, False, True, False]


def test_canvas_attempts_are_ordered_by_attachment_number_not_by_text(download):
    found = download(["li_1_1000_hw01-1.py", "li_1_999_hw01.py", "li_LATE_1_1001_hw02.py"])
    assert [hand_in.stamp[-4:] for hand_in in found.hand_ins] == ["0999", "1000", "1001"]
    assert layout(found) == {"canvas-1": [["hw01.py"], ["hw01.py"], ["hw02.py"]]}


def test_canvas_keeps_numbers_that_are_the_students_own(download):
    files = ["hw-1.py", "hw-2.py", "fig-1.png", "fig-2.png"]
    found = download([f"li_7_{number}_{name}" for number, name in enumerate(files, 1)])
    assert layout(found) == {"canvas-7": [sorted(files)]}


def test_names_that_only_look_like_canvas_are_not_merged(download):
    found = download(["li_2026_17_a.py", "wu_2026_18_a.py", "hw_1_17_li.py", "hw_1_18_wu.py"])
    assert len(found.hand_ins) == 4


def test_moodle_folders_and_prefixed_files(download):
    found = download(
        [
            "Li Wei_17_assignsubmission_file_/hw01.py",
            "Li Wei_17_assignsubmission_onlinetext_/onlinetext.html",
            "Li Wei_18_assignsubmission_file/code/hw01.py",
            "张三_19_assignsubmission_file_hw01.py",
            "张三_19_assignsubmission_file_my_notes.md",
        ]
    )
    assert layout(found) == {
        "moodle-17": [["hw01.py", "onlinetext.html"]],
        "moodle-18": [["hw01.py"]],
        "moodle-19": [["hw01.py", "my_notes.md"]],
    }
    assert names(found) == {"moodle-17": "Li Wei", "moodle-18": "Li Wei", "moodle-19": "张三"}


def test_blackboard_attempts_and_receipts(download):
    found = download(
        {
            "HW_1_jo_smith_attempt_2026-03-02-09-00-00_b.py": "",
            "HW_1_jo_smith_attempt_2026-03-01-23-59-00_a.py": "",
            "HW_1_jo_smith_attempt_2026-03-01-23-59-00.txt": "Name: Jo Smith (jo_smith)\r\nAssi",
            "HW_1_al_smith_attempt_2026-03-01-10-00-00_hw01.py": "",
            "HW_1_0017_attempt_2026-03-01-10-00-00_hw01.py": "",
        }
    )
    assert layout(found) == {
        "0017": [["hw01.py"]],
        "al_smith": [["hw01.py"]],
        "jo_smith": [["a.py", "receipt.txt"], ["b.py"]],
    }
    assert names(found)["jo_smith"] == "Jo Smith"
    assert found.hand_ins[-1].time == datetime(2026, 3, 2, 9, 0)


def test_a_zip_of_numbered_zips(download):
    inner = zipped({"作业/hw01.py": "", "作业/hw01.md": ""})
    found = download({"20260017-张三.zip": inner, "20260018-张三.zip": inner})
    assert layout(found) == {f"{id}-张三": [["hw01.md", "hw01.py"]] for id in (20260017, 20260018)}


@pytest.mark.parametrize(
    ("name", "id", "person"),
    [
        ("alice/hw01.py", "alice", ""),
        ("alice.b.py", "alice.b", ""),
        ("alice.py.txt", "alice", ""),
        ("student_00001/hw01.py", "student_00001", ""),
        ("alice-2026.ipynb", "alice-2026", ""),
        ("canvas-1234567/hw01.py", "canvas-1234567", ""),
        ("20260017@x.cn/hw01.py", "20260017@x.cn", ""),
        ("0017-张三/hw01.py", "0017", "张三"),
        ("11010119900307451X_李四.py", "11010119900307451X", "李四"),
        ("王五20260019 hw01 (1).py", "20260019", "王五"),
        ("２０２６００２０－赵六.py", "20260020", "赵六"),
        ("202601班-20260021-钱七.py", "20260021", "班 钱七"),
        ("计科230101-2023010101-赵伟.py", "2023010101", "计科 赵伟"),
        ("23S103002_钱芳_20261017.py", "23S103002", "钱芳"),
        ("20260026孙敏第四次作业.py", "20260026", "孙敏"),
        ("20260023hw1.zip", "20260023", ""),
        ("20260024zhangsan.py", "20260024", "zhangsan"),
        ("20261017_20260025-孙八.py", "20260025", "孙八"),
        ("20260101-孙八-083002.py", "20260101", "孙八"),
        ("1234567abcdef.py", "1234567abcdef", ""),
        ("PB20260022 Li Wei.py", "PB20260022", "Li Wei"),
    ],
)
def test_the_number_in_a_plain_name(download, small_course, name, id, person):
    (label,) = set(layout(download([name, "zed/hw01.py"]))) - {"zed"}
    assert (number_and_name(label, small_course) or (label, "")) == (id, person)


def test_plain_names_are_never_joined_by_their_numbers(download):
    files = ["20260017-张三.py", "20260017-李四.py", "20260018_hw01.py", "20260018_hw02.py"]
    assert list(names(download(files))) == files


def test_clutter_is_ignored_and_strays_are_listed(download):
    found = download(
        [
            *("__MACOSX/li/._hw01.py", ".DS_Store", "li/.ipynb_checkpoints/hw01-checkpoint.py"),
            *("li/env/pyvenv.cfg", "li/env/bin/tool.py", "li/hw01.py"),
            *("wu.py", "wu.pdf", "20260017-张三.pdf", "2026-roster.csv", "README.md"),
        ]
    )
    assert layout(found) == {
        "20260017-张三": [["20260017-张三.pdf"]],
        "li": [["hw01.py"]],
        "wu": [["wu.pdf", "wu.py"]],
    }
    assert found.strays == ["2026-roster.csv", "README.md"]


@pytest.mark.parametrize(
    ("files", "hand_ins"),
    [
        (["class/li/hw01.py", "class/wu/hw01.py", "roster.csv"], ["class/li", "class/wu"]),
        (["a/b/li/hw01.py", "a/b/wu/hw01.py"], ["a/b/li", "a/b/wu"]),
        (["a/b/li_1_2_hw01.py"], ["canvas-1"]),
        (["ML-hw01-123456/Li_7_assignsubmission_file/hw01.py"], ["moodle-7"]),
        (["20260301-class/20260017-张三.py", "20260301-class/20260018.py"], None),
        (["li/hw01.py", "li/helpers.py"], ["li"]),
        (["li/hw01/main.py", "li/hw02/main.py"], ["li"]),
        (
            ["2班/孙敏/a.py", "2班/李丽/a.py", "2班/hw01.py"],
            ["2班/hw01.py", "2班/孙敏", "2班/李丽"],
        ),
        (
            [f"{id}/hw0{n}_2026101{n}.py" for id in ("20260001赵伟", "20260002") for n in (1, 2)],
            ["20260001赵伟", "20260002"],
        ),
        (["w/hw01.py", "w/li.zip", "w/wu.zip"], None),
        (["li/hw01.py", "li/lib/a.py", "li/data/a.csv", "li/figures/a.png"], ["li"]),
        (["li/code/hw01.py", "li/figures/a.png"], ["li"]),
        (["20260017-张三/a/one.py", "20260017-张三/b/two.py"], ["20260017-张三"]),
        (["20260017-张三/20260017-张三.py", "20260017-张三/20260018-李四.py"], ["20260017-张三"]),
        (["li/20260301-draft/a.py", "li/20260308-final/a.py", "wu/20260308/a.py"], ["li", "wu"]),
        (["li/20260301/a.py", "li/20260308/a.py", "wu/a.py", "xu/a.py"], ["li", "wu", "xu"]),
        (["li/20260017-hw01.py", "li/report.pdf", "wu/hw01.py"], ["li", "wu"]),
        (["1班/20260001-张三.py", "1班/20260002-李四.py", "2班/20260003-王五.py"], None),
        (["1班/20260001-张三.py", "1班/20260002-李四.py", "1班/作业.py", "赵六.py"], None),
        (["A/20260101-张三.py", "A/20260102-李四.py", "B/20260201-王五.py", "B/20260202.py"], None),
        (
            [
                "202601/20260001.py",
                "202601/20260002.py",
                "202602/20260003.py",
                "202602/20260004.py",
            ],
            None,
        ),
        (["1班/20260001-张三.py", "1班/王五.py", "1班/赵六.py", "2班/钱七.py"], None),
        (["计科2601/20260001-张三.py", "计科2602/20260002-李四.py"], None),
        (["w/20261018-20260001-张三.pdf", "w/20261018-20260002-李四.pdf"], None),
        (["li/hw01.py", "li/100000.py", "li/200000.py", "wu/hw01.py"], ["li", "wu"]),
        (["li/20260001-李四.py", "li/report.pdf", "鲁班/hw01.py"], ["li", "鲁班"]),
        (["li/20260001-李四.py", "li/hw01.md"], ["li"]),
        (["week9/20260001-张三.py", "week10/20260001-张三.py"], None),
        (["hw01/20260001.py", "hw01/20260002.py", "hw02/20260001.py"], None),
        (
            ["1班/li/a.py", "1班/wu/a.py", "2班/xu/a.py", "2班/yu/a.py"],
            ["1班/li", "1班/wu", "2班/xu", "2班/yu"],
        ),
    ],
)
def test_a_folder_around_students_is_told_from_a_students_own(download, files, hand_ins):
    assert list(names(download(files))) == (hand_ins or files)


def test_a_folder_that_grows_by_a_download_each_week(download):
    week = zipped({"20260001-张三.zip": zipped({"hw01.py": ""}), "20260002-李四.py": ""})
    found = download({"a.zip": week, "b.zip": week, "wu.zip": zipped({"hw01.py": ""})})
    assert [(item.name, *item.read()[0]) for item in found.hand_ins] == [
        *(
            (f"{week}/{name}", file)
            for week in ("a.zip", "b.zip")
            for name, file in [
                ("20260001-张三.zip", "hw01.py"),
                ("20260002-李四.py", "20260002-李四.py"),
            ]
        ),
        ("wu.zip", "hw01.py"),
    ]


@pytest.mark.parametrize("depth", [13, 60])
def test_work_too_many_folders_deep_is_told(download, depth):
    found = download({f"li/{'d/' * depth}hw01.py": "", f"wu/{'d/' * 11}hw01.py": ""})
    (files, (problem,)), readable = (hand_in.read() for hand_in in found.hand_ins)
    assert (files, readable) == ({}, ({"hw01.py": b""}, []))
    assert "too many folders deep" in problem.en


def test_a_report_under_a_name_alone_is_left_for_a_roster_to_claim(download):
    found = download(["张三.pdf", "李四.docx"])
    assert (found.hand_ins, [item.label for item in found.loose]) == ([], ["张三", "李四"])


def test_canvas_anonymous_names_and_unusual_people(download):
    found = download(
        [
            *("anon_a1B2c_9001_hw01.py", "anon_a1B2c_9002_hw01.md", "LATE_anon_77777_9003_hw01.py"),
            *("20260017张三_LATE_101_9004_hw01.py", "20260018_102_9005_hw01.py"),
            *("शर्माराम_LATE_103_9006_hw01.py", "studenttest_104_9007_hw01.py"),
        ]
    )
    assert [(it.lms_id, it.anonymous, it.late, len(it.entries)) for it in found.hand_ins] == [
        ("canvas-101", False, True, 1),
        ("canvas-102", False, False, 1),
        ("canvas-103", False, True, 1),
        ("canvas-anon-77777", True, True, 1),
        ("canvas-anon-a1B2c", True, False, 2),
    ]
    assert found.strays == ["studenttest_104_9007_hw01.py"]


def test_moodle_anonymous_names_and_groups(download):
    folders = ["Default group", "参与人_5", "Group A_7", "Li Wei_7"]
    found = download([f"{name}_assignsubmission_file/hw01.py" for name in folders])
    assert [(it.label, it.lms_id, it.group, it.anonymous) for it in found.hand_ins] == [
        ("Default group", "", True, False),
        ("参与人", "moodle-5", False, True),
        ("Group A", "moodle-7", False, False),
        ("Li Wei", "moodle-7", False, False),
    ]


@pytest.mark.parametrize("name", ["class.7z", "class.tar.gz"])
def test_a_download_in_another_format_is_read_from_any_process(tmp_path, read_download, name):
    tree = {"20260001-张三/hw01.py": "one", "20260002-李四.zip": zipped({"hw01.py": "two"})}
    found = read_download(packed(tmp_path / name, tree))
    code = "import pickle, sys; print([it.read() for it in pickle.load(sys.stdin.buffer)])"
    output = subprocess.check_output(
        [sys.executable, "-c", code], input=pickle.dumps(found.hand_ins)
    )
    assert output.strip() == b"[({'hw01.py': b'one'}, []), ({'hw01.py': b'two'}, [])]"


def test_a_folder_that_holds_only_the_download(tmp_path, read_download):
    write_tree(tmp_path, {"submissions.zip": zipped({"li_1_5_a.py": "", "wu_2_6_a.py": ""})})
    found = read_download(tmp_path)
    assert layout(found) == {"canvas-1": [["a.py"]], "canvas-2": [["a.py"]]}


@pytest.mark.parametrize(
    ("label", "file", "encoding"),
    [
        ("20260017-张三", "作业01.py", "gbk"),
        ("谢强", "hw01.py", "gbk"),
        ("谢强", "hw01.py", "utf-8"),
        ("Zoë", "hw01.py", "utf-8"),
    ],
)
def test_names_whose_encoding_a_zip_does_not_state(tmp_path, read_download, label, file, encoding):
    name = f"{label}/{file}".encode(encoding)
    data = zipped({"x" * len(name): ""}).replace(b"x" * len(name), name)
    found = read_download(write_tree(tmp_path, {"a.zip": data}) / "a.zip")
    assert layout(found) == {label: [[file]]}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_gbk_names_on_disk_beside_utf8_ones(tmp_path, read_download):
    gbk = os.fsdecode("20260017-张三/hw01.py".encode("gbk"))
    write_tree(tmp_path, {gbk: "", "20260018-李四/hw01.py": ""})
    assert list(layout(read_download(tmp_path))) == ["20260017-张三", "20260018-李四"]


@pytest.mark.parametrize(
    ("files", "given"),
    [
        ({"20260017-张三/hw01.py": "", "20260017-张三/util.py": ""}, "20260017-张三"),
        ({"20260017.zip": zipped({"hw01.py": "", "util.py": ""})}, "20260017.zip"),
        ({"20260017-张三.zip": zipped({"main.py": "", "报告.pdf": ""})}, "20260017-张三.zip"),
        ({"20260017-张三.ipynb": "", "20260018-李四.py": ""}, "20260017-张三.ipynb"),
    ],
)
def test_one_students_work_may_be_given_as_it_came(tmp_path, read_download, files, given):
    download = read_download(write_tree(tmp_path, files) / given)
    assert [it.label for it in download.hand_ins] == [given.partition(".")[0]]


@pytest.mark.parametrize("folder", ["20261018-作业", "080901-机器学习"])
def test_a_download_named_by_a_date_or_a_code_is_not_a_student(tmp_path, read_download, folder):
    write_tree(tmp_path, {f"{folder}/{name}/hw01.py": "" for name in ("张三", "李四")})
    assert list(layout(read_download(tmp_path / folder))) == ["张三", "李四"]
    root = write_tree(tmp_path / "numbered" / folder, {"20260017/a.py": "", "hw01.py": ""})
    assert "20260017" in layout(read_download(root))


@pytest.mark.parametrize(
    ("files", "cause"),
    [(["notes.txt"], "no student's work"), (["hw01.py", "hw02.py"], "arranged by assignment")],
)
def test_what_is_not_a_class_is_refused(download, files, cause):
    with pytest.raises(UserError, match=cause):
        download(files)


def test_a_damaged_or_absent_download_is_refused(tmp_path, read_download):
    write_tree(tmp_path, {"cut.zip": zipped({"li/hw01.py": ""})[:-10]})
    for name, cause in [("cut.zip", "damaged"), ("absent.zip", "does not exist")]:
        with pytest.raises(UserError, match=cause):
            read_download(tmp_path / name)


@pytest.mark.parametrize(
    "pattern",
    [
        "{name}_{id}_{id}7_hw01.py",
        "{name}_{id}_assignsubmission_file_/hw01.py",
        "Week_1_{id}_attempt_2026-03-01-10-00-00_hw01.py",
        "{id}-{name}/hw01.py",
    ],
)
def test_every_student_gets_their_own_file_and_no_other(download, pattern):
    rng = random.Random(4)
    ids = {str(rng.randrange(1, 10 ** rng.randint(1, 18))) for _ in range(60)}
    people = ["liwei", "张三", "de_la_cruz", "müller"]
    found = download({pattern.format(id=id, name=rng.choice(people)): id for id in sorted(ids)})
    files = {re.findall(r"\d+", it.lms_id or it.label)[0]: it.read()[0] for it in found.hand_ins}
    assert files == {id: {"hw01.py": id.encode()} for id in ids}


def test_the_kits_statements_are_not_taken_for_the_students_writing(download):
    files = ["ada/hw01.py", "ada/hw01.md", "ada/statements/hw01.zh.md", "bo/hw01.py"]
    assert layout(download(files)) == {"ada": [["hw01.md", "hw01.py"]], "bo": [["hw01.py"]]}


def test_work_beside_the_parts_of_a_virtual_environment_is_kept(download):
    parts = ["pyvenv.cfg", "bin/tool.py", "Scripts/tool.py", "Lib/os.py"]
    conda = ["wu/env/conda-meta/history", "wu/env/cwp.py", "wu/hw01.py"]
    found = download([*(f"li/{it}" for it in (*parts, "hw01.py", "old/hw02.py")), *conda])
    assert layout(found) == {"li": [["hw01.py", "old/hw02.py"]], "wu": [["hw01.py"]]}

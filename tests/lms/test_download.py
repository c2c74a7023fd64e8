import os
import random
import shutil
import sys
from pathlib import Path

import pytest

from grader.lms.download import open_download, read_download
from grader.lms.unpack import unpack
from grader.text import UserError
from tests.classroom.small_course import write_tree, zipped


@pytest.fixture(params=["folder", "zip"])
def download(request, tmp_path, small_course):
    """Every layout must read the same from a zip and from the folder that it unpacks to."""

    def read(files):
        files = files if isinstance(files, dict) else {name: name for name in files}
        if request.param == "zip":
            path = write_tree(tmp_path, {"download.zip": zipped(files)}) / "download.zip"
        else:
            path = write_tree(tmp_path / "download", files)
        return read_download(path, small_course, skip=tmp_path / "out")

    return read


def layout(download):
    """For each id, the file names of each upload."""
    with open_download(download.path) as archive:
        return {
            hand_in.id: [sorted(unpack(upload.entries, archive)[0]) for upload in hand_in.uploads]
            for hand_in in download.hand_ins
        }


def names(download):
    return {hand_in.id: hand_in.name for hand_in in download.hand_ins}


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
    assert [item.uploads[0].late for item in found.hand_ins] == [False, False, True, False]


def test_canvas_attempts_are_ordered_by_attachment_number_not_by_text(download):
    found = download(["li_1_1000_hw01-1.py", "li_1_999_hw01.py", "li_LATE_1_1001_hw02.py"])
    (hand_in,) = found.hand_ins
    assert [upload.stamp[-4:] for upload in hand_in.uploads] == ["0999", "1000", "1001"]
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


def test_a_zip_of_numbered_zips(download):
    inner = zipped({"作业/hw01.py": "", "作业/hw01.md": ""})
    found = download({"20260017-张三.zip": inner, "20260018-张三.zip": inner})
    assert layout(found) == {id: [["hw01.md", "hw01.py"]] for id in ("20260017", "20260018")}
    assert names(found) == {"20260017": "张三", "20260018": "张三"}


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
        ("PB20260022 Li Wei.py", "PB20260022", "Li Wei"),
    ],
)
def test_the_id_in_a_plain_name(download, name, id, person):
    assert names(download([name, "zed/hw01.py"])) == {id: person, "zed": ""}


def test_one_number_with_two_names_is_kept_apart_and_flagged(download):
    found = download(
        ["20260017-张三.py", "20260017-李四.py", "20260018_hw01.py", "20260018_hw02.py"]
    )
    assert {item.id: len(item.problems) for item in found.hand_ins} == {
        "20260017-张三": 1,
        "20260017-李四": 1,
        "20260018": 0,
    }


def test_clutter_is_ignored_and_strays_are_listed(download):
    found = download(
        [
            *("__MACOSX/li/._hw01.py", ".DS_Store", "li/.ipynb_checkpoints/hw01-checkpoint.py"),
            *("li/env/pyvenv.cfg", "li/env/bin/tool.py", "li/hw01.py"),
            *("wu.py", "wu.pdf", "20260017-张三.pdf", "2026-roster.csv", "README.md"),
        ]
    )
    assert layout(found) == {
        "20260017": [["20260017-张三.pdf"]],
        "li": [["hw01.py"]],
        "wu": [["wu.pdf", "wu.py"]],
    }
    assert found.strays == ["2026-roster.csv", "README.md"]


@pytest.mark.parametrize(
    ("files", "ids"),
    [
        (["class/li/hw01.py", "class/wu/hw01.py", "roster.csv"], ["li", "wu"]),
        (["a/b/li_1_2_hw01.py"], ["canvas-1"]),
        (
            ["20260301-class/20260017-张三.py", "20260301-class/20260018.py"],
            ["20260017", "20260018"],
        ),
        (["li/hw01.py", "li/helpers.py"], ["li"]),
        (["li/hw01/main.py", "li/hw02/main.py"], ["li"]),
        (["li/code/hw01.py", "li/figures/a.png"], ["li"]),
        (["20260017-张三/a/one.py", "20260017-张三/b/two.py"], ["20260017"]),
    ],
)
def test_a_folder_around_the_class_is_told_from_a_lone_student(download, files, ids):
    assert list(names(download(files))) == ids


def test_a_folder_that_holds_only_the_download(tmp_path, small_course):
    write_tree(tmp_path, {"submissions.zip": zipped({"li_1_5_a.py": "", "wu_2_6_a.py": ""})})
    found = read_download(tmp_path, small_course, skip=tmp_path / "out")
    assert layout(found) == {"canvas-1": [["a.py"]], "canvas-2": [["a.py"]]}


def test_gbk_names_in_a_zip(tmp_path, small_course):
    name = "20260017-张三/作业01.py"
    stand_in = "x" * len(name.encode("gbk"))
    data = zipped({stand_in: ""}).replace(stand_in.encode(), name.encode("gbk"))
    found = read_download(
        write_tree(tmp_path, {"a.zip": data}) / "a.zip", small_course, Path("out")
    )
    assert (layout(found), names(found)) == ({"20260017": [["作业01.py"]]}, {"20260017": "张三"})


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_gbk_names_on_disk(tmp_path, small_course):
    write_tree(tmp_path, {os.fsdecode("20260017-张三/hw01.py".encode("gbk")): ""})
    assert names(read_download(tmp_path, small_course, Path("out"))) == {"20260017": "张三"}


@pytest.mark.parametrize(
    ("files", "cause"),
    [(["notes.txt"], "no student's work"), (["hw01.py", "hw02.py"], "arranged by assignment")],
)
def test_what_is_not_a_class_is_refused(download, files, cause):
    with pytest.raises(UserError, match=cause):
        download(files)


def test_a_damaged_or_absent_download_is_refused(tmp_path, small_course):
    write_tree(tmp_path, {"cut.zip": zipped({"li/hw01.py": ""})[:-10]})
    for name, cause in [("cut.zip", "damaged"), ("absent.zip", "does not exist")]:
        with pytest.raises(UserError, match=cause):
            read_download(tmp_path / name, small_course, Path("out"))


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
    with open_download(found.path) as archive:
        files = {
            item.id.rpartition("-")[2]: unpack(item.uploads[0].entries, archive)[0]
            for item in found.hand_ins
        }
    assert files == {id: {"hw01.py": id.encode()} for id in ids}


def test_the_kits_statements_are_not_taken_for_the_students_writing(download):
    files = ["ada/hw01.py", "ada/hw01.md", "ada/statements/hw01.zh.md", "bo/hw01.py"]
    assert layout(download(files)) == {"ada": [["hw01.md", "hw01.py"]], "bo": [["hw01.py"]]}


def test_sections_are_looked_through_but_a_students_dated_folders_are_not(tmp_path, download):
    files = ["1班/20260001-张三/hw01.py", "1班/20260002-李四/hw01.py", "2班/20260003-王五.py"]
    assert list(names(download(files))) == ["20260001", "20260002", "20260003"]
    shutil.rmtree(tmp_path / "download", ignore_errors=True)
    files = ["li/20260301-draft/hw01.py", "li/20260308-final/hw01.py", "wu/20260308-final/hw01.py"]
    assert list(names(download(files))) == ["li", "wu"]

"""`grader batch`, through the command."""

import json
import re
import shutil
import subprocess
import sys

import openpyxl

from tests.classroom.small_course import (
    DOUBLE,
    HW01,
    HW02,
    HW03,
    HW04,
    SQUARE,
    WRONG_DOUBLE,
    WRONG_SQUARE,
    gradebook,
    grader,
    result,
    write_course,
    write_tree,
    zipped,
)

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section\n"
    "    Points Possible,,,,\n"
    '"Li, Wei",101,102,wli1,A\n'
    '"Li, Wei",102,101,wli2,A\n'
)


def scores(out, *columns):
    return {id: [row[column] for column in columns] for id, row in gradebook(out).items()}


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_class_as_it_really_arrives(batch, out, tmp_path):
    long_id = "110101199003074518"
    roster = f"名单;\n学号;姓名\n0017;张三\n{long_id};张三\n0019;王五\n0020;赵六\n0021;钱七\n"
    write_tree(tmp_path, {"roster.csv": roster.encode("gbk")})
    work = {
        "0017-张三.zip": zipped({"作业/hw01.py": HW01, "作业/hw02.py": HW02, "作业/hw03.py": HW03}),
        f"{long_id}-张三.zip": zipped({"hw01.py": WRONG_DOUBLE + SQUARE}),
        "0019-王五.zip": b"PK cut short",
        "0021-钱七.rar": b"Rar!",
        "0022-孙八/hw01.py": HW01,
        "0022-孙八/hw01 (1).py": DOUBLE + WRONG_SQUARE,
        "__MACOSX/._0017-张三.zip": b"",
    }
    printed = batch(work, "--roster", tmp_path / "roster.csv")

    book = gradebook(out)
    columns = ["hw01", "hw02", "hw03", "total_required", "total_optional", "written_pending"]
    assert list(book["0017"]) == ["id", "name", *columns, "notes"]
    assert scores(out, *columns) == {
        "0017": ["3", "4", "1.5", "7", "1.5", "2"],
        long_id: ["1", "", "", "1", "", "2"],
        "0019": [""] * 6,
        "0020": [""] * 6,
        "0021": [""] * 6,
        "0022": ["0", "", "", "0", "", "2"],
    }
    assert book["0017"]["notes"] == ""
    for id, note in [
        ("0019", "0019-王五.zip is damaged"),
        ("0020", "nothing handed in"),
        ("0021", "not a zip: unpack it by hand"),
        ("0022", "not on the roster"),
        ("0022", "hw01 (1).py"),
    ]:
        assert note in book[id]["notes"]
        assert note in printed
        assert result(out, id)["student"] == id
    words = " ".join(printed.split())
    assert "hw01 3 1/3 1 1 - - - 1" in words  # scores of 0, 1 and 3 out of 3
    assert "hw01 double lost by 2 of 3" in words
    assert "hw01 adds-two made by 1 of 3" in words

    rows = list(openpyxl.load_workbook(out / "gradebook.xlsx").active.values)
    assert rows[1] == ("0017", "张三", 3, 4, 1.5, 7, 1.5, 2, None)
    assert rows[-1][0] == long_id


def test_names_stay_text_in_spreadsheets_and_terminals(batch, out, tmp_path):
    names = ["=1+1", "＝1+1", "@SUM(A1)", "-2+3", "[red]x\x1b[2J", "#N/A"]
    roster = "id,name\n" + "".join(f"{n},{name}\n" for n, name in enumerate(names))
    write_tree(tmp_path, {"roster.csv": roster})
    printed = batch({"+1/hw01.py": HW01}, "--roster", tmp_path / "roster.csv")
    assert [(id, row["name"]) for id, row in gradebook(out).items()][:5] == [
        ("'+1", ""),
        *((str(n), f"'{name}") for n, name in enumerate(names[:4])),
    ]
    cells = openpyxl.load_workbook(out / "gradebook.xlsx").active["B"][2:]
    assert [(cell.value, cell.data_type) for cell in cells] == [
        (name.replace("\x1b", "\\x1b"), "s") for name in names
    ]
    assert "[red]x\\x1b[2J" in printed


def test_week_after_week_from_canvas(batch, out, tmp_path):
    week_one = {"liwei_101_1_hw01.py": WRONG_DOUBLE + SQUARE, "liwei_102_2_hw01.py": DOUBLE}
    batch(week_one, "--only", "hw01")
    assert scores(out, "hw01") == {"canvas-101": ["1"], "canvas-102": ["2"]}
    assert "not linked to a student number" in gradebook(out)["canvas-101"]["notes"]

    # Each one's Canvas id is the other's student number.
    write_tree(tmp_path, {"canvas.csv": CANVAS})
    importing = "from hw01 import double\ndef quadruple(x):\n    return double(double(x))\n"
    week_two = {"liwei_101_3_hw02.py": importing, "liwei_102_4_hw02.py": importing}
    batch(week_two, "--only", "hw02", "--roster", tmp_path / "canvas.csv")
    assert scores(out, "hw01", "hw02", "notes") == {"101": ["2", "4", ""], "102": ["1", "0", ""]}
    assert sorted(path.name for path in (out / "students").iterdir()) == ["101", "102"]

    batch({"liwei_LATE_101_5_HW1_final.py": HW01, "liwei_LATE_101_6_hw04.py": HW04})
    batch(week_one)
    assert scores(out, "hw01", "hw02", "hw04", "total_required", "total_practice", "notes") == {
        "101": ["2", "4", "", "6", "", ""],
        "102": ["3", "4", "1", "7", "1", "late: hw01, hw04"],
    }


def test_moodle_ids_change_weekly_and_only_the_worksheet_links_them(batch, out, tmp_path):
    def week(participant, name, code):
        sheet = f"Identifier,Full name,Email address,Grade\nParticipant {participant},Li,l@x.cn,\n"
        write_tree(tmp_path, {"sheet.csv": sheet})
        return {f"Li_{participant}_assignsubmission_file_/{name}": code}

    batch(week(7, "hw01.py", HW01), "--roster", tmp_path / "sheet.csv")
    batch(week(31, "hw02.py", HW02))
    assert scores(out, "hw01", "hw02") == {"l@x.cn": ["3", ""], "moodle-31": ["", "4"]}
    batch(week(31, "hw02.py", HW02), "--roster", tmp_path / "sheet.csv")
    assert scores(out, "hw01", "hw02", "notes") == {"l@x.cn": ["3", "4", ""]}


def test_only_what_changed_is_graded_again(tmp_path, out):
    course = write_course(tmp_path / "course")
    source = write_tree(tmp_path / "class", {"li/hw01.py": DOUBLE, "wu/hw01.py": HW01})
    again = ("batch", source, "--out", out)
    assert "本次评分 2 人" in grader(*again, "--course", course, "--lang", "zh")
    assert "本次评分 0 人" in grader(*again)
    write_tree(source, {"li/hw01.py": HW01})
    assert "Graded now: 1." in grader(*again, "--lang", "en")
    spec = course / "assignments/hw01/spec.yaml"
    spec.write_text(
        spec.read_text().replace("automatic: 3", "automatic: 5").replace("s: 1", "s: 3")
    )
    assert "Graded now: 2." in grader(*again)
    assert scores(out, "hw01") == {"li": ["5"], "wu": ["5"]}

    before = snapshot(out)
    write_tree(course, {"reference/hw01.py": "def double(x):\n    return 1 / 0\n"})
    assert "hw01" in grader(*again, code=2)
    assert snapshot(out) == before


def test_the_source_is_unchanged_and_results_inside_it_are_not_a_student(tmp_path, small_course):
    source = write_tree(tmp_path, {"li/hw01.py": HW01 + "open('note.txt', 'w').write('x')\n"})
    before, out = snapshot(source), source / "graded"
    for _ in range(2):
        grader("batch", source, "--out", out, "--course", small_course.root)
    assert scores(out, "hw01") == {"li": ["3"]}
    assert "SRC itself" in grader("batch", out, "--out", out, code=2)
    shutil.rmtree(out)
    assert snapshot(source) == before


def test_hidden_inputs_catch_a_lookup_and_are_never_shown(batch, out):
    lookup = "def double(x):\n    print(f'seen<{x > 9}>')\n    return {3: 6}[x]\n"
    printed = batch({"li/hw01.py": lookup + SQUARE})
    assert scores(out, "hw01") == {"li": ["1"]}
    shown = printed + (out / "students/li/result.json").read_text(encoding="utf-8")
    assert "seen<True>" not in shown
    assert json.loads((out / "class.json").read_text())["seed"] not in shown


def test_without_confinement_nothing_runs_unless_the_ta_says_so(tmp_path, out, small_course):
    elsewhere = (
        "from grader.sandbox.guest import confine; from grader.text import Text;"
        "confine.why_unavailable = lambda: Text('no Landlock');"
        "from grader.cli import main; main()"
    )
    source = write_tree(tmp_path / "class", {"li/hw01.py": HW01})
    args = [sys.executable, "-c", elsewhere, "batch", source, "--out", out, "--lang", "en"]
    args += ["--course", small_course.root]
    refused = subprocess.run(args, capture_output=True, text=True)
    assert (refused.returncode, out.exists()) == (2, False)
    assert re.search(r"no Landlock.*--unconfined", refused.stderr)
    allowed = subprocess.run([*args, "--unconfined"], capture_output=True, text=True)
    assert "ran unconfined" in allowed.stdout
    assert scores(out, "hw01") == {"li": ["3"]}


def test_blackboards_latest_attempt_counts_and_its_roster_gives_the_number(batch, out, tmp_path):
    write_tree(tmp_path, {"centre.csv": "Last Name,First Name,Username,Student ID\nLi,W,wli,017\n"})
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": "%matplotlib\n" + HW01}]})
    work = {
        "Week 1_wli_attempt_2026-03-02-08-00-00_work.ipynb": notebook,
        "Week 1_wli_attempt_2026-03-01-23-00-00_hw01.py": DOUBLE,
    }
    batch(work, "--roster", tmp_path / "centre.csv")
    assert scores(out, "name", "hw01", "notes") == {"017": ["W Li", "3", ""]}


def test_rosters_that_contradict_each_other_merge_nobody(batch, out, tmp_path):
    write_tree(tmp_path, {"a.csv": CANVAS, "b.csv": CANVAS.replace("101,102,", "101,999,")})
    work = {"liwei_101_1_hw01.py": HW01}
    batch(work, "--roster", tmp_path / "a.csv")
    before = snapshot(out)
    assert "row 3: an earlier roster" in batch(work, "--roster", tmp_path / "b.csv", code=2)
    assert snapshot(out) == before


def test_a_mistyped_number_does_not_replace_a_classmates_work(batch, out):
    batch(
        {
            "20260001-张三/hw01.py": HW01,
            "20260002-李四/hw01.py": HW01,
            "20260003-王五/hw01.py": HW01,
        }
    )
    batch({"20260001-李四/hw01.py": DOUBLE, "20260003-赵六/hw01.py": DOUBLE})
    book = scores(out, "hw01", "notes")
    assert book["20260001"] == book["20260002"] == ["3", ""]
    assert "several names" in book["20260001-李四"][1]
    assert book["20260003"] == ["2", "handed in under the name 赵六"]


def test_a_late_run_changes_only_the_students_in_it(batch, out):
    batch({"li/hw01.py": HW01, "wu/hw01.py": DOUBLE}, "--only", "hw01")
    week_two = {"li/hw01.py": DOUBLE, "li/hw02.py": HW02, "wu/hw01.py": DOUBLE, "wu/hw02.py": HW02}
    batch(week_two, "--only", "hw02")
    batch({"xu/hw01.py": HW01}, "--only", "hw01")
    book = scores(out, "hw01", "notes")
    assert (book["wu"], book["xu"], book["li"][0]) == (["2", ""], ["3", ""], "3")
    assert "newer code for hw01 is not graded" in book["li"][1]
    assert "li hw01 3 -> 2" in batch(week_two, "--only", "hw01")
    assert scores(out, "hw01", "notes")["li"] == ["2", ""]

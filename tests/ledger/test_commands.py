"""`batch`, `status`, `decide` and `regrade`, as a TA types them."""

import json
import re
import shlex
import shutil
import subprocess
import sys

from tests.ledger.small_course import (
    DOUBLE,
    HW01,
    HW02,
    HW03,
    SQUARE,
    WRONG_DOUBLE,
    WRONG_SQUARE,
    gradebook,
    grader,
    result,
    write_course,
)
from tests.support import write_tree, zipped


def cells(out, *columns):
    return {id: [row[column] for column in columns] for id, row in gradebook(out).items()}


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_class_as_it_really_arrives(tmp_path):
    out, long_id = tmp_path / "my class", "110101199003074518"
    roster = f"名单;\n学号;姓名\n0017;张三\n{long_id};张三\n0019;王五\n0020;[red]赵\x1b[2J\n"
    work = {
        "0017-张三.zip": zipped({"作业/hw01.py": HW01, "作业/hw02.py": HW02, "作业/hw03.py": HW03}),
        f"{long_id}-张三.zip": zipped({"hw01.py": WRONG_DOUBLE + SQUARE}),
        "0019-王五.zip": b"PK cut short",
        "0022-孙八/hw01.py": DOUBLE + WRONG_SQUARE,
        "新建文件夹/hw01.py": HW01,
        "__MACOSX/._0017-张三.zip": b"",
    }
    write_tree(tmp_path, {"roster.csv": roster.encode("gbk"), "download.zip": zipped(work)})
    options = "--roster", tmp_path / "roster.csv", "--course", write_course(tmp_path / "course")
    printed = grader("batch", tmp_path / "download.zip", "--out", out, *options)

    columns = ["hw01", "hw02", "hw03", "total_required", "total_optional", "written_pending"]
    assert list(gradebook(out)["0017"]) == ["id", "name", *columns, "notes"]
    assert cells(out, *columns) == {
        "0017": ["3", "4", "1.5", "7", "1.5", "2"],
        long_id: ["1", "", "", "1", "", "2"],
        "0019": [""] * 6,
        "0020": [""] * 6,
        "0022": ["2", "", "", "2", "", "2"],
    }
    assert gradebook(out)["0017"]["notes"] == ""
    for id, note in [("0019", "0019-王五.zip is damaged"), ("0022", "not on the roster")]:
        assert note in gradebook(out)[id]["notes"]
        assert note in printed
        assert result(out, id)["student"] == id
    words = " ".join(printed.split())
    assert "hw01 3 2/3 - 1 - 1 - 1" in words  # scores of 1, 2 and 3 out of 3
    assert "hw01 double lost by 1 of 3" in words
    assert "hw01 adds-two made by 1 of 3" in words

    assert "[red]赵\\x1b[2J" in grader("status", out, "0020")
    grader("status", out, "--json", tmp_path / "status.json")
    broken, nameless = json.loads((tmp_path / "status.json").read_bytes())["questions"]
    assert (broken["id"], broken["students"], broken["assignment"]) == (1, ["0019"], "hw01")
    assert (nameless["students"], "新建文件夹" in nameless["text"]) == (["0019", "0020"], True)
    answer = shlex.split(nameless["commands"][0].replace("STUDENT", "0020"))[1:]
    assert "0020 hw01 (empty) -> 3" in grader(*answer, "--reason", "she wrote to say so")
    assert "0020 hw01 3 -> 1" in grader("decide", out, "adjust", "0020", "hw01", "--by", "-2")
    assert "she wrote to say so" in grader("status", out, "0020", "hw01")


def test_the_class_remembers_its_language_and_course_and_says_when_that_changes(tmp_path):
    course, out = write_course(tmp_path / "course"), tmp_path / "out"
    source = write_tree(tmp_path / "class", {"li/hw01.py": DOUBLE, "wu/hw01.py": HW01})
    again = ("batch", source, "--out", out)
    assert "本次评分 2 人" in grader(*again, "--course", course, "--lang", "zh")
    assert "本次评分 0 人" in grader(*again)
    assert "没有名为" in grader("regrade", out, "--only", "hw09", code=2)
    spec = course / "assignments/hw01/spec.yaml"
    spec.write_text(
        spec.read_text().replace("automatic: 3", "automatic: 5").replace("s: 1", "s: 3")
    )
    printed = grader("regrade", out, "--lang", "en")
    assert ("taken afresh" in printed, "wu hw01 3 -> 5" in printed) == (True, True)

    before = snapshot(out)
    write_tree(course, {"reference/hw01.py": "def double(x):\n    return 1 / 0\n"})
    assert "hw01" in grader(*again, code=2)
    assert snapshot(out) == before


def test_the_source_is_unchanged_and_results_inside_it_are_not_a_student(tmp_path, arithmetic):
    source = write_tree(tmp_path, {"li/hw01.py": HW01 + "open('note.txt', 'w').write('x')\n"})
    before, out = snapshot(source), source / "graded"
    for _ in range(2):
        grader("batch", source, "--out", out, "--course", arithmetic)
    assert cells(out, "hw01") == {"li": ["3"]}
    assert "SRC itself" in grader("batch", out, "--out", out, code=2)
    shutil.rmtree(out)
    assert snapshot(source) == before


def test_an_only_that_fits_no_hand_in_says_how_to_take_it_back(tmp_path, arithmetic):
    source = write_tree(tmp_path / "week 1", {"li/hw01.py": HW01})
    batch = "batch", source, "--out", tmp_path / "class", "--course", arithmetic, "--only"
    line = re.search("take it back: grader (.*)", grader(*batch, "hw02"))
    assert "retract" in grader(*shlex.split(line[1]))
    assert "take it back" not in grader(*batch, "hw01")


def test_a_hidden_case_is_shown_to_staff_alone(term):
    lookup = "def double(x):\n    print(f'seen<{x > 9}>')\n    return 6\n"
    term.batch({"li/hw01.py": lookup + SQUARE})
    assert term.cells("hw01") == {"li": "1"}
    hidden = re.search(r"x = (1\d\.\d+)", grader("status", term.root, "li", "hw01"))
    shown = (term.root / "students/li/result.json").read_text(encoding="utf-8")
    assert (hidden[1][:6] in shown, "seen<True>" in shown) == (False, False)


def test_status_and_decide_start_without_numpy(term):
    term.batch({"li/hw01.py": HW01})
    term.policy("due: {hw01: 2026-10-18}")
    for args in (["status", term.root], ["decide", term.root, "excuse", "li", "hw01"]):
        command = [sys.executable, "-X", "importtime", "-m", "grader", *args]
        imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        assert ("msgspec" in imported, "numpy" in imported) == (True, False)


def test_without_confinement_nothing_runs_unless_the_ta_says_so(tmp_path, arithmetic):
    elsewhere = (
        "from grader.sandbox import confinement; from grader.text import Text;"
        "confinement.why_unavailable = lambda: Text('no Landlock');"
        "confinement.how_to_get = lambda: Text('Run wsl --install.');"
        "from grader.cli import main; main()"
    )
    source, out = write_tree(tmp_path / "class", {"li/hw01.py": HW01}), tmp_path / "out"
    args = [sys.executable, "-c", elsewhere, "batch", source, "--out", out, "--lang", "en"]
    args += ["--course", arithmetic]
    refused = subprocess.run(args, capture_output=True, text=True)
    assert (refused.returncode, out.exists()) == (2, False)
    assert re.search(r"no Landlock.*wsl --install.*--unconfined", refused.stderr, re.DOTALL)
    allowed = subprocess.run([*args, "--unconfined"], capture_output=True, text=True)
    assert "ran unconfined" in allowed.stdout
    assert cells(out, "hw01") == {"li": ["3"]}

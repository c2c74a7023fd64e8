import io
import zipfile

import pytest

from grader.student.check import read_work
from grader.student.pack import files_by_assignment, zip_name, zipped
from grader.student.starters import starter_files
from grader.submission.label import LABEL_FILE, decode_label
from tests.support import FIT, HW04, command, write

HW05 = "from hw04 import fit_ridge\nfrom tools import two\ndef rescaled_alpha(a, s): return a * two"


@pytest.fixture
def folder(course, tmp_path):
    for assignment in course.select(["hw01", "hw04", "hw05"]):
        write(tmp_path, starter_files(assignment, "en"))
    code = {"hw04.py": HW04, "hw05.py": HW05, "tools.py": "two = 2", "scratch.py": "x = 1"}
    reports = {"hw04.md": "Four ![](figs/a%20b.png)", "figs/a b.png": "", "hw05.md": "Five"}
    return write(tmp_path, code | reports | {"diary.txt": "", "old.zip": "", ".env": ""})


def test_each_assignment_takes_what_it_imports_and_its_own_report(course, folder):
    found = files_by_assignment(course, read_work(folder, course), course.select())
    assert {id: [*files] for id, files in found.items() if files} == {
        "hw04": ["figs/a b.png", "hw04.md", "hw04.py"],
        "hw05": ["hw04.py", "hw05.md", "hw05.py", "tools.py"],
    }


def test_a_file_that_names_no_assignment_goes_only_where_a_part_would_be_missing(course, folder):
    write(folder, {"scan.pdf": ""})
    listing = command("pack", "hw04", "--id", 1, "--name", "A", cwd=folder)
    assert "Left out: scan.pdf" in listing
    (folder / "hw04.md").unlink()
    found = files_by_assignment(course, read_work(folder, course), course.select(["hw04"]))
    assert "scan.pdf" in found["hw04"]


def test_one_file_takes_its_report_too(course, folder):
    found = files_by_assignment(course, read_work(folder / "hw04.py", course), course.select())
    assert [*found["hw04"]] == ["figs/a b.png", "hw04.md", "hw04.py"]
    assert not found["hw05"]


def test_the_zip_says_whose_it_is_and_has_a_name_that_any_system_takes():
    with zipfile.ZipFile(io.BytesIO(zipped({"作业.py": b"x"}, "007", "Zoë"))) as archive:
        assert archive.read("作业.py") == b"x"
        assert decode_label(archive.read(LABEL_FILE)).id == "007"
    assert zip_name("007", '../A "B"', ["hw04"]) == "007-_A_B_-hw04.zip"


def test_pack_lists_what_is_there_and_what_is_missing(course, tmp_path):
    write(tmp_path, starter_files(course.assignments["hw04"], "en") | {"hw04.py": FIT})
    listing = command("pack", "--id", "２０２６", "--name", "Li Lei", cwd=tmp_path)
    assert [" ".join(line.split()) for line in listing.splitlines()[-4:]] == [
        "fit_ridge there, and passes",
        "select_alpha missing",
        "written part missing",
        "hw04.png missing",
    ]
    assert (tmp_path / "2026-Li_Lei-hw04.zip").is_file()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["--only", "hw01"], "Nothing to pack"), (["--out", "hw04.py"], "is not a zip")],
)
def test_pack_refuses_an_empty_zip_and_never_writes_over_work(folder, arguments, words):
    assert words in command("pack", "--id", 1, "--name", "A", *arguments, cwd=folder, code=2)
    assert (folder / "hw04.py").read_text() == HW04

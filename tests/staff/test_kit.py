import ast
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from grader.staff.kit import kit_language, write_kit
from grader.submission.report_text import read_report
from grader.submission.written import written_state
from grader.text import UserError
from tests.support import (
    EXAMPLES,
    HW04,
    RIGHT_EXAMPLES,
    ROOT,
    command,
    copy_of_course,
    edited,
    write,
)

pytestmark = pytest.mark.xdist_group("kit")  # one worker builds the kit, not every worker

HW03 = (RIGHT_EXAMPLES[0] / "hw03.py").read_text("utf-8")


@pytest.fixture(scope="module")
def kit(course, tmp_path_factory):
    out = tmp_path_factory.mktemp("kit")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("grader.staff.kit.PRACTICE_SEEDS", [0, 3])  # each key takes seconds
        write_kit(course, course.select(), out, "en")
    return out


def in_kit(kit, *arguments, code=0):
    return command(*arguments, code=code, cwd=kit, path=kit / ".grader")


def test_the_kit_holds_no_function_of_the_reference(kit):
    def bodies(paths):
        trees = (ast.parse(path.read_text("utf-8")) for path in paths)
        functions = (n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.FunctionDef))
        return {ast.unparse(function.body) for function in functions} - {"return True"}

    assert not bodies(kit.rglob("*.py")) & bodies((ROOT / "reference").rglob("*.py"))
    names = {path.stem for path in kit.rglob("*")}
    assert not names & {"reference", "submissions_example", "worked_answers", "staff", "ledger"}
    assert not names & {"lms", "review", "gradebook", "batch", "verify"}
    assert not [*kit.rglob("*.yaml")]


def test_the_kit_holds_all_that_its_modules_import(kit):
    package = kit / ".grader"
    for path in package.rglob("*.py"):
        for module in re.findall(r"^\s*from (grader[\w.]*) import", path.read_text("utf-8"), re.M):
            base = package / module.replace(".", "/")
            assert base.is_dir() or base.with_suffix(".py").is_file(), (path, module)


@pytest.mark.parametrize("example", sorted(EXAMPLES.iterdir()), ids=lambda path: path.name)
def test_the_kit_gives_the_verdicts_and_diagnoses_of_the_full_install(kit, tmp_path, example):
    code = int(example not in [*RIGHT_EXAMPLES, EXAMPLES / "labs-right"])
    command("check", example, "--seed", 3, "--json", tmp_path / "full.json", code=code)
    in_kit(kit, "check", example, "--seed", 3, "--json", tmp_path / "kit.json", code=code)
    assert (tmp_path / "kit.json").read_text("utf-8") == (tmp_path / "full.json").read_text("utf-8")


def test_the_kit_waits_for_the_function_that_an_open_one_is_judged_with(kit, tmp_path):
    source = (RIGHT_EXAMPLES[0] / "hw01.py").read_text("utf-8")
    write(tmp_path, {"hw01.py": f"{source}\ndef diagnose_curve(*args): return 'overfit'"})
    assert "4 / 6" in command("check", tmp_path, code=1)
    report = in_kit(kit, "check", tmp_path, code=1)
    assert "0 / 6" in report
    assert "Not checked yet: this check uses your own diagnose_curve" in report


def test_the_kit_as_a_student_first_meets_it(kit, tmp_path):
    assert not [*kit.glob("*.py"), *kit.glob("*.ipynb"), *kit.glob("hw*")]
    in_kit(kit, "init", tmp_path / "new")
    assert "Nothing is started" in in_kit(kit, "check", tmp_path / "new", code=1)
    assert "batch" not in in_kit(kit, "--help")
    assert "Choose from 0, 3" in in_kit(kit, "check", ".", "--seed", 77, code=2)
    assert "full install" in in_kit(kit, "batch", "class", "--out", "out", code=2)
    assert "8 / 8" in in_kit(kit, "progress", write(tmp_path, {"hw04.py": HW04}))


def test_the_kits_own_pages_are_nobodys_written_part(kit):
    for path in [kit / "README.md", *kit.glob("statements/*")]:
        assert (
            written_state(read_report(path.name, path.read_bytes(), outputs=False).markdown)
            == "missing"
        ), path


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path: path.read_bytes() for path in files}


def test_a_kit_grows_by_the_week_and_an_older_install_gives_no_score(course, tmp_path):
    kit, installed = tmp_path / "kit", tmp_path / "installed"
    write_kit(course, course.select(["hw01"]), kit, "zh")
    shutil.copytree(kit / ".grader", installed)
    before = contents(kit)
    write_kit(course, course.select(["hw01"]), kit, "zh")
    assert contents(kit) == before
    assert kit_language(kit) == "zh"

    write_kit(course, course.select(["hw03"]), kit, "zh")
    work = write(kit / "mine", {"hw03.py": HW03})
    [line] = command("check", cwd=work, path=installed, code=2).splitlines()
    assert "比已安装的新" in line
    asked = subprocess.run(
        [sys.executable, "-c", "import grader; grader.inputs('hw03')"],
        env=os.environ | {"PYTHONPATH": str(installed), "PYTHONUTF8": "1"},
        cwd=work,
        capture_output=True,
        encoding="utf-8",
    )
    assert "比已安装的新" in asked.stderr

    half = tmp_path / "copied without hidden files"
    shutil.copytree(installed, half / ".grader")
    shutil.copytree(kit / "statements", half / "statements")
    assert "statements/ 中有 hw03，" in command("check", "hw03", cwd=half, path=installed, code=2)
    report = in_kit(kit, "check", work)
    assert re.findall(r"^ (hw..)  \S", report, re.M) == ["hw01", "hw03"]
    assert "尚未开始" in report


@pytest.fixture
def first_release(tmp_path):
    """A kit of hw01 and hw03 that version 1.0.0 wrote, in which a student has done hw03."""
    with tarfile.open(Path(__file__).with_name("kit-version-1.tar.xz")) as archive:
        archive.extractall(tmp_path / "old", filter="data")
    return write(tmp_path / "old", {"hw03.py": HW03, "hw03.md": "My answer."})


def test_a_new_kit_copied_over_the_first_release_loses_no_work(kit, first_release):
    shutil.copytree(kit, first_release, dirs_exist_ok=True)
    assert (first_release / "hw03.py").read_text("utf-8") == HW03
    report = in_kit(first_release, "check", "hw03")
    assert "6 / 6" in report
    assert "missing" not in report


def test_releasing_into_the_first_release_keeps_work_and_drops_starters(course, first_release):
    left = write_kit(course, course.select(["hw02"]), first_release, "en")
    assert left == [*first_release.glob("*.py")] == [first_release / "hw03.py"]
    assert (first_release / "hw03.md").read_text() == "My answer."
    keys = first_release.glob(".grader/grader/bundled/assignments/*/")
    assert sorted(path.name for path in keys) == ["hw01", "hw02", "hw03"]
    assert not (first_release / ".grader/grader/cli/student.py").exists()


def test_release_refuses_a_foreign_folder_or_a_flawed_course(course, tmp_path):
    with pytest.raises(UserError, match="neither empty nor a kit"):
        write_kit(course, course.select(["hw03"]), write(tmp_path, {"notes.txt": ""}), "en")
    flawed, spec = copy_of_course(tmp_path / "course"), "assignments/hw04/spec.yaml"
    write(flawed, {spec: edited((flawed / spec).read_text("utf-8"), "7.545872", "7")})
    command("release", tmp_path / "new", "--course", flawed, "--only", "hw04", code=1)
    assert not (tmp_path / "new").exists()

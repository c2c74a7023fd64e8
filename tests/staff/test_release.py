import ast
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from grader.sandbox.guest.confine import why_unavailable
from tests.support import (
    EXAMPLES,
    FIT,
    HW04,
    PENALIZED,
    RIGHT_EXAMPLES,
    ROOT,
    command,
    copy_of_course,
    edited,
    write,
)

# One worker builds the kit and the zip, not every worker.
pytestmark = pytest.mark.xdist_group("release")
needs_confinement = pytest.mark.skipif(why_unavailable() is not None, reason="no confinement here")


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    out = tmp_path_factory.mktemp("kit")
    command("release", out)
    return out


def in_kit(kit, *arguments, code=0):
    return command(*arguments, code=code, cwd=kit, path=kit / ".grader")


def test_the_kit_holds_no_function_of_the_reference(kit):
    def bodies(paths):
        trees = (ast.parse(path.read_text("utf-8")) for path in paths)
        functions = (n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.FunctionDef))
        return {ast.unparse(function.body) for function in functions} - {"return True"}

    assert not bodies(kit.rglob("*.py")) & bodies((ROOT / "reference").rglob("*.py"))
    assert not [*kit.rglob("reference"), *kit.rglob("submissions_example"), *kit.rglob("*.pyc")]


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
    assert "Nothing is started" in in_kit(kit, "check", ".", code=1)
    assert "Choose from 0, 1, 2, 3, 4" in in_kit(kit, "check", ".", "--seed", 77, code=2)
    assert "full install" in in_kit(kit, "batch", "class", "--out", "out", code=2)
    assert "8 / 8" in in_kit(kit, "progress", write(tmp_path, {"hw04.py": HW04}))


def test_release_keeps_work_and_refuses_a_foreign_folder_or_a_flawed_course(tmp_path):
    out = tmp_path / "kit"
    command("release", out, "--only", "hw04")
    command("release", write(out, {"hw04.py": FIT}), "--only", "hw03,hw04")
    assert (out / "hw04.py").read_text() == FIT
    assert "neither empty nor a kit" in command("release", tmp_path, "--only", "hw04", code=2)
    course, spec = copy_of_course(tmp_path / "course"), "assignments/hw04/spec.yaml"
    write(course, {spec: edited((course / spec).read_text("utf-8"), "7.545872", "7")})
    command("release", tmp_path / "new", "--course", course, "--only", "hw04", code=1)
    assert not (tmp_path / "new").exists()


@pytest.fixture(scope="module")
def autograder_zip(tmp_path_factory):
    out = tmp_path_factory.mktemp("gradescope") / "autograder.zip"
    command("release", out, "--for", "gradescope", "--only", "hw04", "--timeout", 0.5)
    return out


@pytest.fixture
def autograder(autograder_zip):
    """Gradescope's layout after set-up, in a folder that every user can enter, as there."""
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        root.chmod(0o755)
        with zipfile.ZipFile(autograder_zip) as archive:
            assert archive.getinfo("setup.sh").external_attr >> 16 & 0o111
            archive.extractall(root / "source")
        shutil.copy(root / "source/run_autograder", root)
        write(root, {"venv/bin/python": f'#!/bin/sh\nexec "{sys.executable}" "$@"'})
        (root / "venv/bin/python").chmod(0o755)
        (root / "submission").mkdir()
        yield root


@needs_confinement
@pytest.mark.parametrize(
    ("files", "score", "words"),
    [
        ({"hw04.py": HW04}, 8, ""),
        ({"hw04.py": PENALIZED}, 0, "The intercept is penalised"),
        ({"hw04.py": f"{FIT}def select_alpha(*args):\n    while True: pass"}, 3, "in time"),
        ({}, 0, "Not started"),
    ],
    ids=["right", "wrong", "hanging", "empty"],
)
def test_gradescope_gets_valid_results(autograder, files, score, words):
    write(autograder / "submission", files)
    subprocess.run(["bash", autograder / "run_autograder"], check=True)
    results = json.loads((autograder / "results/results.json").read_bytes())
    assert results["score"] == sum(test["score"] for test in results["tests"]) == score
    assert sum(test["max_score"] for test in results["tests"]) == 8
    assert results["output_format"] == results["test_output_format"] == "text"
    assert words in results["tests"][1]["output"]


@needs_confinement
@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="Gradescope runs as root")
def test_without_landlock_the_secrets_are_still_out_of_reach(autograder):
    secrets = ["source/settings.json", "source/course/reference/hw04.py"]
    attempts = [f"open({str(autograder / name)!r})" for name in secrets]
    attempts.append(f"open({str(autograder / 'results/results.json')!r}, 'w')")
    write(autograder / "submission", {"hw04.py": "\n".join([*attempts, HW04])})
    command("grader.staff.gradescope_run", autograder, module="tests.without_landlock")
    results = json.loads((autograder / "results/results.json").read_bytes())
    assert (results["score"], results["extra_data"]["confined"]) == (8, False)
    assert results["output"].count("PermissionError") == 3

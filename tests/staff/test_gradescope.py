import errno
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from grader.sandbox.confinement import why_unavailable
from grader.sandbox.scratch import Scratch
from grader.staff import gradescope_run
from grader.text import UserError
from tests.support import (
    FIT,
    HW04,
    PENALIZED,
    command,
    write,
)

# One worker builds the kit and the zip, not every worker.
pytestmark = pytest.mark.xdist_group("release")
needs_confinement = pytest.mark.skipif(why_unavailable() is not None, reason="no confinement here")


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
        ({"hw04.py": PENALIZED}, 5, "The intercept is penalised"),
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
def test_without_landlock_the_secrets_and_the_network_are_still_out_of_reach(autograder):
    secrets = ["source/settings.json", "source/course/reference/hw04.py"]
    attempts = [f"open({str(autograder / name)!r})" for name in secrets]
    attempts.append(f"open({str(autograder / 'results/results.json')!r}, 'w')")
    attempts += ["__import__('_socket').socket()", "__import__('os').fork()"]
    write(autograder / "submission", {"hw04.py": "\n".join([*attempts, HW04])})
    command("grader.staff.gradescope_run", autograder, module="tests.without_landlock")
    results = json.loads((autograder / "results/results.json").read_bytes())
    assert (results["score"], results["extra_data"]["confined"]) == (8, False)
    assert results["output"].count("PermissionError") == 5


def test_a_failure_of_the_machine_leaves_no_score(autograder, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write(autograder / "submission", {"hw04.py": HW04})
    monkeypatch.setattr(Scratch, "fill", full)
    monkeypatch.setattr(gradescope_run, "why_unavailable", lambda: None)
    with pytest.raises(UserError, match="No space left"):
        gradescope_run.run(autograder)
    assert not (autograder / "results/results.json").exists()

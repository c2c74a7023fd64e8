"""Follows docs/tas.md through its two weeks, and holds the results to the guide's own tables."""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from grader.sandbox.confinement import why_unavailable
from tests.support import ROOT
from tests.term.office import Office

GUIDE = (ROOT / "docs/tas.md").read_text("utf-8")


def column(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [(row["学号"], row["成绩"]) for row in csv.DictReader(file)]


@pytest.mark.skipif(bool(why_unavailable()), reason="the guide grades with confinement")
def test_the_guide_runs_as_written_and_gives_the_grades_that_it_shows(tmp_path):
    (tmp_path / "submissions_example").symlink_to(ROOT / "submissions_example")
    script = "".join(re.findall(r"```sh\n(.*?)```", GUIDE, re.DOTALL))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    ran = subprocess.run(
        ["bash", "-e"],
        input=script,
        cwd=tmp_path,
        env=os.environ | {"PATH": path, "LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    shown = re.findall(r"^\| (2026\d+) \|.*\| ([\d.]+) \|$", GUIDE, re.MULTILINE)
    assert len(shown) == 8
    assert column(tmp_path / "grades4.csv") + column(tmp_path / "final.csv") == shown
    assert len(list((tmp_path / "returned4").glob("2026*.html"))) == 4
    assert "No pair stands out" in ran.stdout
    assert Office(tmp_path).questions() == []

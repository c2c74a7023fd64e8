"""Follows docs/teachers.md to the letter: its files, then its commands."""

import csv
import re

from grader.sandbox.guest.confine import why_unavailable
from tests.support import ROOT, command, write

GUIDE = (ROOT / "docs/teachers.md").read_text("utf-8").split("## An assignment on another")[1]
CAUSE = "This is the momentum, not the energy."


def test_the_guide_adds_an_assignment_on_another_subject(tmp_path):
    write(tmp_path, dict(re.findall(r"(?ms)^`([\w/.]+)` .*?^```\w+\n(.*?)^```", GUIDE)))
    verify, check, batch, release = (
        line.split() for line in re.findall(r"(?m)^grader (.*)", GUIDE)
    )

    assert "Pinned cases: 1. Mistake variants: 1." in command(*verify, cwd=tmp_path)
    report = command(*check, cwd=tmp_path, code=1)
    assert "1 / 4" in report and CAUSE in report

    command(*batch, *["--unconfined"] * bool(why_unavailable()), cwd=tmp_path)
    gradebook = (tmp_path / "physics-class/gradebook.csv").read_text("utf-8-sig")
    [row] = csv.DictReader(gradebook.splitlines())
    assert (row["id"], row["energy"], row["written_pending"]) == ("20260001", "1", "1")

    command(*release, cwd=tmp_path)
    kit = tmp_path / "physics-kit"
    assert (kit / "energy.py").read_text("utf-8").count("NotImplementedError") == 2
    in_kit = {"cwd": tmp_path, "path": kit / ".grader"}
    assert CAUSE in command("check", "handins/20260001", code=1, **in_kit)
    right = (tmp_path / "handins/20260001/energy.py").read_text().replace("m * v", "m * v * v / 2")
    assert "4 / 4" in command("check", write(tmp_path / "right", {"energy.py": right}), **in_kit)

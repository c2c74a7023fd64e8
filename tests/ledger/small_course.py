"""A course whose every score can be worked out by eye, and ways to build classes for it."""

from __future__ import annotations

import csv
import json
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tests.support import write_tree

Tree = Mapping[str, str | bytes]

DOUBLE = "def double(x):\n    return 2 * x\n"
WRONG_DOUBLE = "def double(x):\n    return x + 2\n"
SQUARE = "def square(x):\n    return x * x\n"
WRONG_SQUARE = "def square(x):\n    return x\n"
QUADRUPLE = "def quadruple(x):\n    return 4 * x\n"
NEGATE = "def negate(x):\n    return -x\n"
HALVE = "def halve(x):\n    return x / 2\n"
STARTER = "def double(x):\n    raise NotImplementedError\n"

HW01 = DOUBLE + SQUARE  # 2 + 1 automatic points, and 2 written
HW02 = QUADRUPLE  # 4 automatic points
HW03 = NEGATE  # 1.5 automatic points, optional
HW04 = HALVE  # 1 automatic point, practice

_COURSE = {
    "assignments/course.yaml": "title: {en: Arithmetic}\n",
    "assignments/hw01/starter.en.py": STARTER,
    "assignments/hw01/spec.yaml": """
id: hw01
title: {en: Doubling and squaring}
points: {automatic: 3, written: 2}
functions: {double: {args: [x]}, square: {args: [x]}}
checks:
  - {id: double, function: double, points: 2, cases: [{with: {x: 3}}], draw: numbers}
  - {id: square, function: square, points: 1, cases: [{with: {x: 3}}]}
written: [{points: 2, en: Explains it}]
mistakes:
  adds-two: {says: {en: You add two.}, hint: {en: Try zero.}}
""",
    "reference/hw01.py": HW01,
    "reference/mistakes/hw01.py": (
        "from grader.authoring import mistake\nfrom reference.hw01 import double\n"
        "adds_two = mistake('adds-two', replaces=double)(lambda x: x + 2)\n"
    ),
    "reference/draws/hw01.py": (
        "def numbers(rng):\n    return [{'x': float(x)} for x in rng.uniform(10, 20, 2)]\n"
    ),
}
for _id, _function, _points, _group, _code in [
    ("hw02", "quadruple", 4, "required", HW02),
    ("hw03", "negate", 1.5, "optional", HW03),
    ("hw04", "halve", 1, "practice", HW04),
]:
    _COURSE[f"reference/{_id}.py"] = _code
    _COURSE[f"assignments/{_id}/spec.yaml"] = f"""
id: {_id}
title: {{en: {_function}}}
group: {_group}
points: {{automatic: {_points}}}
functions: {{{_function}: {{args: [x]}}}}
checks: [{{id: {_function}, function: {_function}, points: {_points}, cases: [{{with: {{x: 3}}}}]}}]
"""


def write_course(root: Path) -> Path:
    return write_tree(root, _COURSE)


def command(*args: object) -> list[str]:
    return [sys.executable, "-m", "grader", *map(str, args)]


def grader(*args: object, code: int = 0) -> str:
    """Runs the command, holds it to an exit code, and gives all that it printed."""
    environment = os.environ | {"LC_ALL": "C.UTF-8", "COLUMNS": "200", "PYTHONUTF8": "1"}
    done = subprocess.run(command(*args), capture_output=True, encoding="utf-8", env=environment)
    output = done.stdout + done.stderr
    assert done.returncode == code, output
    assert "Traceback" not in output
    return output


def read_csv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def gradebook(out: Path) -> dict[str, dict[str, str]]:
    return {row["id"]: row for row in read_csv(out / "gradebook.csv")}


def result(out: Path, id: str) -> Any:
    return json.loads((out / "students" / id / "result.json").read_bytes())

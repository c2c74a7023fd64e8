"""Cases whose right answer is an exception."""

import pytest

from tests.support import command, write

SPEC = """
id: invert
title: {en: Inverting}
points: {automatic: 1}
functions: {invert: {args: [x]}}
checks:
  - id: zero
    function: invert
    points: 1
    cases: [{with: {x: 0}, raises: [ArithmeticError, ValueError]}]
"""


@pytest.mark.parametrize(
    ("body", "is_right"),
    [
        ("return 1 / x", True),
        ("raise ValueError", True),
        ("raise KeyError", False),
        ("return float('inf')", False),
    ],
)
def test_any_of_the_listed_exceptions_is_right(tmp_path, body, is_right):
    files = {
        "assignments/course.yaml": "title: {en: Arithmetic}",
        "assignments/invert/spec.yaml": SPEC,
        "reference/invert.py": "def invert(x):\n    return 1 / x\n",
        "work/invert.py": f"def invert(x):\n    {body}\n",
    }
    write(tmp_path, files)
    report = command("check", tmp_path / "work", "--course", tmp_path, code=0 if is_right else 1)
    assert ("It should raise ArithmeticError or ValueError here." in report) != is_right

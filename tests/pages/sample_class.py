"""A small class, on a course whose every score can be worked out by eye."""

from __future__ import annotations

import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from grader.gradebook.facts import Mark
from grader.ledger import batch
from grader.ledger.ledger import Ledger
from grader.ledger.marks import save_marks, standing_uids
from tests.review.word_files import docx, paragraph, picture, png, run, table
from tests.support import write

DOUBLE = "def double(x):\n    return 2 * x\n"
ADDS_TWO = "def double(x):\n    return x + 2\n"
TRIPLES = "def double(x):\n    return 3 * x\n"
SQUARE = "def square(x):\n    return x * x\n"
HW01 = DOUBLE + SQUARE
HW02 = "from hw01 import double\ndef quadruple(x):\n    return double(double(x))\n"

_COURSE = {
    "assignments/course.yaml": """
title: {en: Arithmetic, zh: 算术}
topics: {sums: {en: Sums, zh: 加法}, products: {en: Products, zh: 乘法}}
""",
    "assignments/hw01/spec.yaml": """
title: {en: Doubling and squaring, zh: 加倍与平方}
topics: [products]
checks:
  - function: double
    title: {en: doubles, zh: 加倍}
    points: 2
    cases: [{with: {x: 3}}]
    draw: numbers
  - {function: square, points: 1, cases: [{with: {x: 3}}]}
written: [{points: 2, en: Explains it, zh: 解释清楚}, {points: 1, en: Gives an example}]
mistakes:
  adds-two:
    topic: sums
    says: {en: You add two., zh: 你加了二。}
    hint: {en: Try `double(0)`., zh: 试试零。}
""",
    "assignments/hw02/spec.yaml": """
title: {en: Quadrupling}
topics: [products]
checks: [{function: quadruple, points: 4, cases: [{with: {x: 3}}]}]
written: [{points: 1, en: Explains it}]
""",
    "assignments/lab1/spec.yaml": """
title: {en: Halving}
group: practice
topics: [products]
aliases: [实验一]
checks: [{function: halve, points: 10, cases: [{with: {x: 3}}]}]
""",
    "reference/hw01.py": HW01,
    "reference/hw02.py": HW02.replace("hw01", "reference.hw01"),
    "reference/lab1.py": "def halve(x):\n    return x / 2\n",
    "reference/mistakes/hw01.py": (
        "from grader.authoring import mistake\nfrom reference.hw01 import double\n"
        "adds_two = mistake('adds-two', replaces=double)(lambda x: x + 2)\n"
    ),
    "reference/draws/hw01.py": (
        "def numbers(rng):\n    return [{'x': float(x)} for x in rng.uniform(10, 20, 2)]\n"
    ),
    "reference/written/hw01.en.md": (
        "A copy is added.\n\n## 1\n- Full: Says why\n- Half: Vague\n- None: Absent\n"
        "## 2\n- Full: Has one\n- Half: Slips\n- None: Has none\n"
    ),
}

_SVG = "<svg xmlns='http://www.w3.org/2000/svg' width='7' height='7' onload='alert(1)'/>"
_NOTEBOOK = {
    "cells": [
        {
            "cell_type": "markdown",
            "source": '<img src="attachment:a.svg">',
            "attachments": {"a.svg": {"image/svg+xml": _SVG}},
        },
        {
            "cell_type": "code",
            "source": f"def double(x):\n    return x + x + x\n{SQUARE}",
            "outputs": [{"text": "chosen: 0.3"}, {"data": {"image/svg+xml": _SVG}}],
        },
    ]
}
_PDF = (
    b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
    b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
    b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 300]>>endobj\ntrailer<</Root 1 0 R>>"
)

# Automatic points for hw01, in order: 3, 1, 2, nothing, 1, 1, 0 for a PDF alone, and 2.
WORK = {
    "0001/hw01.py": HW01,
    "0001/hw01.md": "Doubling is $2x$.\n\n| $\\|b\\|$ |\n|--|\n\n**结论：**选择\n\n![](photo.png)",
    "0001/photo.png": png(1500, 2000),
    "0001/hw02.py": HW02,
    "0002/hw01.py": ADDS_TWO + SQUARE,
    "0002/hw02.py": HW02,
    "0002/answers.md": "# hw01\nI add two.\n# hw02\nTwice.",
    "0003/hw01.py": DOUBLE,
    "0005/hw01.py": TRIPLES + SQUARE,
    "0005/实验一报告.docx": docx(paragraph(run("By Eve Sample"), picture()), table("x", "3x")),
    "0005/lab1.py": "def halve(x):\n    return 0\n",
    "0006/hw01.ipynb": json.dumps(_NOTEBOOK),
    "0007/0007张三作业1.pdf": _PDF,
    "0007/scan.odt": "odt",
    "0008/hw01.py": f"{DOUBLE}def square(x):\n    return x * y\n",
}
NAMES = ["Ada Sample", "Bo Sample", "Cy Sample", "Dee Sample", "Eve Sample", "Fay Sample", "张三"]
ROSTER = "id,name\n" + "".join(
    f"{n:04},{name}\n" for n, name in enumerate([*NAMES, "Hal Sample"], start=1)
)


def command(*args):
    return [sys.executable, "-m", "grader", *map(str, args)]


def grader(*args, code=0):
    environment = os.environ | {"LC_ALL": "C.UTF-8", "COLUMNS": "200", "PYTHONUTF8": "1"}
    done = subprocess.run(command(*args), capture_output=True, encoding="utf-8", env=environment)
    output = done.stdout + done.stderr
    assert (done.returncode, "Traceback" in output) == (code, False), output
    return output


@dataclass(frozen=True)
class SampleClass:
    home: Path

    @classmethod
    def graded(cls, home, work=WORK, roster=ROSTER, **options):
        write(home / "course", _COURSE)
        write(home, {"roster.csv": roster})
        sample = cls(home)
        sample.batch(work, course=home / "course", roster=home / "roster.csv", **options)
        return sample

    @property
    def root(self):
        return self.home / "class"

    def batch(self, work, only=None, **options):
        source = write(Path(tempfile.mkdtemp(dir=self.home)), work)
        only = [only] if only else []
        with batch.run(
            batch.Request(
                self.root, source, only, language="en", processes=0, unconfined=True, **options
            )
        ):
            pass

    def mark(self, student, points, comment="", lines=(), kind="written", assignment="hw01"):
        with Ledger.open(self.root) as ledger:
            score = ledger.gradebook().row(student).scores[assignment]
            mark = Mark(
                student=student,
                assignment=assignment,
                kind=kind,
                points=points,
                lines=list(lines),
                comment=comment,
                work=score.work,
                supersedes=standing_uids(score, kind),
            )
            save_marks(ledger, [mark])

    def score(self, student, assignment="hw01"):
        with Ledger.open(self.root) as ledger:
            return ledger.gradebook().row(student).scores[assignment]

    def gradebook(self):
        with (self.root / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["id"]: row for row in csv.DictReader(file)}

    def copy(self, home):
        return SampleClass(shutil.copytree(self.home, home))

"""A small class on the arithmetic course, with rubrics and topics added."""

from __future__ import annotations

import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from grader.classroom.folder import ClassFolder
from tests.classroom.small_course import (
    DOUBLE,
    HW01,
    HW02,
    SQUARE,
    WRONG_DOUBLE,
    Tree,
    grader,
    write_course,
    write_tree,
)

_SPECS = {
    "assignments/course.yaml": """
title: {en: Arithmetic, zh: 算术}
topics: {sums: {en: Sums, zh: 加法}, products: {en: Products, zh: 乘法}}
""",
    "assignments/hw01/spec.yaml": """
id: hw01
title: {en: Doubling and squaring, zh: 加倍与平方}
points: {automatic: 3, written: 3}
topics: [sums, products]
aliases: [作业1]
functions: {double: {args: [x]}, square: {args: [x]}}
checks:
  - {id: double, function: double, points: 2, cases: [{with: {x: 3}}], draw: numbers}
  - {id: square, function: square, points: 1, cases: [{with: {x: 3}}]}
written: [{points: 2, en: Explains it, zh: 解释清楚}, {points: 1, en: Gives an example}]
mistakes:
  adds-two: {says: {en: You add two., zh: 你加了二。}, hint: {en: Try zero., zh: 试试零。}}
""",
    "assignments/hw02/spec.yaml": """
id: hw02
title: {en: Quadrupling}
points: {automatic: 4, written: 1}
topics: [products]
functions: {quadruple: {args: [x]}}
checks: [{id: quadruple, function: quadruple, points: 4, cases: [{with: {x: 3}}]}]
written: [{points: 1, en: Explains it}]
""",
}

# Automatic points for hw01: 3, 1 and 2. Dee has handed in nothing.
WORK = {
    "0001/hw01.py": HW01,
    "0001/hw01.md": "Doubling is $2x$.",
    "0001/hw02.py": HW02,
    "0002/hw01.py": WRONG_DOUBLE + SQUARE,
    "0002/notes.md": "# hw01\nI add two.\n# hw02\nNo code yet.",
    "0003/hw01.py": DOUBLE,
}
ROSTER = "id,name\n0001,Ada Sample\n0002,Bo Sample\n0003,Cy Sample\n0004,Dee Sample\n"


@dataclass(frozen=True)
class SampleClass:
    home: Path

    @property
    def root(self) -> Path:
        return self.home / "class"

    @property
    def course(self) -> Path:
        return self.home / "course"

    @property
    def folder(self) -> ClassFolder:
        return ClassFolder.open(self.root)

    def batch(self, work: Tree, *options: object, roster: str = "") -> str:
        if not self.course.exists():
            write_tree(write_course(self.course), _SPECS)
        if roster:
            options += "--roster", self.write("roster.csv", roster)
        source = write_tree(Path(tempfile.mkdtemp(dir=self.home)), work)
        return grader("batch", source, "--out", self.root, "--course", self.course, *options)

    def mark(self, rows: str, code: int = 0) -> str:
        sheet = self.write("marks.csv", f"id,assignment,points,comment\n{rows}\n")
        return grader("mark", self.root, sheet, code=code)

    def write(self, name: str, content: str | bytes) -> Path:
        return write_tree(self.home, {name: content}) / name

    def copy(self, home: Path) -> SampleClass:
        return SampleClass(shutil.copytree(self.home, home))


def graded(home: Path) -> SampleClass:
    sample = SampleClass(home)
    sample.batch(WORK, roster=ROSTER)
    return sample

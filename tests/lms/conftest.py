import csv
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner

from grader.cli.commands import grader
from grader.course.load import load_course
from grader.ledger.batch import Request, run
from tests.ledger.small_course import DOUBLE, HW01, HW02, HW03, write_course
from tests.support import write_tree

# hw01 has 3 automatic points and 2 written, hw02 has 4 automatic, and hw03 is optional.
WORK = {
    "0001-Ann Lee/all.py": HW01 + HW02 + HW03,
    "0002-张三/hw01.py": DOUBLE,  # 2 of the 3
    "0002-张三/hw02.py": HW02,
    "0003-李四/hw02.py": "def quadruple(x):\n    return 0\n",
}
ROSTER = "id,name\n0001,Ann Lee\n0002,张三\n0003,李四\n0004,王五\n"


@dataclass
class Class:
    """A class folder, and commands on it that run in this process."""

    root: Path

    def run(self, command, *args, code=0):
        result = CliRunner().invoke(grader, [command, str(self.root), *map(str, args)])
        assert result.exit_code == code, result.exception or result.output
        return " ".join(result.output.split())

    def write(self, name, content):
        return write_tree(self.root.parent, {name: content}) / name

    def batch(self, files, roster=None, **options):
        source = self.root.parent / f"download{len([*self.root.parent.iterdir()])}"
        roster = roster and self.write("roster.csv", roster)
        options |= {"roster": roster, "language": "en", "processes": 0, "unconfined": True}
        with run(Request(self.root, write_tree(source, files), **options)):
            pass

    def mark(self, rows, code=0):
        sheet = self.write("marks.csv", f"id,assignment,points,comment\n{rows}\n")
        return self.run("mark", sheet, code=code)

    def cells(self, column):
        return [row[column] for row in read_csv(self.root / "gradebook.csv")]

    def copy(self, home):
        return Class(shutil.copytree(self.root, home / "class"))


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="session")
def small_course(tmp_path_factory):
    return load_course(write_course(tmp_path_factory.mktemp("course")))


@pytest.fixture(scope="session")
def original(tmp_path_factory, small_course):
    folder = Class(tmp_path_factory.mktemp("original") / "class")
    folder.batch(WORK, ROSTER, only=["hw01", "hw02", "hw03"], course=small_course.root)
    return folder


@pytest.fixture
def graded(original, tmp_path):
    return original.copy(tmp_path)

"""A student's tools on a course with drivers, a CSV input and starters taken from the reference."""

import pytest

import grader
from grader.course.load import load_course
from grader.staff.kit import write_kit
from tests.ledger.small_course import HW01, write_course
from tests.support import ROOT, command, write

COURSE = ROOT / "docs/example-course"
FORGETFUL = """\
class NearestNeighbours:
    def __init__(self, k): pass
    def fit(self, X, y): print("fitted on", len(X), "rows")
    def predict(self, queries): return self.labels
"""


@pytest.fixture(scope="module")
def in_kit(tmp_path_factory):
    kit, course = tmp_path_factory.mktemp("kit"), load_course(COURSE)
    write_kit(course, course.select(["neighbours", "rainfall"]), kit, "en")
    return lambda *arguments, **options: command(*arguments, path=kit / ".grader", **options)


@pytest.mark.xdist_group("other kit")
def test_a_kit_has_its_starters_drivers_and_tables(in_kit, tmp_path):
    in_kit("init", tmp_path, cwd=tmp_path)
    assert "class NearestNeighbours" in (tmp_path / "neighbours.py").read_text("utf-8")
    report = in_kit("check", COURSE / "submissions_example/1001-right", cwd=tmp_path)
    assert "9 / 9" in report


@pytest.mark.xdist_group("other kit")
def test_debug_replays_through_a_driver(in_kit, tmp_path):
    write(tmp_path, {"neighbours.py": FORGETFUL})
    replay = in_kit("check", "neighbours", "--debug", cwd=tmp_path, code=1).partition("Replay")[2]
    assert "fitted on 5 rows" in replay
    assert "line 4, in predict" in replay


def test_live_classes_are_checked_through_a_driver(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = (COURSE / "submissions_example/1001-right/homework.py").read_text("utf-8")
    namespace = {"__name__": "__main__", "check": grader.check, "course": COURSE}
    exec(f"{source}\nresult = check('neighbours', course=course)", namespace)
    assert namespace["result"].earned == 5


def test_the_courses_own_code_may_import_what_a_student_may_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    course = write_course(tmp_path / "course")
    write(
        course, {"reference/draws/hw01.py": "import yaml\ndef numbers(rng):\n return [{'x': 5}]\n"}
    )
    namespace = {"__name__": "__main__", "check": grader.check, "course": course}
    exec(f"{HW01}\nresult = check('hw01', course=course)", namespace)
    assert namespace["result"].earned == 3

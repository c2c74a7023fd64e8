import pytest
from msgspec.structs import replace

from grader.classroom.folder import ClassFolder
from grader.classroom.gradebook import write_gradebook
from grader.classroom.student import Attempt, Student
from grader.results import AssignmentResult, Result
from grader.text import Text
from tests.classroom.small_course import gradebook

GRADED = AssignmentResult("hw01", Text(""), "required", True, 3, 3, 2, [], "a.py", confined=True)
NOT_STARTED = AssignmentResult("hw02", Text(""), "required", False, 0, 4, 1, [])


@pytest.fixture
def row(out, small_course):
    def write(*results, files=("a.py",), **fields):
        kept = dict.fromkeys(files, "")
        with ClassFolder.for_batch(out, "en") as folder:
            folder = folder.with_settings(replace(folder.settings, course=str(small_course.root)))
            folder.save_student(Student(id="li", attempts=[Attempt(kept)], files=kept, **fields))
            folder.save_result(Result(student="li", assignments=list(results)))
            write_gradebook(folder)
        return gradebook(out)["li"]

    return write


def test_marked_points_are_added_without_binary_dust(row):
    cells = row(replace(GRADED, earned=0.1, marked=0.2, pending=0), NOT_STARTED)
    assert list(cells.values()) == ["li", "", "0.3", "", "", "0.3", "", "0", ""]


def test_an_assignment_that_left_the_course_leaves_the_total(row):
    assert row(GRADED, replace(GRADED, id="hw99"))["total_required"] == "3"


def test_what_could_make_a_row_wrong_is_noted(row):
    assert row(replace(GRADED, confined=False))["notes"] == "graded without confinement"
    assert row(NOT_STARTED)["notes"] == "none of the graded assignments is in the work"
    written_only = row(GRADED, NOT_STARTED, files=["a.py", "HW2.pdf"])
    assert written_only["notes"] == "a document but no code for hw02"
    assert "(b.py) holds no assignment" in row(GRADED, unplaced=["b.py"])["notes"]

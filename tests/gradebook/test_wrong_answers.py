"""Groups of students whose function gives the same wrong values."""

from grader.gradebook.wrong_answers import wrong_answer_groups
from grader.results import AssignmentResult, CheckResult, Failure, StaffOnly, WrongValues
from grader.text import Text


def wrong(file):
    failure = Failure(Text("Wrong value."), "double(3)", findings=[Text(f"See {file}, line 2.")])
    check = CheckResult("double", "double", "failed", 0, 2, failure=failure)
    staff = StaffOnly(wrong_values={"double": WrongValues("pattern", [(1.0, 0.1)])})
    return AssignmentResult(
        "hw01", Text("Doubling"), "required", True, 0, 2, 0, [check], file, staff_only=staff
    )


def test_a_group_keeps_nothing_about_one_members_code():
    [group] = wrong_answer_groups([("li", wrong("li.py")), ("wu", wrong("wu.py"))])
    assert group.students == ["li", "wu"]
    assert group.failure == Failure(Text("Wrong value."), "double(3)")

"""A student's result as it stands. Every output reads results through this function."""

from __future__ import annotations

from grader.classroom.folder import ClassFolder
from grader.classroom.student import Student
from grader.results import Result


def current_result(folder: ClassFolder, student: Student) -> Result:
    """The graded assignments that the course still has."""
    graded = folder.result(student.id).assignments
    rows = [row for row in graded if row.id in folder.course.assignments]
    return Result(student=student.id, assignments=rows)

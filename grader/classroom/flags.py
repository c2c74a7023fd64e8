"""What a TA should know about a student before trusting their row."""

from __future__ import annotations

from collections.abc import Iterator

from grader.classroom.student import Student
from grader.course.model import Course
from grader.lms.names import is_lms_id
from grader.results import AssignmentResult, Result
from grader.submission.locate import assignments_named
from grader.submission.read import is_code, stem
from grader.text import Text, listed


def handed_in(result: Result) -> list[AssignmentResult]:
    """The assignments that have a score. The others are empty cells, not zeros."""
    return [row for row in result.assignments if row.started or row.marked]


def with_newer_code(student: Student, result: Result) -> list[str]:
    """The assignments whose code changed in a run that --only kept from grading them."""
    return [
        row.id
        for row in result.assignments
        if len(student.code.get(row.id, [])) == 1 and student.code[row.id] != [row.stored]
        if row.file or not row.needs_a_person
    ]


def flags(student: Student, result: Result, course: Course) -> Iterator[Text]:
    yield from student.problems
    scored = handed_in(result)
    for row in result.assignments:
        if row.needs_a_person:
            yield Text(f"{row.id}: ", f"{row.id}：") + row.needs_a_person
    if newer := with_newer_code(student, result):
        ids = listed(newer)
        yield Text(
            f"newer code for {ids.en} is not graded: to count it, run batch on its download again",
            f"{ids.zh} 有更新的代码尚未评分：如需计入，请对它所在的下载再运行 batch",
        )
    if not student.attempts and not student.problems:
        yield Text("nothing handed in", "未提交")
    elif student.unplaced:
        names = listed(student.unplaced)
        yield Text(
            f"the last hand-in ({names.en}) holds no assignment's functions",
            f"最近一次提交（{names.zh}）中没有任何作业的函数",
        )
    elif not scored and not student.problems:
        yield Text("none of the graded assignments is in the work", "提交中没有找到所评的作业")
    unscored = {row.id for row in result.assignments} - {row.id for row in scored}
    if scored and (written := _with_documents(student, course) & unscored):
        ids = listed(sorted(written))
        yield Text(f"a document but no code for {ids.en}", f"{ids.zh} 只有文档，没有代码")
    if student.late:
        yield Text("late: ", "迟交：") + listed(student.late)
    if is_lms_id(student.id) and not student.on_roster:
        yield Text(
            "not linked to a student number: give the LMS's gradebook or worksheet as --roster",
            "未关联学号：请用 --roster 指定教学平台的成绩册或评分表",
        )
    if student.on_roster is False:
        yield Text("not on the roster", "不在名单中")


def _with_documents(student: Student, course: Course) -> set[str]:
    """The assignments that a PDF, a photo or the like is named for."""
    documents = [name for name in student.files if not is_code(name) and not name.endswith(".md")]
    return {id for name in documents for id in assignments_named(stem(name), course)}

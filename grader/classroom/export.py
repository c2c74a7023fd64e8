"""Fills scores into the gradebook or worksheet that the TA downloaded from the LMS."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from grader.classroom.current import current_result
from grader.classroom.flags import handed_in, with_newer_code
from grader.classroom.folder import ClassFolder
from grader.classroom.gradebook import csv_text
from grader.classroom.linking import owners
from grader.classroom.student import Student
from grader.lms.roster import (
    MOODLE_GRADE,
    MOODLE_MAXIMUM,
    Lms,
    Roster,
    points_possible_row,
    read_roster,
)
from grader.lms.table import Table
from grader.results import Result, add, total
from grader.text import Text, UserError, listed

_NO_WORK = Text("Not filled in: nothing handed in", "未填：没有提交")
_NEEDS_A_LOOK = Text(
    "Not filled in: the hand-in could not be graded (see the gradebook's notes)",
    "未填：提交的内容无法评分（见成绩册的备注）",
)
_PENDING = Text(
    "Not filled in: written points are pending (mark them, or use --automatic-only)",
    "未填：书面部分尚未批改（请先批改，或加 --automatic-only）",
)
_UNGRADED = Text(
    "Not filled in: not graded yet (run `grader batch` again)",
    "未填：尚未评分（请重新运行 `grader batch`）",
)
_EXCUSED = Text("Not filled in: excused in Canvas", "未填：已在 Canvas 中豁免")
_NO_STUDENT = Text(
    "In the file, but matched to no student in the class folder",
    "在文件中，但班级目录中没有对应的学生",
)
_AMBIGUOUS = Text(
    "In the file, but not matched one to one (give this file to `grader batch --roster`)",
    "在文件中，但无法一一对应（请把该文件交给 `grader batch --roster`）",
)
_NO_ROW = Text("Handed in, but matched to no row of the file", "已提交，但文件中没有对应的行")
_FLAGGED = Text(
    "Filled in, but some of it needs a person's eye (see the gradebook's notes)",
    "已填入，但有内容需要人工查看（见成绩册的备注）",
)
_KEPT = Text("Still has the score that the file came with", "仍保留文件中原有的分数")

_CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")


class Export(Struct, frozen=True):
    data: bytes
    column: str
    assignments: list[str]
    possible: float
    worth: float | None  # what the LMS says that the column is out of
    filled: int
    remarks: dict[Text, list[str]]  # the people that each is about


def fill_in(
    folder: ClassFolder,
    path: Path,
    lms: Lms,
    *,
    only: Sequence[str],
    column: str | None,
    automatic_only: bool,
) -> Export:
    roster = _read(path, lms)
    table = roster.table
    target = _canvas_column(table, column) if lms == "canvas" else _moodle_column(table)
    students = {student.id: student for student in folder.students()}
    chosen = _chosen(folder, list(students.values()), only)
    owner = owners(students.values())
    matches = [_matches(person.ids, owner, students) for person in roster.people]
    rows_of = Counter(id for ids in matches for id in ids)
    remarks: dict[Text, list[str]] = defaultdict(list)
    scores: dict[int, str] = {}
    for person, ids in zip(roster.people, matches, strict=True):
        outcome: float | Text
        if len(ids) != 1 or rows_of[ids[0]] > 1:
            outcome = _AMBIGUOUS if ids else _NO_STUDENT
        elif person.row[target].upper() == "EX":
            outcome = _EXCUSED
        else:
            outcome = _score(folder, students[ids[0]], chosen, automatic_only)
        who = f"{person.ids[0]} {person.name}".strip()
        if isinstance(outcome, Text):
            remarks[outcome].append(who)
            if person.row[target] and outcome != _EXCUSED:
                remarks[_KEPT].append(who)
        else:
            scores[person.row.line] = str(outcome)
            if _is_in_doubt(folder, students[ids[0]], chosen):
                remarks[_FLAGGED].append(who)
    for student in students.values():
        if student.id not in rows_of and _score(folder, student, chosen, True) != _NO_WORK:
            remarks[_NO_ROW].append(f"{student.id} {student.name}".strip())
    worths = [folder.course.assignments[id].spec.points for id in chosen]
    return Export(
        data=_with_scores(table, target, scores),
        column=table.header[target],
        assignments=chosen,
        possible=add(item.automatic + (0 if automatic_only else item.written) for item in worths),
        worth=_worth(roster, target),
        filled=len(scores),
        remarks=dict(remarks),
    )


def _read(path: Path, lms: Lms) -> Roster:
    roster = read_roster(path)
    if roster.lms == lms:
        return roster
    if lms == "canvas":
        raise UserError(
            f"{path} is not a Canvas gradebook. Download it with Grades > Export.",
            f"{path} 不是 Canvas 成绩册。请在“评分 > 导出”中下载。",
        )
    raise UserError(
        f"{path} is not a Moodle worksheet. Download the assignment's grading worksheet.",
        f"{path} 不是 Moodle 评分表。请在该作业中下载离线评分表。",
    )


def _matches(ids: list[str], owner: dict[str, str], students: dict[str, Student]) -> list[str]:
    """The students who have any of a row's ids. One who never handed in yields to one who did."""
    found = sorted({owner[id] for id in ids if id in owner})
    return [id for id in found if students[id].attempts or students[id].problems] or found


def _chosen(folder: ClassFolder, students: list[Student], only: Sequence[str]) -> list[str]:
    graded = {row.id for student in students for row in folder.result(student.id).assignments}
    selected = folder.course.select(only)
    wanted = [item.id for item in selected if only or item.spec.group == "required"]
    chosen = [id for id in wanted if id in graded]
    if not chosen or (only and chosen != wanted):
        ids = listed(id for id in wanted if id not in graded)
        raise UserError(
            f"{folder.root} has no results for {ids.en}. Grade that first, or change --only.",
            f"{folder.root} 中没有 {ids.zh} 的结果。请先运行 `grader batch`，或修改 --only。",
        )
    return chosen


def _score(
    folder: ClassFolder, student: Student, chosen: list[str], automatic_only: bool
) -> float | Text:
    """The points to enter, or why there are none."""
    rows = [row for row in current_result(folder, student).assignments if row.id in chosen]
    scored = handed_in(Result(student=student.id, assignments=rows))
    if student.attempts and len(rows) < len(chosen):
        return _UNGRADED
    if not scored:
        return _NEEDS_A_LOOK if student.problems or student.unplaced else _NO_WORK
    sums = total(scored)
    if automatic_only:
        return sums.earned
    return _PENDING if sums.pending else sums.points


def _is_in_doubt(folder: ClassFolder, student: Student, chosen: list[str]) -> bool:
    result = current_result(folder, student)
    doubted = {row.id for row in result.assignments if row.needs_a_person}
    doubted.update(with_newer_code(student, result))
    return bool(doubted & {*chosen} or student.problems or student.unplaced or not student.attempts)


def _canvas_column(table: Table, name: str | None) -> int:
    titles = {
        index: match[1]
        for index, cell in enumerate(table.header)
        if (match := _CANVAS_ASSIGNMENT.fullmatch(cell.strip()))
    }
    wanted = (name or "").strip().casefold()
    found = [
        index
        for index, title in titles.items()
        if name is None or wanted in (title.casefold(), table.header[index].strip().casefold())
    ]
    if len(found) == 1:
        return found[0]
    if not titles:
        raise UserError(
            f"{table.path} has no assignment's column. Publish one in Canvas and export again.",
            f"{table.path} 中没有作业列。请先在 Canvas 中发布作业，再重新导出。",
        )
    choices = listed(repr(table.header[index]) for index in found or titles)
    raise UserError(
        f"Say with --column which column of {table.path} to fill in: {choices.en}.",
        f"请用 --column 指定要填写 {table.path} 的哪一列：{choices.zh}。",
    )


def _moodle_column(table: Table) -> int:
    column = table.column(*MOODLE_GRADE)
    if column is None:
        raise UserError(
            f"{table.path} has no Grade column. Give the assignment a maximum grade in Moodle, "
            "and download the worksheet again in English or Chinese.",
            f"{table.path} 中没有“成绩”列。请在 Moodle 中为该作业设置最高分，"
            "再用中文或英文界面重新下载评分表。",
        )
    return column


def _worth(roster: Roster, target: int) -> float | None:
    if row := points_possible_row(roster.table):
        cell = row[target]
    else:
        cell = roster.people[0].row[roster.table.column(*MOODLE_MAXIMUM)]
    return float(cell.replace(",", ".")) if re.fullmatch(r"\d+([.,]\d+)?", cell) else None


def _with_scores(table: Table, target: int, scores: dict[int, str]) -> bytes:
    """Every other cell goes back as it came, in the one dialect that both systems accept."""
    rows = [
        [*row.cells[:target], scores.get(row.line, row.cells[target]), *row.cells[target + 1 :]]
        for row in table.rows
    ]
    # Excel needs the BOM, but Canvas compares this one heading exactly.
    encoding = "utf-8" if table.header[0] == "LastName" else "utf-8-sig"
    return csv_text([table.header, *rows]).encode(encoding)

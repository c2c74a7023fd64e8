"""Takes a spreadsheet of written marks into a class: every row of it, or none."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.classroom.current import Standing, standings
from grader.classroom.folder import ClassFolder
from grader.classroom.linking import owners
from grader.marking.sheet import Entry, Sheet
from grader.marking.store import Mark
from grader.text import Text, UserError, printable, sentences

_MAX_ROWS_NAMED = 10


class Imported(Struct, frozen=True):
    new: int
    replaced: int
    unchanged: int


def import_marks(folder: ClassFolder, path: Path) -> Imported:
    sheet = Sheet.read(path, folder.course)
    students = {student.id: student for student in folder.students()}
    owner = owners(students.values())
    standings_of = cache(lambda id: standings(folder, students[id]))
    rows: dict[tuple[str, str], tuple[int, Entry]] = {}
    problems = []
    for row in sheet.table.rows:
        try:
            entry = _owned(sheet.entry(row), owner)
            if entry.assignment not in standings_of(entry.student):
                raise UserError(
                    f"{entry.assignment} is not graded yet; run `grader batch` first",
                    f"{entry.assignment} 尚未自动评分，请先运行 `grader batch`",
                )
            line, first = rows.setdefault((entry.student, entry.assignment), (row.line, entry))
            if first != entry:
                raise UserError(
                    f"row {line} gives {entry.student} another mark for {entry.assignment}",
                    f"第 {line} 行已给 {entry.student} 的 {entry.assignment} 另一个评分",
                )
        except UserError as error:
            problems.append(_about_row(row.line, error.text))
    if problems:
        raise _refusal(path, problems)

    changes, replaced = [], 0
    for _, entry in rows.values():
        standing = standings_of(entry.student)[entry.assignment]
        if (mark := _mark(entry, standing)) != standing.written:
            changes.append((students[entry.student].ids, mark))
            replaced += standing.written.points is not None
    folder.marks.save(changes, source=printable(path.name))
    return Imported(len(changes) - replaced, replaced, len(rows) - len(changes))


def _owned(entry: Entry, owner: dict[str, str]) -> Entry:
    if entry.student in owner:
        return replace(entry, student=owner[entry.student])
    problem = Text(
        f"no student has the id {entry.student[:60]!r}", f"没有学号为 {entry.student[:60]!r} 的学生"
    )
    if entry.student and entry.student in (known.lstrip("0") for known in owner):
        problem += Text(
            " (format the column as text to keep leading zeros)",
            "（请把该列设为文本格式，以保留开头的 0）",
        )
    raise UserError(problem.en, problem.zh)


def _mark(entry: Entry, standing: Standing) -> Mark:
    """An empty comment erases nothing, and the same points again do not vouch for changed work."""
    mark = replace(standing.written, comment=entry.comment or standing.written.comment)
    if entry.points == mark.points:
        return mark
    return replace(mark, points=entry.points, lines=[], work=standing.work.digest)


def _about_row(line: int, problem: Text) -> Text:
    if problem.en.endswith("."):  # a whole sentence of the table reader's, which names the row
        return problem
    return Text(f"Row {line}: {problem.en}.", f"第 {line} 行：{problem['zh']}。")


def _refusal(path: Path, problems: list[Text]) -> UserError:
    told = problems[:_MAX_ROWS_NAMED]
    if more := len(problems) - len(told):
        told.append(Text(f"And {more} more.", f"另有 {more} 行有误。"))
    text = sentences(told)
    return UserError(
        f"Nothing was imported from {path}. {text.en} Correct the file and import it again.",
        f"未从 {path} 导入任何评分。{text.zh}请改正后重新导入。",
    )

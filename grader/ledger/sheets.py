"""Takes a sheet of written marks into a class, every row or none, and writes one to fill in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.files import write_atomically
from grader.gradebook.book import Gradebook
from grader.gradebook.facts import Mark, SheetRows
from grader.gradebook.scores import Row
from grader.gradebook.table import Cell, as_csv, as_xlsx
from grader.gradebook.verbs import find_assignment
from grader.ledger.ledger import Ledger
from grader.ledger.marks import MAX_COMMENT_CHARACTERS, standing_uids
from grader.ledger.matching import Names
from grader.ledger.store import digest
from grader.lms.mark_sheets import HEADER, Entry, Problem, read_marks
from grader.text import Text, UserError, printable, sentences

_MAX_ROWS_NAMED = 10

_Seen = tuple[str, str, str]  # a student, an assignment and the digest of a row's other cells


@dataclass
class Imported:
    new: int = 0
    replaced: int = 0
    unchanged: int = 0
    overtaken: list[str] = field(default_factory=list)  # old rows that a later mark has replaced
    marks: list[Mark] = field(default_factory=list)
    rows: list[_Seen] = field(default_factory=list)  # those not taken in before


def import_marks(ledger: Ledger, path: Path) -> Imported:
    with ledger.transaction():
        imported = _work_out(ledger, path)
        ledger.add([*imported.marks, *([SheetRows(imported.rows)] if imported.rows else [])])
    return imported


def write_sheet(ledger: Ledger, path: Path, only: Sequence[str]) -> int:
    """A row for each written part that was handed in, with any mark so far. Gives their number."""
    book = ledger.gradebook()
    wanted = [find_assignment(name, ledger.settings.outlines) for name in only] or book.graded
    table: list[list[Cell]] = [[*HEADER]]
    for id in filter(lambda id: id in wanted and book.outlines[id].rubric, book.outlines):
        for row in book.rows.values():
            if (score := row.scores[id]).counted or score.marks:
                mark, student = score.mark, row.student
                given = [score.written, mark.comment if mark else "", score.outline.written]
                replaces = (_token(mark) if mark else "") + _work_token(score.work)
                table.append([student.id, student.name, id, *given, replaces])
    if len(table) == 1:
        raise UserError(
            f"{ledger.root} has no written part to mark. Run `grader batch`, or change --only.",
            f"{ledger.root} 中没有需要批改的书面部分。请先运行 `grader batch`，或修改 --only。",
        )
    if path.is_file() and path.stat().st_size and not _is_taken_in(ledger, path):
        raise UserError(
            f"{path} exists and holds something that the class does not. "
            "Take it in with `grader mark`, or give another name.",
            f"{path} 已存在，且含有尚未导入的内容。请先用 `grader mark` 导入，或换一个文件名。",
        )
    write_atomically(path, as_xlsx(table) if path.suffix.lower() == ".xlsx" else as_csv(table))
    return len(table) - 1


def _is_taken_in(ledger: Ledger, path: Path) -> bool:
    try:
        return not _work_out(ledger, path).marks
    except UserError:
        return False


def _work_out(ledger: Ledger, path: Path) -> Imported:
    book, imported = ledger.gradebook(), Imported()
    seen = _seen(book)
    for (id, assignment), entry in _entries(ledger, book, path).items():
        score = book.row(id).scores[assignment]
        replaces = entry.replaces.lower()
        key = id, assignment, _digest(entry.points, entry.comment, replaces.partition("w")[0])
        works = (it.attempt.work for it in score.attempts)
        listed = next((it for it in works if replaces.endswith(_work_token(it))), score.work)
        old = score.mark or Mark(id, assignment, "written")
        # An empty cell erases nothing.
        points = old.points if entry.points is None else entry.points
        comment = entry.comment or old.comment
        is_disputed = len({mark.points for mark in score.marks}) > 1 and entry.points is not None
        is_same = (points, comment.strip()) == (old.points, old.comment.strip())
        if key not in seen:
            imported.rows.append(key)
        if is_same and (key in seen or not is_disputed):
            imported.unchanged += 1
        elif key in seen:
            imported.overtaken.append(f"{id} {assignment}")
        else:
            imported.new += old.points is None
            imported.replaced += old.points is not None
            mark = Mark(
                id,
                assignment,
                "written",
                points,
                lines=old.lines if points == old.points else [],
                comment=comment,
                # The same points again do not vouch for work that has changed.
                work=old.work if score.mark and points == old.points else listed,
                supersedes=standing_uids(score, "written"),
                source=printable(path.name),
            )
            imported.marks.append(mark)
    return imported


def _seen(book: Gradebook) -> set[_Seen]:
    """The rows that were imported, and those that `write_sheet` may have filled in."""
    rows = [row for fact in book.record.all(SheetRows) for row in fact.rows]
    for mark in book.record.all(Mark):
        # Format 1 kept no rows, but the marks that they made say what they held.
        tokens = [_token(mark), *([""] if mark.source not in ("", "review") else [])]
        rows += [
            (mark.student, mark.assignment, _digest(mark.points, comment, token))
            for token in tokens
            for comment in (mark.comment, "")
            if mark.kind == "written"
        ]
    return {(book.state.canonical(id), assignment, rest) for id, assignment, rest in rows}


def _token(mark: Mark) -> str:
    return f"m{digest(mark.uid.encode())[:8]}"  # with a letter first, Excel takes it for text


def _work_token(work: str) -> str:
    """Tells which attempt a sheet listed, since another may come before it is taken in."""
    return f"w{digest(work.encode())[:8]}"


def _digest(points: float | None, comment: str, replaces: str) -> str:
    number = "" if points is None else f"{points:.6f}"
    return digest(f"{number} {replaces} {' '.join(comment.split())}".encode())[:16]


def _entries(ledger: Ledger, book: Gradebook, path: Path) -> dict[tuple[str, str], Entry]:
    entries: dict[tuple[str, str], Entry] = {}
    problems = []
    names = Names(book)
    for entry in read_marks(path, ledger.course):
        if isinstance(entry, Problem):
            problems.append(entry)
            continue
        if book.state.canonical(entry.student) in book.state.dropped:
            continue
        try:
            id = _owner(book, names, entry).student.id
            _check(book, entry)
            first = entries.setdefault((id, entry.assignment), entry)
            if (first.points, first.comment) != (entry.points, entry.comment):
                raise UserError(
                    f"row {first.row.line} gives {id} another mark for {entry.assignment}",
                    f"第 {first.row.line} 行已给 {id} 的 {entry.assignment} 另一个评分",
                )
        except UserError as error:
            problems.append(Problem(entry.row, error.text))
    if problems:
        raise _refusal(path, problems)
    return entries


def _owner(book: Gradebook, names: Names, entry: Entry) -> Row:
    id = entry.student[:60]
    if row := book.find(entry.student):
        if other := names.other_than(row, entry.name):
            raise UserError(
                f"{id} is {row.student.name}, but the name {entry.name} is {other}'s",
                f"{id} 是{row.student.name}，而姓名{entry.name}属于 {other}",
            )
        return row
    unpadded = [known for known in book.rows if id and known.lstrip("0") == id]
    if len(unpadded) == 1 and unpadded[0] in names.owners(entry.name):
        return book.row(unpadded[0])
    problem = Text(f"no student has the id {id!r}", f"没有学号为 {id!r} 的学生")
    if unpadded:
        problem += Text(
            " (format the column as text to keep leading zeros)",
            "（请把该列设为文本格式，以保留开头的 0）",
        )
    raise UserError(problem.en, problem.zh)


def _check(book: Gradebook, entry: Entry) -> None:
    if entry.assignment not in book.graded:
        raise UserError(
            f"{entry.assignment} is not graded yet; run `grader batch` first",
            f"{entry.assignment} 尚未自动评分，请先运行 `grader batch`",
        )
    if len(entry.comment) > MAX_COMMENT_CHARACTERS:
        raise UserError(
            f"the comment is over {MAX_COMMENT_CHARACTERS} characters",
            f"评语超过 {MAX_COMMENT_CHARACTERS} 字",
        )


def _refusal(path: Path, problems: list[Problem]) -> UserError:
    told = []
    for row, text in problems[:_MAX_ROWS_NAMED]:
        sheet = f"[{row.sheet}] " if row.sheet else ""
        about = Text(
            f"{sheet}Row {row.line}: {text.en}.", f"{sheet}第 {row.line} 行：{text['zh']}。"
        )
        told.append(text if text.en.endswith(".") else about)  # a whole sentence names its row
    if more := len(problems) - len(told):
        told.append(Text(f"And {more} more.", f"另有 {more} 行有误。"))
    text = sentences(told)
    return UserError(
        f"Nothing was imported from {path}. {text.en} Correct the file and import it again.",
        f"未从 {path} 导入任何评分。{text.zh}请改正后重新导入。",
    )

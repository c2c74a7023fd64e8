"""Fills scores into a table that the TA downloaded, and leaves alone what is not ours to change."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from grader.files import write_atomically
from grader.gradebook.book import Gradebook
from grader.gradebook.facts import Exported
from grader.gradebook.policy import Final
from grader.gradebook.scale import Scale
from grader.gradebook.scores import Row
from grader.gradebook.verbs import find_assignment
from grader.ledger.ledger import Ledger
from grader.ledger.matching import students_for
from grader.ledger.outputs import close
from grader.ledger.store import digest
from grader.lms import tables
from grader.lms.columns import Target, find_column
from grader.lms.filling import EXCUSED, Cell, Column, number_in
from grader.lms.names import same_name
from grader.lms.people import Person
from grader.submission.naming import assignments_named
from grader.text import Language, Text, UserError, listed

_NO_EXCUSES = Text(
    "Not filled in: excused, which a worksheet cannot say (exclude it in Moodle's gradebook)",
    "未填：已免除，但评分表无法表示（请在 Moodle 成绩册中排除该成绩）",
)
_LOCKED = Text("Not filled in: the cell is locked, or a formula", "未填：单元格已锁定或是公式")
_TYPED = Text(
    "Kept: someone else entered this (--overwrite replaces it)",
    "已保留：这是别人填写的（加 --overwrite 可覆盖）",
)
_OVERWRITTEN = Text("Replaced, though someone else entered it", "已覆盖别人填写的内容")
_TYPED_COMMENT = Text(
    "Comment kept: someone else wrote it (--overwrite replaces it)",
    "已保留评语：这是别人写的（加 --overwrite 可覆盖）",
)
_CAPPED = Text(
    "Lowered to the maximum, since Moodle skips a higher grade",
    "已降至满分，因为 Moodle 会跳过超出满分的成绩",
)
_OLDER_POINTS = Text(
    "Out of the points that the course had when it was graded (see `grader regrade`)",
    "按评分时课程的满分计算（见 `grader regrade`）",
)
_UNDATED = Text(
    "Not filled in: this worksheet says that it is late (give it to `grader batch --roster`)",
    "未填：这份评分表显示为迟交（请先把它交给 `grader batch --roster`）",
)
_STALE = Text("Still has the score that the file came with", "仍保留文件中原有的分数")
_NO_STUDENT = Text(
    "In the file, but matched to no student in the class folder",
    "在文件中，但班级目录中没有对应的学生",
)
_UNCLEAR = Text(
    "In the file, but not matched one to one (check ids, or give it to `grader batch --roster`)",
    "在文件中，但无法一一对应（请核对学号，或把该文件交给 `grader batch --roster`）",
)
_NO_ROW = Text("Has a score, but matched to no row of the file", "有分数，但文件中没有对应的行")


class Options(NamedTuple):
    only: Sequence[str] = ()
    column: str | None = None
    automatic_only: bool = False
    overwrite: bool = False
    out: Path | None = None
    final: bool = False


class Export(NamedTuple):
    out: Path
    column: Column
    scale: Scale
    named_in_title: list[str]  # the assignments that the column's title seems to be for
    came_with: list[str]  # those whose hand-ins had this worksheet's participant ids
    filled: int
    remarks: dict[Text, list[str]]  # the people that each is about
    closed: list[str]
    has_stale_totals: bool
    ungraded: list[str]  # those that are 0 for everyone in the final grade


def export_scores(ledger: Ledger, path: Path, target: Target, options: Options) -> Export:
    """Writes the file and closes what it covers, or does neither."""
    with ledger.transaction():
        ledger.require_finished()
        chosen = _chosen(ledger, ledger.gradebook(), options)
        closed = close(ledger, chosen, by="export")
        book = ledger.gradebook()  # after closing, which makes missing work count in the final

        def named(title: str) -> list[str]:
            return sorted(assignments_named(title, ledger.course))

        column = find_column(path, target, options.column, lambda it: named(it) == sorted(chosen))
        key = f"{column.key} {'+'.join(chosen)}" if target == "moodle" else column.key
        source = digest(path.read_bytes())
        grades, comments = (_Ours(book, it, source) for it in (key, f"{key} comments"))
        scale = Scale(book, chosen, column.maximum, options.automatic_only, options.final)
        filler = _Filler(book, column, scale, options.overwrite, ledger.language, grades, comments)
        filler.fill()
        filling = column.fill(filler.cells)
        out = _out(path, options.out, filling.suffix)
        ledger.add([*grades.facts(chosen), *comments.facts(chosen)])
        write_atomically(out, filling.data)
    return Export(
        out=out,
        column=column,
        scale=scale,
        named_in_title=named(column.title.rpartition(" (")[0] or column.title),
        came_with=_came_with(book, column.people) if target == "moodle" else [],
        filled=len(grades.written),
        remarks=dict(filler.remarks),
        closed=closed,
        has_stale_totals=filling.has_formulas,
        ungraded=book.due_and_ungraded if options.final else [],
    )


class _Ours:
    """Tells what we put in a column from what other people typed there.

    A cell is ours if it holds what we last wrote, or if it was ours in this very file before.
    """

    def __init__(self, book: Gradebook, key: str, source: str) -> None:
        self._keys = key, f"{key} in {source}"
        self._known: dict[str, dict[str, str]] = {it: {} for it in self._keys}
        for fact in book.record.all(Exported):
            if fact.target in self._known:
                cells = {book.state.canonical(id): text for id, text in fact.cells.items()}
                self._known[fact.target] |= cells
        self.written: dict[str, str] = {}
        self._replaced: dict[str, str] = {}

    def may_replace(self, student: str, old: str, new: str) -> bool:
        if not old or _same(old, new):
            return True
        if is_ours := any(_same(old, it.get(student, "")) for it in self._known.values()):
            self._replaced[student] = old
        return is_ours

    def facts(self, assignments: list[str]) -> list[Exported]:
        changes = zip(self._keys, (self.written, self._replaced), strict=True)
        return [
            Exported(key, assignments, cells)
            for key, cells in changes
            if not cells.items() <= self._known[key].items()
        ]


@dataclass
class _Filler:
    book: Gradebook
    column: Column
    scale: Scale
    overwrite: bool
    language: Language
    grades: _Ours
    comments: _Ours
    cells: dict[tables.Row, Cell] = field(default_factory=dict)
    remarks: dict[Text, list[str]] = field(default_factory=lambda: defaultdict(list))

    def fill(self) -> None:
        people, chosen, matched = self.column.people, self.scale.assignments, set()
        for person, row in zip(people, students_for(self.book, people, chosen), strict=True):
            if isinstance(row, bool):
                self._skip(person, _UNCLEAR if row else _NO_STUDENT)
                continue
            matched.add(row.student.id)
            grade = _LOCKED if self.column.is_locked(person.row) else self._grade(person, row)
            if isinstance(grade, Text):
                self._skip(person, grade)
            else:
                self._enter(person, row, grade)
        for id, row in self.book.rows.items():
            if id not in matched and any(row.scores[it].points is not None for it in chosen):
                self.remarks[_NO_ROW].append(f"{id} {row.student.name}".strip())

    def _grade(self, person: Person, row: Row) -> str | Text:
        """The cell's text, or why there is none."""
        points, limit = self.scale.grade(row), self.column.maximum
        if points is None:
            return _NO_EXCUSES if self.column.is_strict else EXCUSED
        if isinstance(points, Text):
            return points
        if self._is_late_unknown_to_us(person, row):
            return _UNDATED
        outlines = self.book.outlines
        if any(row.scores[id].outline != outlines[id] for id in self.scale.assignments):
            self.remarks[_OLDER_POINTS].append(_who(person))
        if self.column.is_strict and limit and points > limit:
            self.remarks[_CAPPED].append(f"{_who(person)} ({points:g})")
            points = limit
        return f"{points:.10g}"

    def _is_late_unknown_to_us(self, person: Person, row: Row) -> bool:
        """Whether the worksheet gives a time that costs points to work that is undated here."""
        told = person.submission
        for score in (row.scores[id] for id in self.scale.assignments) if told else ():
            entry = score.counted
            if told and entry and not entry.time and entry.hand_in.lms_id in person.ids:
                time = told.time.isoformat() if told.time else ""
                late = self.book.policy.lateness(time, score.due, told.late, extended=False)
                if late and (late.percent or late.doubt) and not entry.lateness:
                    return True
        return False

    def _enter(self, person: Person, row: Row, grade: str) -> None:
        id, old = row.student.id, self.column.value(person.row)
        if not self.grades.may_replace(id, old, grade):
            if not self.overwrite:
                ours = Text(f"{old[:20]}, ours {grade}", f"{old[:20]}，本应为 {grade}")
                self.remarks[_TYPED].append(f"{_who(person)} ({ours[self.language]})")
                return
            self.remarks[_OVERWRITTEN].append(f"{_who(person)} ({old[:20]} -> {grade})")
        self.grades.written[id] = grade
        self.cells[person.row] = Cell(grade, self._comment(person, row))

    def _comment(self, person: Person, row: Row) -> str | None:
        """An empty one takes back ours, such as the reason for a penalty that has gone."""
        if not self.column.comment:
            return None
        id, old = row.student.id, self.column.comment(person.row)
        new = self.scale.comment(row, self.language)
        if (old or new) and (self.comments.may_replace(id, old, new) or (new and self.overwrite)):
            self.comments.written[id] = new
            return new
        if new:
            self.remarks[_TYPED_COMMENT].append(_who(person))
        return None

    def _skip(self, person: Person, reason: Text) -> None:
        self.remarks[reason].append(_who(person))
        if old := self.column.value(person.row):
            self.remarks[_STALE].append(f"{_who(person)} ({old[:20]})")


def _chosen(ledger: Ledger, book: Gradebook, options: Options) -> list[str]:
    if options.final and (options.only or options.automatic_only or not book.policy.final):
        raise UserError(
            f"--final needs `final` in {ledger.policy_file}, and no --only or --automatic-only.",
            f"--final 要求 {ledger.policy_file} 中设有 `final`，"
            "且不能与 --only 或 --automatic-only 同用。",
        )
    if options.only:
        named = {find_assignment(name, ledger.settings.outlines) for name in options.only}
        wanted = chosen = [id for id in book.outlines if id in named]
    else:
        final = (options.final and book.policy.final) or Final()
        wanted = [id for id, it in book.outlines.items() if final.weight_of(it)]
        chosen = [id for id in wanted if id in book.graded]
        if not options.final:  # a week that is still to come would only water the score down
            chosen = [id for id in chosen if book.is_set(id)] or chosen
    if not chosen or not {*chosen} <= {*book.graded}:
        ids = listed(id for id in wanted if id not in book.graded)
        raise UserError(
            f"{ledger.root} has no results for {ids.en}. Grade that first, or change --only.",
            f"{ledger.root} 中没有 {ids.zh} 的结果。请先运行 `grader batch`，或修改 --only。",
        )
    return chosen


def _came_with(book: Gradebook, people: list[Person]) -> list[str]:
    """Moodle gives each assignment its own participant ids."""
    record, names = book.record, {id: person.name for person in people for id in person.ids}
    own = (
        n
        for n, it in record.hand_ins.items()
        if it.lms_id in names and same_name(it.label, names[it.lms_id])
    )
    return sorted({id for number in own for id in book.state.about(record.bindings[number])})


def _out(path: Path, given: Path | None, suffix: str) -> Path:
    """A workbook's name is never put on a CSV file, nor the reverse."""
    workbook_suffixes = (".xlsx", ".xlsm", ".xls", ".ods")
    out = given or path
    if (out.suffix.lower() in workbook_suffixes) == (suffix.lower() in workbook_suffixes):
        return out
    if given:
        raise UserError(
            f"The filled table is a {suffix} file. Give --out a name that ends in {suffix}.",
            f"填好的表格是 {suffix} 文件。请让 --out 的文件名以 {suffix} 结尾。",
        )
    return path.with_suffix(suffix)


def _same(cell: str, text: str) -> bool:
    """An LMS gives back 9.5 as `9.50` or `9,50`."""
    numbers = number_in(cell), number_in(text)
    if numbers[0] is None or numbers[1] is None:
        return cell.casefold().split() == text.casefold().split()
    return abs(numbers[0] - numbers[1]) < 0.0051


def _who(person: Person) -> str:
    return f"{person.id} {person.name}".strip()

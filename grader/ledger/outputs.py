"""Writes what follows from the record: the gradebook, and each student's `result.json`."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator
from io import FileIO
from pathlib import Path

import msgspec
from msgspec.structs import replace

from grader import results
from grader.files import write_atomically
from grader.gradebook.book import Gradebook
from grader.gradebook.facts import Closing
from grader.gradebook.facts import Result as Verdict
from grader.gradebook.notes import for_student
from grader.gradebook.scores import Row, Score
from grader.gradebook.table import as_csv, as_xlsx, table_of
from grader.ledger.ledger import Ledger
from grader.ledger.store import digest
from grader.results import AssignmentResult, Note, Result, add, redact
from grader.text import Text
from grader.versions import refuse_newer

_FORMAT = re.compile(rb'"format":\s*(\d{1,9})')
_UNFINISHED = Text(
    "The last grading has not finished, so the gradebook still has the scores from before it. "
    "Run the same command again, or `grader regrade`.",
    "上一次的评分尚未完成，成绩册中仍是此前的分数。请重新运行那条命令，或运行 `grader regrade`。",
)
_NO_VERDICT = Text("This could not be graded yet.", "这次作业暂时未能评分。")


def close(ledger: Ledger, assignments: list[str], by: str) -> list[str]:
    """Closes those of them that are set and open, and says which those are."""
    with ledger.transaction():
        book = ledger.gradebook()
        closing = [id for id in assignments if book.is_set(id) and not book.is_closed(id)]
        if closing:
            ledger.add([Closing(closing, by)])
    return closing


def student_result(ledger: Ledger, book: Gradebook, row: Row) -> Result:
    """What the student may see of every assignment that has been graded for the class."""
    shown = (assignment_result(ledger, row.scores[id]) for id in book.graded)
    return Result(student=row.student.id, assignments=[it for it in shown if it])


def assignment_result(ledger: Ledger, score: Score) -> AssignmentResult | None:
    """The automatic result with the mark, any override, and a note of each other change."""
    if not (verdict := _verdict(ledger, score)):
        return None
    result = redact(ledger.details(verdict))
    if score.counted and not score.counted.result:
        result = replace(result, checks=[], no_verdict=_NO_VERDICT)
    return replace(
        result,
        title=score.outline.title,
        group=score.outline.group,
        started=score.automatic is not None or score.written is not None,
        earned=add([score.automatic or 0]),
        marked=add([score.written or 0]),
        pending=score.outline.written if score.written is None else 0,
        notes=[*map(Note, for_student(score)), *result.notes],
        needs_a_person=None if score.automatic != verdict.earned else result.needs_a_person,
    )


def write_outputs(ledger: Ledger) -> list[Text]:
    """Brings every file up to date. Gives a warning for each that another program holds open."""
    with ledger.transaction():  # so that two commands cannot write in the wrong order
        if ledger.record.queue:
            return [_UNFINISHED]
        book = ledger.numbered()
        table = table_of(book, ledger.language)
        files = {"gradebook.csv": as_csv(table), "gradebook.xlsx": as_xlsx(table)}
        held = [*_write_results(ledger, book)]
        held += [it for name in files if not _write(it := ledger.root / name, files[name])]
    return [
        Text(
            f"{path} is open in another program, such as Excel, or is read-only, and still has "
            "the old scores. Nothing is lost: close it and run `grader status`.",
            f"{path} 正被 Excel 等程序占用或是只读的，其中仍是旧的分数。"
            "数据没有丢失：请关闭它，再运行 `grader status`。",
        )
        for path in held
    ]


def refuse_newer_results(ledger: Ledger) -> None:
    with contextlib.suppress(FileNotFoundError), os.scandir(ledger.root / "students") as homes:
        for home in homes:
            _refuse_newer(f"{home.path}{os.sep}result.json")


def _verdict(ledger: Ledger, score: Score) -> Verdict | None:
    nothing = ledger.record.results.get((0, score.outline.id, ""))
    return (score.counted and score.counted.result) or nothing


def _write_results(ledger: Ledger, book: Gradebook) -> Iterator[Path]:
    """Only those that would change, since each takes decoding whole results."""
    published = ledger.database.published()
    for id, row in book.rows.items():
        path = ledger.home(id) / "result.json"
        sources = [_sources(ledger, row.scores[assignment]) for assignment in book.graded]
        state = digest(msgspec.json.encode([ledger.language, sources]))
        if published.pop(id, "") == state and path.exists():
            continue
        from grader.report.record import to_json

        _refuse_newer(str(path))
        if _write(path, to_json(student_result(ledger, book, row), ledger.language)):
            ledger.database.note_published(id, state)
        else:
            yield path
    for id in [id for id, state in published.items() if state]:  # they no longer have a row
        for name in ("result.json", "feedback.html"):
            (ledger.home(id) / name).unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            ledger.home(id).rmdir()
        ledger.database.note_published(id, "")


def _sources(ledger: Ledger, score: Score) -> tuple[object, ...]:
    """All that `assignment_result` depends on."""
    verdict, outline = _verdict(ledger, score), score.outline
    # 8 is 8.0 once it has been stored, and the two would be encoded differently.
    points = [it if it is None else float(it) for it in (score.automatic, score.written)]
    numbers = points, bool(score.counted), [*map(float, outline.rubric)]
    notes = [*for_student(score)] if score.is_altered else []
    return verdict and verdict.details, outline.title, outline.group, numbers, notes


def _refuse_newer(path: str) -> None:
    """A `Path` for each student would take longer than the reading does."""
    with contextlib.suppress(FileNotFoundError, NotADirectoryError), FileIO(path) as file:
        if (found := _FORMAT.search(file.read(100))) and int(found[1]) > results.FORMAT:
            refuse_newer(Path(path), int(found[1]), results.FORMAT)


def _write(path: Path, data: bytes) -> bool:
    try:
        if not (path.exists() and path.stat().st_size == len(data) and path.read_bytes() == data):
            write_atomically(path, data)
    except PermissionError:
        return False
    return True

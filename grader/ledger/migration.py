"""Turns a class folder of format 1 into a record of facts, with no change to any score.

Nothing of the old folder is touched until its copy and the new database are both complete, so
after a kill the migration simply starts again. Once the database is in place, only the tidying up
is done again, until the TA has been told.
"""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from grader import defaults
from grader.course.folder import SETTINGS
from grader.gradebook.facts import (
    Attempt,
    Binding,
    Closing,
    Download,
    HandIn,
    Mark,
    Queued,
    Result,
    Roster,
    Student,
)
from grader.ledger import format_1
from grader.ledger.attempts import attempt_from
from grader.ledger.ledger import UPGRADING, Ledger, format_of, locked
from grader.ledger.outputs import write_outputs
from grader.ledger.settings import settings_for
from grader.ledger.store import digest
from grader.results import AssignmentResult
from grader.submission.code import SubmittedCode
from grader.submission.naming import assignments_named
from grader.submission.read import stem
from grader.text import Text, UserError

BACKUP = "format-1"

_NAME = "format 1"
_NO_CODE = "the last hand-in has no .py file or notebook"  # no longer a problem in itself
_STALE = {"written": "marked on work that", "override": "overridden on work that"}
_KEPT_FILES = ("class.json", "marks.sqlite", "gradebook.csv", "gradebook.xlsx", "class.html")


def migrate(root: Path) -> None:
    with locked(root, wait=60):
        if format_of(root) <= 1:
            old = format_1.read_folder(root)
            course = _course(root, old.settings)
            _back_up(root)
            (root / UPGRADING).touch()
            with Ledger.create(root) as ledger:
                seed, language = old.settings.seed, old.settings.language
                ledger.add([settings_for(root, course, seed, language, defaults.TIMEOUT)])
                _record(ledger, old)
        if (root / UPGRADING).exists():  # or else another command has just done it all
            _remove_what_was_replaced(root)
            with Ledger.open(root) as ledger:
                write_outputs(ledger)
                print(_notice(root)[ledger.language], file=sys.stderr, flush=True)
            (root / UPGRADING).unlink()


def _notice(root: Path) -> Text:
    return Text(
        f"{root} was upgraded to the new format, and the old one is kept in {root / BACKUP}. No "
        "score has changed, and what was graded is closed. `grader regrade` applies this "
        "version's fixes to the grading; see what it would change with --dry-run.",
        f"{root} 已升级为新格式，旧格式保留在 {root / BACKUP}。分数均未改变，已评分的作业视为已"
        "结算。`grader regrade` 会应用本版本对评分的修正；可先用 --dry-run 查看变化。",
    )


def _course(root: Path, settings: format_1.Settings) -> Path | None:
    if settings.course and not (Path(settings.course) / SETTINGS).is_file():
        raise UserError(
            f"{root} must be upgraded, and its course is no longer at {settings.course}. Put its "
            f'new path under "course" in {root / "class.json"}, and run this again.',
            f"{root} 需要升级，但其课程已不在 {settings.course}。"
            f'请把新路径写入 {root / "class.json"} 的 "course"，然后重试。',
        )
    return Path(settings.course) if settings.course else None


def _back_up(root: Path) -> None:
    backup = root / BACKUP
    backup.mkdir(mode=0o700, exist_ok=True)
    if (root / "students").is_dir():
        shutil.copytree(root / "students", backup / "students", dirs_exist_ok=True)
    for name in (*_KEPT_FILES, ".unfinished", "ledger.sqlite"):
        if (root / name).exists():
            shutil.copy2(root / name, backup / name)


def _remove_what_was_replaced(root: Path) -> None:
    for name in ("marks.sqlite", ".unfinished"):
        (root / name).unlink(missing_ok=True)
    for student in [*root.glob("students/*/student.json")]:
        shutil.rmtree(student.with_name("files"), ignore_errors=True)
        student.with_name("automatic.json").unlink(missing_ok=True)
        student.unlink()


def _record(ledger: Ledger, old: format_1.Folder) -> None:
    # Of `Li` and `li`, whoever had the plain folder name comes first, and so keeps it.
    homes = sorted(old.homes, key=lambda home: home.path.name != home.student.id)
    students = [home.student for home in homes]
    ledger.add(
        [
            Student(it.id, it.name, aliases=it.aliases, on_roster=bool(it.on_roster))
            for it in students
        ]
    )
    if any(student.on_roster is not None for student in students):
        ledger.add([Roster(_NAME, [student.id for student in students if student.on_roster])])

    known = ledger.course.assignments
    rows = [row for home in homes for row in home.automatic if row.id in known]
    graded = [id for id in known if any(row.id == id for row in rows)]
    for id in graded:
        ledger.add([_result(ledger, 0, "", _not_started([row for row in rows if row.id == id]))])
    for home in homes:
        own = [
            mark for mark in old.marks if mark.student in (home.student.id, *home.student.aliases)
        ]
        counted = _record_work(ledger, home, graded, {mark.assignment for mark in own})
        ledger.add([*_marks(old.settings.seed, home, own, counted)])

    begun = [id for id in graded if any(row.started for row in rows if row.id == id)]
    ledger.add([Download(_NAME, [*ledger.record.hand_ins], graded, sets=begun)])
    ledger.add([Closing(begun, "migration")])
    if old.is_unfinished:  # so that nothing is exported until a batch has run to its end
        ledger.add([Queued([(0, id, "") for id in graded or known], len(ledger.record.facts))])


def _record_work(
    ledger: Ledger, home: format_1.Home, graded: list[str], marked: set[str]
) -> dict[str, Attempt]:
    """Gives the attempts that count, by assignment."""
    student, course = home.student, ledger.course
    rows = {row.id: row for row in home.automatic if row.id in graded}
    counting = {
        id: _counting_upload(ledger, home, id)
        for id, row in rows.items()
        if student.attempts and (row.started or id in marked)
    }
    counted: dict[str, Attempt] = {}
    seen = set()

    def attempt_at(id: str, files: format_1.Stored) -> Attempt:
        tree = ledger.tree(ledger.add_files(home.read(files)))
        return attempt_from(ledger.files, course, student.id, id, tree)

    for place, upload in enumerate(student.attempts):
        files, number = home.read(upload.files), len(ledger.record.hand_ins) + 1
        code, attempts, results = SubmittedCode(files, course), [], []
        for id in graded:
            if counting.get(id) == place:
                attempt = counted[id] = attempt_at(id, _graded_files(home, id, upload))
                results.append(_result(ledger, number, attempt.tree, rows[id]))
            elif code.candidates(id) and (id, code.digest(id)) not in seen:
                is_aside = place > counting.get(id, -1)
                attempt = replace(attempt_at(id, upload.files), aside=is_aside)
            else:
                continue
            attempts.append(attempt)
            seen.add((id, code.digest(id)))
        hand_in = HandIn(
            number,
            f"{student.id} #{place + 1}",
            ledger.add_files(files),
            label=student.id,
            lms=upload.stamp.partition(":")[0],
            stamp=upload.stamp,
            late=upload.late,
        )
        about = [attempt.assignment for attempt in attempts if not attempt.aside]
        binding = Binding(number, [student.id], attempts, about, migrated=True)
        ledger.add([hand_in, binding, *results])

    if problems := [problem for problem in student.problems if problem.en != _NO_CODE]:
        number, about = len(ledger.record.hand_ins) + 1, [id for id in graded if id not in counted]
        hand_in = HandIn(number, student.id, ledger.add_files({}), problems, label=student.id)
        ledger.add([hand_in, Binding(number, [student.id], about=about, migrated=True)])
    return counted


def _counting_upload(ledger: Ledger, home: format_1.Home, id: str) -> int:
    """The one that brought the graded file or else, as for a report alone, the last to name it."""
    uploads = list(enumerate(home.student.attempts))
    brought = [place for place, upload in uploads if home.graded[id] in upload.files.values()]
    named = [
        place
        for place, upload in uploads
        if any(id in assignments_named(stem(name), ledger.course) for name in upload.files)
    ]
    return brought[0] if brought else max(named, default=len(uploads) - 1)


def _graded_files(home: format_1.Home, id: str, upload: format_1.Upload) -> format_1.Stored:
    latest = home.student.files_by_assignment.get(id, home.student.files)
    if not _has_newer_code(home, id):
        return latest
    newer = home.student.code.get(id, [])
    return {name: stored for name, stored in latest.items() if stored not in newer} | upload.files


def _has_newer_code(home: format_1.Home, id: str) -> bool:
    """Format 1 kept code that came outside --only as the latest, without grading it."""
    latest = home.student.files_by_assignment.get(id, home.student.files)
    return bool(home.graded.get(id)) and home.graded[id] not in latest.values()


def _result(ledger: Ledger, hand_in: int, tree: str, row: AssignmentResult) -> Result:
    return Result(
        hand_in,
        row.id,
        tree,
        ledger.add_details(row),
        row.earned,
        row.possible,
        grader="1",
        timeout=defaults.TIMEOUT,
        confined=row.confined or not row.file,
        needs_a_person=row.needs_a_person,
    )


def _not_started(rows: list[AssignmentResult]) -> AssignmentResult:
    """The result of handing in nothing, which holds nothing of any student's."""
    row = rows[0]
    checks = [
        replace(check, status="missing", earned=0, mistakes=[], message="", failure=None)
        for check in row.checks
    ]
    return AssignmentResult(
        row.id, row.title, row.group, False, 0, row.possible, row.pending, checks
    )


def _marks(
    seed: str, home: format_1.Home, marks: list[format_1.Mark], counted: dict[str, Attempt]
) -> Iterator[Mark]:
    doubts = {row.id: row.needs_a_person.en for row in home.published if row.needs_a_person}
    last: dict[tuple[str, str], list[str]] = {}
    for mark in marks:
        id, cell = mark.assignment, (mark.assignment, mark.kind)
        is_stale = _STALE[mark.kind] in doubts.get(id, "") and not _has_newer_code(home, id)
        # Two copies of one old folder agree on it, so their marks merge without a false clash.
        uid = digest(f"{seed} {mark!r}".encode())
        yield Mark(
            home.student.id,
            id,
            mark.kind,
            mark.points,
            mark.lines,
            mark.comment,
            work="earlier/earlier" if is_stale else counted[id].work if id in counted else "",
            automatic=mark.automatic,
            supersedes=last.get(cell, []),
            source=mark.source,
            uid=uid,
            author=mark.author,
            at=mark.at,
        )
        last[cell] = [uid]

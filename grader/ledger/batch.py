"""The two commands that grade a class: `batch`, with a download, and `regrade`, without."""

from __future__ import annotations

import secrets
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from grader import defaults
from grader.course.model import Course
from grader.gradebook.book import Gradebook
from grader.gradebook.changes import Change, changes_since
from grader.gradebook.facts import Settings
from grader.gradebook.jobs import jobs_of
from grader.ledger.grading import (
    Progress,
    cells_last_told,
    finish,
    grade_queue,
    queue,
    require_confinement,
)
from grader.ledger.intake import Intake, read_download, take_in
from grader.ledger.ledger import Ledger, format_of, locked
from grader.ledger.opening import open_class
from grader.ledger.outputs import refuse_newer_results, write_outputs
from grader.ledger.settings import course_of, keep_course, outlines_of
from grader.ledger.store import FORMAT
from grader.ledger.workers import Context, Workers, usable_cores
from grader.lms.downloads import open_download
from grader.lms.rosters import read_roster
from grader.sandbox.host.launcher import Launcher
from grader.submission.read import is_clutter
from grader.text import Language, Text, UserError, default_language, listed


@dataclass(frozen=True)
class Request:
    """What the TA asked for. Where a setting is None, the class's own holds."""

    root: Path
    source: Path | None = None  # None for a regrade
    only: Sequence[str] = ()
    roster: Path | None = None
    at: str = ""
    course: Path | None = None
    timeout: float | None = None
    language: Language | None = None
    processes: int | None = None  # None for one a core, and 0 to work in this process
    unconfined: bool = False
    dry_run: bool = False


@dataclass(frozen=True)
class Run:
    ledger: Ledger
    course: Course
    has_new_course: bool  # the class had another before
    assignments: list[str]  # those that were asked for
    intake: Intake | None
    graded: set[str]  # the students who had something graded, or a score changed
    changes: list[Change]  # since the last command that finished
    confined: bool
    warnings: list[Text]


@contextmanager
def run(
    request: Request,
    progress: Progress | None = None,
    note_language: Callable[[Language], object] | None = None,
    trunk: Launcher | None = None,
) -> Iterator[Run]:
    """Tell the TA what happened within the block: the run counts as finished only after it.

    `note_language` is told the class's language as soon as it is known, for the sake of errors.
    """
    confined = require_confinement(request.unconfined)
    processes = usable_cores() if request.processes is None else request.processes
    with ExitStack() as stack:
        # Everything that can be refused is read before anything is written.
        ledger = _existing(request, stack)
        known = ledger.settings if ledger else None
        if known and note_language:
            note_language(known.language)
        course, name, origin = course_of(
            ledger.root if ledger else request.root, known, request.course
        )
        if ledger and known and known.course != name:
            _refuse_to_lose_grades(ledger, course)
        assignments = course.select(request.only)
        roster = read_roster(request.roster) if request.roster else None
        download = None
        if request.source:
            download = stack.enter_context(open_download(request.source, course, request.root))
        settings = Settings(
            seed=known.seed if known else secrets.token_hex(16),
            language=request.language or (known.language if known else default_language()),
            timeout=request.timeout or (known.timeout if known else defaults.TIMEOUT),
            outlines=outlines_of(course),
            course=name,
            course_origin=origin,
        )
        context = Context(course, int(settings.seed, 16), settings.timeout)
        for assignment in assignments:
            context.key.cases(assignment)

        ledger = ledger or _created(request, course, settings, stack)
        if not request.dry_run:
            keep_course(request.root, course, name)
        context.files = ledger.files
        workers = stack.enter_context(Workers(context, processes, trunk))
        ids = [assignment.id for assignment in assignments]
        arrivals = read_download(ledger, workers, download, bool(request.only)) if download else []
        intake = None
        with ledger.transaction():
            since = len(ledger.record.facts)
            if settings != replace(ledger.settings, at=""):
                ledger.add([settings])
            if request.source:
                only = ids if request.only else []
                source = request.source.resolve().name
                intake = take_in(ledger, workers, source, arrivals, only, roster, request.at)
            book = ledger.gradebook()
            ids = ids if request.source else _to_regrade(request, book, ids)
            due = jobs_of(book, book.rows.values(), ids, not request.source, confined)
            queue(ledger, due, since)
        jobs = grade_queue(ledger, workers, progress, intake.layouts if intake else None)
        book = ledger.gradebook()
        owners = (id for n, _, _ in jobs if n for id in ledger.record.bindings[n].students)
        changes = changes_since(cells_last_told(ledger), book)
        changed = (it.student for it in changes if it.before)
        graded = book.rows.keys() & {*map(book.state.canonical, owners), *changed}
        warnings = [] if request.dry_run else write_outputs(ledger)
        has_new_course = known is not None and known.course != name
        yield Run(ledger, course, has_new_course, ids, intake, graded, changes, confined, warnings)
        finish(ledger)


def _refuse_to_lose_grades(ledger: Ledger, course: Course) -> None:
    book = ledger.gradebook()
    for id in book.graded:
        if id in course.assignments or not book.is_closed(id):
            continue
        reopen = f"`grader decide DIR reopen {id}`"
        raise UserError(
            f"The course in {course.root} no longer has {id}, whose grades have gone out. "
            f"Put it back, or run {reopen} first to take them out of the gradebook.",
            f"{course.root} 中的课程已没有 {id}，但它的成绩已经发出。"
            f"请恢复这次作业；若要把它从成绩册中去掉，请先运行 {reopen}。",
        )


def _to_regrade(request: Request, book: Gradebook, ids: list[str]) -> list[str]:
    known = {*book.graded, *(id for _, id, _ in book.record.queue)}
    if request.only and (never := listed(id for id in ids if id not in known)).en:
        raise UserError(
            f"No download has been graded for {never.en}. Run `grader batch` on one first.",
            f"{never.zh} 还没有评过分。请先对它的下载运行 `grader batch`。",
        )
    return [id for id in ids if id in known]


def _existing(request: Request, stack: ExitStack) -> Ledger | None:
    root = request.root
    if request.source and request.source.resolve() == root.resolve():
        raise UserError(
            "--out must not be SRC itself. Give --out another folder.",
            "--out 不能是 SRC 本身。请为 --out 指定另一个目录。",
        )
    if request.source and not Ledger.exists(root):
        if root.exists() and not _is_unused(root):
            raise UserError(
                f"{root} is neither empty nor a class folder. Give --out a new folder.",
                f"{root} 既不是空目录，也不是班级目录。请为 --out 指定一个新目录。",
            )
        return None
    if request.dry_run:
        scratch = _scratch(stack)
        if format_of(root) < FORMAT:
            return stack.enter_context(open_class(shutil.copytree(root, scratch / "class")))
        with open_class(root) as real:
            return stack.enter_context(real.copy_into(scratch))
    ledger = stack.enter_context(open_class(root))
    stack.enter_context(locked(root))
    ledger.refresh()
    refuse_newer_results(ledger)
    return ledger


def _created(request: Request, course: Course, settings: Settings, stack: ExitStack) -> Ledger:
    root = _scratch(stack) if request.dry_run else request.root
    root.mkdir(parents=True, exist_ok=True)
    stack.enter_context(locked(root))
    if Ledger.exists(root):
        raise UserError(
            f"Another grader command has just made {root}. Run this one again.",
            f"另一个 grader 命令刚刚创建了 {root}。请重新运行。",
        )
    keep_course(root, course, settings.course)
    with Ledger.create(root) as draft:
        draft.add([settings])
    return stack.enter_context(open_class(root))


def _is_unused(root: Path) -> bool:
    """Empty, but for a policy written ahead, or what a first run had copied when it was killed."""
    if not root.is_dir():
        return False
    ours = ["policy.yaml", *["courses"] * (root / ".batch.lock").exists()]
    return all(is_clutter(path.name) or path.name in ours for path in root.iterdir())


def _scratch(stack: ExitStack) -> Path:
    return Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="grader-dry-run-")))

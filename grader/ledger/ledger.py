"""A class folder: the only code that knows where things are in it.

class.json                      the format, by which an older grader knows to leave it alone
ledger.sqlite                   the facts, with the secret seed
files/                          every file ever handed in, and every tree, named by content
courses/                        copies of the class's own course, if it has one
policy.yaml                     the TA's rules
gradebook.csv, gradebook.xlsx, class.html, students/<id>/{result.json,feedback.html}
                                written from the above, and never read back
"""

from __future__ import annotations

import getpass
import os
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec
from msgspec.structs import replace

from grader.files import write_atomically
from grader.gradebook.book import Gradebook
from grader.gradebook.facts import Asked, Decision, Fact, Result, Settings, Student, Tree
from grader.gradebook.record import Record
from grader.ledger.homes import home_names
from grader.ledger.policy_file import TEMPLATE, read_policy
from grader.ledger.store import FORMAT, Database, FileStore
from grader.results import AssignmentResult
from grader.text import Language, UserError
from grader.versions import RULES, Versioned, damaged, decode_record

if TYPE_CHECKING:
    from grader.course.model import Course

GRADER = str(RULES)
UPGRADING = ".upgrading"  # marks a folder whose migration has not come to its end

_DATABASE = "ledger.sqlite"
_MARKER = "class.json"

_Fact = TypeVar("_Fact", bound=Fact)


class Ledger:
    """Safe to share between threads. Close it, or use it in a `with`."""

    def __init__(self, root: Path, database: Database, files: FileStore | None = None) -> None:
        self.root = root
        self.database = database
        self.files = files or FileStore(root / "files")
        self.record = Record()
        self._mutex = threading.RLock()
        self._in_transaction = False
        self._book: Gradebook | None = None
        self._book_source = b""  # the policy file that the gradebook was made with
        self._courses: dict[str, Course] = {}
        self._homes: dict[str, str] = {}

    @staticmethod
    def exists(root: Path) -> bool:
        return (root / _MARKER).exists() or (root / _DATABASE).exists()

    @classmethod
    def open(cls, root: Path) -> Ledger:
        """Of a folder in today's format. Commands use `open_class`, which migrates one."""
        if not cls.exists(root):
            raise UserError(
                f"{root} is not a class folder. Give the one that `grader batch --out` wrote.",
                f"{root} 不是班级目录。请指定 `grader batch --out` 生成的目录。",
            )
        ledger = cls(root, Database(root / _DATABASE))
        try:
            ledger.refresh()
            if not hasattr(ledger.record, "settings"):
                raise damaged(ledger.database.path, "it holds no settings")
        except UserError:
            ledger.close()
            raise
        if not (root / _MARKER).exists():
            _complete(root)
        return ledger

    @classmethod
    @contextmanager
    def create(cls, root: Path) -> Iterator[Ledger]:
        """An empty ledger, in a transaction. It becomes the folder's only when the block ends."""
        draft = root / f".{_DATABASE}.draft"
        for leftover in (draft, draft.with_name(f"{draft.name}-journal")):
            leftover.unlink(missing_ok=True)
        with cls(root, Database(draft, create=True)) as ledger, ledger.transaction():
            yield ledger
        draft.replace(root / _DATABASE)
        _complete(root)

    def copy_into(self, scratch: Path) -> Ledger:
        """A ledger to try things on. It reads this one's files, and adds its own to `scratch`."""
        self.database.copy_to(scratch / _DATABASE)
        files = FileStore(scratch / "files", *self.files.folders)
        copy = Ledger(self.root, Database(scratch / _DATABASE), files)
        copy.refresh()
        return copy

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Ledger:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def refresh(self) -> int:
        """Reads what other commands have added, and gives the number of facts."""
        with self._mutex:
            self._take(self.database.facts(after=len(self.record.facts)))
            return len(self.record.facts)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Within it the record is up to date and no one else writes. It may be nested."""
        with self._mutex:
            if self._in_transaction:
                yield
                return
            self._in_transaction, kept = True, None
            try:
                with self.database.transaction():
                    kept = self.refresh()
                    yield
            except BaseException:
                if kept is not None and len(self.record.facts) > kept:
                    self.record, self._book = Record(self.record.facts[:kept]), None
                raise
            finally:
                self._in_transaction = False

    def add(self, facts: Sequence[_Fact]) -> list[_Fact]:
        """Records all of them or none, with their time, and a decision's author and uid."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        stamped = [_stamped(fact, now) for fact in facts]
        with self.transaction():
            self.database.add(stamped)
            self._take(stamped)
        return stamped

    def gradebook(self) -> Gradebook:
        """The class as it stands now. Cheap to ask for again, even after a mark."""
        with self._mutex:
            self.refresh()
            source = self.policy_file.read_bytes() if self.policy_file.exists() else b""
            if self._book is None or source != self._book_source:
                policy = read_policy(self.policy_file, source, self.settings.outlines)
                self._book, self._book_source = Gradebook(self.record, policy, GRADER), source
            return self._book

    def numbered(self) -> Gradebook:
        """The gradebook, with every question's id on record. Use it to show questions."""
        with self._mutex:
            while True:
                book, known = self.gradebook(), self.record.question_ids
                if not (keys := [it.key for it in book.questions if it.key not in known]):
                    return book
                self.add([Asked(keys)])

    @property
    def settings(self) -> Settings:
        return self.record.settings

    @property
    def language(self) -> Language:
        return self.settings.language

    @property
    def seed(self) -> int:
        return int(self.settings.seed, 16)

    @property
    def course(self) -> Course:
        from grader.course.load import load_course

        name = self.settings.course
        if name not in self._courses:
            self._courses[name] = load_course(self.root / "courses" / name if name else None)
        return self._courses[name]

    def tree(self, name: str) -> Tree:
        return self.files.tree(name)

    def read_tree(self, name: str) -> dict[str, bytes]:
        return self.files.read_all(self.tree(name))

    def add_files(self, files: Mapping[str, bytes]) -> str:
        return self.files.add_all(files)

    def details(self, result: Result) -> AssignmentResult:
        """The whole result, with what only staff may see."""
        with self._mutex:
            return self.database.document(result.details, AssignmentResult)

    def add_details(self, result: AssignmentResult) -> str:
        with self.transaction():
            return self.database.add_document(msgspec.json.encode(result))

    def require_finished(self) -> None:
        self.refresh()
        if self.record.queue:
            raise UserError(
                f"The last grading in {self.root} has not finished, so some scores may be old. "
                "Run the same command again, or `grader regrade`.",
                f"{self.root} 上一次的评分尚未完成，分数可能是旧的。"
                "请重新运行那条命令，或运行 `grader regrade`。",
            )

    @property
    def policy_file(self) -> Path:
        return self.root / "policy.yaml"

    @property
    def class_page(self) -> Path:
        return self.root / "class.html"

    def home(self, student: str) -> Path:
        """The folder of what may go back to this student."""
        if student not in self._homes:
            self._homes = home_names(fact.id for fact in self.record.all(Student))
        return self.root.joinpath("students", self._homes[student])

    def _take(self, facts: Sequence[Fact]) -> None:
        self.record.extend(facts)
        if self._book and not self._book.absorb(facts):
            self._book = None


def format_of(root: Path) -> int:
    marker = root / _MARKER
    if not marker.exists():  # a kill came between the database and the marker
        return FORMAT
    return decode_record(marker, marker.read_bytes(), Versioned, FORMAT).format


@contextmanager
def locked(root: Path, name: str = "batch", wait: float = 1) -> Iterator[None]:
    """Keeps out other commands that ask for this name. A killed one's workers need a moment."""
    from filelock import FileLock, Timeout

    lock = FileLock(root / f".{name}.lock")
    try:
        lock.acquire(timeout=wait)
    except Timeout:
        raise UserError(
            f"Another grader command is working in {root}. Try again when it has finished.",
            f"另一个 grader 命令正在使用 {root}。请等它结束后重试。",
        ) from None
    try:
        yield
    finally:
        lock.release()


def _complete(root: Path) -> None:
    if not (root / "policy.yaml").exists():
        write_atomically(root / "policy.yaml", TEMPLATE.encode())
    write_atomically(root / _MARKER, msgspec.json.encode(Versioned(FORMAT)))


def _stamped(fact: _Fact, now: str) -> _Fact:
    if isinstance(fact, Decision) and not fact.uid:
        fact = replace(fact, uid=os.urandom(10).hex(), author=fact.author or _author())
    return fact if fact.at else replace(fact, at=now)


def _author() -> str:
    try:
        return getpass.getuser()
    except (KeyError, ImportError, OSError):  # an account without a name, as in many containers
        return ""

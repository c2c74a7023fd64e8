"""The class folder: the only code that knows where things are in it.

class.json                      the secret seed, the course and the language
marks.sqlite                    written marks and overrides
gradebook.csv, gradebook.xlsx, class.html
students/<id>/student.json      who this is and what they handed in
students/<id>/automatic.json    the automatic result, which no mark ever touches
students/<id>/result.json       that result with the marks; written, but never read back
students/<id>/feedback.html
students/<id>/files/            every file they ever handed in, named by content
"""

from __future__ import annotations

import hashlib
import re
import secrets
import shutil
import sqlite3
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

from grader.classroom.student import Kept, Student
from grader.course.load import load_course
from grader.course.model import Course
from grader.files import write_atomically
from grader.marking.store import MarkStore
from grader.results import Result
from grader.submission.read import Files, is_clutter
from grader.text import Language, UserError

FORMAT = 1

_UNSAFE = re.compile(r"[^\w @.,+()'-]|^[. ]|[. ]$")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\w|lpt\w) *(\.|$)", re.IGNORECASE)
_MAX_NAME_CHARACTERS = 50  # at four bytes each, with a digest, within the usual 255 bytes


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    seed: str  # in hexadecimal, which no JSON reader rounds
    course: str | None = None  # None for the bundled one
    language: Language = "en"


class _Versioned(msgspec.Struct):
    format: int


_Record = TypeVar("_Record", Settings, Student, Result)


@dataclass(frozen=True)
class ClassFolder:
    root: Path
    settings: Settings
    _homes: dict[str, Path] = field(default_factory=dict, compare=False)

    @classmethod
    def find(cls, root: Path) -> ClassFolder | None:
        settings = _read(root / "class.json", Settings)
        return cls(root, settings) if settings else None

    @classmethod
    def open(cls, root: Path) -> ClassFolder:
        folder = cls.find(root)
        if folder is None:
            raise UserError(
                f"{root} is not a class folder. Give the one that `grader batch --out` wrote.",
                f"{root} 不是班级目录。请指定 `grader batch --out` 生成的目录。",
            )
        return folder

    @classmethod
    @contextmanager
    def for_batch(cls, root: Path, language: Language) -> Iterator[ClassFolder]:
        """The folder, made if it is new, and held against other batches."""
        if root.exists() and not _is_empty_folder(root) and not cls.find(root):
            raise UserError(
                f"{root} is neither empty nor a class folder. Give --out a new folder.",
                f"{root} 既不是空目录，也不是班级目录。请为 --out 指定一个新目录。",
            )
        root.mkdir(parents=True, exist_ok=True)
        with _locked(root, "batch", wait=0):
            if not (root / "class.json").exists():
                _write_settings(root, Settings(seed=secrets.token_hex(16), language=language))
            yield cls.open(root)

    def with_settings(self, settings: Settings) -> ClassFolder:
        if settings == self.settings:
            return self
        _write_settings(self.root, settings)
        return ClassFolder(self.root, settings)

    @contextmanager
    def lock(self, name: str, wait: float = 60) -> Iterator[None]:
        """Keeps out other threads and processes that ask for this name. Not re-entrant."""
        with _locked(self.root, name, wait):
            yield

    @property
    def seed(self) -> int:
        return int(self.settings.seed, 16)

    @property
    def language(self) -> Language:
        return self.settings.language

    @cached_property
    def course(self) -> Course:
        return load_course(Path(self.settings.course) if self.settings.course else None)

    @property
    def gradebook_csv(self) -> Path:
        return self.root / "gradebook.csv"

    @property
    def gradebook_xlsx(self) -> Path:
        return self.root / "gradebook.xlsx"

    @property
    def class_page(self) -> Path:
        return self.root / "class.html"

    @property
    def marks(self) -> MarkStore:
        return MarkStore(self.root / "marks.sqlite")

    def feedback_page(self, id: str) -> Path:
        return self.home(id) / "feedback.html"

    def home(self, id: str) -> Path:
        """The student's own folder. Its name is the id wherever every system allows that."""
        if id not in self._homes:
            marked = self.root / "students" / _marked_name(id)
            is_plain = _is_safe(id) and not marked.exists()
            self._homes[id] = marked.with_name(id) if is_plain else marked
        return self._homes[id]

    def students(self) -> list[Student]:
        """Everyone, in the order of their ids."""
        found = (_read(path, Student) for path in self.root.glob("students/*/student.json"))
        return sorted(filter(None, found), key=lambda student: student.id)

    def student(self, id: str) -> Student | None:
        student = _read(self.home(id) / "student.json", Student)
        return student if student and student.id == id else None

    def result(self, id: str) -> Result:
        """The automatic result, without marks. It has no assignments until some are graded."""
        result = _read(self.home(id) / "automatic.json", Result)
        return result or Result(student=id, assignments=[])

    def file(self, id: str, stored_name: str) -> Path:
        return self.home(id).joinpath("files", stored_name)

    def files(self, id: str, kept: Kept) -> Files:
        """The bytes of `student.files` or of `student.files_for(assignment)`."""
        return {name: self.file(id, stored).read_bytes() for name, stored in kept.items()}

    def make_room(self, new_ids: Iterable[str]) -> None:
        """Sets apart ids such as `Li` and `li`, which Windows and macOS take for one folder."""
        taken = {_folded(path.name): path.name for path in self.root.glob("students/*")}
        for id in sorted(new_ids):
            if taken.setdefault(_folded(id), id) != id:
                (self.root / "students" / _marked_name(id)).mkdir(parents=True, exist_ok=True)
                self._homes.pop(id, None)

    def keep(self, id: str, files: Files) -> Kept:
        kept: Kept = {}
        for name, data in sorted(files.items()):
            kept[name] = f"{_digest(data)}-{_tamed(name.rpartition('/')[2])}"
            if not (path := self.file(id, kept[name])).exists():
                write_atomically(path, data)
        return kept

    def save_student(self, student: Student) -> None:
        write_atomically(self.home(student.id) / "student.json", msgspec.json.encode(student))

    def save_result(self, result: Result) -> None:
        write_atomically(self.home(result.student) / "automatic.json", msgspec.json.encode(result))

    def publish(self, result: Result) -> None:
        """Brings `result.json` up to date with a current result."""
        from grader.report.record import to_json

        path, data = self.home(result.student) / "result.json", to_json(result, self.language)
        if not path.exists() or path.read_bytes() != data:
            write_atomically(path, data)

    def remove(self, id: str) -> None:
        home = self.home(id)
        (home / "student.json").unlink()  # first, so that a kill leaves no half of a student
        shutil.rmtree(home)


def _read(path: Path, kind: type[_Record]) -> _Record | None:
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
            raise UserError(
                f"{path} was written by a newer grader. Upgrade ridge-grader.",
                f"{path} 由更新版本的评分器写入。请升级 ridge-grader。",
            )
        return msgspec.json.decode(data, type=kind)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise UserError(
            f"{path} is damaged ({error}). Restore it, or grade into a new folder.",
            f"{path} 已损坏（{error}）。请恢复该文件，或换一个新目录重新评分。",
        ) from None


def _write_settings(root: Path, settings: Settings) -> None:
    # A temporary file is private to its owner from the start, as the seed must be.
    with tempfile.NamedTemporaryFile(dir=root, prefix=".class.", delete=False) as draft:
        draft.write(msgspec.json.encode(settings))
    Path(draft.name).replace(root / "class.json")


def _is_empty_folder(root: Path) -> bool:
    return root.is_dir() and all(is_clutter(path.name) for path in root.iterdir())


@contextmanager
def _locked(root: Path, name: str, wait: float) -> Iterator[None]:
    # SQLite's lock works on every system, dies with its process and is not inherited by a fork.
    try:
        database = sqlite3.connect(root / f".{name}.lock", timeout=wait, isolation_level=None)
        database.execute("PRAGMA journal_mode = OFF")
        database.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise UserError(
                f"Cannot lock {root} ({error}). Check that it is writable and its disk has room.",
                f"无法锁定 {root}（{error}）。请确认该目录可写，且磁盘未满。",
            ) from None
        raise UserError(
            f"Another grader command is working in {root}. Try again when it has finished.",
            f"另一个 grader 命令正在使用 {root}。请等它结束后重试。",
        ) from None
    with closing(database):
        yield


def _is_safe(name: str) -> bool:
    return bool(name) and name == _tamed(name) and not _WINDOWS_DEVICE.match(name)


def _tamed(name: str) -> str:
    return _UNSAFE.sub("_", name[-_MAX_NAME_CHARACTERS:])


def _marked_name(id: str) -> str:
    """No safe name has a `~`, so this is never another student's folder."""
    return f"{_tamed(id).replace('.', '_')}~{_digest(id.encode(errors='backslashreplace'))}"


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKD", name).upper().casefold()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]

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

import secrets
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

from grader.classroom.lock import locked
from grader.classroom.safe_names import folded, is_safe, marked_name, stored_name
from grader.classroom.student import Kept, Student
from grader.course.load import load_course
from grader.course.model import Course
from grader.files import write_atomically
from grader.marking.store import MarkStore
from grader.report.record import to_json
from grader.results import Result
from grader.submission.read import Files, is_clutter
from grader.text import Language, UserError
from grader.versions import decode_record

FORMAT = 1


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    seed: str  # in hexadecimal, which no JSON reader rounds
    course: str | None = None  # None for the bundled one
    language: Language = "en"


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
        with locked(root, "batch", wait=0):
            if not (root / "class.json").exists():
                _write_settings(root, Settings(seed=secrets.token_hex(16), language=language))
            yield cls.open(root)

    def with_settings(self, settings: Settings) -> ClassFolder:
        if settings == self.settings:
            return self
        _write_settings(self.root, settings)
        return ClassFolder(self.root, settings)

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
    def unfinished(self) -> Path:
        """Exists from the start of a batch until every student in it has a result."""
        return self.root / ".unfinished"

    def require_finished(self) -> None:
        if self.unfinished.exists():
            raise UserError(
                f"The last `grader batch` on {self.root} has not finished, so some scores may be "
                "old. Run it again first.",
                f"{self.root} 上一次的 `grader batch` 尚未完成，分数可能是旧的。请重新运行。",
            )

    @property
    def marks(self) -> MarkStore:
        return MarkStore(self.root / "marks.sqlite")

    def feedback_page(self, id: str) -> Path:
        return self.home(id) / "feedback.html"

    def home(self, id: str) -> Path:
        """The student's own folder. Its name is the id wherever every system allows that."""
        if id not in self._homes:
            marked = self.root / "students" / marked_name(id)
            is_plain = is_safe(id) and not marked.exists()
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

    def file(self, id: str, stored: str) -> Path:
        return self.home(id).joinpath("files", stored)

    def files(self, id: str, kept: Kept) -> Files:
        """The bytes of `student.files` or of `student.files_for(assignment)`."""
        return {name: self.file(id, stored).read_bytes() for name, stored in kept.items()}

    def make_room(self, new_ids: Iterable[str]) -> None:
        """Sets apart ids such as `Li` and `li`, which Windows and macOS take for one folder."""
        taken = {folded(path.name): path.name for path in self.root.glob("students/*")}
        for id in sorted(new_ids):
            if taken.setdefault(folded(id), id) != id:
                (self.root / "students" / marked_name(id)).mkdir(parents=True, exist_ok=True)
                self._homes.pop(id, None)

    def keep(self, id: str, files: Files) -> Kept:
        kept: Kept = {}
        for name, data in sorted(files.items()):
            kept[name] = stored_name(name, data)
            if not (path := self.file(id, kept[name])).exists():
                write_atomically(path, data)
        return kept

    def save_student(self, student: Student) -> None:
        write_atomically(self.home(student.id) / "student.json", msgspec.json.encode(student))

    def save_result(self, result: Result) -> None:
        write_atomically(self.home(result.student) / "automatic.json", msgspec.json.encode(result))

    def publish(self, result: Result) -> None:
        """Brings `result.json` up to date with a current result."""
        path, data = self.home(result.student) / "result.json", to_json(result, self.language)
        if not path.exists() or path.read_bytes() != data:
            write_atomically(path, data)

    def remove(self, id: str) -> None:
        home = self.home(id)
        (home / "student.json").unlink()  # first, so that a kill leaves no half of a student
        shutil.rmtree(home)


def _read(path: Path, kind: type[_Record]) -> _Record | None:
    try:
        return decode_record(path, path.read_bytes(), kind, FORMAT)
    except (FileNotFoundError, NotADirectoryError):
        return None


def _write_settings(root: Path, settings: Settings) -> None:
    # A temporary file is private to its owner from the start, as the seed must be.
    with tempfile.NamedTemporaryFile(dir=root, prefix=".class.", delete=False) as draft:
        draft.write(msgspec.json.encode(settings))
    Path(draft.name).replace(root / "class.json")


def _is_empty_folder(root: Path) -> bool:
    return root.is_dir() and all(is_clutter(path.name) for path in root.iterdir())

"""One hand-in of a download: what its name reports, and its files, read within stated limits."""

from __future__ import annotations

import re
import tempfile
from contextlib import ExitStack
from datetime import datetime
from functools import cached_property
from pathlib import Path, PurePosixPath

from msgspec import Struct

from grader.lms.archives import Allowance, ArchiveError, is_archive, open_entry, without_suffix
from grader.lms.listing import TOO_DEEP, UNREADABLE, Entry
from grader.lms.people import Lms
from grader.submission.read import (
    MAX_FILE_BYTES,
    MAX_FILES,
    MAX_FOLDER_DEPTH,
    MAX_TOTAL_BYTES,
    MB,
    Files,
    is_code,
)
from grader.text import Text

MAX_ARCHIVE_BYTES = 100 * MB  # all of a student's archives together, while still packed
MAX_ARCHIVE_ENTRIES = 50_000  # clutter included: a virtual environment has thousands
MAX_UNPACKED_BYTES = 500 * MB  # likewise
MAX_NESTING = 3

_MAX_PROBLEMS = 3
# Work done in the student kit comes with its statements, which would pass for written answers.
_HANDOUT = re.compile(r"(^|/)statements/[\w-]+\.(en|zh)\.md$")


class HandIn(Struct, frozen=True, kw_only=True):
    """What a download says of some files that came together. It does not say whose they are."""

    name: str  # as it came, with any folders around it
    label: str  # the part of the name that may tell a person or a group
    lms: Lms | None = None
    lms_id: str = ""
    group: bool = False  # where the name alone shows it; most groups' names look like a person's
    anonymous: bool = False
    stamp: str = ""  # sorts as the LMS orders attempts
    time: datetime | None = None  # with no zone, as the LMS wrote it
    late: bool = False
    entries: tuple[Entry, ...] = ()
    rewritten: dict[str, str] = {}  # of a file that the LMS wrote, the student's part, if any

    def read(self) -> tuple[Files, list[Text]]:
        """The files that could be read, out of any folder around them all, and what went wrong."""
        with _Reader() as reader:
            reader.take(list(self.entries), nesting=0)
        files = {name: data for name, data in reader.files.items() if not _HANDOUT.search(name)}
        for name in self.rewritten.keys() & files:
            del files[name]
            files |= {name: self.rewritten[name].encode()} if self.rewritten[name] else {}
        while len({name.partition("/")[0] for name in files}) == 1 and all("/" in n for n in files):
            files = {name.partition("/")[2]: data for name, data in files.items()}
        return _without_clashes(files), list(reader.problems.values())[:_MAX_PROBLEMS]


# What the name of a file or folder reports, and what that file was called when it was uploaded.
# The second is empty for a folder, whose own name is no part of the work.
Reading = tuple[HandIn, str]


class _Reader(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.files: Files = {}
        self.problems: dict[Text, Text] = {}  # by reason, so that each is told once
        self._bytes_left = MAX_TOTAL_BYTES
        self._archive_bytes_left = MAX_ARCHIVE_BYTES
        self._allowance = Allowance(MAX_ARCHIVE_ENTRIES, MAX_UNPACKED_BYTES)

    @cached_property
    def _scratch(self) -> Path:
        return Path(self.enter_context(tempfile.TemporaryDirectory(prefix="grader-archive-")))

    def take(self, entries: list[Entry], nesting: int) -> None:
        # Code first, so that whatever breaks a limit cannot crowd it out.
        for entry in sorted(entries, key=lambda entry: (not is_code(entry.name), entry.size)):
            if refusal := entry.refusal or self._over_limit(entry, nesting):
                self._refuse(entry, refusal)
            elif is_archive(entry.name):
                self._take_archive(entry, nesting + 1)
            else:
                self._take_file(entry)

    def _take_file(self, entry: Entry) -> None:
        if (data := entry.read()) is None:
            self._refuse(entry, UNREADABLE)
            return
        self._bytes_left -= len(data)
        is_taken = self.files.get(entry.name, data) != data
        self.files[_another_name(entry.name, self.files) if is_taken else entry.name] = data

    def _over_limit(self, entry: Entry, nesting: int) -> Text | None:
        if len(entry.parts) - nesting > MAX_FOLDER_DEPTH:
            return TOO_DEEP
        if is_archive(entry.name):
            if nesting >= MAX_NESTING:
                return Text(
                    f"is nested in {MAX_NESTING} archives already",
                    f"外面已嵌套了 {MAX_NESTING} 层压缩包",
                )
            if entry.size > self._archive_bytes_left:
                limit = MAX_ARCHIVE_BYTES // MB
                return Text(f"takes the archives over {limit} MB", f"使压缩包总大小超过 {limit} MB")
        elif entry.size > MAX_FILE_BYTES:
            limit = MAX_FILE_BYTES // MB
            return Text(f"is over {limit} MB and was left out", f"超过 {limit} MB，未予读取")
        elif entry.size > self._bytes_left or len(self.files) >= MAX_FILES:
            limit = MAX_TOTAL_BYTES // MB
            return Text(
                f"takes the work over {MAX_FILES} files or {limit} MB and was left out",
                f"使作业超过 {MAX_FILES} 个文件或 {limit} MB，未予读取",
            )
        return None

    def _take_archive(self, entry: Entry, nesting: int) -> None:
        self._archive_bytes_left -= entry.size
        try:
            inside = open_entry(entry, self._scratch, self._allowance)
        except ArchiveError as error:
            self._refuse(entry, error.reason)
            if entry.size <= self._bytes_left and len(self.files) < MAX_FILES:
                self._take_file(entry)  # for the TA to open by hand
            return
        folder = (*entry.parts[:-1], without_suffix(entry.parts[-1]))
        self.take([item.at(*folder, *item.parts) for item in inside], nesting)

    def _refuse(self, entry: Entry, reason: Text) -> None:
        name = entry.name[-120:]
        self.problems.setdefault(reason, Text(f"{name} {reason.en}", f"{name} {reason.zh}"))


def _without_clashes(files: Files) -> Files:
    """An archive can hold a file `data` and a folder `data/`, but a disk cannot."""
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents}
    taken = {*files, *folders}
    return {
        _another_name(name, taken) if name in folders else name: data
        for name, data in files.items()
    }


def _another_name(name: str, taken: set[str] | Files) -> str:
    path = PurePosixPath(name)
    names = (f"{path.with_suffix('')} ({n}){path.suffix}" for n in range(2, len(taken) + 2))
    return next(it for it in names if it not in taken)

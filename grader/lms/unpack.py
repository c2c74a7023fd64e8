"""Reads one student's entries into memory, opening their archives, within stated limits."""

from __future__ import annotations

import io
import re
import zipfile
from pathlib import PurePosixPath

from grader.lms.entries import UNREADABLE, Entry, list_zip, read_entry
from grader.submission.read import MAX_FILE_BYTES, MAX_FILES, MAX_TOTAL_BYTES, MB, Files, is_code
from grader.text import Text

MAX_ARCHIVE_BYTES = 100 * MB  # all of a student's archives together, while still packed
MAX_ARCHIVE_ENTRIES = 50_000  # clutter included: a virtual environment has thousands
MAX_NESTING = 3

_MAX_PROBLEMS = 3
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz")
_ENTRY_MARK = b"PK\x01\x02"


# Work done in the student kit comes with its statements, which would pass for written answers.
_HANDOUT = re.compile(r"(^|/)statements/[\w-]+\.(en|zh)\.md$")


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_archive(name: str) -> bool:
    return is_zip(name) or name.lower().endswith(_OTHER_ARCHIVES)


def unpack(entries: list[Entry], archive: zipfile.ZipFile | None) -> tuple[Files, list[Text]]:
    """The files that could be read, out of any folder around them all, and what went wrong."""
    reader = _Reader()
    reader.take(entries, archive, nesting=0)
    files = {name: data for name, data in reader.files.items() if not _HANDOUT.search(name)}
    while len({name.partition("/")[0] for name in files}) == 1 and all("/" in n for n in files):
        files = {name.partition("/")[2]: data for name, data in files.items()}
    return files, list(reader.problems.values())[:_MAX_PROBLEMS]


class _Reader:
    def __init__(self) -> None:
        self.files: Files = {}
        self.problems: dict[Text, Text] = {}  # by reason, so that each is told once
        self._folders: set[str] = set()
        self._bytes_left = MAX_TOTAL_BYTES
        self._archive_bytes_left = MAX_ARCHIVE_BYTES
        self._entries_left = MAX_ARCHIVE_ENTRIES

    def take(self, entries: list[Entry], archive: zipfile.ZipFile | None, nesting: int) -> None:
        # Code first, so that whatever breaks a limit cannot crowd it out.
        for entry in sorted(entries, key=lambda entry: (not is_code(entry.name), entry.size)):
            if refusal := entry.refusal or self._over_limit(entry, nesting):
                self._refuse(entry, refusal)
            elif (data := read_entry(entry, archive)) is None:
                self._refuse(entry, UNREADABLE)
            elif is_zip(entry.name):
                self._take_zip(entry, data, nesting + 1)
            else:
                self._take_file(entry, data)

    def _over_limit(self, entry: Entry, nesting: int) -> Text | None:
        if is_zip(entry.name):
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

    def _take_file(self, entry: Entry, data: bytes) -> None:
        folders = {"/".join(entry.parts[:depth]) for depth in range(1, len(entry.parts))}
        is_taken = entry.name in self._folders or any(name in self.files for name in folders)
        if is_taken or self.files.get(entry.name, data) != data:
            self._refuse(entry, Text("is there twice, with different contents", "重名且内容不同"))
            return
        self.files[entry.name] = data
        self._folders |= folders
        self._bytes_left -= len(data)
        if is_archive(entry.name):
            self._refuse(
                entry,
                Text(
                    "is an archive but not a zip: unpack it by hand", "不是 zip 压缩包：请手动解压"
                ),
            )

    def _take_zip(self, entry: Entry, data: bytes, nesting: int) -> None:
        self._archive_bytes_left -= len(data)
        count = data.count(_ENTRY_MARK)  # before zipfile spends memory on each
        if count > self._entries_left:
            limit = MAX_ARCHIVE_ENTRIES
            self._refuse(entry, Text(f"has over {limit} entries", f"的条目超过 {limit} 个"))
            return
        self._entries_left -= count
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except Exception:  # damage shows as many kinds of error
            self._refuse(
                entry,
                Text(
                    "is damaged or is not a zip: ask for it again", "已损坏或不是 zip：请重新索取"
                ),
            )
            return
        folder = (*entry.parts[:-1], PurePosixPath(entry.name).stem)
        inside = [item.at(*folder, *item.parts) for item in list_zip(archive)]
        self.take(inside, archive, nesting)

    def _refuse(self, entry: Entry, reason: Text) -> None:
        name = entry.name[-120:]
        self.problems.setdefault(reason, Text(f"{name} {reason.en}", f"{name} {reason.zh}"))

"""Opens zip, RAR, 7z and tar archives, whatever they are called, within a limit.

RAR and 7z go through libarchive's `tar`, which only converts them to a stream. It writes nothing
on disk, so no name or link in an archive can reach outside.
"""

from __future__ import annotations

import bz2
import gzip
import lzma
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from grader.lms.listing import LINK, Entry, as_members, list_zip, readable_names
from grader.submission.read import MB
from grader.text import Text

SUFFIXES = (".zip", ".rar", ".7z", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz")

_RAR, _SEVEN_ZIP = b"Rar!\x1a\x07", b"7z\xbc\xaf\x27\x1c"
_DECOMPRESSORS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_ZIP_ENTRY_MARK = b"PK\x01\x02"
_TAR_HEADER_BYTES = MB  # real ones take a few hundred; tarfile would hold any size in memory
_MAX_SECONDS = 600

_DAMAGED = Text(
    "is damaged or is not an archive: ask for it again", "已损坏或不是压缩包：请重新索取"
)
_NOT_OPENED = Text(
    "is damaged, has a password or is too new for this computer's `tar`: "
    "unpack it by hand, or ask for a zip",
    "已损坏、设有密码，或本机的 `tar` 不支持其格式：请手动解压，或索取 zip",
)
_NO_TOOL = Text(
    "needs `bsdtar` to open: install it (`sudo apt install libarchive-tools`, or "
    "`conda install libarchive`) and run `grader batch` again, or unpack it by hand",
    "需要 `bsdtar` 才能打开：请安装（`sudo apt install libarchive-tools` 或 "
    "`conda install libarchive`）后重新运行 `grader batch`，或手动解压",
)


class ArchiveError(Exception):
    """An archive cannot be opened. The reason is a phrase to follow its name."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


@dataclass
class Allowance:
    """What several archives may still use up together."""

    max_entries: int
    max_bytes: int  # unpacked, of the formats that cannot be listed without unpacking
    entries: int = 0
    bytes: int = 0

    def spend(self, entries: int, size: int = 0) -> None:
        if self.entries + entries > self.max_entries:
            limit = self.max_entries
            raise ArchiveError(Text(f"has over {limit} entries", f"的条目超过 {limit} 个"))
        if self.bytes + size > self.max_bytes:
            limit = self.max_bytes // MB
            raise ArchiveError(Text(f"unpacks to over {limit} MB", f"解压后超过 {limit} MB"))
        self.entries += entries
        self.bytes += size


def is_archive(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def without_suffix(name: str) -> str:
    """`work.tar.gz` gives `work`."""
    return name[: -max(len(it) for it in SUFFIXES if name.lower().endswith(it))] or name


def open_entry(entry: Entry, scratch: Path, allowance: Allowance) -> list[Entry]:
    """The entries of an archive that is itself an entry. They last as long as `scratch`."""
    if not entry.zipped and entry.size == Path(entry.source).stat().st_size:
        return open_archive(Path(entry.source), scratch, allowance)
    if (data := entry.read()) is None:
        raise ArchiveError(_DAMAGED)
    with tempfile.NamedTemporaryFile(dir=scratch, delete=False) as copy:
        copy.write(data)
    return open_archive(Path(copy.name), scratch, allowance)


def open_archive(path: Path, scratch: Path, allowance: Allowance) -> list[Entry]:
    try:
        with path.open("rb") as file:
            start = file.read(512)
    except PermissionError:
        raise ArchiveError(_DAMAGED) from None
    if start.startswith((_RAR, _SEVEN_ZIP)):
        return _through_libarchive(path, start.startswith(_RAR), scratch, allowance)
    opener = next((it for mark, it in _DECOMPRESSORS.items() if start.startswith(mark)), None)
    if opener or start[257:262] == b"ustar":
        with (opener or open)(path, "rb") as stream:
            return _from_tar(stream, scratch, allowance, _DAMAGED)
    with path.open("rb") as file:  # counted before zipfile spends memory on each
        allowance.spend(sum(it.count(_ZIP_ENTRY_MARK) for it in iter(lambda: file.read(MB), b"")))
    try:
        return list_zip(path.absolute())
    except Exception:  # damage shows as many kinds of error
        raise ArchiveError(_DAMAGED) from None


def _libarchive_tar() -> str | None:
    built_in = {
        "win32": rf"{os.environ.get('SYSTEMROOT')}\System32\tar.exe",  # Git's `tar` is GNU's
        "darwin": "/usr/bin/tar",
    }
    return shutil.which("bsdtar") or shutil.which(built_in.get(sys.platform, "bsdtar"))


def _through_libarchive(
    path: Path, is_rar: bool, scratch: Path, allowance: Allowance
) -> list[Entry]:
    # Where it can seek, libarchive takes a RAR that ends with a zip or a Word file for that zip.
    name, piped = ("-", path) if is_rar else (str(path.absolute()), None)
    empty: list[bytes] = []
    with _tar(["-cf", "-", "--format", "pax", f"@{name}"], piped, subprocess.PIPE) as process:
        assert process.stdout
        entries = _from_tar(process.stdout, scratch, allowance, _NOT_OPENED, empty.append)
    # Converting hides a wrong checksum and pads the file with zeros. Extracting reports it, but
    # in RAR 5 it fails on a folder and may never end on a link, so what is empty is left out.
    with tempfile.NamedTemporaryFile(dir=scratch, delete=False) as patterns:
        patterns.writelines(map(_as_pattern, empty))
    with _tar(["-xOf", name, "-X", patterns.name], piped, subprocess.DEVNULL) as process:
        if process.wait():
            raise ArchiveError(_NOT_OPENED)
    return entries


def _as_pattern(name: bytes) -> bytes:
    pattern = b"^%b$\n" % re.sub(rb"[*?[\\]", rb"\\\g<0>", name)
    # On Windows, tar reads patterns in the local code page, so any other character becomes a `?`.
    is_windows = sys.platform == "win32"
    return pattern.decode(errors="replace").encode("ascii", "replace") if is_windows else pattern


@contextmanager
def _tar(
    arguments: list[str], piped: Path | None, output: int
) -> Iterator[subprocess.Popen[bytes]]:
    if not (program := _libarchive_tar()):
        raise ArchiveError(_NO_TOOL)
    locale = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    with subprocess.Popen(
        [program, *arguments],
        stdin=subprocess.PIPE,
        stdout=output,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"LC_ALL": locale},
    ) as process:
        feeder = threading.Thread(target=_feed, args=(piped, process.stdin))
        timer = threading.Timer(_MAX_SECONDS, process.kill)
        try:
            feeder.start()
            timer.start()
            yield process
        finally:
            timer.cancel()
            process.kill()
            feeder.join()


def _feed(path: Path | None, pipe: IO[bytes]) -> None:
    with suppress(OSError), pipe:  # the program stops reading at the first damage
        if path:
            with path.open("rb") as file:
                shutil.copyfileobj(file, pipe)


class _Source:
    """A stream that tells its own failures from those of the disk that it is copied to."""

    def __init__(self, stream: IO[bytes], failure: Text) -> None:
        self._stream, self._failure = stream, failure
        self.bytes_allowed = _TAR_HEADER_BYTES

    def read(self, size: int) -> bytes:
        self.bytes_allowed -= size
        try:
            if self.bytes_allowed >= 0:
                return self._stream.read(size)
        except (OSError, EOFError, zlib.error, lzma.LZMAError):
            pass
        raise ArchiveError(self._failure)


def _from_tar(
    stream: IO[bytes],
    scratch: Path,
    allowance: Allowance,
    failure: Text,
    note_empty: Callable[[bytes], object] = lambda name: None,
) -> list[Entry]:
    """Copies the files one after another into a single file in `scratch`."""
    source: Any = _Source(stream, failure)
    names, entries = [], []
    by_name: dict[str, Entry] = {}
    with tempfile.NamedTemporaryFile(dir=scratch, delete=False) as spool:
        try:
            with tarfile.open(fileobj=source, mode="r|", encoding="utf-8") as archive:
                for member in archive:
                    allowance.spend(1, max(member.size, 0))
                    source.bytes_allowed = member.size + _TAR_HEADER_BYTES
                    name = member.name.encode(errors="surrogateescape")
                    if not member.size:
                        note_empty(name)
                    entry = Entry((), spool.name, member.size, spool.tell())
                    if member.isfile() and (content := archive.extractfile(member)):
                        shutil.copyfileobj(content, spool)
                    elif member.isdir():
                        continue
                    else:
                        same = by_name.get(member.linkname) if member.islnk() else None
                        entry = same or Entry((), spool.name, refusal=LINK)
                    source.bytes_allowed = _TAR_HEADER_BYTES
                    by_name[member.name] = entry
                    names.append(name)
                    entries.append(entry)
            while source.read(tarfile.RECORDSIZE):  # to the end, where the checksum is
                pass
        except (tarfile.TarError, ValueError, RecursionError):
            raise ArchiveError(failure) from None
    return as_members(zip(readable_names(names), entries, strict=True))

"""Lists a folder or a zip as entries, without reading them and without trusting their names."""

from __future__ import annotations

import os
import re
import stat
import struct
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.lms.encoding import decode_names
from grader.submission.read import environment_among, is_clutter
from grader.text import Text, printable

_MAX_LISTED_DEPTH = 40
_ENCRYPTED = 0x1
_UTF8_NAME = 0x800
_LOCAL_HEADER = struct.Struct("<26xHH")  # ends with the lengths of the name and the extra field
# zipfile puts no bound on the memory that it spends on the other methods.
_SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

LINK = Text("is a symbolic link, which is not followed", "是符号链接，未予读取")
UNREADABLE = Text("is damaged or cannot be read", "已损坏或无法读取")
TOO_DEEP = Text("is too many folders deep: move it up", "所在的目录层级过深：请移到上层目录")


class Entry(Struct, frozen=True):
    """One file of a download. It holds nothing open, so any process can read it."""

    parts: tuple[str, ...]
    source: str  # the file on disk that is it, or holds it
    size: int = 0
    offset: int = 0
    zipped: zipfile.ZipInfo | None = None
    refusal: Text | None = None  # why it will not be read, as a phrase to follow its name

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    def at(self, *parts: str) -> Entry:
        return replace(self, parts=parts)

    def read(self) -> bytes | None:
        """No more bytes than the entry declared, or None if it is damaged."""
        try:
            file = Path(self.source).open("rb")  # noqa: SIM115 - only opening may be forbidden
        except PermissionError:
            return None
        with file:
            if self.zipped is None:
                file.seek(self.offset)
                return file.read(self.size)
            # A ZipFile would read the whole class's directory again for each student.
            try:
                file.seek(self.zipped.header_offset)
                file.seek(sum(_LOCAL_HEADER.unpack(file.read(_LOCAL_HEADER.size))), os.SEEK_CUR)
                # The read that reaches the end tests the checksum.
                return zipfile.ZipExtFile(file, "r", self.zipped).read(self.size + 1)
            except Exception:  # zipfile passes on whatever a damaged stream makes zlib raise
                return None


def list_folder(folder: Path, skip: Path) -> list[Entry]:
    """The files in a folder, apart from those under `skip`."""
    found = list(_walk(str(folder.resolve()), (), str(skip.resolve())))
    names = readable_names([os.fsencode(entry.name) for entry in found])
    return [entry.at(*name.split("/")) for entry, name in zip(found, names, strict=True)]


def list_zip(path: Path) -> list[Entry]:
    with zipfile.ZipFile(path) as archive:
        members = [info for info in archive.infolist() if not info.filename.endswith(("/", "\\"))]
    unmarked = [info for info in members if not info.flag_bits & _UTF8_NAME]
    decoded = readable_names([info.orig_filename.encode("cp437") for info in unmarked])
    names = dict(zip(unmarked, decoded, strict=True))
    return as_members(
        (
            names.get(info) or _tamed(info.filename),
            Entry((), str(path), info.file_size, zipped=info, refusal=_refusal(info)),
        )
        for info in members
    )


def as_members(named: Iterator[tuple[str, Entry]]) -> list[Entry]:
    """An archive's entries under the names that it gives them, without clutter."""
    entries = []
    for name, entry in named:
        # Backslashes are split after decoding, because GBK uses that byte within characters.
        path = name.replace("\\", "/")
        parts = [part for part in path.split("/") if part not in ("", ".")]
        if ".." in parts or re.match(r"/|[A-Za-z]:/", path):
            leaves = Text("is a path that leaves its folder", "的路径超出了所在目录")
            entry = replace(entry, refusal=leaves)
        if parts and not any(is_clutter(part) for part in parts if part != ".."):
            entries.append(entry.at(*parts[:_MAX_LISTED_DEPTH]))
    folders = defaultdict(set)
    for entry in entries:
        for depth, part in enumerate(entry.parts):
            folders[entry.parts[:depth]].add(part)
    left_out = {(*at, name) for at, names in folders.items() for name in environment_among(names)}
    return [
        entry
        for entry in entries
        if not any(entry.parts[: depth + 1] in left_out for depth in range(len(entry.parts)))
    ]


def readable_names(names: list[bytes]) -> list[str]:
    """Names are decoded together, since one alone may be too short to tell its encoding."""
    whole = decode_names(b"/".join(names).replace(b"\0", b""))
    if whole and (whole[1] == "utf_8" or not any(map(_is_chinese_in_utf8, names))):
        return [_tamed(name.decode(whole[1], errors="replace")) for name in names]
    # Students' folders that were unpacked on different computers.
    return ["/".join(map(_readable, name.split(b"/"))) for name in names]


def _is_chinese_in_utf8(name: bytes) -> bool:
    return re.search(rb"(?<![\x80-\xff])([\xe4-\xe9][\x80-\xbf]{2}){2}", name) is not None


def _readable(name: bytes) -> str:
    decoded = decode_names(name)
    return _tamed(decoded[0] if decoded else name.decode(errors="replace"))


def _tamed(name: str) -> str:
    if not name.isprintable():
        name = "".join(it if printable(it) == it else f"%{ord(it):02x}" for it in name)
    return unicodedata.normalize("NFC", name)


def _walk(folder: str, parts: tuple[str, ...], skip: str) -> Iterator[Entry]:
    try:
        items = sorted(os.scandir(folder), key=lambda item: item.name)
    except PermissionError:
        if not parts:
            raise
        yield Entry((*parts, ""), folder, refusal=UNREADABLE)
        return
    environment = environment_among([item.name for item in items])
    for item in items:
        if is_clutter(item.name) or item.name in environment or item.path == skip:
            continue
        here = (*parts, item.name)
        if item.is_symlink():
            yield Entry(here, item.path, refusal=LINK)
        elif item.is_file():
            yield Entry(here, item.path, item.stat().st_size)
        elif len(here) >= _MAX_LISTED_DEPTH:
            yield Entry(here, item.path, refusal=TOO_DEEP)
        elif item.is_dir():
            yield from _walk(item.path, here, skip)


def _refusal(info: zipfile.ZipInfo) -> Text | None:
    if stat.S_ISLNK(info.external_attr >> 16):
        return LINK
    if info.flag_bits & _ENCRYPTED:
        return Text("is encrypted: ask for a zip without a password", "已加密：请索取无密码的 zip")
    if info.compress_type not in _SAFE_METHODS:
        return Text(
            "is compressed in an unusual way: unpack it by hand", "的压缩方式不受支持：请手动解压"
        )
    return None

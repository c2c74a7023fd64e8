"""Lists a folder or a zip as entries, without reading them and without trusting their names."""

from __future__ import annotations

import os
import re
import stat
import unicodedata
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from grader.files import decode
from grader.submission.read import MAX_FOLDER_DEPTH, is_clutter, is_environment
from grader.text import Text, printable

_ENCRYPTED = 0x1
_UTF8_NAME = 0x800
# zipfile puts no bound on the memory that it spends on the other methods.
_SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

_LINK = Text("is a symbolic link, which is not followed", "是符号链接，未予读取")
UNREADABLE = Text("is damaged or cannot be read", "已损坏或无法读取")


class Entry(Struct, frozen=True):
    parts: tuple[str, ...]
    place: str | int  # its path on disk, or its position in the zip
    size: int = 0
    refusal: Text | None = None  # why it will not be read, as a phrase to follow its name

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    def at(self, *parts: str) -> Entry:
        return Entry(parts, self.place, self.size, self.refusal)


def list_folder(folder: Path, skip: Path) -> list[Entry]:
    """The files in a folder, apart from those under `skip`."""
    return list(_walk(str(folder.resolve()), (), str(skip.resolve())))


def list_zip(archive: zipfile.ZipFile) -> list[Entry]:
    entries = [
        _zip_entry(position, info)
        for position, info in enumerate(archive.infolist())
        if not info.filename.endswith(("/", "\\"))
    ]
    environments = {
        entry.parts[:depth]
        for entry in entries
        for depth, part in enumerate(entry.parts[:MAX_FOLDER_DEPTH])
        if depth and is_environment([part])
    }
    return [
        entry
        for entry in entries
        if entry.parts
        and not any(is_clutter(part) for part in entry.parts if part != "..")
        and not any(entry.parts[:depth] in environments for depth in range(MAX_FOLDER_DEPTH))
    ]


def read_entry(entry: Entry, archive: zipfile.ZipFile | None) -> bytes | None:
    """No more bytes than the entry declared, or None if it is damaged."""
    if isinstance(entry.place, str):
        try:
            with Path(entry.place).open("rb") as file:
                return file.read(entry.size)
        except PermissionError:
            return None
    assert archive is not None
    try:
        with archive.open(archive.infolist()[entry.place]) as member:
            return member.read(entry.size + 1)  # the read that reaches the end tests the checksum
    except Exception:  # zipfile passes on whatever a damaged stream makes its decoders raise
        return None


def _walk(folder: str, parts: tuple[str, ...], skip: str) -> Iterator[Entry]:
    try:
        items = sorted(os.scandir(folder), key=lambda item: item.name)
    except PermissionError:
        if not parts:
            raise
        yield Entry((*parts, ""), folder, refusal=UNREADABLE)
        return
    if parts and is_environment([item.name for item in items]):
        return
    for item in items:
        if is_clutter(item.name) or item.path == skip:
            continue
        here = (*parts, _readable(os.fsencode(item.name)))
        if item.is_symlink():
            yield Entry(here, item.path, refusal=_LINK)
        elif item.is_file():
            yield Entry(here, item.path, item.stat().st_size)
        elif item.is_dir() and len(here) <= MAX_FOLDER_DEPTH:
            yield from _walk(item.path, here, skip)


def _zip_entry(position: int, info: zipfile.ZipInfo) -> Entry:
    if info.flag_bits & _UTF8_NAME:
        pieces = [piece.encode() for piece in info.filename.split("/")]
    else:
        pieces = info.orig_filename.encode("cp437").split(b"/")
    # Backslashes are split after decoding, because GBK uses that byte within characters.
    path = "/".join(map(_readable, pieces)).replace("\\", "/")
    parts = tuple(part for part in path.split("/") if part not in ("", "."))
    refusal = None
    if ".." in parts or re.match(r"/|[A-Za-z]:/", path):
        refusal = Text("is a path that leaves its folder", "的路径超出了所在目录")
    elif stat.S_ISLNK(info.external_attr >> 16):
        refusal = _LINK
    elif info.flag_bits & _ENCRYPTED:
        refusal = Text(
            "is encrypted: ask for a zip without a password", "已加密：请索取无密码的 zip"
        )
    elif info.compress_type not in _SAFE_METHODS:
        refusal = Text(
            "is compressed in an unusual way: unpack it by hand", "的压缩方式不受支持：请手动解压"
        )
    elif len(parts) > MAX_FOLDER_DEPTH + 1:
        refusal = Text("is too many folders deep", "所在的目录层级过深")
    return Entry(parts, position, info.file_size, refusal)


@lru_cache(maxsize=4096)
def _readable(name: bytes) -> str:
    text = name.decode() if name.isascii() else decode(name)
    text = text or name.decode(errors="backslashreplace").replace("\\", "%")
    return unicodedata.normalize("NFC", "".join(map(_tamed, text)))


def _tamed(character: str) -> str:
    return character if printable(character) == character else f"%{ord(character):02x}"

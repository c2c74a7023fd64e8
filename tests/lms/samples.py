"""Builds the folders, archives and workbooks that the tests read."""

import io
import os
import shutil
import struct
import subprocess
import sys
import tarfile
import zipfile
import zlib

import pytest

from tests.support import write_tree, zipped

_BSDTAR = shutil.which("bsdtar") or (sys.platform != "linux" and shutil.which("tar"))

needs_libarchive = pytest.mark.skipif(not _BSDTAR, reason="needs bsdtar")


def tarred(files, compression=""):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{compression}") as archive:
        for name, content in files.items():
            content = content.encode() if isinstance(content, str) else content
            member = tarfile.TarInfo(name) if isinstance(name, str) else name
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


def packed(path, files):
    """A 7z or tar file, as the path's suffix says."""
    if path.suffix != ".7z":
        path.write_bytes(
            tarred(files, {".tar": "", ".tgz": "gz"}.get(path.suffix, path.suffix[1:]))
        )
    elif _BSDTAR:
        folder = write_tree(path.with_suffix(""), files)
        locale = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
        command = [_BSDTAR, "-cf", path, "--format", "7zip", "-C", folder, "."]
        subprocess.run(command, check=True, env=os.environ | {"LC_ALL": locale})
    else:
        pytest.skip("needs bsdtar")
    return path


def rar(files):
    """A RAR 4 archive that stores its files uncompressed, since no free program writes RAR."""

    def block(kind, flags, body):
        header = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
        return struct.pack("<H", zlib.crc32(header) & 0xFFFF) + header

    archive = b"Rar!\x1a\x07\x00" + block(0x73, 0, bytes(6))
    for name, data in files.items():
        sizes = struct.pack("<IIBI", len(data), len(data), 3, zlib.crc32(data))
        rest = struct.pack("<IBBHI", 0x5A210000, 20, 0x30, len(name), 0o100644)
        archive += block(0x74, 0x8000, sizes + rest + name.encode()) + data
    return archive + block(0x7B, 0x4000, b"")


def rar5(files):
    """The same in RAR 5, for short names and files. None stands for a folder."""

    def block(*fields, rest=b""):
        header = bytes([len(fields) + len(rest), *fields]) + rest
        return struct.pack("<I", zlib.crc32(header)) + header

    archive = b"Rar!\x1a\x07\x01\x00" + block(1, 0, 0)
    for name, data in files.items():
        flags, attributes, data = (5, 0x10, b"") if data is None else (4, 0x20, data)
        rest = struct.pack("<IBBB", zlib.crc32(data), 0, 0, len(name.encode())) + name.encode()
        archive += block(2, 2, len(data), flags, len(data), attributes, rest=rest) + data
    return archive + block(5, 0, 0)


def workbook(path, sheets):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


def with_part(path, name, change):
    """Rewrites one part of a workbook."""
    with zipfile.ZipFile(path) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    path.write_bytes(zipped(parts | {name: change(parts.get(name, b""))}))

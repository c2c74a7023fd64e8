"""Writes a file at a path that the user chose."""

from __future__ import annotations

from pathlib import Path

from grader.files import write_atomically


def write_through(path: Path, data: bytes) -> None:
    """A link, a pipe or a device such as /dev/stdout is written into, and not replaced."""
    if path.is_symlink() or (path.exists() and not path.is_file()):
        path.write_bytes(data)
    else:
        write_atomically(path, data)

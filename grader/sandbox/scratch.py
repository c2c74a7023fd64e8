"""The one folder that a student's process may write in."""

from __future__ import annotations

import contextlib
import errno
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from grader.sandbox.limits import SCRATCH_BYTES, SCRATCH_ENTRIES

# What a name can cause: too long, not valid here, or taken by a file or a folder.
_BAD_NAME = (
    errno.ENAMETOOLONG,
    errno.EINVAL,
    errno.EILSEQ,
    errno.EEXIST,
    errno.ENOTDIR,
    errno.EISDIR,
)
_ON_WINDOWS = re.compile(r'[\\:<>"|?*]|(^|/)(con|prn|aux|nul|com\d|lpt\d)\b|^.{180}', re.IGNORECASE)


class Scratch:
    """One student after another has it, empty. That spares the server new rules for each."""

    def __init__(self) -> None:
        self._folder: Path | None = None

    @property
    def folder(self) -> Path:
        self._folder = self._folder or Path(tempfile.mkdtemp(prefix="grader-")).resolve()
        return self._folder

    def fill(self, files: Mapping[str, bytes], owner: int | None) -> None:
        """Code is loaded from memory, so a file whose name cannot exist here is just left out."""
        for name, data in files.items():
            if sys.platform == "win32" and _ON_WINDOWS.search(name):
                continue
            path = self.folder / os.fsdecode(
                name.encode(errors="replace")
            )  # as the worker reads it
            try:
                if "/" in name:
                    path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
            except OSError as error:
                is_windows_clash = sys.platform == "win32" and path.is_dir()
                if error.errno not in _BAD_NAME and not is_windows_clash:
                    raise
        if owner is not None:
            for path in (self.folder, *self.folder.rglob("*")):
                os.chown(path, owner, owner)

    def empty(self) -> None:
        try:
            for path in list(self.folder.iterdir()):
                path.unlink()
        except OSError:  # it holds more than plain files
            self.discard()

    def discard(self) -> None:
        if self._folder:
            remove(self._folder)
            self._folder = None


def remove(scratch: Path) -> None:
    with contextlib.suppress(RecursionError):
        shutil.rmtree(scratch, ignore_errors=True)
    if scratch.exists() and sys.platform != "win32":  # folders nested too deep, or unreadable
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, scratch], capture_output=True, check=False)


def is_overfull(scratch: Path, size: int = 0) -> bool:
    """`size` is that of files which are open but no longer have a name."""
    entries = 0
    folders = [str(scratch)]
    while folders:
        try:
            with os.scandir(folders.pop()) as listing:
                for entry in listing:
                    entries += 1
                    size += entry.stat(follow_symlinks=False).st_size
                    if size > SCRATCH_BYTES or entries > SCRATCH_ENTRIES:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
        except FileNotFoundError:
            continue
        except OSError:
            return True  # a folder that cannot be measured could hide any amount
    return size > SCRATCH_BYTES

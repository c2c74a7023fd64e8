"""The one folder that a student's process may write in."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

MAX_SCRATCH_BYTES = 256 * 1024 * 1024
MAX_SCRATCH_ENTRIES = 10_000


class Scratch:
    """One student after another has it, empty. That spares the server new rules for each."""

    def __init__(self) -> None:
        self._folder: Path | None = None

    @property
    def folder(self) -> Path:
        self._folder = self._folder or Path(tempfile.mkdtemp(prefix="grader-")).resolve()
        return self._folder

    def fill(self, files: Mapping[str, bytes], owner: int | None) -> None:
        for name, data in files.items():
            path = self.folder / os.fsdecode(name.encode())  # the worker reads names as UTF-8
            if "/" in name:
                path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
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


def is_overfull(scratch: Path) -> bool:
    size = entries = 0
    folders = [str(scratch)]
    while folders:
        try:
            with os.scandir(folders.pop()) as listing:
                for entry in listing:
                    entries += 1
                    size += entry.stat(follow_symlinks=False).st_size
                    if size > MAX_SCRATCH_BYTES or entries > MAX_SCRATCH_ENTRIES:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
        except FileNotFoundError:
            continue
        except OSError:
            return True  # a folder that cannot be measured could hide any amount
    return False

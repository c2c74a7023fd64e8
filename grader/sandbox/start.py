"""What the launcher and the server both know: the request for a process, and its scratch folder."""

from __future__ import annotations

import contextlib
import shutil
import subprocess
import sys
from pathlib import Path

from msgspec import Struct


class Start(Struct, frozen=True):
    scratch: bytes
    packages: list[str]  # to import before the student's code runs
    user: int | None  # the user id to fall back on where there is no confinement


def remove_scratch(folder: Path) -> None:
    with contextlib.suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if folder.exists() and sys.platform != "win32":  # folders nested too deep, or unreadable
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], capture_output=True, check=False)

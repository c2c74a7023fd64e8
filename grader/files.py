"""Reading text as people save it, and writing files so that a kill cannot damage them."""

from __future__ import annotations

import contextlib
import os
import stat
import sys
import time
from pathlib import Path

from grader.text import UserError

_STREAMS = ("/dev/std", "/dev/fd/")  # which may be redirected to a file that is being written
_WAITS = (0.01, 0.04, 0.15, 0.3)  # in seconds


class HeldOpenError(UserError, PermissionError):
    """Windows will not replace a file that another program has open."""


def decode(data: bytes) -> str | None:
    """The text of a UTF-8, GBK or UTF-16 file, with `\\n` line ends. None for anything else."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "gb18030", "utf_16"]
    best = from_bytes(data, steps=1, chunk_size=256, threshold=1.0, cp_isolation=encodings).best()
    return None if best is None else str(best).replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, never a part.

    A link stays a link, a file keeps its permissions, and a pipe or a device is written through.
    """
    target = path.resolve() if path.is_symlink() else path
    mode = path.stat().st_mode if path.exists() else None
    if mode is not None and (not stat.S_ISREG(mode) or str(path).startswith(_STREAMS)):
        with path.open("ab") as stream:
            stream.write(data)
        return
    draft = target.with_name(f".{target.name[:40]}.{os.getpid()}.tmp")
    if not target.parent.is_dir():
        target.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(data)
        if mode is not None and sys.platform != "win32":
            with contextlib.suppress(OSError):  # some drives have no permissions
                draft.chmod(stat.S_IMODE(mode))
        _replace(draft, target)
    except BaseException as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError) and error.filename:
            error.filename = str(path)
        raise


def _replace(draft: Path, target: Path) -> None:
    if sys.platform != "win32":
        draft.replace(target)
        return
    for wait in _WAITS:  # a virus scanner or a search indexer lets go in a moment
        with contextlib.suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(wait)
    raise HeldOpenError(
        f"{target} is open in another program, such as Excel, or is read-only. It has not been "
        "changed. Close it and run the command again.",
        f"{target} 正被 Excel 等程序占用或是只读的，未作改动。请关闭它，再重新运行本命令。",
    )

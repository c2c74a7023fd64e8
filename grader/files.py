"""Reading text as people save it, and writing files so that a kill cannot damage them."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path


def decode(data: bytes) -> str | None:
    """The text of a UTF-8, GBK or UTF-16 file, with `\\n` line ends. None for anything else."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "gb18030", "utf_16"]
    best = from_bytes(data, steps=1, chunk_size=256, threshold=1.0, cp_isolation=encodings).best()
    return None if best is None else str(best).replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, never a part."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    if not path.parent.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise

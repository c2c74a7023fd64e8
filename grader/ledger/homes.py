"""Names for students' folders that every system accepts and none confuses."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from grader.ledger.store import digest

_UNSAFE = re.compile(r"[^\w @.,+()'-]|^[. ]|[. ]$")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\w|lpt\w) *(\.|$)", re.IGNORECASE)
_MAX_NAME_CHARACTERS = 50  # at four bytes each, with a digest, within the usual 255 bytes


def home_names(ids: Iterable[str]) -> dict[str, str]:
    """Each id itself where that is safe. Of `Li` and `li`, only the first can have its own."""
    taken: dict[str, str] = {}
    return {
        id: id if _is_safe(id) and taken.setdefault(_folded(id), id) == id else _marked(id)
        for id in dict.fromkeys(ids)
    }


def safe_file_name(name: str) -> str:
    """One step of a path that a student chose, changed only where some system would refuse it."""
    name = re.sub(r'[\x00-\x1f<>:"\\|?*]|[. ]$', "_", name)
    return f"_{name}" if not name or _WINDOWS_DEVICE.match(name) else name


def _is_safe(name: str) -> bool:
    return bool(name) and name == _tamed(name) and not _WINDOWS_DEVICE.match(name)


def _tamed(name: str) -> str:
    return _UNSAFE.sub("_", name[-_MAX_NAME_CHARACTERS:])


def _marked(id: str) -> str:
    """No safe name has a `~`, so this is never another student's folder."""
    return f"{_tamed(id).replace('.', '_')}~{digest(id.encode(errors='backslashreplace'))}"


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKD", name).upper().casefold()

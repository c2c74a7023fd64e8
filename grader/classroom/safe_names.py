"""Names for students' folders and files that every system accepts and none confuses."""

from __future__ import annotations

import hashlib
import re
import unicodedata

_UNSAFE = re.compile(r"[^\w @.,+()'-]|^[. ]|[. ]$")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\w|lpt\w) *(\.|$)", re.IGNORECASE)
_MAX_NAME_CHARACTERS = 50  # at four bytes each, with a digest, within the usual 255 bytes


def stored_name(name: str, data: bytes) -> str:
    return f"{digest(data)}-{_tamed(name.rpartition('/')[2])}"


def is_safe(name: str) -> bool:
    return bool(name) and name == _tamed(name) and not _WINDOWS_DEVICE.match(name)


def _tamed(name: str) -> str:
    return _UNSAFE.sub("_", name[-_MAX_NAME_CHARACTERS:])


def marked_name(id: str) -> str:
    """No safe name has a `~`, so this is never another student's folder."""
    return f"{_tamed(id).replace('.', '_')}~{digest(id.encode(errors='backslashreplace'))}"


def folded(name: str) -> str:
    return unicodedata.normalize("NFKD", name).upper().casefold()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]

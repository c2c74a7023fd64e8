"""The file in which `grader pack` says whose work a zip holds, so that renaming it does no harm."""

from __future__ import annotations

import msgspec

FORMAT = 1
LABEL_FILE = "grader-hand-in.json"
_MAX_BYTES = 10_000


class Label(msgspec.Struct, frozen=True, kw_only=True):
    """What the student typed. It is their own claim, as a file name is."""

    format: int = FORMAT
    id: str
    name: str


def encode_label(id: str, name: str) -> bytes:
    return msgspec.json.format(msgspec.json.encode(Label(id=id, name=name))) + b"\n"


def decode_label(data: bytes) -> Label | None:
    """None for one that is damaged or newer than ours: the zip's name must then say whose it is."""
    if len(data) > _MAX_BYTES:
        return None
    try:
        label = msgspec.json.decode(data, type=Label)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
    return label if label.format == FORMAT and label.id.strip() else None

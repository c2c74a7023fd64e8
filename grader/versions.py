"""Every stored format carries a version, and one newer than ours is refused, never guessed at."""

from __future__ import annotations

from pathlib import Path
from typing import TypeVar

import msgspec

from grader.text import UserError

_Record = TypeVar("_Record")


class _Versioned(msgspec.Struct):
    format: int


def refuse_newer(path: Path, found: int, ours: int) -> None:
    if found > ours:
        raise UserError(
            f"{path} was written by a newer grader. Upgrade ridge-grader.",
            f"{path} 由更新版本的评分器写入。请升级 ridge-grader。",
        )


def decode_record(path: Path, data: bytes | str, kind: type[_Record], ours: int) -> _Record:
    """The JSON that was read from `path`."""
    try:
        refuse_newer(path, msgspec.json.decode(data, type=_Versioned).format, ours)
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UserError(
            f"{path} is damaged ({error}) and was left as it is. Mend or restore it, "
            "or start again in a new folder.",
            f"{path} 已损坏（{error}），未作改动。请修复或恢复它，或换一个新目录重新开始。",
        ) from None

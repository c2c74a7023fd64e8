"""Every stored format carries a version, and one newer than ours is refused, never guessed at."""

from __future__ import annotations

from pathlib import Path
from typing import TypeVar

import msgspec

from grader.text import UserError

# Raised whenever a change to the grader can change a verdict, so that classes know to regrade.
RULES = 3

_Record = TypeVar("_Record")


class Versioned(msgspec.Struct):
    format: int


def refuse_newer(path: Path, found: int, ours: int) -> None:
    if found > ours:
        raise UserError(
            f"{path} was written by a newer grader. Upgrade ridge-grader.",
            f"{path} 由更新版本的评分器写入。请升级 ridge-grader。",
        )


def damaged(path: Path, cause: object) -> UserError:
    return UserError(
        f"{path} is damaged ({cause}) and was left as it is. Mend or restore it, "
        "or start again in a new folder.",
        f"{path} 已损坏（{cause}），未作改动。请修复或恢复它，或换一个新目录重新开始。",
    )


def decode_record(path: Path, data: bytes | str, kind: type[_Record], ours: int) -> _Record:
    """The JSON that was read from `path`."""
    try:
        refuse_newer(path, msgspec.json.decode(data, type=Versioned).format, ours)
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise damaged(path, error) from None

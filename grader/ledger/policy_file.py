"""Reads `policy.yaml`, and says on which line it is wrong."""

from __future__ import annotations

import re
from datetime import timedelta, timezone, tzinfo
from pathlib import Path
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from grader.gradebook.facts import Outline
from grader.gradebook.policy import Final, Late, Policy
from grader.gradebook.times import read_time
from grader.gradebook.verbs import find_assignment
from grader.text import Text, UserError

TEMPLATE = """\
# The class's rules. Remove the # in front of those that you want, and run `grader status`.
# With none, lateness is noted and costs nothing.
# 本班的规则。去掉所需各行开头的 #，再运行 `grader status`。不设规则时，迟交只记录，不扣分。

# timezone: Asia/Shanghai     # of every time that has no zone / 未注明时区的时间按此理解
# due:
#   ASSIGNMENT: 2026-10-18 23:59
# late:
#   grace_minutes: 15
#   percent_per_day: 10       # of the points earned, for each day begun / 不足一天按一天计
#   percent_if_unknown: 20    # for work flagged late with no time / 只知迟交而不知时间
# counts: latest              # or best, after penalties / 或 best：扣分后最高的一次
# final:                      # adds the column final_percent / 增加总评一列
#   weights: {ASSIGNMENT: 2}  # a required one weighs 1, any other 0 / 必做默认 1，其余默认 0
#   drop_lowest: 1
"""

_Value = TypeVar("_Value")


class _File(Struct, forbid_unknown_fields=True):
    timezone: str | None = None
    due: dict[str, str | float | None] = {}
    late: Late = Late()
    counts: Literal["latest", "best"] = "latest"
    final: Final | None = None


def read_policy(path: Path, source: bytes, outlines: list[Outline]) -> Policy:
    """`source` is what the file holds, and is empty if there is no file."""
    if all(line.lstrip()[:1] in (b"", b"#") for line in source.splitlines()):
        return Policy()
    from grader.course.yaml_file import read_yaml

    given = read_yaml(path, _File, _as_typed)
    due: dict[str, str] = {}
    for id, (key, time) in _by_id(path, ["due"], given.due, outlines).items():
        try:
            due |= {id: read_time(str(time))} if time else {}
        except UserError as error:
            raise _error(path, ["due", key], error.text) from None
    final = given.final
    if final:
        weights = _by_id(path, ["final", "weights"], final.weights, outlines)
        final = replace(final, weights={id: weight for id, (_, weight) in weights.items()})
    zone = _zone(path, given.timezone) if given.timezone else None
    return Policy(zone, due, given.late, given.counts, final)


def _as_typed(data: dict[str, Any]) -> None:
    """Allows `10%`, `Best`, and a heading with nothing under it."""
    for key, value in list(data.items()):
        if value is None and key == "final":
            data[key] = {}
        elif value is None and key in _File.__struct_fields__:
            del data[key]
    if isinstance(data.get("counts"), str):
        data["counts"] = data["counts"].lower()
    if isinstance(late := data.get("late"), dict):
        for key, value in late.items():
            if key.startswith("percent") and re.fullmatch(r"\d+(\.\d+)? ?[%％]", str(value)):
                late[key] = float(value[:-1])


def _by_id(
    path: Path, steps: list[str], given: dict[str, _Value], outlines: list[Outline]
) -> dict[str, tuple[str, _Value]]:
    """For each assignment, its key as typed and its value."""
    found: dict[str, tuple[str, _Value]] = {}
    for key, value in given.items():
        try:
            id = find_assignment(key, outlines)
        except UserError as error:
            raise _error(path, [*steps, key], error.text) from None
        if id in found:
            raise _error(path, [*steps, key], Text(f"{id} is given twice", f"{id} 出现了两次"))
        found[id] = key, value
    return found


def _zone(path: Path, name: str) -> tzinfo:
    import zoneinfo

    if offset := re.fullmatch(r"(?:UTC|GMT)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?", name.upper()):
        shift = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(-shift if offset[1] == "-" else shift)
    try:
        return zoneinfo.ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        known = {key.lower(): key for key in zoneinfo.available_timezones()}
        if key := known.get(name.lower().replace(" ", "_")):
            return zoneinfo.ZoneInfo(key)
    unknown = Text(
        f"{name!r} is not a time zone. Write it as Asia/Shanghai or America/New_York",
        f"{name!r} 不是时区名。请写成 Asia/Shanghai 这样的形式（北京时间即是它）",
    )
    raise _error(path, ["timezone"], unknown)


def _error(path: Path, steps: list[str], problem: Text) -> UserError:
    from grader.course.yaml_file import error_at

    en, zh = (error_at(path, steps, text.rstrip(".。")) for text in (problem.en, problem["zh"]))
    return UserError(en.text.en, zh.text.zh)

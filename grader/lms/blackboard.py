"""Blackboard: the names in its download, and its Grade Center's table."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from datetime import datetime

from grader.lms.filling import number_in
from grader.lms.hand_in import HandIn, Reading
from grader.lms.tables import Table

_NAME = re.compile(
    r"(?P<head>.+?_.+?)_(?:attempt|尝试|嘗試)_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
_RECEIPT = re.compile(r"\A(?:Name|名称|姓名)[:：] *(?P<name>.*?) *\((?P<user>[^()\n]+)\) *$", re.M)
_SUBMISSION_FIELD = re.compile(r"[:：] *\n(.*?)\n+(?:Comments|注释|评论|备注)[:：] *\n", re.DOTALL)
_NO_TEXT = re.compile(r"There is no student submission text data.*|.{0,9}没有.{0,9}文本.{0,9}|\s*")


def read_names(names: Iterable[str], read: Callable[[str], str]) -> dict[str, Reading]:
    """Names start with `assignment_user`, and either half may itself have underscores.

    The receipt that comes with each attempt tells them apart. `read` gives its text.
    """
    matches = {name: match for name in names if (match := _NAME.fullmatch(name))}
    heads = {match["head"] for match in matches.values()}
    texts = {
        match.group("head", "time"): read(name)
        for name, match in matches.items()
        if not match["file"]
    }
    receipts = {
        head: receipt
        for (head, _), text in texts.items()
        if (receipt := _RECEIPT.match(text)) and head.endswith(f"_{receipt['user']}")
    }
    shared = os.path.commonprefix(list(heads))  # noqa: RUF071 - these are not paths
    titles = sorted({head.rpartition("_")[0] for head in {*heads, shared}}, key=len)

    def reading(name: str, match: re.Match[str]) -> Reading:
        head = match["head"]
        if receipt := receipts.get(head):
            user, person = receipt["user"], receipt["name"]
        else:
            title = next(title for title in titles if head.startswith(f"{title}_"))
            user, person = head[len(title) + 1 :], ""
        hand_in = HandIn(
            name=name,
            label=person or user,
            lms="blackboard",
            lms_id=user,
            stamp=f"blackboard:{match['time']}",
            time=_time(match["time"]),
            rewritten=_typed_in(texts.get(match.group("head", "time"), "")),
        )
        return hand_in, match["file"] or "receipt.txt"

    return {name: reading(name, match) for name, match in matches.items()}


def is_grade_center(table: Table) -> bool:
    """Its columns are all ones that a plain roster may have too, and are read as such."""
    return None not in (table.column("Username", "用户名"), table.column("Last Access", "上次访问"))


def total_points(title: str) -> float | None:
    """What a column headed `Homework 4 [Total Pts: 100 Score] |12345` is out of."""
    found = re.search(r"\[(?:Total Pts|总分|總分)[:：]\D*([\d.,]+)", title)
    return number_in(found[1]) if found else None


def _typed_in(receipt: str) -> dict[str, str]:
    """Only the text that the student submitted is work. The rest differs with each download."""
    field = _SUBMISSION_FIELD.search(receipt)
    return {"receipt.txt": "" if _NO_TEXT.fullmatch(field[1]) else field[1]} if field else {}


def _time(stamp: str) -> datetime | None:
    try:
        return datetime.strptime(stamp, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return None

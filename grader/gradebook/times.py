"""Reads a time as people type it."""

from __future__ import annotations

import re
import unicodedata
from datetime import datetime, timedelta, timezone

from grader.text import UserError

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DATES = (
    r"(?P<year>\d{4}) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?) ?[日号]?",
    r"(?P<day>\d\d?)(?:st|nd|rd|th)?[ -](?P<month>[a-z]{3,9})\.?[ ,-]+(?P<year>\d{4})",
    r"(?P<month>[a-z]{3,9})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?[ ,]+(?P<year>\d{4})",
    r"(?P<day>\d\d?)[-/.](?P<month>\d\d?)[-/.](?P<year>\d{4})(?P<either_way>)",
)
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? |\(?(?:星期|周)[一二三四五六日天]\)?"
_CLOCK = re.compile(
    r"(?:t|[ ,]*(?:at )?)(?P<before>上午|下午|晚上)? ?(?P<hour>\d\d?)"
    r"(?:[:点时](?:(?P<minute>\d\d)分?(?::?(?P<second>\d\d)(?:\.\d+|秒)?)?)?|(?= ?[ap]\.?m))"
    r" ?(?:(?P<after>[ap])\.?m\.?)?"
    r" ?(?P<zone>(?:z|utc|gmt)? ?(?:(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?)?)"
)


def read_time(text: str) -> str:
    """In ISO 8601, with a zone only if one was typed. A date alone means the end of that day."""
    typed = " ".join(re.sub(_WEEKDAY, " ", unicodedata.normalize("NFKC", text).lower()).split())
    try:
        if date := next(filter(None, (re.match(pattern, typed) for pattern in _DATES)), None):
            return _at(_day(date), typed[date.end() :]).isoformat()
    except (ValueError, OverflowError):
        pass
    raise UserError(
        f"{text[:60]!r} is not a clear date and time. Write it as 2026-10-18 23:59.",
        f"{text[:60]!r} 不是明确的日期和时间。请写成 2026-10-18 23:59。",
    )


def show_time(time: str) -> str:
    return re.sub(r"T(\d\d:\d\d)(:00)?", r" \1", time)


def _day(date: re.Match[str]) -> datetime:
    day, name = int(date["day"]), date["month"]
    month = int(name) if name.isdigit() else _MONTHS.index(name[:3]) + 1
    if "either_way" in date.groupdict() and day != month:
        if max(day, month) <= 12:
            raise ValueError("the day and the month could be either way round")
        day, month = max(day, month), min(day, month)
    if not 1970 < int(date["year"]) < 3000:
        raise ValueError("no such year")
    return datetime(int(date["year"]), month, day)


def _at(day: datetime, text: str) -> datetime:
    if not text:
        return day.replace(hour=23, minute=59, second=59)
    if not (clock := _CLOCK.fullmatch(text)):
        raise ValueError("no time of day")
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    half = clock["after"] or clock["before"]
    if half and hour <= 12:
        hour = 24 if (half, hour) == ("晚上", 12) else hour % 12 + 12 * (half not in ("a", "上午"))
    if (hour, minute, second) == (24, 0, 0):
        day, hour = day + timedelta(days=1), 0
    offset = timedelta(hours=int(clock["hours"] or 0), minutes=int(clock["minutes"] or 0))
    zone = timezone(-offset if clock["sign"] == "-" else offset) if clock["zone"] else None
    return day.replace(hour=hour, minute=minute, second=second, tzinfo=zone)

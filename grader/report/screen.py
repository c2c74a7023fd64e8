"""Lines of text for a terminal: how wide they are, how they wrap, and how they are printed."""

from __future__ import annotations

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import click

_WIDEST = 100
_WORD = r"(?:[\u4e00-\u9fff]|[^ \u4e00-\u9fff]+)[，。、；：？！）”]* *| +"  # slow to compile


class Screen(NamedTuple):
    width: int = _WIDEST
    height: int | None = None  # None for a pipe or a file, which is read from the top
    is_unicode: bool = True

    def rows(self, lines: Iterable[str]) -> int:
        """How many rows the lines fill, where the terminal breaks those that are too long."""
        return sum(max(-(-cells(click.unstyle(line)) // self.width), 1) for line in lines)


def current_screen(reserved: int = 1) -> Screen:
    """`reserved` rows are for what follows the report, such as the shell's prompt."""
    width, height = shutil.get_terminal_size()
    is_unicode = (getattr(sys.stdout, "encoding", None) or "utf").lower().startswith("utf")
    room = height - reserved if sys.stdout.isatty() else None
    return Screen(min(width, _WIDEST), room, is_unicode)


def echo(lines: Iterable[str]) -> None:
    colour = False if os.environ.get("NO_COLOR") else bool(os.environ.get("FORCE_COLOR")) or None
    click.echo("\n".join(lines), color=colour)


def styled(text: str, style: str) -> str:
    """`style` is a colour's name, `bold` or `dim`, or several of them."""
    words = style.split()
    colour = next((word for word in words if word not in ("bold", "dim")), None)
    bold, dim = "bold" in words or None, "dim" in words or None
    return click.style(text, colour, bold=bold, dim=dim) if text and words else text


def cells(text: str) -> int:
    """The columns that the text takes: two for a Chinese character."""
    if text.isascii():
        return len(text)
    shown = (character for character in text if not unicodedata.combining(character))
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in shown)


def fitted(text: str, width: int) -> str:
    """Padded or cut to exactly this width."""
    if cells(text) > width:
        text = _chopped(text, width - 1)[0] + "…"
    return text + " " * (width - cells(text))


def wrapped(text: str, width: int) -> list[str]:
    """Broken at spaces, and between Chinese characters, where there are none."""
    lines = [""]
    for word in [text] if cells(text) <= width else re.findall(_WORD, text):
        for piece in _chopped(word, width):
            if cells(lines[-1] + piece.rstrip()) > width:
                lines.append("")
            lines[-1] += piece
    return [line.rstrip() for line in lines if line.strip()]


def _chopped(text: str, width: int) -> list[str]:
    if cells(text) <= width:
        return [text]
    pieces, used = [""], 0
    for character in text:
        if used + cells(character) > width:
            pieces.append("")
            used = 0
        pieces[-1] += character
        used += cells(character)
    return pieces

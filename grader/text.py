"""Words for people: every message exists in English and Chinese."""

from __future__ import annotations

import locale
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct, structs

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")

_KIT_LANGUAGE = Path(__file__).parent / "bundled" / "language"

# Controls, bidirectional overrides and lone surrogates, but not the line feed or the tab.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


class Text(Struct, frozen=True, forbid_unknown_fields=True):
    """One message in both languages. Given in one alone, that serves for both."""

    en: str = ""
    zh: str = ""

    def __post_init__(self) -> None:
        if not self.en:
            structs.force_setattr(self, "en", self.zh)

    def __getitem__(self, language: Language) -> str:
        return (language == "zh" and self.zh) or self.en

    def __add__(self, other: Text) -> Text:
        return Text(self.en + other.en, self["zh"] + other["zh"])


def sentences(texts: Iterable[Text]) -> Text:
    texts = list(texts)
    return Text(" ".join(text.en for text in texts), "".join(text["zh"] for text in texts))


def listed(names: Iterable[str]) -> Text:
    names = list(names)
    return Text(", ".join(names), "、".join(names))


class UserError(Exception):
    """The command cannot do its job. The text names the cause and the next step, in one line."""

    def __init__(self, en: str, zh: str = "") -> None:
        super().__init__(en, zh)
        self.text = Text(en, zh)

    def __str__(self) -> str:
        return self.text.en


def printable(text: str) -> str:
    """Spell out the characters that would steer a terminal or break an XML file."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def default_language() -> Language:
    """The language that a student kit was released in, or else the locale's."""
    if _KIT_LANGUAGE.is_file():
        return "zh" if _KIT_LANGUAGE.read_text("utf-8").strip() == "zh" else "en"
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, settings), "")
    if not name and sys.platform == "win32":
        name = locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"

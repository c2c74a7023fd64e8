"""What a student reads and starts from: statements, with the spec's figures in, and starters."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from grader.files import decode
from grader.text import LANGUAGES, Language, Text, UserError, listed

PLACEHOLDER = re.compile(r"\{\{([a-z][a-z0-9_]*)\}\}")


def find_translation(folder: Path, pattern: str, language: Language) -> Path | None:
    """The file in this language, or else in the other. `{}` in the pattern is the language."""
    paths = (folder / pattern.format(candidate) for candidate in (language, *LANGUAGES))
    return next((path for path in paths if path.is_file()), None)


def read_translation(folder: Path, pattern: str, language: Language) -> str:
    if path := find_translation(folder, pattern, language):
        return read_text(path)
    path = folder / pattern.format(language)
    raise UserError(f"{path} is missing. Add it to the course.", f"缺少 {path}，请补入课程。")


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")  # spares `check` the import of the detector
    except UnicodeDecodeError:
        text = decode(path.read_bytes())
    if text is None:
        raise UserError(
            f"{path} is not a text file. Save it as UTF-8 and run again.",
            f"{path} 不是文本文件。请另存为 UTF-8 后重试。",
        )
    return text


def filled(text: str, packages: Sequence[str], language: Language, **points: float) -> str:
    """The text with `{{packages}}` and each named number of points written out."""
    names = listed(f"`{name}`" for name in packages) if packages else Text("none", "无")
    values = {"packages": names[language]} | {name: f"{n:g}" for name, n in points.items()}
    return substitute(text, values)


def substitute(text: str, values: Mapping[str, str]) -> str:
    """Other double braces are left alone, since LaTeX has them too."""
    return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), text)

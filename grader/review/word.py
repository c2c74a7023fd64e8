"""Shows a Word report as HTML, with its pictures, tables and equations."""

from __future__ import annotations

import base64
import io
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape
from html.parser import HTMLParser
from typing import Any
from xml.etree import ElementTree

import mammoth
from markupsafe import Markup

from grader.review.equations import EQUATION, to_mathml
from grader.submission.read import MB
from grader.text import Text, UserError, printable

MAX_TEXT_BYTES = 5 * MB  # of XML, which is about 150 pages
MAX_PICTURE_BYTES = 40 * MB

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_BODY = re.compile(r"word/document\d*\.xml")
_SLOT = re.compile("\ufdd1(\\d{1,9})\ufdd1")  # noncharacters around the number of an insertion
_PICTURE_TYPES = {"image/png", "image/jpeg", "image/jpg", "image/gif", "image/bmp", "image/webp"}
_TAGS = {
    *("p", "br", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "strong", "em", "s"),
    *("sub", "sup", "table", "thead", "tbody", "tr", "th", "td", "img"),
}

_DAMAGED = Text(
    "This Word file is damaged or locked with a password. Download it instead.",
    "这个 Word 文件已损坏或有密码，请下载查看。",
)
_TOO_LARGE = Text(
    "This Word file is too large to show. Download it instead.",
    "这个 Word 文件太大，无法在此显示，请下载查看。",
)
_GAP = '<span class="gap-in-report">[…]</span>'


@dataclass(frozen=True)
class WordReport:
    html: Markup | None
    warning: Text | None = None


@lru_cache(maxsize=4)  # the next report is read while the TA marks this one
def read_word(data: bytes, censor: Callable[[str], str] = str) -> WordReport:
    insertions = _Insertions(lambda text: printable(censor(text)), room=MAX_PICTURE_BYTES)
    try:
        converted = mammoth.convert_to_html(
            _prepared(data, insertions),
            include_embedded_style_map=False,  # a style map could ask for any tag
            convert_image=mammoth.images.img_element(insertions.picture),
        )
    except UserError as error:
        return WordReport(None, error.text)
    except Exception:  # mammoth has no error type of its own for a malformed file
        return WordReport(None, _DAMAGED)
    writer = _Writer(insertions)
    writer.feed(converted.value)
    writer.close()
    count = insertions.gaps
    missing = Text(
        f"Parts of this report cannot be shown here ({count}), such as charts, drawings or "
        "MathType equations. Each is marked […]. Download the file before you mark it down.",
        f"报告中有 {count} 处无法在此显示（如图表、绘图或 MathType 公式），已用 […] 标出。"
        "扣分之前请下载查看。",
    )
    return WordReport(Markup("".join(writer.parts)), missing if count else None)


@dataclass
class _Insertions:
    """Our own HTML for equations and pictures, which passes through mammoth as numbers."""

    censor: Callable[[str], str]
    room: int  # the bytes of pictures that the page may still take
    html: list[str] = field(default_factory=list)
    gaps: int = 0

    def add(self, html: str | None) -> str:
        self.gaps += html is None
        self.html.append(html or _GAP)
        return f"\ufdd1{len(self.html) - 1}\ufdd1"

    def take(self, slot: re.Match[str]) -> str:
        """Only once, since a student could type the number too."""
        if (index := int(slot[1])) >= len(self.html):
            return ""
        html, self.html[index] = self.html[index], ""
        return html

    def picture(self, image: Any) -> dict[str, str]:
        html = None
        if image.content_type in _PICTURE_TYPES and self.room > 0:
            try:
                with image.open() as file:
                    data = file.read(self.room)
            except (KeyError, ValueError):  # it is only a link to the student's own disk
                data = b""
            self.room -= len(data)
            if data and self.room > 0:
                encoded = base64.b64encode(data).decode()
                html = f'<img alt="" src="data:{image.content_type};base64,{encoded}">'
        return {"src": self.add(html)}


def _prepared(data: bytes, insertions: _Insertions) -> io.BytesIO:
    """A copy in which all that mammoth would silently drop is the text of an insertion."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as original, zipfile.ZipFile(copy, "w") as archive:
        entries = original.infolist()
        text = sum(it.file_size for it in entries if it.filename.endswith((".xml", ".rels")))
        rest = sum(it.file_size for it in entries) - text
        if text > MAX_TEXT_BYTES or rest > 2 * MAX_PICTURE_BYTES:
            raise UserError(_TOO_LARGE.en, _TOO_LARGE.zh)
        for name in dict.fromkeys(original.namelist()):
            content = original.read(name)
            if _BODY.fullmatch(name):
                body = ElementTree.fromstring(content)
                _replace_dropped(body, insertions)
                content = ElementTree.tostring(body)
            archive.writestr(name, content)
    return copy


def _replace_dropped(parent: ElementTree.Element, insertions: _Insertions) -> None:
    for index, child in enumerate(parent):
        name = _local(child)
        if name in ("Choice", "del"):  # mammoth reads the fallback, and leaves deleted text out
            continue
        if name in EQUATION:
            html = to_mathml(child, insertions.censor)
        elif name == "altChunk" or (name in ("drawing", "pict", "object") and _is_lost(child)):
            html = None
        else:
            _replace_dropped(child, insertions)
            continue
        parent[index] = run = ElementTree.Element(f"{_W}r")
        ElementTree.SubElement(run, f"{_W}t").text = insertions.add(html)


def _is_lost(drawing: ElementTree.Element) -> bool:
    """Whether it is neither a picture nor a text box."""
    return {"blip", "imagedata", "txbxContent"}.isdisjoint(map(_local, drawing.iter()))


def _local(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


class _Writer(HTMLParser):
    """Writes out known tags and text again, so that nothing rests on mammoth's escaping."""

    def __init__(self, insertions: _Insertions) -> None:
        super().__init__()
        self.insertions = insertions
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == "img":
            self.handle_data(given.get("src", ""))
        elif tag in _TAGS:
            spans = [name for name in ("colspan", "rowspan") if given.get(name, "").isdecimal()]
            self.parts.append(f"<{' '.join([tag, *(f'{it}={given[it][:3]}' for it in spans)])}>")

    def handle_endtag(self, tag: str) -> None:
        if tag in _TAGS - {"img", "br"}:
            self.parts.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        self.parts.append(_SLOT.sub(self.insertions.take, escape(self.insertions.censor(data))))

"""Turns the equations of Word's own editor (OMML) into MathML."""

from __future__ import annotations

import re
from collections.abc import Callable
from html import escape
from xml.etree.ElementTree import Element

EQUATION = ("oMath", "oMathPara")

_TOKEN = re.compile(r"(?P<mn>\d+(?:\.\d+)?)|(?P<mtext>[▒\u2e80-\uffef]+)|(?P<mi>\w)|(?P<mo>\S)")
# Each structure's MathML element, and the OMML parts that become its children.
_STRUCTURES = {
    "f": ("mfrac", "num", "den"),
    "sSup": ("msup", "e", "sup"),
    "sSub": ("msub", "e", "sub"),
    "sSubSup": ("msubsup", "e", "sub", "sup"),
    "rad": ("mroot", "e", "deg"),
    "limLow": ("munder", "e", "lim"),
    "limUpp": ("mover", "e", "lim"),
    "func": ("mrow", "fName", "e"),
    "box": ("mrow", "e"),
    "borderBox": ("mrow", "e"),
    "groupChr": ("mrow", "e"),
    "phant": ("mphantom", "e"),
}
_UNSEEN = re.compile(r".*Pr|del|bookmark.*|proofErr|lastRenderedPageBreak|comment.*")
_SPACING_ACCENTS = {"\u0302": "ˆ", "\u0303": "˜", "\u0304": "¯", "\u0305": "¯", "\u0307": "˙"}


class _Unknown(Exception):
    pass


def to_mathml(equation: Element, censor: Callable[[str], str] = str) -> str | None:
    """None where it holds a structure that is not known here."""
    converter = _Converter(censor)
    try:
        if _name(equation) == "oMath":
            return f"<math>{converter.row(equation)}</math>"
        lines = map(converter.row, _children(equation, "oMath"))
        return "".join(f'<math display="block">{line}</math>' for line in lines)
    except _Unknown:
        return None


class _Converter:
    def __init__(self, censor: Callable[[str], str]) -> None:
        self.censor = censor

    def row(self, parent: Element) -> str:
        seen = (child for child in parent if not _UNSEEN.fullmatch(_name(child)))
        return f"<mrow>{''.join(map(self._node, seen))}</mrow>"

    def _parts(self, node: Element, *names: str) -> str:
        return "".join(self.row(next(iter(_children(node, it)), Element(it))) for it in names)

    def _node(self, node: Element) -> str:
        name = _name(node)
        if name in _STRUCTURES:
            tag, *parts = _STRUCTURES[name]
            bare = ' linethickness="0"' * (name == "f" and _setting(node, "type", "") == "noBar")
            return f"<{tag}{bare}>{self._parts(node, *parts)}</{tag}>"
        match name:
            case "r":
                text = self.censor("".join(part.text or "" for part in _children(node, "t")))
                is_upright = _setting(node, "sty", "") == "p" or _setting(node, "nor", "0") != "0"
                if is_upright and len(text) > 1 and text.isalpha():  # a word, such as `min`
                    return f"<mi>{text}</mi>"
                return "".join(map(_token, _TOKEN.finditer(text)))
            case "ins":
                return self.row(node)
            case "d":
                inside = _sign(node, "sepChr", "|").join(map(self.row, _children(node, "e")))
                return (
                    f"<mrow>{_sign(node, 'begChr', '(')}{inside}{_sign(node, 'endChr', ')')}</mrow>"
                )
            case "nary":
                limits = _sign(node, "chr", "∫") + self._parts(node, "sub", "sup")
                return f"<munderover>{limits}</munderover>{self._parts(node, 'e')}"
            case "acc" | "bar":
                accent = _sign(node, "chr", "\u0302" if name == "acc" else "\u0305")
                return f'<mover accent="true">{self._parts(node, "e")}{accent}</mover>'
            case "m" | "eqArr":
                rows = [_children(row, "e") for row in _children(node, "mr")]
                rows += [[line] for line in _children(node, "e")]
                cells = ("".join(f"<mtd>{self.row(cell)}</mtd>" for cell in row) for row in rows)
                return f"<mtable>{''.join(f'<mtr>{row}</mtr>' for row in cells)}</mtable>"
        raise _Unknown


def _token(token: re.Match[str]) -> str:
    text = "−" if token[0] == "-" else escape(token[0])
    rigid = ' stretchy="false"' * (token.lastgroup == "mo")  # Word stretches only `d`
    return f"<{token.lastgroup}{rigid}>{text}</{token.lastgroup}>"


def _sign(node: Element, name: str, default: str) -> str:
    sign = _setting(node, name, default)[:1]
    return f"<mo>{escape(_SPACING_ACCENTS.get(sign, sign))}</mo>"


def _setting(node: Element, name: str, default: str) -> str:
    given = [it for part in _children(node, f"{_name(node)}Pr") for it in _children(part, name)]
    return next(iter(given[0].attrib.values()), "") if given else default


def _children(node: Element, name: str) -> list[Element]:
    return [child for child in node if _name(child) == name]


def _name(node: Element) -> str:
    return node.tag.rpartition("}")[2]

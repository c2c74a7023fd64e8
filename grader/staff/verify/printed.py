"""Whether a result as a statement prints it, rounded and with `...` for gaps, is a true one."""

from __future__ import annotations

import ast
import re
from decimal import Decimal
from typing import Any

from grader.values.encoding import Members
from grader.values.plain import IN_ORDER

_OPEN_DICT = re.compile(r",\s*\.\.\.\s*}")
_WRAPPERS = re.compile(r"(np\.|numpy\.)?(array|matrix|float\d+|int\d+|bool_?|str_)")


def agrees(shown: str, value: Any, text: str) -> bool:
    """`value` is plain data, and `text` is what Python would print for it."""
    pattern = ".*".join(re.escape("".join(part.split())) for part in shown.split("..."))
    if re.fullmatch(pattern, "".join(text.split())):
        return True
    source = _OPEN_DICT.sub(", ...: ...}", shown.strip())
    try:
        return _agrees(ast.parse(source, mode="eval").body, value, source)
    except (SyntaxError, ValueError):
        return False


def last_place(digits: str) -> float:
    """What 1 in a number's last digit is worth."""
    return 10.0 ** int(Decimal(digits).as_tuple().exponent)


def _agrees(node: ast.expr, value: Any, source: str) -> bool:
    match node:
        case _ if _is_gap(node):
            return True
        case ast.Call(function, [inner, *_]) if _WRAPPERS.fullmatch(ast.unparse(function)):
            return _agrees(inner, value, source)
        case ast.Set([only]) if _is_gap(only):
            return isinstance(value, dict | Members)
        case ast.Set():
            return isinstance(value, Members) and sorted(map(str, value)) == sorted(
                map(str, ast.literal_eval(node))
            )
        case ast.List(items) | ast.Tuple(items):
            return _list_agrees(items, value, source)
        case ast.Dict():
            return isinstance(value, dict) and _dict_agrees(node, value, source)
    return _scalar_agrees(node, value, source)


def _list_agrees(items: list[ast.expr], value: Any, source: str) -> bool:
    if isinstance(value, dict) and value.get(IN_ORDER):
        value = list(value.values())[:-1]
    if not isinstance(value, list):
        return False
    gap = next((at for at, item in enumerate(items) if _is_gap(item)), None)
    if gap is not None and len(value) >= len(items) - 1:
        value = [*value[:gap], None, *value[len(value) - len(items[gap + 1 :]) :]]
    return len(items) == len(value) and all(
        _agrees(item, part, source) for item, part in zip(items, value, strict=True)
    )


def _dict_agrees(node: ast.Dict, value: dict[str, Any], source: str) -> bool:
    shown = {
        ast.literal_eval(key): part
        for key, part in zip(node.keys, node.values, strict=True)
        if key and not _is_gap(key)
    }
    is_whole = len(shown) == len(node.keys)
    return not (is_whole and value.keys() - shown.keys() - {IN_ORDER}) and all(
        key in value and _agrees(part, value[key], source) for key, part in shown.items()
    )


def _scalar_agrees(node: ast.expr, value: Any, source: str) -> bool:
    """A number with a point or an exponent may be rounded at its last digit."""
    shown = ast.literal_eval(node)
    if not (isinstance(shown, int | float) and isinstance(value, int | float)):
        return bool(shown == value)
    margin = 1e-9 * abs(shown) if shown else 1e-12
    if isinstance(shown, float):
        digits = "".join((ast.get_source_segment(source, node) or "").split())
        margin += last_place(digits) / 2
    return abs(value - shown) <= margin


def _is_gap(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is ...

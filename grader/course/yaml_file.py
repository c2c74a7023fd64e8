"""Strict YAML: every error has a file and a line, and `1e-6` is a number."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from grader.course.handouts import read_text
from grader.text import Text, UserError
from grader.values.encoding import BigInteger

T = TypeVar("T")
Steps = Sequence[str | int]  # keys and positions, from the top of a file

ID_RULE = Text(
    "starts with a small letter, and has only small letters, digits and hyphens, as `week1` does",
    "须以小写字母开头，且只含小写字母、数字和连字符，例如 `week1`",
)

_WORDS = {"true": True, "false": False, "null": None, "": None}
_NUMBER = re.compile(r"[-+]?(?:(\d+)|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|\.inf)|\.nan")
_MAX_DEPTH = 20
_DEPTH_OF_DATA = 3  # from an argument's value inwards, a key may be a number


def read_yaml(
    path: Path, record: type[T], complete: Callable[[dict[str, Any]], None] | None = None
) -> T:
    """`complete` may add to the file's mapping before it is validated."""
    try:
        data = _plain(_compose(path), 0)
        if complete and isinstance(data, dict):
            complete(data)
        return msgspec.convert(data, record)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise _broken(path, line, str(error.problem)) from None
    except yaml.YAMLError:
        raise _broken(path, 1, "this is not plain text") from None
    except msgspec.ValidationError as error:
        problem, _, where = str(error).partition(" - at ")
        steps = re.findall(r"(?:\.|\[)(\.\.\.|\w+)", where)
        steps += re.findall(r"unknown field `(.*)`", problem)
        if re.search(r"unknown field `.*[ .].*`", problem):
            problem += " (a text with a comma needs quotes)"
        if problem == "Expected `object`, got `str`":
            problem += " (a text is written `{en: …}`, `{zh: …}` or `{en: …, zh: …}`)"
        if "matching regex" in problem:
            problem = f"an id {ID_RULE.en}"
        raise error_at(path, steps, problem) from None


def error_at(path: Path, steps: Steps, problem: str) -> UserError:
    """An error on the line that these keys and positions lead to. `...` stands for any key."""
    root = _compose(path)
    return _broken(path, _line_of(root, [str(step) for step in steps])[1] if root else 1, problem)


def _broken(path: Path, line: int, problem: str) -> UserError:
    return UserError(
        f"{path}:{line}: {problem}. Mend this file and run again.",
        f"{path}:{line}：{problem}。请修正该文件后重试。",
    )


def _compose(path: Path) -> yaml.Node | None:
    root: yaml.Node | None = yaml.compose(read_text(path), yaml.CBaseLoader)
    return root


def _plain(node: yaml.Node | None, depth: int) -> Any:
    if node is None:
        return {}
    if isinstance(node, yaml.ScalarNode):
        return node.value if node.style else _scalar(node.value)
    if depth > _MAX_DEPTH:
        raise yaml.MarkedYAMLError(problem="nested too deeply", problem_mark=node.start_mark)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, depth + 1) for item in node.value]
    mapping = {}
    for key, value in node.value:
        name = _plain(key, depth) if depth >= _DEPTH_OF_DATA and key.id == "scalar" else None
        is_number = type(name) in (int, float) and str(name) == key.value  # as 02139 is not
        if (name := name if is_number else str(key.value)) in mapping:
            raise yaml.MarkedYAMLError(
                problem=f"the key `{name}` is repeated", problem_mark=key.start_mark
            )
        mapping[name] = _plain(value, depth + 1)
    return mapping


def _scalar(word: str) -> Any:
    if number := _NUMBER.fullmatch(word):
        if not number[1]:
            return float(word.replace(".inf", "inf").replace(".nan", "nan"))
        return BigInteger(word) if abs(int(word)) >= 2**63 else int(word)
    return _WORDS.get(word, word)


def _line_of(node: yaml.Node, steps: list[str], line: int = 1) -> tuple[int, int]:
    """How many of the steps can be followed from `node`, and the line they end on."""
    if not steps or isinstance(node, yaml.ScalarNode):
        return 0, line
    if isinstance(node, yaml.SequenceNode):
        children = [(str(index), item, item) for index, item in enumerate(node.value)]
    else:
        children = [(key.value, key, value) for key, value in node.value]
    ends = [
        _line_of(value, steps[1:], start.start_mark.line + 1)
        for name, start, value in children
        if steps[0] in (name, "...")
    ]
    followed, line = max(ends, key=lambda end: end[0], default=(-1, line))
    return followed + 1, line

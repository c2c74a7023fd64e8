"""The answer key as files, which is how the student kit carries it: one for each practice seed."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from grader.course.key import Case, Key, WrongAnswers
from grader.course.model import Assignment, Course
from grader.text import Text, UserError, listed
from grader.values.encoding import decode_trusted, encode

FORMAT = 1

_Wrong = list[tuple[list[tuple[str, Text | None]], list[Any]]]


class _File(Struct):
    format: int
    cases: dict[str, Raw]  # by assignment, and decoded only when it is graded
    wrong: dict[str, dict[str, bytes]]  # by assignment and function, compressed


def has_stored_keys(course: Course) -> bool:
    return (course.root / "keys").is_dir() and not (course.root / "reference").is_dir()


def key_path(root: Path, seed: int) -> Path:
    return root / "keys" / f"{seed}.msgpack"


def stored_seeds(course: Course) -> list[int]:
    return sorted(int(path.stem) for path in (course.root / "keys").glob("*.msgpack"))


def encode_key(key: Key, assignments: Sequence[Assignment]) -> bytes:
    cases = {item.id: Raw(encode(key.cases(item))) for item in assignments}
    wrong = {
        item.id: {
            name: zlib.compress(encode(_distinct(key, item, name)))
            for name, function in item.spec.functions.items()
            if not function.open
        }
        for item in assignments
    }
    return msgspec.msgpack.encode(_File(FORMAT, cases, wrong))


class StoredKey:
    def __init__(self, course: Course, seed: int) -> None:
        if seed not in (seeds := stored_seeds(course)):
            choices = listed(map(str, seeds))
            raise UserError(
                f"This kit has no inputs for seed {seed}. Choose from {choices.en}.",
                f"学生版没有种子 {seed} 的输入。可选：{choices.zh}。",
            )
        try:
            data = key_path(course.root, seed).read_bytes()
            self._file = msgspec.msgpack.decode(data, type=_File)
        except msgspec.DecodeError:
            raise UserError(
                "The kit's answer key is damaged. Download the kit and install it again.",
                "学生版的答案文件已损坏。请重新下载并安装。",
            ) from None

    def cases(self, assignment: Assignment) -> dict[str, list[Case]]:
        plain = decode_trusted(self._file.cases[assignment.id])
        return msgspec.convert(plain, dict[str, list[Case]])

    def wrong_answers(self, assignment: Assignment, function: str) -> list[WrongAnswers]:
        data = zlib.decompress(self._file.wrong[assignment.id][function])
        return [WrongAnswers(*row) for row in msgspec.msgpack.decode(data, type=_Wrong)]

    def solution(self, assignment: Assignment, function: str) -> None:
        return None


def _distinct(key: Key, assignment: Assignment, function: str) -> _Wrong:
    """Leaves out combinations that answer as the reference or a simpler explanation does."""
    seen = {encode([case.want for case in key.cases(assignment)[function]])}
    rows: _Wrong = []
    for mistakes, lazy in key.wrong_answers(assignment, function):
        answers = [lazy[index] for index in range(len(lazy))]
        if (encoded := encode(answers)) not in seen or len(mistakes) == 1:
            rows.append((list(mistakes), answers))
        seen.add(encoded)
    return rows

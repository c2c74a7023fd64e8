"""The answer key as files, which is how the student kit carries it: one for each practice seed."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from grader.authoring import Diagnosis, Variant
from grader.course.key import Case, Key, WrongAnswers
from grader.course.model import Assignment, Course
from grader.text import UserError, listed
from grader.values.encoding import decode_ext, decode_trusted, encode

FORMAT = 2

_Rows = list[tuple[list[Diagnosis], list[Any]]]
_ByFunction = dict[str, dict[str, bytes]]  # by assignment and function: its rows, compressed


class _File(Struct):
    format: int
    cases: dict[str, Raw]  # by assignment, and decoded only when it is graded
    wrong: _ByFunction
    inherited: _ByFunction


def has_stored_keys(course: Course) -> bool:
    return (course.root / "keys").is_dir() and not (course.root / "reference").is_dir()


def key_path(root: Path, seed: int) -> Path:
    return root / "keys" / f"{seed}.msgpack"


def stored_seeds(course: Course) -> list[int]:
    return sorted(int(path.stem) for path in (course.root / "keys").glob("*.msgpack"))


def encode_key(key: Key, assignments: Sequence[Assignment]) -> bytes:
    cases = {item.id: Raw(encode(key.cases(item))) for item in assignments}

    def compressed(rows_of: Callable[[Assignment, str], Sequence[WrongAnswers]]) -> _ByFunction:
        return {
            item.id: {
                name: zlib.compress(encode(_distinct(key.cases(item)[name], rows_of(item, name))))
                for name, function in item.spec.functions.items()
                if not function.open
            }
            for item in assignments
        }

    wrong, inherited = compressed(key.wrong_answers), compressed(key.inherited_answers)
    return msgspec.msgpack.encode(_File(FORMAT, cases, wrong, inherited))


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

        self._cases: dict[str, dict[str, list[Case]]] = {}

    def cases(self, assignment: Assignment) -> dict[str, list[Case]]:
        if assignment.id not in self._cases:
            plain = decode_trusted(self._file.cases[assignment.id])
            self._cases[assignment.id] = msgspec.convert(plain, dict[str, list[Case]])
        return self._cases[assignment.id]

    def wrong_answers(self, assignment: Assignment, function: str) -> list[WrongAnswers]:
        return _decoded(self._file.wrong[assignment.id][function])

    def inherited_answers(self, assignment: Assignment, function: str) -> list[WrongAnswers]:
        return _decoded(self._file.inherited[assignment.id][function])

    def answers_with(
        self, assignment: Assignment, function: str, variants: Sequence[Variant]
    ) -> list[WrongAnswers]:
        return []

    def solution(self, assignment: Assignment, function: str) -> None:
        return None


@cache
def _decoded(data: bytes) -> list[WrongAnswers]:
    rows = msgspec.msgpack.decode(zlib.decompress(data), type=_Rows, ext_hook=decode_ext)
    return [WrongAnswers(*row) for row in rows]


def _distinct(cases: list[Case], rows: Sequence[WrongAnswers]) -> _Rows:
    """Leaves out combinations that answer as the reference or a simpler explanation does."""
    seen = {encode([case.want for case in cases])}
    kept: _Rows = []
    for row in rows:
        answers = [row.answers[index] for index in range(len(cases))]
        if (encoded := encode(answers)) not in seen or len(row.variants) == 1:
            kept.append((list(row.mistakes), answers))
        seen.add(encoded)
    return kept

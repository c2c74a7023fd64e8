"""The answer key as files: a kit has one for each practice seed, and a wheel has the first."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from grader.course.key import Case, Diagnosis, Key, Variant, WrongAnswers
from grader.course.model import Assignment, Course
from grader.course.variants import variants_of
from grader.text import UserError, listed
from grader.values.encoding import decode_ext, decode_trusted, encode

FORMAT = 4

_Rows = list[tuple[list[Diagnosis], list[Any], list[int], bool]]  # with places in `variants_of`
_ByFunction = dict[str, dict[str, bytes]]  # by assignment and function: its rows, compressed


class _File(Struct):
    format: int
    inputs: bytes
    cases: dict[str, Raw]  # by assignment, and decoded only when it is graded
    wrong: _ByFunction
    inherited: _ByFunction


def is_kit(course: Course) -> bool:
    return (course.root / "keys").is_dir() and not (course.root / "reference").is_dir()


def answer_key(course: Course, seed: int) -> Key:
    if is_kit(course):
        return StoredKey(course, seed)
    if key_path(course.root, seed).is_file():
        return _KeyWithReference(course, seed)
    from grader.course.compile import CompiledKey

    return CompiledKey(seed)


def key_path(root: Path, seed: int) -> Path:
    return root / "keys" / f"{seed}.msgpack"


def stored_seeds(course: Course) -> list[int]:
    return sorted(int(path.stem) for path in (course.root / "keys").glob("*.msgpack"))


def encode_key(key: Key, assignments: Sequence[Assignment]) -> bytes:
    cases = {item.id: Raw(encode(key.cases(item))) for item in assignments}

    def compressed(rows_of: Callable[[Assignment, str], Sequence[WrongAnswers]]) -> _ByFunction:
        return {
            item.id: {
                name: zlib.compress(encode(_distinct(key, item, name, rows_of(item, name))))
                for name, function in item.spec.functions.items()
                if not function.open
            }
            for item in assignments
        }

    wrong, inherited = compressed(key.wrong_answers), compressed(key.inherited_answers)
    inputs = encode({item.id: item.inputs for item in assignments})
    return msgspec.msgpack.encode(_File(FORMAT, inputs, cases, wrong, inherited))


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
        self._seed = seed
        self._cases: dict[str, dict[str, list[Case]]] = {}
        self._decoded: dict[tuple[str, bytes], list[WrongAnswers]] = {}

    def cases(self, assignment: Assignment) -> dict[str, list[Case]]:
        if assignment.id not in self._cases:
            plain = decode_trusted(self._file.cases[assignment.id])
            self._cases[assignment.id] = msgspec.convert(plain, dict[str, list[Case]])
        return self._cases[assignment.id]

    def cases_to_send(self, assignment: Assignment) -> dict[str, list[Case]]:
        return msgspec.msgpack.decode(self._file.cases[assignment.id], type=dict[str, list[Case]])

    def fixed_inputs(self, course: Course) -> bytes:
        return self._file.inputs

    def wrong_answers(self, assignment: Assignment, function: str) -> list[WrongAnswers]:
        return self._rows(assignment, self._file.wrong[assignment.id][function])

    def inherited_answers(self, assignment: Assignment, function: str) -> list[WrongAnswers]:
        return self._rows(assignment, self._file.inherited[assignment.id][function])

    def answers_with(
        self, assignment: Assignment, function: str, variants: Sequence[Variant]
    ) -> Iterator[WrongAnswers]:
        return iter(())

    def solution(self, assignment: Assignment, function: str) -> Callable[..., Any] | None:
        return None

    def _rows(self, assignment: Assignment, data: bytes) -> list[WrongAnswers]:
        if (assignment.id, data) not in self._decoded:
            rows = msgspec.msgpack.decode(zlib.decompress(data), type=_Rows, ext_hook=decode_ext)
            self._decoded[assignment.id, data] = [
                WrongAnswers(
                    mistakes, answers, partial(self._variants, assignment, places), (), own
                )
                for mistakes, answers, places, own in rows
            ]
        return self._decoded[assignment.id, data]

    def _variants(self, assignment: Assignment, places: list[int]) -> list[Variant]:
        return []


class _KeyWithReference(StoredKey):
    """A wheel's key. It runs the reference only for what could not be stored."""

    def answers_with(
        self, assignment: Assignment, function: str, variants: Sequence[Variant]
    ) -> Iterator[WrongAnswers]:
        return self._compiled.answers_with(assignment, function, variants)

    def solution(self, assignment: Assignment, function: str) -> Callable[..., Any] | None:
        return self._compiled.solution(assignment, function)

    @cached_property
    def _compiled(self) -> Key:
        from grader.course.compile import CompiledKey

        return CompiledKey(self._seed, self.cases)

    def _variants(self, assignment: Assignment, places: list[int]) -> list[Variant]:
        return [variants_of(assignment)[place] for place in places]


def _distinct(key: Key, item: Assignment, function: str, rows: Sequence[WrongAnswers]) -> _Rows:
    """Leaves out combinations that answer as the reference or a simpler explanation does."""
    cases, own = key.cases(item)[function], variants_of(item)
    seen = {encode([case.want for case in cases])}
    kept: _Rows = []
    for row in rows:
        answers = [row.answers[index] for index in range(len(cases))]
        if (encoded := encode(answers)) not in seen or len(row.variants()) == 1:
            places = [own.index(variant) for variant in row.variants() if variant in own]
            kept.append((list(row.mistakes), answers, places, row.is_own))
        seen.add(encoded)
    return kept

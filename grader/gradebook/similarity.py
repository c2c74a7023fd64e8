"""Finds the pairs of students whose code is more alike than this class makes likely."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from itertools import combinations
from statistics import median
from typing import NamedTuple

from grader.gradebook.code_shapes import fingerprints
from grader.text import Text, sentences

_COMMONPLACE = 40  # what more students than this share says nothing about any two of them
_WRONG_ANSWER = 25  # the weight of a wrong answer that two students alone give, in fingerprints
_CHANCE = 4  # fingerprints that honest work shares by luck, for each e-fold of the class's size
_LOWEST_BAR, _HIGHEST_BAR = 0.6, 0.8

_Students = tuple[str, str]


class Pair(NamedTuple):
    students: _Students
    score: float  # from 0 to 1: how much of what is rare in their code they share
    typical: float  # the median student's score with their closest classmate
    same_wrong_answer: bool

    @property
    def summary(self) -> Text:
        unusual = Text(
            f"They match at {self.score:.2f}. The median student in this class matches their "
            f"closest classmate at {self.typical:.2f}.",
            f"两人的相似度为 {self.score:.2f}；本班学生与最相近同学的相似度，中位数为 "
            f"{self.typical:.2f}。",
        )
        wrong = Text("They also give the same wrong answer.", "两人还给出了相同的错误答案。")
        return sentences([unusual, *[wrong] * self.same_wrong_answer])


def similar_pairs(
    code: Mapping[str, str], starters: Sequence[str], wrong_groups: Iterable[Collection[str]] = ()
) -> list[Pair]:
    """The pairs that stand out in one assignment, likeliest first."""
    if len(code) < 2:
        return []
    given = _given(starters)
    owners: dict[Hashable, list[str]] = defaultdict(list)
    for student, text in code.items():
        for fingerprint in fingerprints(text).keys() - given:
            owners[fingerprint].append(student)
    own, shared = _weigh(owners.values())
    _, wrong = _weigh([id for id in group if id in code] for group in wrong_groups)

    # Short code has few rare parts, so even a perfect match of it stays below the bar.
    chance = _CHANCE * math.log(len(code))
    scores, closest = {}, dict.fromkeys(code, 0.0)
    for (a, b), weight in shared.items():
        extra = _WRONG_ANSWER * wrong.get((a, b), 0)
        scores[a, b] = score = (weight + extra) / (math.sqrt(own[a] * own[b]) + extra + chance)
        closest[a], closest[b] = max(closest[a], score), max(closest[b], score)
    typical = median(closest.values())
    bar = min(_LOWEST_BAR + (1 - _LOWEST_BAR) * typical, _HIGHEST_BAR)
    pairs = [
        Pair(students, round(score, 3), typical, students in wrong)
        for students, score in scores.items()
        if score > bar
    ]
    return sorted(pairs, key=lambda pair: (-pair.score, pair.students))


def matching_lines(a: str, b: str, starters: Sequence[str]) -> tuple[set[int], set[int]]:
    """The lines of each text, from 1, all of whose own shapes are in the other too."""
    given = _given(starters)
    first, second = fingerprints(a), fingerprints(b)

    def lines(ours: Mapping[int, set[int]], theirs: Collection[int]) -> set[int]:
        alike = {n for shape in ours.keys() - given if shape in theirs for n in ours[shape]}
        return alike - {n for shape in ours if shape not in theirs for n in ours[shape]}

    return lines(first, second), lines(second, first)


def _given(starters: Sequence[str]) -> set[int]:
    return {fingerprint for text in starters for fingerprint in fingerprints(text)}


def _weigh(groups: Iterable[list[str]]) -> tuple[dict[str, float], dict[_Students, float]]:
    """What each student has, and each pair shares. A thing weighs less the more have it."""
    own: dict[str, float] = defaultdict(float)
    shared: dict[_Students, float] = defaultdict(float)
    for students in groups:
        if len(students) <= _COMMONPLACE:
            weight = 1 / max(len(students) - 1, 1)
            for student in students:
                own[student] += weight
            for pair in combinations(sorted(students), 2):
                shared[pair] += weight
    return own, shared

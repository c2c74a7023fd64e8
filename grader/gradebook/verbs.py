"""Reads a decision as a TA types it, and refuses one that does not fit the class."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from grader.gradebook.book import Gradebook
from grader.gradebook.facts import (
    Adjust,
    Assign,
    Count,
    Decision,
    Dismiss,
    Drop,
    Excuse,
    Extend,
    HandIn,
    Mark,
    Outline,
    Reopen,
    Retract,
    Undo,
)
from grader.gradebook.times import read_time
from grader.text import Text, UserError, listed

USAGE = {
    "assign": "HAND_IN STUDENT... [--as ASSIGNMENT] [--at TIME]",
    "count": "STUDENT ASSIGNMENT N",
    "reopen": "ASSIGNMENT",
    "retract": "DOWNLOAD ASSIGNMENT",
    "extend": "STUDENT ASSIGNMENT TIME",
    "excuse": "STUDENT ASSIGNMENT",
    "adjust": "STUDENT ASSIGNMENT --by POINTS",
    "drop": "STUDENT",
    "dismiss": "QUESTION",
    "undo": "DECISION",
}


def read_decision(book: Gradebook, words: Sequence[str]) -> Decision:
    """`words` are those after `grader decide DIR`."""
    verb, given = words[0].lower() if words else "", iter(words[1:])
    if verb not in USAGE:
        verbs = listed(USAGE)
        raise UserError(
            f"{verb!r} is not a decision. Choose from {verbs.en}.",
            f"没有名为 {verb!r} 的决定。可选：{verbs.zh}。",
        )
    plain, options = [], defaultdict(list)
    for word in given:
        if word in ("--as", "--at", "--by"):
            options[word].append(next(given, ""))
        else:
            plain.append(word)
    outlines = [*book.outlines.values()]

    def cell(student: str, assignment: str) -> tuple[str, str]:
        return find_student(book, student), find_assignment(assignment, outlines)

    match verb, plain, sorted(options):
        case "assign", [name, *students], flags if students and "--by" not in flags:
            hand_in = _hand_in(book, name)
            ids = [_owner(book, hand_in, student) for student in students]
            names = [name for value in options["--as"] for name in re.split(r"[,，、]", value)]
            assignments = [find_assignment(name, outlines) for name in names]
            time = read_time(options["--at"][-1]) if options["--at"] else ""
            return Assign(hand_in.number, [*dict.fromkeys(ids)], assignments, time)
        case "count", [student, assignment, number], []:
            return _count(book, *cell(student, assignment), number)
        case "reopen", [assignment], []:
            return Reopen(find_assignment(assignment, outlines))
        case "retract", [name, assignment], []:
            return _retract(book, name, find_assignment(assignment, outlines))
        case "extend", [student, assignment, *parts], [] if parts:
            return Extend(*cell(student, assignment), read_time(" ".join(parts)))
        case "excuse", [student, assignment], []:
            return Excuse(*cell(student, assignment))
        case "adjust", [student, assignment], ["--by"]:
            return Adjust(*cell(student, assignment), _points(options["--by"][-1]))
        case "drop", [student], []:
            return Drop(_to_drop(book, student))
        case "dismiss", [number], []:
            return _dismiss(book, number)
        case "undo", [number], []:
            return _undo(book, number)
    usage = f"grader decide DIR {verb} {USAGE[verb]}"
    raise UserError(f"Write it as: {usage}", f"用法：{usage}")


def find_student(book: Gradebook, name: str) -> str:
    """Their row's id, from any of their ids or from a name that only one has."""
    if (id := book.state.canonical(name.strip())) in book.state.students:
        return id
    if drop := book.state.dropped.get(id):
        number = book.record.number_of_decision[drop.uid]
        raise UserError(
            f"{name} was dropped. `grader decide DIR undo {number}` brings them back.",
            f"{name} 已退课。`grader decide DIR undo {number}` 可以恢复。",
        )
    wanted = name.strip().casefold()
    students = book.state.students.values()
    ids = [it.id for it in students if wanted and wanted in map(str.casefold, (it.name, *it.ids))]
    if len(ids) == 1:
        return ids[0]
    if ids:
        raise UserError(
            f"Several students are called {name}. Give the id: {listed(ids).en}.",
            f"有多名学生叫 {name}。请改用学号：{listed(ids).zh}。",
        )
    raise UserError(
        f"No student has the id or name {name!r}. Use the id that the gradebook shows.",
        f"没有学号或姓名为 {name!r} 的学生。请使用成绩册中的学号。",
    )


def find_assignment(name: str, outlines: Sequence[Outline]) -> str:
    """The id that a TA means: `HW4` is `hw04`."""
    for outline in outlines:
        if _unpadded(outline.id) == _unpadded(name):
            return outline.id
    names = listed(outline.id for outline in outlines)
    raise UserError(
        f"There is no assignment {name!r}. Choose from {names.en}.",
        f"没有名为 {name!r} 的作业。可选：{names.zh}。",
    )


def _unpadded(id: str) -> str:
    return re.sub(r"(?<!\d)0+(?=\d)", "", id.strip().lower())


def _whole(word: str) -> int:
    """0 unless it is a whole number."""
    return int(match[1]) if (match := re.fullmatch(r"#?(\d{1,9})\.?", word.strip())) else 0


def _hand_in(book: Gradebook, name: str) -> HandIn:
    hand_ins, downloads = book.record.hand_ins, book.record.downloads
    name = unicodedata.normalize("NFC", name).replace("\\", "/").rstrip("/")
    number = _whole(name.removeprefix("no."))
    spellings: list[Callable[[HandIn], bool]] = [
        lambda it: unicodedata.normalize("NFC", it.name) == name,
        lambda it: it.number == number,
        lambda it: it.name.rpartition("/")[2] == name.rpartition("/")[2],
        lambda it: name in (it.label, it.lms_id),
    ]
    found = next(filter(None, ([*filter(is_it, hand_ins.values())] for is_it in spellings)), [])
    if len(found) > 1:
        asked = {question.hand_in for question in book.questions}
        found = [hand_in for hand_in in found if hand_in.number in asked] or found
    if len(found) == 1:
        return found[0]
    if found:
        numbers = listed(
            f"no.{it.number} ({it.at[:10]}, {downloads[it.number][0].name})" for it in found
        )
        raise UserError(
            f"Several hand-ins are called {name}. Give its number: {numbers.en}.",
            f"有多份提交都叫 {name}。请改用编号：{numbers.zh}。",
        )
    raise UserError(
        f"No hand-in has the name or number {name!r}. `grader status` shows them.",
        f"没有名称或编号为 {name!r} 的提交。可用 `grader status` 查看。",
    )


def _owner(book: Gradebook, hand_in: HandIn, name: str) -> str:
    """Someone new gets a row only under an id that the hand-in itself has, to rule out a slip."""
    said = f"{hand_in.name} {hand_in.label} {hand_in.lms_id} {hand_in.packed_id}"
    is_said = re.search(rf"(?<![\da-zA-Z]){re.escape(name)}(?![\da-zA-Z])", said)
    try:
        return find_student(book, name)
    except UserError:
        students = book.record.students.values()
        is_known = name in book.state.dropped or any(name == it.name for it in students)
        if is_known or not (name.strip() and is_said):
            raise
        return name


def _count(book: Gradebook, student: str, assignment: str, word: str) -> Count:
    attempts = book.score(student, assignment).attempts
    if not 1 <= _whole(word) <= len(attempts):
        raise UserError(
            f"{student} has no attempt {word} at {assignment}: there are {len(attempts)}. "
            f"`grader status DIR {student} {assignment}` lists them.",
            f"{student} 的 {assignment} 没有第 {word} 次提交：共 {len(attempts)} 次。"
            f"可用 `grader status DIR {student} {assignment}` 查看。",
        )
    return Count(student, assignment, attempts[_whole(word) - 1].hand_in.number)


def _retract(book: Gradebook, name: str, assignment: str) -> Retract:
    """Of the downloads with this name and this --only, the one that has the latest hand-ins."""
    downloads = (it for own in book.record.downloads.values() for it in own)
    named = {it.name: it for it in downloads if it.named and assignment in it.assignments}
    if download := named.get(name) or named.get(Path(name).resolve().name):
        return Retract(download.name, download.hand_ins, assignment)
    others = listed(named) if named else Text("none", "无")
    raise UserError(
        f"No download called {name!r} had --only {assignment}. Those that had: {others.en}.",
        f"没有名为 {name!r} 且指定了 --only {assignment} 的下载。指定过的有：{others.zh}。",
    )


def _points(word: str) -> float:
    try:
        points = float(unicodedata.normalize("NFKC", word).replace("−", "-").replace(",", "."))
    except ValueError:
        points = math.nan
    if not abs(points) <= 10_000:
        raise UserError(
            f"--by takes a number of points, such as -2 or 0.5, and not {word!r}.",
            f"--by 需要一个分数，如 -2 或 0.5，而不是 {word!r}。",
        )
    return points


def _to_drop(book: Gradebook, name: str) -> str:
    """Dropping someone again answers the question that their later work raised."""
    id = book.state.canonical(name)
    return id if id in book.state.dropped else find_student(book, name)


def _dismiss(book: Gradebook, word: str) -> Dismiss:
    for question in book.questions:
        if question.id == _whole(word):
            return Dismiss(question.key, question.text, question.students, question.assignments)
    raise UserError(
        f"There is no open question {word}. `grader status` lists them.",
        f"没有编号为 {word} 的待处理问题。可用 `grader status` 查看。",
    )


def _undo(book: Gradebook, word: str) -> Undo:
    record = book.record
    if not 1 <= _whole(word) <= len(record.decisions):
        raise UserError(
            f"There is no decision {word}. `grader status` shows their numbers.",
            f"没有编号为 {word} 的决定。可用 `grader status` 查看编号。",
        )
    decision = record.decisions[_whole(word) - 1]
    if isinstance(decision, Undo) or decision.uid in record.undone:
        raise UserError(
            f"Decision {word} is an undo, or is undone already. Make the decision afresh.",
            f"决定 {word} 本身是撤销，或已被撤销。如有需要，请重新作出该决定。",
        )
    if any(decision.uid in mark.supersedes for mark in book.state.of_kind(Mark)):
        raise UserError(
            f"Decision {word} is a mark that a later one has replaced. Undo that one first.",
            f"决定 {word} 是一次评分，已被后来的评分取代。请先撤销后者。",
        )
    return Undo(decision.uid)

"""Reads the people in a plain roster or in an LMS's own table."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.lms import blackboard, canvas, moodle, plain
from grader.lms.people import LOGIN, Lms, Person
from grader.lms.tables import Table, read_tables
from grader.text import UserError


class Roster(Struct, frozen=True):
    path: Path
    lms: Lms | None
    people: list[Person]  # each once
    tables: list[tuple[Table, list[Person]]]  # one for each sheet, with every row that is a person


def read_roster(path: Path) -> Roster:
    titles = (*plain.ID, *moodle.ID, canvas.GROUP_TABLE_ID, *LOGIN)
    tables = read_tables(path, lambda table: table.column(*titles) is not None)
    if not tables:
        raise UserError(
            f"{path} has no column of student ids. Head one `id` or `学号`, "
            "or give the gradebook or worksheet as the LMS wrote it.",
            f"{path} 中没有学号列。请把该列标题设为 `学号` 或 `id`，"
            "或使用教学平台导出的原始成绩表。",
        )
    lms = _lms(tables[0])
    read = {"canvas": canvas.read_people, "moodle": moodle.read_people}.get(lms or "")
    found = [(table, (read or plain.read_people)(table)) for table in tables]
    people = _each_once(found)
    if not people:
        raise UserError(
            f"{path} has no students below its header. Give the whole class's list.",
            f"{path} 的表头下没有学生。请指定完整的班级名单。",
        )
    return Roster(path, lms, people, found)


def _lms(table: Table) -> Lms | None:
    if canvas.is_roster(table):
        return "canvas"
    if moodle.is_roster(table):
        return "moodle"
    return "blackboard" if blackboard.is_grade_center(table) else None


def _each_once(found: list[tuple[Table, list[Person]]]) -> list[Person]:
    """A repeated row counts once. An address or login that two people share identifies neither."""
    rows = {
        (person.name, *person.ids): (
            table,
            replace(person, section=person.section or (table.sheet if found[1:] else "")),
        )
        for table, people in found
        for person in people
    }
    counts = Counter(id for _, person in rows.values() for id in person.ids)
    kept: dict[str, Person] = {}
    for table, person in rows.values():
        ids = [id for id in person.ids if counts[id] == 1 or id == person.number] or person.ids
        other = kept.get(ids[0])
        if other is None:
            kept[ids[0]] = replace(person, ids=ids)
        elif other.row.sheet == person.row.sheet:
            lines = other.line, person.line
            raise UserError(
                f"{table.path}: rows {lines[0]} and {lines[1]} share the id {ids[0]}. Correct one.",
                f"{table.path}：第 {lines[0]}、{lines[1]} 行的学号都是 {ids[0]}。请改正其一。",
            )
        elif person.name and other.name not in ("", person.name):
            place = table.place(person.row)
            raise UserError(
                f"{place.en}: the sheet {other.row.sheet!r} gives the id {ids[0]} to {other.name}. "
                "Correct one.",
                f"{place.zh}：工作表 {other.row.sheet!r} 中学号 {ids[0]} 属于 {other.name}。"
                "请改正其一。",
            )
        else:
            ids = list(dict.fromkeys([*other.ids, *ids]))
            kept[ids[0]] = replace(other, name=other.name or person.name, ids=ids)
    return list(kept.values())

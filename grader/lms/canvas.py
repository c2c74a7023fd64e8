"""Canvas: the names in its download, its gradebook as a roster, and that gradebook filled in."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from grader.course.model import Course
from grader.lms.archives import is_archive
from grader.lms.filling import Cell, Column, Filling, as_csv, maximum_in, with_cells
from grader.lms.hand_in import HandIn, Reading
from grader.lms.names import is_only_an_assignment, same_name
from grader.lms.people import NUMBER, Person, people_in
from grader.lms.tables import Row, Table
from grader.submission.naming import assignments_named
from grader.submission.read import is_code
from grader.submission.written import kind_of
from grader.text import UserError, listed

_FILE = r"_(?:(?P<attachment>[1-9]\d*)_(?P<file>.+)|(?P<page>text\.html|link\.html))"
_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<user>[A-Za-z\d]{{5}}){_FILE}")
# Canvas keeps a name's letters, digits, underscores and combining marks.
_NAMED = re.compile(
    rf"(?P<name>(?:\w|[^\x00-\x7f\s])*?)_(?P<late>LATE_|late_)?(?P<user>[1-9]\d*){_FILE}"
)
_RESUBMITTED = re.compile(r"(?:-[1-9]\d?|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(?=\.\w+$)")
_TEST_STUDENT = ("Test Student", "测试学生", "測試學生")
_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")
GROUP_TABLE_ID = "canvas_user_id"


def read_names(names: Collection[str], course: Course) -> dict[str, Reading]:
    """The names that are Canvas's: `name_[LATE_]user_attachment_file`."""
    matches = {
        name: match
        for name in names
        if (match := _ANONYMOUS.fullmatch(name) or _NAMED.fullmatch(name))
    }
    people = defaultdict(set)
    for match in matches.values():
        people[match["user"]].add(match["name"])
    is_canvas = 2 * len(matches) > len(names)
    uploads = Counter(
        (it["user"], _RESUBMITTED.sub("", it["file"] or "")) for it in matches.values()
    )
    return {
        name: _reading(match, course, uploads)
        for name, match in matches.items()
        # `li_2026_17_a.py` beside `wu_2026_18_a.py`, or `hw_4_17_li.py`, only looks like Canvas.
        if len(people[match["user"]]) == 1
        and (is_canvas or match["name"][:1].isalpha())
        and (
            match["name"][-1:].isdigit()
            or not is_only_an_assignment(f"{match['name']}_{match['user']}", course)
        )
    }


def is_test_student(name: str) -> bool:
    return any(same_name(name, known) for known in _TEST_STUDENT)


def is_roster(table: Table) -> bool:
    """Whether this is the gradebook, or the table of a group set."""
    has_sis = table.column("SIS User ID", "SIS Login ID") is not None
    is_gradebook = table.column("ID") is not None and (has_sis or _points_possible(table))
    return bool(is_gradebook) or table.column(GROUP_TABLE_ID) is not None


def read_people(table: Table) -> list[Person]:
    user = table.column(GROUP_TABLE_ID, "ID")
    people = []
    for person in people_in(table, (*NUMBER, "user_id")):
        if id := table.id_in(person.row, user):
            is_test = not person.number and is_test_student(person.name)
            people.append(replace(person, ids=[*person.ids, f"canvas-{id}"], is_test=is_test))
        elif person.ids:
            people.append(person)
    return people


def gradebook_column(table: Table, people: list[Person], title: str | None) -> Column:
    index = _assignment_column(table, title)
    worth = _points_possible(table)

    def fill(cells: Mapping[Row, Cell]) -> Filling:
        rows = [
            with_cells(row, {index: cells[row].text} if row in cells else {}) for row in table.rows
        ]
        # Excel needs the BOM, but Canvas compares this one heading exactly.
        encoding = "utf-8" if table.header[0] == "LastName" else "utf-8-sig"
        return Filling(as_csv([table.header, *rows]).encode(encoding), ".csv")

    return Column(
        title=table.header[index],
        key=f"canvas {table.header[index].rpartition(' (')[2].strip(') ')}",
        people=[person for person in people if not person.is_test],
        maximum=maximum_in(table.path, worth[index] if worth else ""),
        value=lambda row: row[index],
        fill=fill,
    )


def _reading(match: re.Match[str], course: Course, uploads: Counter[tuple[str, str]]) -> Reading:
    is_anonymous = match.re is _ANONYMOUS
    hand_in = HandIn(
        name=match.string,
        label=match["name"],
        lms="canvas",
        lms_id=f"canvas-anon-{match['user']}" if is_anonymous else f"canvas-{match['user']}",
        anonymous=is_anonymous,
        stamp=f"canvas:{match['attachment']:0>20}" if match["attachment"] else "",
        late=bool(match["late"]),
    )
    return hand_in, match["page"] or _as_uploaded(match, course, uploads)


def _as_uploaded(match: re.Match[str], course: Course, uploads: Counter[tuple[str, str]]) -> str:
    """Without Canvas's mark of a resubmission, unless the number may be the student's own."""
    name: str = match["file"]
    bare = _RESUBMITTED.sub("", name)
    if uploads[match["user"], bare] == 1 and kind_of(name) in ("text", "notebook", "document"):
        return bare  # a second `homework.ipynb` is not homework 1
    if bare == name or not (is_code(name) or is_archive(name) or name.lower().endswith(".md")):
        return name
    return bare if assignments_named(bare, course) == assignments_named(name, course) else name


def _points_possible(table: Table) -> Row | None:
    """The row under the gradebook's header that says what each column is worth."""
    for row in table.rows[:3]:
        if any(cell.casefold().split() == ["points", "possible"] for cell in row.cells):
            return row
    return None


def _assignment_column(table: Table, name: str | None) -> int:
    titles = {
        index: match[1]
        for index, cell in enumerate(table.header)
        if (match := _ASSIGNMENT.fullmatch(cell.strip()))
    }
    wanted = (name or "").strip().casefold()
    found = [
        index
        for index, title in titles.items()
        if name is None or wanted in (title.casefold(), table.header[index].strip().casefold())
    ]
    if len(found) == 1:
        return found[0]
    if not titles:
        raise UserError(
            f"{table.path} has no assignment's column. Publish one in Canvas and export again.",
            f"{table.path} 中没有作业列。请先在 Canvas 中发布作业，再重新导出。",
        )
    choices = listed(repr(table.header[index]) for index in found or titles)
    raise UserError(
        f"Say with --column which column of {table.path} to fill in: {choices.en}.",
        f"请用 --column 指定要填写 {table.path} 的哪一列：{choices.zh}。",
    )

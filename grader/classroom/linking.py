"""Decides which student each roster row and each hand-in is. Only ids link them, never names."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from grader.classroom.attempts import settled, with_attempt
from grader.classroom.folder import ClassFolder
from grader.classroom.student import Student
from grader.lms.download import HandIn
from grader.lms.names import is_lms_id, several_names
from grader.lms.roster import Person, Roster
from grader.results import Result
from grader.text import Text, UserError


def owners(students: Iterable[Student]) -> dict[str, str]:
    """For every id and alias, the id of the student who has it."""
    students = list(students)
    aliases = {alias: student.id for student in students for alias in student.aliases}
    return {student.id: student.id for student in students} | aliases


def link(
    folder: ClassFolder, roster: Roster | None, hand_ins: list[HandIn]
) -> list[tuple[Student, list[HandIn]]]:
    """Everyone in the class, each with what this download has of theirs.

    Work that was kept under what is now known to be an alias moves to its owner.
    """
    before = {student.id: student for student in folder.students()}
    students = before | (_enrolled(before, roster) if roster else {})
    has_roster = any(student.on_roster is not None for student in students.values())
    owner = owners(students.values())
    work: dict[str, list[HandIn]] = {}
    names = {student.name for student in students.values()}
    for hand_in in hand_ins:
        if known := students.get(owner.get(hand_in.id, "")):
            hand_in = _checked(hand_in, known.name, names)
        id = owner.get(hand_in.id, hand_in.id)
        student = students.get(id) or Student(id=id, on_roster=False if has_roster else None)
        students[id] = replace(student, name=student.name or hand_in.name)
        work.setdefault(id, []).append(hand_in)
    folder.make_room(students.keys() - before.keys())
    for id in before:
        if owner[id] != id:
            students[owner[id]] = _absorb(folder, students[owner[id]], students.pop(id))
    return [(students[id], work.get(id, [])) for id in sorted(students)]


def _checked(hand_in: HandIn, known_as: str, names: set[str]) -> HandIn:
    """A typed number may be mistyped. Under a classmate's name, it must not replace any work."""
    name = hand_in.name
    if is_lms_id(hand_in.id) or name in known_as or known_as in name:
        return hand_in
    if name in names:
        return replace(hand_in, id=f"{hand_in.id}-{name}", problems=[several_names(hand_in.id)])
    if name.isascii() or known_as.isascii():  # one name, perhaps, in two scripts
        return hand_in
    doubt = Text(f"handed in under the name {name}", f"提交时用的姓名是 {name}")
    return replace(hand_in, problems=[*hand_in.problems, doubt])


def _enrolled(before: dict[str, Student], roster: Roster) -> dict[str, Student]:
    owner = owners(before.values())
    enrolled: dict[str, Student] = {}
    matched: set[str] = set()
    for person in roster.people:
        known = [before[id] for id in sorted({owner[id] for id in person.ids if id in owner})]
        id = _id_for(person, known, roster)
        if twice := matched.intersection(student.id for student in known):
            raise _conflict(person, min(twice), roster)
        matched.update(student.id for student in known)
        aliases = {*person.ids, *(alias for student in known for alias in student.ids)} - {id}
        student = before.get(id) or Student(id=id)
        name = person.name or student.name
        enrolled[id] = replace(student, name=name, aliases=sorted(aliases), on_roster=True)
    return {id: replace(student, on_roster=False) for id, student in before.items()} | enrolled


def _id_for(person: Person, known: list[Student], roster: Roster) -> str:
    """The row's best id, unless it has no number and the class knows the person by a better one."""
    others = [student.id for student in known if student.id not in person.ids]
    if others and (person.number or len(others) > 1):
        raise _conflict(person, others[0], roster)
    return others[0] if others else person.ids[0]


def _conflict(person: Person, other: str, roster: Roster) -> UserError:
    path, line, id = roster.table.path, person.row.line, person.ids[0]
    return UserError(
        f"{path}, row {line}: an earlier roster gave one of {id}'s ids to {other}. "
        "Correct the roster, or grade into a new folder.",
        f"{path} 第 {line} 行：{id} 的某个标识在先前的名单中属于 {other}。"
        "请改正名单，或换一个新目录评分。",
    )


def _absorb(folder: ClassFolder, student: Student, former: Student) -> Student:
    """Copies first and removes last, so that a kill at any point loses nothing."""
    attempts = student.attempts
    for attempt in former.attempts:
        folder.keep(student.id, folder.files(former.id, attempt.files))
        attempts = with_attempt(attempts, attempt)
    student = replace(
        student,
        name=student.name or former.name,
        attempts=attempts,
        problems=former.problems or student.problems,
    )
    student = settled(student, folder.course, lambda kept: folder.files(student.id, kept))
    rows = {row.id: row for row in folder.result(student.id).assignments}
    rows |= {
        row.id: row
        for row in folder.result(former.id).assignments
        if row.started or row.id not in rows
    }
    folder.save_result(Result(student=student.id, assignments=list(rows.values())))
    folder.save_student(student)
    folder.remove(former.id)
    return student

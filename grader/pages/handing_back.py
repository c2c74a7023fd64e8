"""Writes the feedback pages and the class report, and packs the pages to go back to students."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.files import write_atomically
from grader.gradebook.book import Gradebook
from grader.gradebook.facts import HandIn, Student
from grader.ledger.homes import home_names
from grader.ledger.ledger import Ledger
from grader.lms.moodle import feedback_zip
from grader.lms.names import same_name
from grader.pages.class_report import ClassReport
from grader.pages.feedback import feedback_page
from grader.pages.graded import all_graded
from grader.text import Language, UserError

PAGE = "feedback.html"


@dataclass(frozen=True)
class MoodleTarget:
    """One Moodle assignment. Its participant ids mean other people in any other."""

    assignment: str
    participants: dict[str, str]  # by student id


def write_pages(
    ledger: Ledger, book: Gradebook, assignments: Sequence[str], language: Language
) -> None:
    report = ClassReport(ledger.course)
    for id, row in book.rows.items():
        items = all_graded(ledger, row, assignments)
        page = feedback_page(ledger.course, book, row, items, language)
        write_atomically(ledger.home(id) / PAGE, page)
        report.add(id, items)
    write_atomically(ledger.class_page, report.page(book, language))


def copy_pages(ledger: Ledger, book: Gradebook, folder: Path) -> None:
    """As `id-name.html`, side by side."""
    stems = {
        id: f"{id}-{row.student.name[:28]}".rstrip("-. ") if row.student.name else id
        for id, row in book.rows.items()
    }
    repeated = Counter(stems.values())
    stems = {id: stem if repeated[stem] == 1 else f"{id}-{stem}" for id, stem in stems.items()}
    names = home_names(stems.values())
    for id, stem in stems.items():
        write_atomically(folder / f"{names[stem]}.html", (ledger.home(id) / PAGE).read_bytes())


def write_moodle_zip(ledger: Ledger, book: Gradebook, target: MoodleTarget, path: Path) -> None:
    pages = (
        (book.row(id).student.name, participant, (ledger.home(id) / PAGE).read_bytes())
        for id, participant in target.participants.items()
    )
    write_atomically(path, feedback_zip(pages))


def moodle_target(book: Gradebook, assignments: Sequence[str]) -> MoodleTarget:
    """The latest of these assignments to come from Moodle, and who handed in there in person."""

    def purpose(hand_in: HandIn) -> set[str]:
        downloads = book.record.downloads[hand_in.number]
        return {
            id for it in downloads for id in it.about or book.record.bindings[hand_in.number].about
        }

    sent = [
        (row.student, hand_in, covered)
        for row in book.rows.values()
        for hand_in in row.hand_ins
        if hand_in.lms == "moodle" and (covered := purpose(hand_in) & set(assignments))
    ]
    if not sent:
        raise UserError(
            "No work for these assignments came in a Moodle download, so their Moodle ids are "
            "unknown. Use `--for files`.",
            "这些作业都不是从 Moodle 下载的，无法得知 Moodle 识别码。请改用 `--for files`。",
        )
    sent.sort(key=lambda item: item[1].number)
    first_seen = list(dict.fromkeys(id for _, _, covered in sent for id in sorted(covered)))
    latest = first_seen[-1]
    owners = {
        hand_in.lms_id: student.id
        for student, hand_in, covered in sent
        if latest in covered and _is_own_upload(book, student, hand_in)
    }
    return MoodleTarget(latest, {student: id for id, student in owners.items()})


def _is_own_upload(book: Gradebook, student: Student, hand_in: HandIn) -> bool:
    """Moodle shows a file to whoever uploaded the work, or to their whole group."""
    if hand_in.is_group or len(book.record.bindings[hand_in.number].students) > 1:
        return False
    if hand_in.is_anonymous or not student.name:
        return True
    return same_name(hand_in.label, student.name)

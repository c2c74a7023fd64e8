"""A class folder that the release wrote opens whole. Its own files say what is expected."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from grader.gradebook.facts import Mark
from grader.ledger import migration
from grader.ledger.opening import open_class
from grader.text import UserError
from tests.support import write_tree
from tests.term.office import Office, read_table

RELEASED = Path(__file__).with_name("released") / "class-1.zip"


@pytest.fixture
def office(tmp_path):
    for name in ("class", "released"):
        with zipfile.ZipFile(RELEASED) as archive:
            archive.extractall(tmp_path / name)
    return Office(tmp_path)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder): path.read_bytes() for path in files}


def scores(folder):
    return {id: row | {"notes": ""} for id, row in read_table(folder / "gradebook.csv").items()}


def old_file(office, student, attempt, name):
    home = office.root / "released/students" / student
    stored = json.loads((home / "student.json").read_bytes())["attempts"][attempt]["files"][name]
    return (home / "files" / stored).read_bytes()


def test_no_score_changes_and_the_old_folder_is_kept(office):
    released = office.root / "released"
    office.on_class("status")
    assert "grader regrade" in office.log[-1]
    assert scores(office.folder) == scores(released)
    assert contents(office.folder / "format-1") == contents(released)
    for path in released.glob("students/*/result.json"):
        old, new = (
            [
                [row[key] for key in ("id", "earned", "possible", "pending", "marked")]
                + [(it["id"], it["status"], it["earned"], it["mistakes"]) for it in row["checks"]]
                for row in json.loads(file.read_bytes())["assignments"]
            ]
            for file in (path, office.folder / path.relative_to(released))
        )
        assert new == old, path.parent.name


def test_the_seed_files_attempts_links_marks_and_comments_come_along(office):
    released = office.root / "released"
    with open_class(office.folder) as ledger:
        book = ledger.gradebook()
        assert ledger.seed == int(json.loads((released / "class.json").read_bytes())["seed"], 16)
        kept = {
            data
            for it in ledger.record.hand_ins.values()
            for data in ledger.read_tree(it.tree).values()
        }
        assert kept == {path.read_bytes() for path in released.glob("students/*/files/*")}
        assert book.find("canvas-102").student.id == "20260002"
        resubmitted = book.row("20260002").scores["hw04"]
        assert (len(resubmitted.attempts), resubmitted.counted.number) == (2, 2)
        assert book.row("20260003").scores["hw04"].counted.lateness
        mark = book.row("20260001").scores["hw04"].mark
        assert (mark.lines, mark.comment, mark.author) == (
            [1, 0.5],
            "The plot has no legend.",
            "ta",
        )
        assert {mark.comment for mark in ledger.record.all(Mark)} >= {
            "Where is the plot?",
            "只有报告",
        }
        assert book.is_closed("hw04") and book.is_closed("hw05") and not book.is_closed("hw06")


def test_doubts_stay_in_sight_and_only_regrade_applies_the_fixes(office):
    asked = {tuple(question["students"]) for question in office.questions()}
    assert {("20260002",), ("20260005",)} < asked  # a mark on older work; a broken archive
    week4 = {
        "李丽_104_9006_hw04.py": old_file(office, "20260004", 0, "hw04.py"),
        "钱芳_102_9003_hw04.py": old_file(office, "20260002", 0, "hw04.py"),
        "钱芳_102_9004_hw04.md": old_file(office, "20260002", 0, "hw04.md"),
    }
    again = write_tree(office.root / "week4", week4)
    office.run("batch", again, "--out", office.folder, "--only", "hw04", "--unconfined")
    assert scores(office.folder) == scores(office.root / "released")
    assert {tuple(question["students"]) for question in office.questions()} == asked

    office.on_class("regrade", "--unconfined")
    cells = {id: row["hw04"] for id, row in office.gradebook().items()}
    # A line of `!pip install` no longer costs the file; the marks and the override still count.
    assert [cells[f"2026000{n}"] for n in (1, 2, 3, 4, 7)] == ["9.5", "9", "4", "8", "1.5"]


@pytest.mark.parametrize(
    "step", ["shutil.copy2", "_record_work", "_remove_what_was_replaced", "write_outputs"]
)
def test_a_migration_that_is_cut_short_starts_again(office, monkeypatch, step):
    def cut(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(f"{migration.__name__}.{step}", cut)
        office.on_class("status", codes=[2])
    office.on_class("status")
    assert scores(office.folder) == scores(office.root / "released")
    assert contents(office.folder / "format-1") == contents(office.root / "released")


def test_two_copies_of_one_old_folder_merge_without_a_clash(office):
    copy = shutil.copytree(office.folder, office.root / "copy")
    before = office.questions()
    office.on_class("mark", copy)
    assert office.questions() == before
    assert scores(office.folder) == scores(office.root / "released")


def test_an_unfinished_batch_still_keeps_grades_from_going_out(office):
    (office.folder / ".unfinished").touch()
    office.on_class("feedback", codes=[2])
    office.on_class("regrade", "--unconfined")
    office.on_class("feedback")


def spoil_points(folder):
    with closing(sqlite3.connect(folder / "marks.sqlite")) as database, database:
        database.execute("UPDATE changes SET points = 'two'")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: write_tree(folder, {"marks.sqlite": ""}), "marks.sqlite is damaged"),
        (lambda folder: (folder / "marks.sqlite").unlink(), "marks.sqlite is damaged"),
        (spoil_points, "marks.sqlite is damaged"),
        (
            lambda folder: write_tree(folder, {"class.json": '{"format": 1, "seed": "xyz"}'}),
            "class.json is damaged",
        ),
        (
            lambda folder: write_tree(
                folder, {"class.json": '{"format": 1, "seed": "1f", "course": "gone"}'}
            ),
            "no longer at gone",
        ),
        (
            lambda folder: write_tree(folder, {"students/20260001/result.json": '{"format": 9}'}),
            "newer grader",
        ),
        (
            lambda folder: next(folder.glob("students/20260001/files/*")).unlink(),
            "it is missing",
        ),
    ],
)
def test_a_damaged_old_folder_is_refused_and_left_as_it_is(office, damage, cause):
    damage(office.folder)
    before = contents(office.folder)
    with pytest.raises(UserError, match=cause):
        open_class(office.folder)
    assert contents(office.folder) == before


def test_a_folder_from_the_first_grader_with_format_2_goes_on_whole(tmp_path):
    office = Office(tmp_path)
    with zipfile.ZipFile(RELEASED.with_name("class-2.zip")) as archive:
        archive.extractall(office.folder)
    written = scores(office.folder)

    def asked():
        return {(it["id"], it["kind"]) for it in office.questions() if it["kind"] != "outdated"}

    assert (asked(), scores(office.folder)) == ({(1, "owner"), (2, "held")}, written)
    with open_class(office.folder) as ledger:
        first = ledger.read_tree(ledger.gradebook().row("20260001").hand_ins[0].tree)
    kit = {f"20260001-张三/{name}": data for name, data in (first | {"notes.py": b""}).items()}
    again = write_tree(tmp_path / "again", kit)
    office.run("batch", again, "--out", office.folder, "--only", "hw04", "--unconfined")
    office.on_class("decide", "assign", "20260001-李四", "20260002", "--unconfined")
    cells = {id: row["hw04"] for id, row in office.gradebook().items()}
    assert cells == {"20260001": "8.5", "20260002": "8", "20260003": "1"}
    assert asked() == {(2, "held")}

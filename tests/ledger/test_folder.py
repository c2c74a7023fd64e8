"""The class folder: what it refuses, what it keeps private, and the files that it writes."""

import random
import re
import sqlite3
import stat
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest

from grader.gradebook.facts import Mark
from grader.ledger import grading
from grader.ledger.evidence import copy_files
from grader.ledger.homes import home_names
from grader.ledger.ledger import Ledger, locked
from grader.ledger.marks import Conflict, save_marks
from grader.ledger.outputs import write_outputs
from grader.text import UserError
from tests.ledger.classes import Class
from tests.ledger.small_course import DOUBLE, HW01, HW02, HW04, gradebook
from tests.support import write_tree

WORK = {"li/hw01.py": HW01, "wu/hw01.py": DOUBLE}


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path: path.read_bytes() for path in files if path.suffix != ".lock"}


def sql(query):
    def edit(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute(query)

    return edit


def swap(old, new):
    return sql(f"UPDATE facts SET body = replace(CAST(body AS TEXT), '{old}', '{new}')")


@pytest.mark.parametrize(
    ("name", "harm", "cause"),
    [
        ("class.json", lambda path: path.write_text('{"format": 3}'), "newer grader"),
        ("class.json", lambda path: path.write_text("{"), "damaged"),
        ("ledger.sqlite", sql("PRAGMA user_version = 3"), "newer grader"),
        ("ledger.sqlite", lambda path: path.write_bytes(b""), "damaged"),
        ("ledger.sqlite", Path.unlink, "damaged"),
        ("ledger.sqlite", lambda path: path.write_text("not a database " * 20), "damaged"),
        ("ledger.sqlite", lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        ("ledger.sqlite", sql("DELETE FROM facts WHERE place = 3"), "damaged"),
        ("ledger.sqlite", sql("DELETE FROM facts"), "damaged"),
        ("ledger.sqlite", swap('"points":1.5', '"points":"good"'), "damaged"),
        ("ledger.sqlite", swap('"seed":"', '"seed":"xyz'), "damaged"),
        ("students/wu/result.json", lambda it: it.write_text('{"format": 2}'), "newer grader"),
    ],
)
def test_a_damaged_or_newer_record_is_refused_and_left_as_it_is(term, name, harm, cause):
    term.batch(WORK, "hw01")
    term.mark("li", "hw01", 1.5)
    harm(term.root / name)
    before = snapshot(term.root)
    with pytest.raises(UserError, match=cause):
        term.batch({"wu/hw01.py": HW01})
    with pytest.raises(UserError, match=cause):
        term.decide("excuse", "wu", "hw01")
    assert snapshot(term.root) == before


def test_an_altered_file_is_never_graded(term):
    term.batch(WORK, "hw01")
    (stored,) = [it for it in term.root.glob("files/*/*") if it.read_text() == DOUBLE]
    stored.write_text(HW01)
    with pytest.raises(UserError, match="missing or altered"):
        term.regrade()
    assert term.cells("hw01") == {"li": "3", "wu": "2"}


def test_the_seed_is_made_once_and_kept_private(term, tmp_path):
    other, seeds = Class(tmp_path / "other", term.course), []
    for each in (term, term, other):
        each.batch(WORK, "hw01")
        with each.ledger() as ledger:
            seeds.append(ledger.settings.seed)
    assert (seeds[0] == seeds[1] != seeds[2], len(seeds[0])) == (True, 32)
    holders = [path for path, data in snapshot(term.root).items() if seeds[0].encode() in data]
    assert holders == [term.root / "ledger.sqlite"]
    if sys.platform != "win32":
        assert stat.S_IMODE(holders[0].stat().st_mode) == 0o600


def test_someone_elses_folder_is_left_alone(term):
    write_tree(term.root, {"thesis.tex": ""})
    with pytest.raises(UserError, match="neither empty nor"):
        term.batch(WORK)
    with pytest.raises(UserError, match="not a class folder"):
        term.regrade()
    assert [path.name for path in term.root.iterdir()] == ["thesis.tex"]


def test_a_dry_run_changes_nothing(term):
    term.batch(WORK, "hw01", dry_run=True)
    assert not term.root.exists()
    term.batch(WORK, "hw01")
    before = snapshot(term.root)
    assert term.batch({"wu/hw01.py": HW01 + "# new"}, dry_run=True) == ["wu hw01 2 -> 3"]
    assert snapshot(term.root) == before


def test_a_second_batch_is_refused_while_marking_goes_on(term):
    term.batch(WORK, "hw01")
    with locked(term.root):
        with pytest.raises(UserError, match="Another grader command"):
            term.batch(WORK)
        term.mark("li", "hw01", 1)
    assert term.cells("hw01")["li"] == "4"


def test_of_eight_markers_who_saw_the_same_mark_one_wins(term):
    def attempt(points):
        with Ledger.open(term.root) as ledger:
            try:
                return save_marks(ledger, [Mark("li", "hw01", "written", points / 4)])
            except Conflict:
                return []

    term.batch(WORK, "hw01")
    with ThreadPoolExecutor(8) as pool:
        saved = [mark for marks in pool.map(attempt, range(8)) for mark in marks]
    assert (len(saved), term.score("li", "hw01").marks) == (1, saved)


def test_the_next_batch_finishes_a_stopped_one_and_lists_all_its_changes(term, monkeypatch):
    def stop_at_the_third(context, jobs):
        if len(graded) == 2:
            raise KeyboardInterrupt
        graded.append(jobs)
        return real(context, jobs)

    ids, real, graded = ["a", "b", "c", "d"], grading._grade, []
    term.batch({f"{id}/hw01.py": DOUBLE for id in ids}, "hw01")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(grading, "_grade", stop_at_the_third)
        term.batch({f"{id}/hw01.py": HW01 for id in ids}, "hw01")
    with term.ledger() as ledger, pytest.raises(UserError, match="has not finished"):
        ledger.require_finished()
    assert set(term.cells("hw01").values()) == {"2"}
    assert term.batch({"e/hw02.py": HW02}, "hw02") == [f"{id} hw01 2 -> 3" for id in ids]
    with term.ledger() as ledger:
        ledger.require_finished()


def test_a_gradebook_that_excel_holds_open_loses_nothing(term, monkeypatch):
    def held(draft, path):
        if path.name == "gradebook.csv":
            raise PermissionError(13, "Access is denied")
        return real(draft, path)

    real = Path.replace
    term.batch(WORK, "hw01")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", held)
        (warning,) = term.decide("adjust", "li", "hw01", "--by", 1).warnings
    assert "gradebook.csv is open in another program" in warning.en
    with term.ledger():
        assert term.cells("hw01")["li"] == "3"
    assert term.cells("hw01")["li"] == "4"


def test_names_and_long_ids_stay_text_in_both_gradebooks(term):
    names = ["=1+1", "＝1+1", "@SUM(A1)", "-2+3", "<b>&x\x1b[2J", "#N/A"]
    long_id = "110101199003074518"
    roster = "id,name\n" + "".join(f"00{n},{name}\n" for n, name in enumerate(names))
    term.batch({f"{long_id}/a.py": HW01 + HW04}, roster=roster)
    assert [row["name"] for row in gradebook(term.root).values()][:4] == [
        f"'{name}" for name in names[:4]
    ]
    sheet = openpyxl.load_workbook(term.root / "gradebook.xlsx").active
    assert [(it.value, it.data_type, it.number_format) for it in sheet["B"][1:-1]] == [
        (name.replace("\x1b", "\\x1b"), "s", "@") for name in names
    ]
    rows = [*sheet.values]
    assert rows[1][0] == "000"
    assert dict(zip(rows[0], rows[-1], strict=True)) == {
        "id": long_id,
        "name": None,
        "hw01": 3,
        "hw02": None,
        "hw03": None,
        "hw04": 1,
        "total_required": 3,
        "total_optional": None,
        "total_practice": 1,
        "written_pending": 2,
        "notes": "not on the roster",
    }


def test_files_are_copied_out_as_graded_and_overwrite_nothing(term, tmp_path):
    term.batch({"li/hw01.py": DOUBLE, "li/notes.pdf": "Because."})
    term.batch({"li/final.py": HW01})
    out = tmp_path / "out"
    with term.ledger() as ledger:
        row = ledger.gradebook().row("li")
        copy_files(ledger, row, "hw01", out)
        assert {it.name: it.read_text() for it in out.iterdir()} == term.files("li", "hw01")
        copy_files(ledger, row, None, tmp_path / "all")
        assert (tmp_path / "all/hand-in-1/hw01.py").read_text() == DOUBLE
        (out / "final.py").write_text("mine")
        with pytest.raises(UserError, match="is there already"):
            copy_files(ledger, row, "hw01", out)


def test_any_id_gets_a_folder_of_its_own_that_every_system_allows():
    rng = random.Random(2)
    pieces = ["li", "Li", "..", "CON", "e\u0301", "x" * 99, *"./\\ é张:~"]
    ids = sorted({"".join(rng.choices(pieces, k=rng.randint(1, 3))) for _ in range(400)})
    names = home_names(ids)
    assert len({unicodedata.normalize("NFD", it).lower() for it in names.values()}) == len(ids)
    assert home_names(ids[:200]).items() <= names.items()  # a newcomer moves nobody
    for name in names.values():
        assert len(name.encode()) <= 255
        assert not re.search(r'[<>:"/\\|?*]|[. ]$|^(?i:con) *(\.|$)', name)


@pytest.mark.parametrize("id", ["0017", "Li Wei", "张三", "z@x.cn", "canvas-101"])
def test_an_ordinary_id_is_its_folders_name(id):
    assert home_names([id]) == {id: id}


def test_the_next_command_finds_every_result_file_up_to_date(term, monkeypatch):
    term.batch({"li/hw01.py": HW01})
    term.mark("li", "hw01", 2)
    monkeypatch.delattr("grader.ledger.outputs.student_result")
    with term.ledger() as ledger:
        assert write_outputs(ledger) == []

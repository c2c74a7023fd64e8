import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from grader.marking.store import Conflict, Mark, MarkStore
from grader.text import UserError


@pytest.fixture
def store(tmp_path):
    return MarkStore(tmp_path / "marks.sqlite")


def written(points, version=0):
    return Mark("hw01", "written", points, version=version)


def test_reading_makes_no_file(store):
    assert store.of(["ada"]) == {}
    assert not store.path.exists()


def test_every_change_is_on_record_and_the_last_one_counts(store):
    store.save([(["ada"], written(1))], "first.csv")
    store.save([(["ada"], Mark("hw01", "override", 3, comment="By hand"))], "review")
    store.save([(["ada"], Mark("hw01", "written", None, [1.5, None], version=1))], "review")
    record = [(mark.version, mark.points, mark.source) for mark in store.history(["ada"])]
    assert record == [(1, 1, "first.csv"), (2, 3, "review"), (3, None, "review")]
    assert store.of(["ada"])["hw01", "written"].lines == [1.5, None]
    assert store.of(["ada"])["hw01", "override"].comment == "By hand"
    assert store.of(["bo"]) == {}


def test_one_stale_change_stops_them_all(store):
    store.save([(["lms-7"], written(1))], "")
    with pytest.raises(Conflict):
        store.save([(["bo"], written(2)), (["ada", "lms-7"], written(2))], "")
    assert [mark.points for mark in store.history(["ada", "lms-7", "bo"])] == [1]


def test_of_eight_writers_who_saw_the_same_mark_one_wins(store):
    def attempt(points):
        try:
            return store.save([(["ada"], written(points))], "")
        except Conflict:
            return []

    with ThreadPoolExecutor(8) as pool:
        saved = [mark for marks in pool.map(attempt, range(8)) for mark in marks]
    assert len(saved) == 1
    assert store.history(["ada"]) == saved


def test_a_newer_format_is_neither_read_nor_written(store):
    with closing(sqlite3.connect(store.path)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(UserError, match="newer grader"):
        store.of(["ada"])
    with pytest.raises(UserError, match="newer grader"):
        store.save([(["ada"], written(1))], "")


def test_a_damaged_store_never_passes_for_an_empty_one(store):
    store.path.write_text("not a database " * 20)
    with pytest.raises(UserError, match="restore it"):
        store.of(["ada"])

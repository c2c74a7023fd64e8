"""A real SIGKILL, at any change to the folder, loses nothing and lets no unfinished work out.

`KILLS=200 pytest tests/ledger/test_kills.py` tries more of the moments.
"""

import itertools
import os
import shutil
import signal
import sqlite3
import sys
import zipfile

import pytest

from grader.ledger.opening import open_class
from grader.text import UserError
from tests.ledger.classes import ROSTER, A, B, C, Class
from tests.ledger.small_course import DOUBLE, HW01, gradebook
from tests.ledger.test_attempts import IMPORTING
from tests.ledger.test_migration import RELEASED, contents
from tests.support import write_tree
from tests.term.office import Office

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="forks and sends signals")

KILLS = int(os.environ.get("KILLS", 3))  # for each command


def in_a_fork(office, words, kill_at=0):
    """Runs the command until its nth write. Gives the writes, and whether it died."""
    reader, writer = os.pipe()
    if not (pid := os.fork()):
        try:
            own, count, connect = os.getpid(), itertools.count(1), sqlite3.connect

            def step(is_write):
                if is_write and os.getpid() == own:
                    os.write(writer, b".")
                    if next(count) == kill_at:
                        os.kill(own, signal.SIGKILL)

            def audit(event, args):
                is_opened = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)
                step(is_opened or event in ("os.rename", "os.remove", "os.rmdir"))

            def traced(*args, **options):
                database = connect(*args, **options)
                database.set_trace_callback(lambda sql: step(not sql.startswith("SELECT")))
                return database

            sys.addaudithook(audit)
            sqlite3.connect = traced
            office.run(*words)
        finally:
            os._exit(0)
    os.close(writer)
    status = os.waitpid(pid, 0)[1]
    with os.fdopen(reader, "rb", buffering=0) as pipe:
        writes = len(pipe.read(1 << 16))
    return writes, os.WIFSIGNALED(status)


def killed_copies(office, words):
    """Leaves the office's folder as each kill left it. Also gives the gradebook of a whole run."""
    start = shutil.copytree(office.folder, office.root / "start")
    writes, _ = in_a_fork(office, words)
    whole = gradebook(office.folder)
    for moment in sorted({max(1, writes * n // (KILLS + 1)) for n in range(1, KILLS + 1)}):
        shutil.rmtree(office.folder)
        shutil.copytree(start, office.folder)
        assert in_a_fork(office, words, moment)[1], moment
        yield whole


def would_export(folder):
    with open_class(folder) as ledger:
        try:
            ledger.require_finished()
        except UserError:
            return None
        rows = ledger.gradebook().rows.items()
    return {id: [row.scores[it].points for it in ("hw01", "hw02")] for id, row in rows}


def test_the_migration(tmp_path):
    office = Office(tmp_path)
    with zipfile.ZipFile(RELEASED) as archive:
        archive.extractall(office.folder)
    released = contents(office.folder)
    for whole in killed_copies(office, ["status", office.folder]):
        office.on_class("status")
        assert gradebook(office.folder) == whole
        assert released.items() <= contents(office.folder / "format-1").items()
        assert not [*office.folder.glob("students/*/student.json")]


@pytest.fixture
def term(tmp_path, arithmetic):
    """Without a shared fork server, which a kill could leave in mid-sentence."""
    return Class(tmp_path, arithmetic)


def test_a_batch(term):
    term.batch({f"{A}/hw01.py": DOUBLE, f"{B}/hw01.py": HW01}, "hw01", ROSTER)
    office = Office(term.folder)
    week = {f"{A}/hw01.py": HW01, f"{B}/hw02.py": IMPORTING, f"{A}_{C}/hw01.py": DOUBLE}
    source = write_tree(term.folder / "week", week)
    words = ["batch", source, "--out", term.root, "--at", "2026-10-18", "--jobs", 1, "--unconfined"]
    words += ["--only", "hw01,hw02"]
    before = {A: [2, None], B: [3, None], C: [None, None]}
    after = {A: [3, None], B: [3, 4], C: [None, None]}
    for whole in killed_copies(office, words):
        assert would_export(term.root) in (before, None, after)
        office.run(*words)
        assert (gradebook(term.root), would_export(term.root)) == (whole, after)


def test_a_decision_that_calls_for_grading(term):
    term.batch({f"{A}/hw01.py": HW01}, "hw01", ROSTER)
    term.batch({"final/hw02.py": IMPORTING}, "hw02")
    office = Office(term.folder)
    words = ["decide", term.root, "assign", "final", A, "--unconfined"]
    for whole in killed_copies(office, words):
        assert (would_export(term.root) or {A: [3, 4]})[A] in ([3, None], [3, 4])
        office.run(*words)
        assert (gradebook(term.root), would_export(term.root)[A]) == (whole, [3, 4])

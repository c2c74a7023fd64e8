"""A batch that is killed, doubled, starved of disk or fed broken code still ends the same."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.ledger.small_course import (
    DOUBLE,
    HW01,
    SQUARE,
    WRONG_DOUBLE,
    command,
    gradebook,
    grader,
    result,
)
from tests.support import write_tree

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc and sends signals")

KINDS = [(HW01, "3"), (DOUBLE, "2"), (WRONG_DOUBLE + SQUARE, "1")]
SIZE = 12
EXPECTED = {f"s{n:02}": KINDS[n % 3][1] for n in range(SIZE)}
ENDLESS = "def double(x):\n    while True:\n        pass\n"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def args(tmp_path, out, arithmetic):
    work = {f"s{n:02}/hw01.py": f"# {n}\n{KINDS[n % 3][0]}" for n in range(SIZE)}
    source = write_tree(tmp_path / "class", work)
    return ("batch", source, "--out", out, "--course", arithmetic, "--lang", "en", "--only", "hw01")


def hw01(out):
    return {id: row["hw01"] for id, row in gradebook(out).items()}


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def start(*args):
    return subprocess.Popen(
        command(*args),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.default_int_handler
        ),  # a background job ignores it
    )


def processes():
    """The parent of each live process."""
    parents = {}
    for path in Path("/proc").glob("[0-9]*"):
        try:
            state, parent = (path / "stat").read_text().rpartition(")")[2].split()[:2]
        except OSError:
            continue
        if state != "Z":
            parents[int(path.name)] = int(parent)
    return parents


def descendants(pid):
    parents, family = processes(), [pid]
    for member in family:
        family += [child for child, parent in parents.items() if parent == member]
    return family[1:]


def test_killed_again_and_again_it_ends_with_the_same_gradebook(args, out):
    # While it makes the folder, stores files, takes them in, and writes its outputs.
    for sign in (".batch.lock", "files/*/*", "ledger.sqlite-journal", "students/*/result.json"):
        with start(*args, "--jobs", 2) as run:
            wait_until(lambda sign=sign: any(out.glob(sign)) or run.poll() is not None)
            run.kill()
    grader(*args)
    assert hw01(out) == EXPECTED


def test_one_job_and_four_agree_to_the_byte(args, out):
    def outputs():
        paths = [out / "gradebook.csv", *out.glob("students/*/result.json")]
        return {path: path.read_bytes() for path in paths}

    grader(*args, "--jobs", 1)
    alone = outputs()
    for path in alone:
        path.unlink()
    grader("regrade", out, "--jobs", 4)
    assert outputs() == alone
    assert hw01(out) == EXPECTED


@pytest.mark.parametrize("how", ["kill", "ctrl-c"])
def test_a_stopped_run_leaves_no_process_and_no_lock(args, out, how):
    write_tree(args[1], {"s00/hw01.py": ENDLESS})
    with start(*args, "--jobs", 1, "--timeout", 100) as run:
        wait_until(lambda: len(descendants(run.pid)) >= 4)  # worker, two servers and student
        family = descendants(run.pid)
        assert "Another grader command" in grader(*args, code=2)
        if how == "kill":
            run.kill()
        else:
            os.killpg(run.pid, signal.SIGINT)
        assert b"Traceback" not in run.communicate()[0]
    wait_until(lambda: not processes().keys() & family)
    assert "has not finished" in grader("feedback", out, code=2)
    write_tree(args[1], {"s00/hw01.py": HW01})
    grader(*args, "--timeout", 0.3)
    assert hw01(out) == EXPECTED


def test_a_full_disk_keeps_earlier_results(args, out):
    import resource

    grader(*args)
    write_tree(args[1], {"s07/hw01.py": HW01, "s07/photo.jpg": bytes(2_000_000)})
    before = result(out, "s07")
    full = subprocess.run(
        command(*args),
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, -1)),
    )
    assert (full.returncode, b"Traceback" in full.stderr) == (2, False)
    assert (result(out, "s07"), hw01(out)) == (before, EXPECTED)
    assert "Graded now: 1." in grader(*args)
    assert gradebook(out)["s07"]["hw01"] == "3"


def test_broken_code_costs_only_its_author(args, out):
    broken = {
        "s00": ENDLESS,
        "s03": "import os\ndef double(x):\n    os._exit(0)\n",
        "s06": "def double(x):\n    print('x' * 10**7)\n",
    }
    write_tree(args[1], {f"{id}/hw01.py": code + SQUARE for id, code in broken.items()})
    grader(*args, "--timeout", 0.5)
    assert hw01(out) == EXPECTED | dict.fromkeys(broken, "1")

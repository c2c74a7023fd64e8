"""Whether a class folder stays quick over a term: `batch` by week, then `status` and `decide`.

python benchmarks/term_speed.py [STUDENTS [FOLDER]]     # FOLDER keeps the classes, for profiling
"""

import importlib
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path
from typing import NamedTuple

from check_speed import EXAMPLES, GRADER

from grader.course.compile import CompiledKey
from grader.course.load import load_course

WEEKS = [f"hw{week:02}" for week in range(1, 11)]
WORK = EXAMPLES / "20260001-plain-lists"
FIRST_ID = 20_000_000
ROUNDS = 7
TURNS = 5
POLICY = "timezone: Asia/Shanghai\nlate: {percent_per_day: 10}\nfinal: {drop_lowest: 1}\ndue:\n"


class Seconds(NamedTuple):
    wall: float
    cpu: float


def timed(*command: object) -> Seconds:
    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    wall, used = time.perf_counter(), cpu()
    subprocess.run([*map(str, command)], stdout=subprocess.DEVNULL, check=True)
    return Seconds(time.perf_counter() - wall, cpu() - used)


def median(times: list[Seconds]) -> Seconds:
    return Seconds(*map(statistics.median, zip(*times, strict=True)))


def report(label: str, times: Seconds, name: str, base: Seconds) -> None:
    ratios = f"{times.wall / base.wall:4.2f} x {name} (CPU {times.cpu / base.cpu:4.2f} x)"
    print(f"{label:38} {times.wall:6.2f} s  {ratios}", flush=True)


def write_work(home: Path, weeks: list[str], number: int) -> None:
    """A student's whole folder so far. No two have the same bytes."""
    home.mkdir(parents=True)
    for path in (path for week in weeks for path in WORK.glob(f"{week}.*")):
        own = f"STUDENT = {number}" if path.suffix == ".py" else f"By student {number}."
        (home / path.name).write_text(f"{path.read_text('utf-8')}\n{own}\n", "utf-8")


def batch(root: Path, weeks: list[str], size: int) -> Seconds:
    """Grades the last of `weeks`, in a download that holds them all."""
    download = root.with_name(f"{root.name}-{weeks[-1]}")
    for number in range(size):
        write_work(download / f"{FIRST_ID + number}-student", weeks, number)
    options = "--only", weeks[-1], "--at", f"2026-10-{weeks[-1][2:]} 12:00"
    return timed(GRADER, "batch", download, "--out", root, *options)


def own_functions(id: str) -> float:
    """The least time that one student's functions take on an assignment's cases, called here."""
    sys.path.insert(0, str(WORK))
    work, cases = importlib.import_module(id), CompiledKey(0).cases(load_course().assignments[id])
    calls = [(getattr(work, name), case.args.values()) for name in cases for case in cases[name]]
    return min(timeit.repeat(lambda: [call(*args) for call, args in calls], number=1))


def time_the_weeks(folder: Path, size: int) -> None:
    """Assignments differ in what they cost, so week 10 is also held to two other baselines."""
    times = []
    for count, week in enumerate(WEEKS, start=1):
        times.append(batch(folder / "class", WEEKS[:count], size))
        report(f"week {count}, {week}", times[-1], "week 1", times[0])
    alone = batch(folder / "new", WEEKS, size)
    report("week 10, hw10", times[-1], "the same download in a new class", alone)
    cores = len(os.sched_getaffinity(0))
    bare = size * own_functions(WEEKS[-1])
    report("hw10's own functions, with no grader", Seconds(bare / cores, bare), "week 1", times[0])
    # The lightest assignment, in which whatever grows with the term shows most.
    order = [*WEEKS[1:], WEEKS[0]]
    for count in range(1, len(order)):
        batch(folder / "rotated", order[:count], size)
    firsts, lasts = [], []
    for turn in range(TURNS):  # side by side, since a machine's speed drifts over minutes
        copy = shutil.copytree(folder / "rotated", folder / f"last-{turn}")
        os.sync()
        firsts.append(batch(folder / f"first-{turn}", WEEKS[:1], size))
        lasts.append(batch(copy, order, size))
    report("week 10, if hw01 is set last", median(lasts), "week 1", median(firsts))


def end_the_term(root: Path, size: int) -> None:
    """Adds marks and a policy, closes hw04, and takes in a held attempt and two unowned."""
    ids = range(FIRST_ID, FIRST_ID + size)
    marks, roster, late = (root.with_name(name) for name in ("marks.csv", "roster.csv", "late"))
    marks.write_text("id,assignment,points\n" + "".join(f"{i},{w},1\n" for i in ids for w in WEEKS))
    timed(GRADER, "mark", root, marks)
    due = (f"  {week}: 2026-10-{week[2:]} 23:59\n" for week in WEEKS)
    (root / "policy.yaml").write_text(POLICY + "".join(due))
    timed(GRADER, "feedback", root, "--only", "hw04")
    roster.write_text("id,name\n" + "".join(f"{id},Student {id}\n" for id in ids))
    # The last lacks the hw02 that it imports, so it cannot be graded before its owner is known.
    hand_ins = {f"{FIRST_ID + 1}-student": WEEKS[:4], "homework": WEEKS[:4], "alone": ["hw04"]}
    for number, (name, weeks) in enumerate(hand_ins.items(), start=1):
        write_work(late / name, weeks, number)
        code = late / name / "hw04.py"
        code.write_text(code.read_text("utf-8").replace("):\n", f"):  # {name}\n"), "utf-8")
    options = "--only", "hw04", "--roster", roster, "--at", "2026-10-04 13:00"
    timed(GRADER, "batch", late, "--out", root, *options)


def time_the_commands(root: Path) -> None:
    """Each starts from the same record, and takes turns with the baseline."""
    asked = root.with_name("questions.json")
    timed(GRADER, "status", root, "--json", asked)
    question = json.loads(asked.read_text("utf-8"))["questions"][0]["id"]
    student, other = FIRST_ID + 1, FIRST_ID + 2
    commands = [
        "status",
        f"status {student} hw04",
        f"decide assign homework {other}",
        f"decide assign alone {other}",  # which has work graded
        f"decide count {student} hw04 2",
        "decide reopen hw04",
        "decide retract late hw04",
        f"decide extend {student} hw04 2026-10-20",
        f"decide excuse {student} hw04",
        f"decide adjust {student} hw04 --by -0.5",
        f"decide drop {student}",
        f"decide dismiss {question}",
        f"decide undo {len(WEEKS) + 1}",  # a mark; each week's --at came before
    ]
    saved = {path: path.read_bytes() for path in root.iterdir() if path.is_file()}
    for command in commands:
        name, *words = command.split()
        times, numpy = [], []
        for _ in range(ROUNDS):
            numpy.append(timed(sys.executable, "-c", "import numpy"))
            times.append(timed(GRADER, name, root, *words))
            for path, data in saved.items():
                path.write_bytes(data)
            os.sync()  # or the next command would wait for this to reach the disk
        label = command.replace(f"{student}", "ID").replace(f"{other}", "ID")
        report(label, median(times), "import numpy", median(numpy))


def main(size: int, folder: Path) -> None:
    print(f"{size} students")
    time_the_weeks(folder, size)
    end_the_term(folder / "class", size)
    time_the_commands(folder / "class")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int((sys.argv[1:] or ["500"])[0]), Path((sys.argv[2:] or [scratch])[0]))

"""Whether a class folder stays quick over a term: `batch` by week, then `status` and `decide`.

python benchmarks/term_speed.py [STUDENTS [FOLDER]]     # FOLDER keeps the class, for profiling
"""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from check_speed import EXAMPLES, GRADER

WEEKS = [f"hw{week:02}" for week in range(1, 11)]
WORK = EXAMPLES / "20260001-plain-lists"
ROUNDS = 7
POLICY = "timezone: Asia/Shanghai\nlate: {percent_per_day: 10}\nfinal: {drop_lowest: 1}\ndue:\n"


def timed(*command: object) -> tuple[float, float]:
    """Wall and CPU seconds."""

    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    wall, used = time.perf_counter(), cpu()
    subprocess.run([*map(str, command)], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - wall, cpu() - used


def write_week(folder: Path, size: int, week: str) -> Path:
    """Each student hands in their whole folder so far. No two have the same bytes."""
    paths = [path for path in WORK.glob("hw*.*") if path.stem <= week]
    for number in range(size):
        home = folder / f"{20_000_000 + number}-student"
        home.mkdir(parents=True)
        for path in paths:
            own = f"STUDENT = {number}" if path.suffix == ".py" else f"By student {number}."
            (home / path.name).write_text(f"{path.read_text('utf-8')}\n{own}\n", "utf-8")
    return folder


def batch(folder: Path, out: str, week: str) -> tuple[float, float]:
    options = "--only", week, "--at", f"2026-10-{week[2:]} 12:00"
    return timed(GRADER, "batch", folder / week, "--out", folder / out, *options)


def median(*command: object) -> tuple[float, float]:
    walls, cpus = zip(*(timed(*command) for _ in range(ROUNDS)), strict=True)
    return statistics.median(walls), statistics.median(cpus)


def report(label: str, times: tuple[float, float], name: str, base: tuple[float, float]) -> None:
    ratios = f"{times[0] / base[0]:4.2f} x {name} (CPU {times[1] / base[1]:4.2f} x)"
    print(f"{label:28} {times[0]:6.2f} s  {ratios}", flush=True)


def main(size: int, folder: Path) -> None:
    print(f"{size} students")
    for week in WEEKS:
        write_week(folder / week, size, week)
        # Assignments differ in what they cost to grade, so the baseline is the same download.
        in_term, first = batch(folder, "class", week), batch(folder, f"new-{week}", week)
        report(f"batch --only {week}", in_term, "as a class's week 1", first)

    root = folder / "class"
    marks = [f"{20_000_000 + number},{week},1\n" for number in range(size) for week in WEEKS]
    (folder / "marks.csv").write_text("id,assignment,points\n" + "".join(marks))
    timed(GRADER, "mark", root, folder / "marks.csv")
    due = (f"  {week}: 2026-10-{week[2:]} 23:59\n" for week in WEEKS)
    (root / "policy.yaml").write_text(POLICY + "".join(due))
    numpy = median(sys.executable, "-c", "import numpy")
    commands: dict[str, list[object]] = {
        "status": [],
        "status STUDENT hw04": [20_000_001, "hw04"],
        "decide adjust": ["adjust", 20_000_001, "hw04", "--by", -0.5],
        "decide count": ["count", 20_000_001, "hw04", 1],
        "decide reopen": ["reopen", "hw04"],
    }
    for label, words in commands.items():
        report(label, median(GRADER, label.split()[0], root, *words), "import numpy", numpy)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int((sys.argv[1:] or ["500"])[0]), Path((sys.argv[2:] or [scratch])[0]))

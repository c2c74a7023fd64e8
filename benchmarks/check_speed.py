"""Wall time and memory of `grader check`, beside `python -c "import numpy"` in the same run.

python benchmarks/check_speed.py [KIT_GRADER]     # the `grader` of an installed student kit
"""

import contextlib
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[1] / "submissions_example"
GRADER = str(Path(sys.executable).with_name("grader"))
ROUNDS = 21
# An example, and an edit to it. A slip that no variant explains takes the longest search.
SUBMISSIONS = {
    "right, in lists": ("20260001-plain-lists", "", ""),
    "right, in dataclasses": ("20260003-svd", "", ""),
    "a known mistake": ("20260004-intercept", "", ""),
    "unknown slip in fit_ridge": (
        "20260002-matrices",
        "theta[1:], theta[0]",
        "-theta[1:], theta[0]",
    ),
    "unknown slip in a helper": ("20260003-svd", "level - self.offset", "level + self.offset"),
}


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    elapsed = time.perf_counter() - start
    assert done.returncode in (0, 1), command
    return elapsed


def memory_mb(pid: int, file: str, field: str) -> list[float]:
    """One figure of /proc for a process and for each of its descendants."""
    found = []
    with contextlib.suppress(OSError, IndexError):
        found.append(int(Path(f"/proc/{pid}/{file}").read_text().split(field)[1].split()[0]) / 1024)
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            found += memory_mb(int(child), file, field)
    return found


def peak_mb(command: list[str]) -> float:
    """Of all its processes together, with a page that they share counted once."""
    peak = 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, sum(memory_mb(process.pid, "smaps_rollup", "Pss:")))
    return peak


def main(folder: Path) -> None:
    for name, (example, old, new) in SUBMISSIONS.items():
        for path in shutil.copytree(EXAMPLES / example, folder / name).glob("*.py"):
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    commands = {"import numpy": [sys.executable, "-c", "import numpy"]}
    for label, grader in zip(("full", "kit"), [GRADER, *sys.argv[1:]], strict=False):
        for name in SUBMISSIONS:
            commands[f"{label}: {name}"] = [grader, "check", str(folder / name)]
    # Taken in turns, so that a change in the machine's load touches all alike.
    rounds = [[seconds(command) for command in commands.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(column) for column in zip(*rounds, strict=True)]
    for (name, command), median in zip(commands.items(), medians, strict=True):
        ratio = median / medians[0]
        print(f"{name:32} {median * 1000:5.0f} ms  {ratio:4.2f} x  {peak_mb(command):4.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))

"""Wall time and memory of `grader check`, beside `python -c "import numpy"` in the same run.

Then the time of each further check of one assignment, in a notebook and under `--watch`.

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
    "the same, that no edit mends": (
        "20260003-svd",
        "level - self.offset",
        "level / 3 + 1 - self.offset",
    ),
}
HW04 = """\
import numpy as np

def fit_ridge(X, y, alpha):
    A = np.c_[X, np.ones(len(y))]
    P = np.diag([alpha] * X.shape[1] + [{penalty}])
    theta = np.linalg.solve(A.T @ A + P, A.T @ y)
    return {sign}theta[:-1], theta[-1]

def select_alpha(x, y, split, degree, alphas):
    F = x[:, None] ** np.arange(1, degree + 1)
    F = (F - F[split["train"]].mean(0)) / F[split["train"]].std(0)
    fits = [fit_ridge(F[split["train"]], y[split["train"]], alpha) for alpha in alphas]
    mse = {{k: [np.mean((F[i] @ w + b - y[i]) ** 2) for w, b in fits] for k, i in split.items()}}
    best = np.argmin(mse["validation"])
    return dict(alphas=alphas, train_mse=mse["train"], validation_mse=mse["validation"],
                alpha=alphas[best], test_mse=mse["test"][best])
"""
HW04_SLIPS = {"right": {}, "known mistake": {"penalty": "alpha"}, "unknown slip": {"sign": "-"}}
LIVE = f"""\
import sys, time
from grader import check
from hw04 import *

for _ in range({ROUNDS} + 1):
    start = time.perf_counter()
    check("hw04")._repr_html_()
    print(time.perf_counter() - start, file=sys.stderr)
"""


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


def notebook_seconds(python: str, work: Path) -> float:
    """The median of the checks after the first, with the HTML that a notebook shows."""
    done = subprocess.run([python, "-c", LIVE], cwd=work, capture_output=True, check=True)
    return statistics.median(map(float, done.stderr.split()[1:]))


def watch_seconds(grader: str, work: Path) -> float:
    """The median time from a save to the end of the new report."""
    command = [grader, "check", "hw04", "--watch", "--lang", "en"]
    times = []
    with subprocess.Popen(command, cwd=work, stdout=subprocess.PIPE, encoding="utf-8") as watcher:
        assert watcher.stdout
        ends = (line for line in watcher.stdout if "Watching" in line)
        next(ends)
        for round in range(ROUNDS):
            time.sleep(0.2)
            start = time.perf_counter()
            with (work / "hw04.py").open("a") as file:
                file.write(f"# save {round}\n")
            next(ends)
            times.append(time.perf_counter() - start)
        watcher.terminate()
    return statistics.median(times)


def repeated_checks(folder: Path, graders: dict[str, str], baseline: float) -> None:
    for name, slip in HW04_SLIPS.items():
        work = folder / f"hw04 {name}"
        work.mkdir()
        (work / "hw04.py").write_text(HW04.format(**{"penalty": "0", "sign": ""} | slip))
        for label, grader in graders.items():
            python = str(Path(grader).with_name("python"))
            for how, median in (
                ("notebook", notebook_seconds(python, work)),
                ("--watch", watch_seconds(grader, work)),
            ):
                title = f"{label}, {how}: {name}"
                print(f"{title:32} {median * 1000:5.0f} ms  {median / baseline:4.2f} x")


def main(folder: Path) -> None:
    for name, (example, old, new) in SUBMISSIONS.items():
        for path in shutil.copytree(EXAMPLES / example, folder / name).glob("*.py"):
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    commands = {"import numpy": [sys.executable, "-c", "import numpy"]}
    graders = dict(zip(("full", "kit"), [GRADER, *sys.argv[1:]], strict=False))
    for label, grader in graders.items():
        for name in SUBMISSIONS:
            commands[f"{label}: {name}"] = [grader, "check", str(folder / name)]
    # Taken in turns, so that a change in the machine's load touches all alike.
    rounds = [[seconds(command) for command in commands.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(column) for column in zip(*rounds, strict=True)]
    for (name, command), median in zip(commands.items(), medians, strict=True):
        ratio = median / medians[0]
        print(f"{name:36} {median * 1000:5.0f} ms  {ratio:4.2f} x  {peak_mb(command):4.0f} MB")
    repeated_checks(folder, graders, medians[0])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))

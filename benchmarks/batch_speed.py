"""Throughput of `grader batch`, confined, beside one pytest process for each student.

python benchmarks/batch_speed.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from check_speed import EXAMPLES, GRADER, memory_mb

from grader.course.compile import CompiledKey
from grader.course.load import load_course
from grader.values.plain import plain

STUDENTS = 200
ROUNDS = 3
CORES = len(os.sched_getaffinity(0))
STYLES = ["20260001-plain-lists", "20260002-matrices", "20260003-svd", "20260004-intercept"]
OTHERS = ["hw0[135-9].*", "hw10.*"]  # hw04 imports hw02 in one of the styles
PLOT = "import matplotlib.pyplot as plt\nplt.plot([1, 2, 4])\nplt.savefig('hw04.png')\n"

TEST = """
import importlib, os, sys
import numpy as np
import pytest

sys.path.insert(0, os.environ["WORK"])

@pytest.mark.parametrize(("X", "y", "alpha", "w", "b"), {cases})
def test_fit_ridge(X, y, alpha, w, b):
    module = importlib.import_module(os.environ["MODULE"])
    got_w, got_b = module.fit_ridge(np.array(X), np.array(y), alpha)
    assert np.allclose(np.ravel(got_w), w, rtol=1e-4) and np.allclose(got_b, b, rtol=1e-4)
"""


def make_class(folder: Path, size: int, plotting: bool = False) -> Path:
    """Three right styles and one wrong, in turn. No two students have the same bytes."""
    for number in range(size):
        work = shutil.copytree(
            EXAMPLES / STYLES[number % len(STYLES)],
            folder / str(20_000_000 + number),
            ignore=shutil.ignore_patterns("__pycache__", "*.yaml"),
        )
        for path in work.glob("*.py"):
            draws = plotting and number % 5 == 0 and path.stem in ("hw04", "homework")
            path.write_text(f"{path.read_text()}\nSTUDENT = {number}\n{PLOT * draws}")
    return folder


def batch(source: Path, *options: str) -> tuple[float, float]:
    """Seconds for each student, and the peak memory of the largest process."""
    with tempfile.TemporaryDirectory() as out, ThreadPoolExecutor(1) as waiter:
        start, peak = time.perf_counter(), 0.0
        command = [GRADER, "batch", str(source), "--out", out, *options]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            ended = waiter.submit(process.wait)  # waiting with a timeout would notice the end late
            while wait([ended], 0.1).not_done:
                peak = max(peak, *memory_mb(process.pid, "status", "VmHWM:"), 0)
        elapsed = time.perf_counter() - start
    assert process.returncode == 0
    return elapsed / len(list(source.iterdir())), peak


def pytest_for_each(source: Path, folder: Path, tuned: bool) -> float:
    """Never with plugins. `tuned` also does without BLAS threads, tracebacks and the cache."""
    cases = CompiledKey(0).cases(load_course().assignments["hw04"])["fit_ridge"]
    test = folder / "test_fit.py"
    test.write_text(TEST.format(cases=[(*plain(case.args).values(), *case.want) for case in cases]))

    def run(work: Path) -> None:
        env = os.environ | {
            "WORK": str(work),
            "MODULE": "hw04" if (work / "hw04.py").exists() else "homework",
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }
        command = [sys.executable, "-m", "pytest", "-q", test.name]
        if tuned:
            env["OPENBLAS_NUM_THREADS"] = "1"
            command += ["--tb=no", "-pno:cacheprovider"]
        done = subprocess.run(command, env=env, cwd=folder, capture_output=True, check=False)
        assert done.returncode in (0, 1), done.stdout

    start = time.perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(run, source.iterdir()))
    return (time.perf_counter() - start) / STUDENTS


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        usual = make_class(folder / "usual", STUDENTS)
        weekly = shutil.copytree(usual, folder / "weekly", ignore=shutil.ignore_patterns(*OTHERS))
        # In turns, and the median of each, since one run of either is off by up to a tenth.
        turns = [
            (batch(usual, "--only", "hw04"), pytest_for_each(usual, folder, tuned=False))
            for _ in range(ROUNDS)
        ]
        ours, plainly = (sorted(column)[ROUNDS // 2] for column in zip(*turns, strict=True))
        rows = {
            "--only hw04": ours,
            "--only hw04, 500 students": batch(make_class(folder / "500", 500), "--only", "hw04"),
            "--only hw04, week 4's files": batch(weekly, "--only", "hw04"),
            "all ten": batch(usual),
            "all ten, one in five plots": batch(make_class(folder / "plots", STUDENTS, True)),
            "--only hw04, 2,000 students": batch(
                make_class(folder / "large", 10 * STUDENTS), "--only", "hw04"
            ),
        }
        tuned = pytest_for_each(usual, folder, tuned=True)
    print(f"{STUDENTS} students on {CORES} cores; wall time for each student")
    print(f"{'pytest, fit_ridge alone':28} {plainly * 1000:6.1f} ms, tuned {tuned * 1000:.1f} ms")
    for label, (each, peak) in rows.items():
        ratios = f"{plainly / each:5.1f} x pytest  {tuned / each:5.1f} x tuned"
        print(f"{label:28} {each * 1000:6.1f} ms  {ratios}  {peak:4.0f} MB")


if __name__ == "__main__":
    main()

"""Marking and feedback for 500 students, each beside a baseline from the same run.

python benchmarks/marking.py     # needs Playwright, and chromium on the PATH
python benchmarks/marking.py --students 12     # a quick trial of the script itself
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from grader.ledger.ledger import Ledger

STUDENTS = 500
ANSWERS = 60
MARKED_LIVE = "hw04"
EXAMPLES = Path(__file__).resolve().parents[1] / "submissions_example"
STYLES = ["20260001-plain-lists", "20260002-matrices", "20260003-svd", "20260004-intercept"]
GRADER = [sys.executable, "-m", "grader"]

PARAGRAPH = r"""
Setting the gradient of $\|y - Xw\|^2 + \alpha \|w\|^2$ to zero gives, for $\alpha > 0$,

$$\hat w = (X^\top X + \alpha I)^{-1} X^\top y, \qquad b = \frac{1}{n} \sum_{i=1}^n r_i$$
"""


def seconds(*args: object) -> float:
    start = time.perf_counter()
    subprocess.run([*GRADER, *map(str, args)], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def make_class(source: Path, students: int) -> None:
    """Every student has a written part with maths, and no two have the same bytes."""
    for number in range(students):
        work = shutil.copytree(EXAMPLES / STYLES[number % len(STYLES)], source / f"s{number:03}")
        (work / f"{MARKED_LIVE}.md").write_text(f"# Sample {number}\n{PARAGRAPH * 6}")
        for path in work.glob("*.py"):
            path.write_text(f"{path.read_text('utf-8')}\nSTUDENT = {number}\n", "utf-8")


def write_marks(root: Path, sheet: Path) -> int:
    """For all but one assignment, as at the end of a term."""
    with Ledger.open(root) as ledger:
        rows = [
            f"{student},{id},1,Well argued."
            for student, row in ledger.gradebook().rows.items()
            for id, score in row.scores.items()
            if score.pending and id != MARKED_LIVE
        ]
    sheet.write_text("\n".join(["id,assignment,points,comment", *rows]))
    return len(rows)


def milliseconds_to_leave(page: Page, key: str) -> float:
    """From the key to the next page's load event, by the browser's own clock."""
    page.evaluate("addEventListener('keydown', () => sessionStorage.pressed = Date.now(), true)")
    with page.expect_navigation():
        page.keyboard.press(key)
    loaded = "performance.timeOrigin + performance.getEntriesByType('navigation')[0].loadEventStart"
    return float(page.evaluate(f"{loaded} - sessionStorage.pressed"))


def time_answers(root: Path, count: int) -> tuple[list[float], list[float]]:
    """Marks one answer after another, so the gradebook is being rewritten all the while."""
    command = [*GRADER, "review", str(root), "--no-browser", "--lang", "en"]
    answers, empty_pages = [], []
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout
            url = server.stdout.readline().split()[-1]
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(
                viewport={"width": 1366, "height": 657}
            )
            page.goto(f"{url}mark/{MARKED_LIVE}/next")
            for _ in range(count):
                page.keyboard.press("f")
                page.get_by_text("Saved", exact=True).wait_for()
                answers.append(milliseconds_to_leave(page, "Enter"))
            for _ in range(max(count // 3, 1)):
                page.goto(f"{url}mark/none/none")
                empty_pages.append(milliseconds_to_leave(page, "h"))
        finally:
            server.terminate()
    return answers, empty_pages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=STUDENTS, help="at least 3")
    students = parser.parse_args().students
    with tempfile.TemporaryDirectory() as scratch:
        source, root, sheet = (Path(scratch, name) for name in ("work", "class", "marks.csv"))
        make_class(source, students)
        grading = seconds("batch", source, "--out", root)
        count = write_marks(root, sheet)
        timings = {
            f"grader batch, {students} students": grading,
            f"grader mark, {count} rows": seconds("mark", root, sheet),
            "grader feedback": seconds("feedback", root),
        }
        for name, taken in timings.items():
            print(f"{name:32} {taken:6.1f} s   {taken / grading:5.2f} x")
        answers, empty_pages = time_answers(root, min(ANSWERS, students - 1))
    baseline = statistics.median(empty_pages)
    for name, taken in {
        "an empty page, median": baseline,
        "next answer, median": statistics.median(answers),
        "next answer, 95th percentile": statistics.quantiles(answers, n=20)[-1],
    }.items():
        print(f"{name:32} {taken:6.0f} ms  {taken / baseline:5.2f} x")


if __name__ == "__main__":
    main()

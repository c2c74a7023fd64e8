"""Writes `class-1.zip`, a class folder of format 1. Run it with commit b5a54a3 installed."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from grader.classroom.folder import ClassFolder
from grader.pages.desk import Desk, OverrideChange, WrittenChange

from grader.course.load import bundled_root

EXAMPLES = bundled_root() / "submissions_example"
PENALISED = (EXAMPLES / "20260004-intercept/hw04.py").read_text()
RIGHT = {
    "hw04": PENALISED.replace("np.eye(A.shape[1])", "np.diag([0] + [1] * X.shape[1])"),
    "hw05": "from hw04 import fit_ridge\n\ndef rescaled_alpha(a, s):\n    return a * s * s\n",
}
ROSTER = "Student,ID,SIS User ID,SIS Login ID,Section\n" + "".join(
    f"{name},10{n},2026000{n},s{n},A\n"
    for n, name in enumerate(["赵伟", "钱芳", "孙敏", "李丽", "周强", "吴静", "郑军"], start=1)
)
DOWNLOADS = {
    "week4": {
        "赵伟_101_9001_hw04.py": RIGHT["hw04"],
        "赵伟_101_9002_hw04.md": "I fixed the candidates first.\n",
        "钱芳_102_9003_hw04.py": PENALISED,
        "钱芳_102_9004_hw04.md": "A first draft.\n",
        "孙敏_LATE_103_9005_hw04.py": PENALISED,
        "李丽_104_9006_hw04.py": "!pip install numpy\n" + RIGHT["hw04"],
        "周强_105_9007_hw04.zip": "not a zip",
        "郑军_107_9008_hw04.pdf": "%PDF-1.4 a report and no code",
        "visitor_199_9009_hw04.py": RIGHT["hw04"],
    },
    "again": {"钱芳_102_9010_hw04-1.py": RIGHT["hw04"], "钱芳_102_9011_hw04-1.md": "Mended.\n"},
    "week5": {
        "赵伟_101_9012_hw05.py": RIGHT["hw05"],
        "孙敏_103_9013_hw05.py": RIGHT["hw05"],
        "孙敏_103_9014_hw04.py": RIGHT["hw04"],
    },
}


def grader(*words):
    subprocess.run([sys.executable, "-m", "grader", *words, "--lang", "en"], check=True)


def mark(student, assignment, lines=None, comment="", override=None):
    desk = Desk(ClassFolder.open(Path("class")))
    desk.reload()
    [handle] = [at for at, seat in desk.seats[assignment].items() if seat.student.id == student]
    standing = desk.look(assignment, handle)[1]
    work = standing.work.digest
    if override is None:
        version = standing.written.version
        change = WrittenChange(version=version, work=work, lines=lines, comment=comment)
        desk.mark(assignment, handle, change)
    else:
        change = OverrideChange(version=0, work=work, points=override, reason=comment)
        desk.override(assignment, handle, change)


out = Path(__file__).resolve().with_name("class-1")
os.environ["LOGNAME"] = "ta"
with tempfile.TemporaryDirectory() as work:
    os.chdir(work)
    for download, files in DOWNLOADS.items():
        Path(download).mkdir()
        for name, text in files.items():
            Path(download, name).write_text(text)
    Path("roster.csv").write_text(ROSTER)
    Path("marks.csv").write_text("id,assignment,points,comment\n20260007,hw04,1.5,只有报告\n")
    grader("batch", "week4", "--out", "class", "--only", "hw04")
    mark("canvas-101", "hw04", [1, 0], "Where is the plot?")  # before the roster links it
    grader("batch", "week4", "--out", "class", "--only", "hw04", "--roster", "roster.csv")
    mark("20260001", "hw04", [1, 0.5], "The plot has no legend.")
    mark("20260002", "hw04", [0.5, 0.5], "Too short.")
    mark("20260003", "hw04", override=4, comment="one slip only")
    grader("mark", "class", "marks.csv")
    grader("batch", "again", "--out", "class", "--only", "hw04")
    grader("batch", "week5", "--out", "class", "--only", "hw05")
    grader("feedback", "class")
    shutil.make_archive(str(out), "zip", "class")

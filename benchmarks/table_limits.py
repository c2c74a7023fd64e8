"""How long, and with how much memory, a table past a limit takes to be refused.

Each is compared with reading a roster of 500 students, in a process of its own. Linux or macOS.
"""

from __future__ import annotations

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from grader.gradebook.table import as_xlsx

MB = 2**20
_READ = """
import sys, pathlib
from grader.lms.rosters import read_roster
from grader.text import UserError
try:
    print(len(read_roster(pathlib.Path(sys.argv[1])).people), "students")
except UserError as error:
    print("refused" if "too large" in str(error) else error)
"""


def workbook(
    rows: int, columns: int, cell: str = '<c r="{}"><v>1</v></c>', last: str = ""
) -> bytes:
    letters = [f"{a}{b}".strip() for a in " ABCDEFGHI" for b in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
    data = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(as_xlsx([["id"]]))) as empty,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        for name in empty.namelist():
            start, end, rest = empty.read(name).partition(b"</sheetData>")
            with archive.open(name, "w") as part:
                part.write(start)
                for n in range(2, rows + 2 if end else 0):
                    cells = "".join(cell.format(f"{it}{n}") for it in letters[:columns])
                    part.write(f'<row r="{n}">{cells}</row>'.encode())
                part.write(end and last.encode() + end + rest)
    return data.getvalue()


TABLES: dict[str, Callable[[], bytes]] = {
    "500 students.csv": lambda: b"id\n" + b"".join(b"%d\n" % n for n in range(500)),
    "a million blank rows (read).csv": lambda: b"id,name\n1,A\n" + b",,,,,,,\r\n" * 2**20,
    "20 MB of blank rows.csv": lambda: "学号\n1".encode() + b"\n" * (20 * MB - 9),
    "one row of commas.csv": lambda: "学号\n1".encode() + b"," * (20 * MB - 9),
    "a million rows.csv": lambda: ("学号,姓名\n" + "20260001,张三\n" * 1_000_000).encode(),
    "2,000,100 cells.csv": lambda: b"id\n" + (b"12," * 99 + b"1\n") * 20_001,
    "a web page.xls": lambda: b"<table><tr><td>id" + b"<tr><td>1" * (2 * MB),
    "2,000,100 cells.xlsx": lambda: workbook(20_000, 100),
    "2,000,100 bare cells.xlsx": lambda: workbook(20_001, 100, "<c><v>1</v></c>"),
    "one cell far out.xlsx": lambda: workbook(
        15_000, 100, last='<row r="20001"><c r="A20001"><v>1</v></c></row>'
    ),
    "51,000 wide rows.csv": lambda: b"id\n" + (b"12," * 37 + b"1\n") * 51_000,
    "51,000 wide rows.xlsx": lambda: workbook(51_000, 30),
    "600,000 rows.xlsx": lambda: workbook(600_000, 1),
}


def main() -> None:
    if sys.argv[1:]:  # made apart, since a child starts with its parent's peak of memory
        Path(sys.argv[2]).write_bytes(TABLES[sys.argv[1]]())
        return
    baseline = 0.0
    with tempfile.TemporaryDirectory() as folder:
        for name in TABLES:
            path = Path(folder, name)
            subprocess.run([sys.executable, __file__, name, path], check=True)
            with subprocess.Popen(
                [sys.executable, "-c", _READ, path], stdout=subprocess.PIPE
            ) as it:
                assert it.stdout
                outcome = it.stdout.read().decode().strip()
                usage = os.wait4(it.pid, 0)[2]
            seconds = usage.ru_utime + usage.ru_stime
            baseline = baseline or seconds
            memory = usage.ru_maxrss / (MB if sys.platform == "darwin" else 1024)
            print(
                f"{name:34}{seconds:5.2f} s {seconds / baseline:4.1f}x {memory:4.0f} MB  {outcome}"
            )


if __name__ == "__main__":
    main()

"""What a TA can do and see: the commands, and the files that they write."""

import csv
import io
import json
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile

from click.testing import CliRunner

from grader.cli.commands import grader


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return data.getvalue()


def read_table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["id"]: row for row in csv.DictReader(file)}


class Office:
    def __init__(self, root):
        self.root = root
        self.folder = root / "class"
        self.log = []

    def run(self, *words, codes=(0,)):
        words = [*map(str, words), "--lang", "en"]
        ran = CliRunner().invoke(grader, words, catch_exceptions=False)
        self.log.append(f"$ grader {' '.join(words)}\n{ran.output}")
        assert ran.exit_code in codes, f"exit code {ran.exit_code}"
        return ran.exit_code

    def on_class(self, command, *words, **options):
        return self.run(command, self.folder, *words, **options)

    def kill_during(self, words, seconds):
        """Starts the command in earnest, and kills it this long after it first writes."""
        command = [sys.executable, "-m", "grader", *map(str, words)]
        before = self._last_written()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True)
        while process.poll() is None and self._last_written() == before:
            time.sleep(0.002)
        time.sleep(seconds)
        if process.poll() is None and sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        self.log.append(f"$ killed {' '.join(command[3:])}: {process.wait()}")

    def _last_written(self):
        return [path.stat().st_mtime_ns for path in self.folder.glob("*.sqlite")]

    def questions(self):
        self.on_class("status", "--json", self.root / "status.json", codes=(0, 1))
        return json.loads((self.root / "status.json").read_bytes())["questions"]

    def gradebook(self):
        return read_table(self.folder / "gradebook.csv")

    def move(self):
        self.folder = shutil.move(self.folder, self.root / f"班级 {len(self.log)}")

    def export(self, ids, assignment, **options):
        """The column that a registrar's sheet gets, or None if the export is refused."""
        sheet = self.root / f"registrar-{assignment}.csv"
        sheet.write_text("id,score\n" + "".join(f"{id},\n" for id in ids))
        words = ["--for", "table", sheet, "--only", assignment, "--column", "score"]
        if self.on_class("export", *words, **options):
            return None
        return {id: row["score"] for id, row in read_table(sheet).items()}
